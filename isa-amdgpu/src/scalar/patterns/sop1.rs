//! What the operations of [`Sop1`](crate::scalar::Sop1) compute, for instruction selection.

use isa_core::patterns;

use crate::Gfx;

#[patterns(Gfx)]
#[select(uniform)]
#[rustfmt::skip]
pub(crate) enum Sop1Patterns {
    // Moves and selects
    #[data(v2i16, v2f16)] #[select(trunc.i8.i32(src0))] #[select(trunc.i16.i32(src0))]
    #[select(extractelement(src0, 0))]
    SMovB32,

    // Integer arithmetic
    #[select(abs.i32(src0))] SAbsI32,
    #[select(sext.i32.i8(src0))] #[select(sext.i32(trunc.i8.i32(src0)))] SSextI32I8,
    #[select(sext.i32.i16(src0))] #[select(sext.i32(trunc.i16.i32(src0)))] SSextI32I16,

    // Bitwise logic
    #[select(not.i32(src0))] SNotB32,
    #[select(not.i64(src0))] SNotB64,

    // Single bits
    #[select(and.i32(sdst, not(shl(1, src0))))] SBitset0B32,
    #[select(and.i64(sdst, not(shl(1, src0))))] SBitset0B64,
    #[select(or.i32(sdst, shl(1, src0)))] SBitset1B32,
    #[select(or.i64(sdst, shl(1, src0)))] SBitset1B64,

    // Rearranging bits
    #[select(bitreverse.i32(src0))] SBrevB32,
    #[select(bitreverse.i64(src0))] SBrevB64,

    // Counting bits
    #[select(ctpop.i32(not(src0)))] SBcnt0I32B32,
    #[select(trunc.i32(ctpop.i64(not(src0))))] SBcnt0I32B64,
    #[select(ctpop.i32(src0))] SBcnt1I32B32,
    #[select(trunc.i32(ctpop.i64(src0)))] SBcnt1I32B64,

    // Finding bits
    #[select(cttz.zero_poison.i32(not(src0)))] SFf0I32B32,
    #[select(trunc.i32(cttz.zero_poison.i64(not(src0))))] SFf0I32B64,
    #[select(cttz.zero_poison.i32(src0))] SFf1I32B32,
    #[select(trunc.i32(cttz.zero_poison.i64(src0)))] SFf1I32B64,
    #[select(ctlz.zero_poison.i32(src0))] SFlbitI32B32,
    #[select(trunc.i32(ctlz.zero_poison.i64(src0)))] SFlbitI32B64,

    // Rounding floats
    #[select(ceil.f16(src0))] SCeilF16,
    #[select(ceil.f32(src0))] SCeilF32,
    #[select(floor.f16(src0))] SFloorF16,
    #[select(floor.f32(src0))] SFloorF32,
    #[select(trunc.f16(src0))] STruncF16,
    #[select(trunc.f32(src0))] STruncF32,
    #[select(roundeven.f16(src0))] #[select(rint.f16(src0))] SRndneF16,
    #[select(roundeven.f32(src0))] #[select(rint.f32(src0))] SRndneF32,

    // Conversions
    #[select(sitofp.f32(src0))] SCvtF32I32,
    #[select(uitofp.f32(src0))] SCvtF32U32,
    #[select(fptosi.i32(src0))] SCvtI32F32,
    #[select(fptoui.i32(src0))] SCvtU32F32,
    #[select(fptrunc.f16.f32(src0))] SCvtF16F32,
    #[select(fpext.f32.f16(src0))] SCvtF32F16,
    #[select(fpext.f32(extractelement.v2f16(src0, 1)))] SCvtHiF32F16,
}
