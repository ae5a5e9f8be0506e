//! What the operations of [`Convert`](crate::vector::Convert) compute, for instruction selection.

use isa_core::patterns;

use crate::Gfx;

#[patterns(Gfx)]
#[select(divergent)]
#[rustfmt::skip]
pub(crate) enum ConvertPatterns {
    // Between floats and words
    #[select(sitofp.f32(src0))] VCvtF32I32,
    #[select(uitofp.f32(src0))] VCvtF32U32,
    #[select(fptosi.i32(src0))] VCvtI32F32,
    #[select(fptoui.i32(src0))] VCvtU32F32,

    // To and from 16 bits
    #[select(fptrunc.f16.f32(src0))] VCvtF16F32,
    #[select(fpext.f32.f16(src0))] VCvtF32F16,
}
