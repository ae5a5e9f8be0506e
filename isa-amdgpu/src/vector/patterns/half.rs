//! What the operations of [`Half`](crate::vector::Half) compute, for instruction selection.

use isa_core::patterns;

use crate::Gfx;

#[patterns(Gfx)]
#[select(divergent)] #[data(f16)]
#[rustfmt::skip]
pub(crate) enum HalfPatterns {
    // Sums and products
    #[select(fadd(src0, src1))] VAddF16,
    #[select(fsub(src0, src1))] VSubF16,
    #[select(fsub(src1, src0), priority = -1)] VSubrevF16,
    #[select(fmul(src0, src1))] VMulF16,

    // Fused multiply-adds
    #[select(fma(src0, src1, src2), priority = 2)] VFmaF16,
    #[select(fma(src0, src1, src2), gfx = "8")] VFmaLegacyF16,
    #[select(fma(src0, src1, vdst), priority = 1)] VFmacF16,
    #[select(fma(src0, #literal, src1), priority = -1)] VFmamkF16,
    #[select(fma(src0, src1, #literal))] VFmaakF16,

    // Minima and maxima that prefer a number to a NaN
    #[select(minnum(src0, src1))] VMinF16,
    #[select(maxnum(src0, src1))] VMaxF16,

    // Minima and maxima that pass a NaN on
    #[select(minimum(src0, src1))] VMinimumF16,
    #[select(maximum(src0, src1))] VMaximumF16,

    // Rounding and taking apart
    #[select(trunc(src0))] VTruncF16,
    #[select(ceil(src0))] VCeilF16,
    #[select(floor(src0))] VFloorF16,
    #[select(roundeven(src0))] #[select(rint(src0))] VRndneF16,
}
