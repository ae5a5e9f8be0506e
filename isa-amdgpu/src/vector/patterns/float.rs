//! What the operations of [`Float`](crate::vector::Float) compute, for instruction selection.

use isa_core::patterns;

use crate::Gfx;

#[patterns(Gfx)]
#[select(divergent)] #[data(f32)]
#[rustfmt::skip]
pub(crate) enum FloatPatterns {
    // Sums and products
    #[select(fadd(src0, src1))] VAddF32,
    #[select(fsub(src0, src1))] VSubF32,
    #[select(fsub(src1, src0), priority = -1)] VSubrevF32,
    #[select(fmul(src0, src1))] VMulF32,

    // Fused multiply-adds
    #[select(fma(src0, src1, src2), priority = 2)] VFmaF32,
    #[select(fma(src0, src1, vdst), priority = 1)] VFmacF32,
    #[select(fma(src0, #literal, src1), priority = -1)] VFmamkF32,
    #[select(fma(src0, src1, #literal))] VFmaakF32,

    // Minima and maxima that prefer a number to a NaN
    #[select(minnum(src0, src1))] VMinF32,
    #[select(maxnum(src0, src1))] VMaxF32,

    // Minima and maxima that pass a NaN on
    #[select(minimum(src0, src1))] VMinimumF32,
    #[select(maximum(src0, src1))] VMaximumF32,

    // Rounding and taking apart
    #[select(trunc(src0))] VTruncF32,
    #[select(ceil(src0))] VCeilF32,
    #[select(floor(src0))] VFloorF32,
    #[select(roundeven(src0))] #[select(rint(src0))] VRndneF32,
}
