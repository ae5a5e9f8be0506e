//! What the operations of [`Double`](crate::vector::Double) compute, for instruction selection.

use isa_core::patterns;

use crate::Gfx;

#[patterns(Gfx)]
#[select(divergent)] #[data(f64)]
#[rustfmt::skip]
pub(crate) enum DoublePatterns {
    // Sums and products
    #[select(fadd(src0, src1))] VAddF64,
    #[select(fmul(src0, src1))] VMulF64,
    #[select(fma(src0, src1, src2), priority = 2)] VFmaF64,
    #[select(fma(src0, src1, vdst), priority = 1)] VFmacF64,

    // Minima and maxima
    #[select(minnum(src0, src1))] VMinF64,
    #[select(maxnum(src0, src1))] VMaxF64,
    #[select(minimum(src0, src1))] VMinimumF64,
    #[select(maximum(src0, src1))] VMaximumF64,

    // Rounding and taking apart
    #[select(trunc(src0))] VTruncF64,
    #[select(ceil(src0))] VCeilF64,
    #[select(floor(src0))] VFloorF64,
    #[select(roundeven(src0))] #[select(rint(src0))] VRndneF64,

    // Conversions
    #[select(fpext.f64.f32(src0))] VCvtF64F32,
    #[select(fptrunc.f32(src0))] VCvtF32F64,
    #[select(sitofp.f64.i32(src0))] VCvtF64I32,
    #[select(uitofp.f64.i32(src0))] VCvtF64U32,
    #[select(fptosi.i32.f64(src0))] VCvtI32F64,
    #[select(fptoui.i32.f64(src0))] VCvtU32F64,
}
