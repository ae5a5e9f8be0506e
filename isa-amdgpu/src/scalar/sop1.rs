//! Scalar operations with one source, in the [`sop1`] format.

use super::flow;
use crate::define::*;

/// A scalar operation with one source.
#[isa(Gfx)]
#[select(uniform)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Sop1 {
    // Moves and selects

    /// Copies a 32-bit value, leaving SCC alone.
    #[sop1(op = 0x3, gfx = "6,7,10")] #[sop1(op = 0x0, gfx = "8,9,11..")]
    #[flags(MoveImm, Rematerializable, CheapAsAMove)] #[select(trunc.i8.i32(src0))] #[select(trunc.i16.i32(src0))]
    #[data(v2i16, v2f16)] #[select(extractelement(src0, 0))]
    SMovB32 { sdst: SDst32, src0: SSrc32 },
    /// Copies a 64-bit value, leaving SCC alone.
    #[sop1(op = 0x4, gfx = "6,7,10")] #[sop1(op = 0x1, gfx = "8,9,11..")]
    #[flags(MoveImm, Rematerializable, CheapAsAMove)]
    SMovB64 { sdst: SDst64, src0: SSrc64 },
    /// Copies a 32-bit value only if SCC is set.
    #[sop1(op = 0x5, gfx = "6,7,10")] #[sop1(op = 0x2, gfx = "8,9,11..")] #[flags(MoveImm)] #[uses(SCC)] #[tied(sdst)]
    SCmovB32 { sdst: SDst32, src0: SSrc32 },
    /// Copies a 64-bit value only if SCC is set.
    #[sop1(op = 0x6, gfx = "6,7,10")] #[sop1(op = 0x3, gfx = "8,9,11..")] #[flags(MoveImm)] #[uses(SCC)] #[tied(sdst)]
    SCmovB64 { sdst: SDst64, src0: SSrc64 },

    // Integer arithmetic

    /// Takes a word's magnitude; SCC is set unless it is zero.
    #[sop1(op = 0x34, gfx = "6,7,10")] #[sop1(op = 0x30, gfx = "8,9")] #[sop1(op = 0x15, gfx = "11..")] #[defs(SCC)]
    #[select(abs.i32(src0))]
    SAbsI32 { sdst: SDst32, src0: SSrc32 },
    /// Widens the low 8 bits to a word, keeping the sign.
    #[sop1(op = 0x19, gfx = "6,7,10")] #[sop1(op = 0x16, gfx = "8,9")] #[sop1(op = 0xe, gfx = "11..")]
    #[flags(Rematerializable)] #[select(sext.i32.i8(src0))] #[select(sext.i32(trunc.i8.i32(src0)))]
    SSextI32I8 { sdst: SDst32, src0: SSrc32 },
    /// Widens the low 16 bits to a word, keeping the sign.
    #[sop1(op = 0x1a, gfx = "6,7,10")] #[sop1(op = 0x17, gfx = "8,9")] #[sop1(op = 0xf, gfx = "11..")]
    #[flags(Rematerializable)] #[select(sext.i32.i16(src0))] #[select(sext.i32(trunc.i16.i32(src0)))]
    SSextI32I16 { sdst: SDst32, src0: SSrc32 },

    // Bitwise logic

    /// Inverts a 32-bit value; SCC is set unless the result is zero.
    #[sop1(op = 0x7, gfx = "6,7,10")] #[sop1(op = 0x4, gfx = "8,9")] #[sop1(op = 0x1e, gfx = "11..")] #[defs(SCC)]
    #[select(not.i32(src0))]
    SNotB32 { sdst: SDst32, src0: SSrc32 },
    /// Inverts a 64-bit value; SCC is set unless the result is zero.
    #[sop1(op = 0x8, gfx = "6,7,10")] #[sop1(op = 0x5, gfx = "8,9")] #[sop1(op = 0x1f, gfx = "11..")] #[defs(SCC)]
    #[select(not.i64(src0))]
    SNotB64 { sdst: SDst64, src0: SSrc64 },

    // Bit fields

    /// Clears one numbered bit of the 32-bit destination.
    #[sop1(op = 0x1b, gfx = "6,7,10")] #[sop1(op = 0x18, gfx = "8,9")] #[sop1(op = 0x10, gfx = "11..")] #[tied(sdst)]
    #[select(and.i32(sdst, not(shl(1, src0))))]
    SBitset0B32 { sdst: SDst32, src0: SSrc32 },
    /// Clears one numbered bit of the 64-bit destination.
    #[sop1(op = 0x1c, gfx = "6,7,10")] #[sop1(op = 0x19, gfx = "8,9")] #[sop1(op = 0x11, gfx = "11..")] #[tied(sdst)]
    #[select(and.i64(sdst, not(shl(1, src0))))]
    SBitset0B64 { sdst: SDst64, src0: SSrc32 },
    /// Sets one numbered bit of the 32-bit destination.
    #[sop1(op = 0x1d, gfx = "6,7,10")] #[sop1(op = 0x1a, gfx = "8,9")] #[sop1(op = 0x12, gfx = "11..")] #[tied(sdst)]
    #[select(or.i32(sdst, shl(1, src0)))]
    SBitset1B32 { sdst: SDst32, src0: SSrc32 },
    /// Sets one numbered bit of the 64-bit destination.
    #[sop1(op = 0x1e, gfx = "6,7,10")] #[sop1(op = 0x1b, gfx = "8,9")] #[sop1(op = 0x13, gfx = "11..")] #[tied(sdst)]
    #[select(or.i64(sdst, shl(1, src0)))]
    SBitset1B64 { sdst: SDst64, src0: SSrc32 },
    /// Mirrors the bits of a 32-bit value.
    #[sop1(op = 0xb, gfx = "6,7,10")] #[sop1(op = 0x8, gfx = "8,9")] #[sop1(op = 0x4, gfx = "11..")]
    #[flags(Rematerializable, CheapAsAMove)] #[select(bitreverse.i32(src0))]
    SBrevB32 { sdst: SDst32, src0: SSrc32 },
    /// Mirrors the bits of a 64-bit value.
    #[sop1(op = 0xc, gfx = "6,7,10")] #[sop1(op = 0x9, gfx = "8,9")] #[sop1(op = 0x5, gfx = "11..")]
    #[flags(Rematerializable, CheapAsAMove)] #[select(bitreverse.i64(src0))]
    SBrevB64 { sdst: SDst64, src0: SSrc64 },
    /// Doubles each bit of a word to fill 64 bits.
    #[sop1(op = 0x37, gfx = "9")] #[sop1(op = 0x3b, gfx = "10")] #[sop1(op = 0x14, gfx = "11..")]
    #[flags(Rematerializable)]
    SBitreplicateB64B32 { sdst: SDst64, src0: SSrc32 },

    // Bit counts

    /// Counts the clear bits of a 32-bit value; SCC is set if there are any.
    #[sop1(op = 0xd, gfx = "6,7,10")] #[sop1(op = 0xa, gfx = "8,9")] #[sop1(op = 0x16, gfx = "11..")] #[defs(SCC)]
    #[select(ctpop.i32(not(src0)))]
    SBcnt0I32B32 { sdst: SDst32, src0: SSrc32 },
    /// Counts the clear bits of a 64-bit value; SCC is set if there are any.
    #[sop1(op = 0xe, gfx = "6,7,10")] #[sop1(op = 0xb, gfx = "8,9")] #[sop1(op = 0x17, gfx = "11..")] #[defs(SCC)]
    #[select(trunc.i32(ctpop.i64(not(src0))))]
    SBcnt0I32B64 { sdst: SDst32, src0: SSrc64 },
    /// Counts the set bits of a 32-bit value; SCC is set if there are any.
    #[sop1(op = 0xf, gfx = "6,7,10")] #[sop1(op = 0xc, gfx = "8,9")] #[sop1(op = 0x18, gfx = "11..")] #[defs(SCC)]
    #[select(ctpop.i32(src0))]
    SBcnt1I32B32 { sdst: SDst32, src0: SSrc32 },
    /// Counts the set bits of a 64-bit value; SCC is set if there are any.
    #[sop1(op = 0x10, gfx = "6,7,10")] #[sop1(op = 0xd, gfx = "8,9")] #[sop1(op = 0x19, gfx = "11..")] #[defs(SCC)]
    #[select(trunc.i32(ctpop.i64(src0)))]
    SBcnt1I32B64 { sdst: SDst32, src0: SSrc64 },
    /// Finds the lowest clear bit of a 32-bit value, or gives -1.
    #[sop1(op = 0x11, gfx = "6,7,10")] #[sop1(op = 0xe, gfx = "8,9")] #[flags(Rematerializable)]
    #[select(cttz.zero_poison.i32(not(src0)))]
    SFf0I32B32 { sdst: SDst32, src0: SSrc32 },
    /// Finds the lowest clear bit of a 64-bit value, or gives -1.
    #[sop1(op = 0x12, gfx = "6,7,10")] #[sop1(op = 0xf, gfx = "8,9")] #[flags(Rematerializable)]
    #[select(trunc.i32(cttz.zero_poison.i64(not(src0))))]
    SFf0I32B64 { sdst: SDst32, src0: SSrc64 },
    /// Finds the lowest set bit of a 32-bit value, or gives -1.
    #[sop1(op = 0x13, gfx = "6,7,10")] #[sop1(op = 0x10, gfx = "8,9")] #[sop1(op = 0x8, gfx = "11..")]
    #[rename("s_ctz_i32_b32", gfx = "11..")] #[flags(Rematerializable)] #[select(cttz.zero_poison.i32(src0))]
    SFf1I32B32 { sdst: SDst32, src0: SSrc32 },
    /// Finds the lowest set bit of a 64-bit value, or gives -1.
    #[sop1(op = 0x14, gfx = "6,7,10")] #[sop1(op = 0x11, gfx = "8,9")] #[sop1(op = 0x9, gfx = "11..")]
    #[rename("s_ctz_i32_b64", gfx = "11..")] #[flags(Rematerializable)] #[select(trunc.i32(cttz.zero_poison.i64(src0)))]
    SFf1I32B64 { sdst: SDst32, src0: SSrc64 },
    /// Counts the leading zeros of a 32-bit value; zero gives -1.
    #[sop1(op = 0x15, gfx = "6,7,10")] #[sop1(op = 0x12, gfx = "8,9")] #[sop1(op = 0xa, gfx = "11..")]
    #[rename("s_clz_i32_u32", gfx = "11..")] #[flags(Rematerializable)] #[select(ctlz.zero_poison.i32(src0))]
    SFlbitI32B32 { sdst: SDst32, src0: SSrc32 },
    /// Counts the leading zeros of a 64-bit value; zero gives -1.
    #[sop1(op = 0x16, gfx = "6,7,10")] #[sop1(op = 0x13, gfx = "8,9")] #[sop1(op = 0xb, gfx = "11..")]
    #[rename("s_clz_i32_u64", gfx = "11..")] #[flags(Rematerializable)] #[select(trunc.i32(ctlz.zero_poison.i64(src0)))]
    SFlbitI32B64 { sdst: SDst32, src0: SSrc64 },
    /// Counts a word's leading bits that match its sign; -1 if all do.
    #[sop1(op = 0x17, gfx = "6,7,10")] #[sop1(op = 0x14, gfx = "8,9")] #[sop1(op = 0xc, gfx = "11..")]
    #[rename("s_cls_i32", gfx = "11..")] #[flags(Rematerializable)]
    SFlbitI32 { sdst: SDst32, src0: SSrc32 },
    /// Counts a 64-bit value's leading bits that match its sign; -1 if all do.
    #[sop1(op = 0x18, gfx = "6,7,10")] #[sop1(op = 0x15, gfx = "8,9")] #[sop1(op = 0xd, gfx = "11..")]
    #[rename("s_cls_i32_i64", gfx = "11..")] #[flags(Rematerializable)]
    SFlbitI32I64 { sdst: SDst32, src0: SSrc64 },

    // Float arithmetic

    /// Rounds a half-precision float up to a whole number.
    #[sop1(op = 0x6b)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Rematerializable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(ceil.f16(src0))]
    SCeilF16 { sdst: SDst32, src0: SSrc<LowF16> },
    /// Rounds a single-precision float up to a whole number.
    #[sop1(op = 0x60)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Rematerializable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(ceil.f32(src0))]
    SCeilF32 { sdst: SDst32, src0: SSrc32 },
    /// Rounds a half-precision float down to a whole number.
    #[sop1(op = 0x6c)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Rematerializable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(floor.f16(src0))]
    SFloorF16 { sdst: SDst32, src0: SSrc<LowF16> },
    /// Rounds a single-precision float down to a whole number.
    #[sop1(op = 0x61)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Rematerializable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(floor.f32(src0))]
    SFloorF32 { sdst: SDst32, src0: SSrc32 },
    /// Drops the fraction of a half-precision float.
    #[sop1(op = 0x6d)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Rematerializable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(trunc.f16(src0))]
    STruncF16 { sdst: SDst32, src0: SSrc<LowF16> },
    /// Drops the fraction of a single-precision float.
    #[sop1(op = 0x62)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Rematerializable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(trunc.f32(src0))]
    STruncF32 { sdst: SDst32, src0: SSrc32 },
    /// Rounds a half-precision float to the nearest whole number, ties to even.
    #[sop1(op = 0x6e)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Rematerializable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(roundeven.f16(src0))] #[select(rint.f16(src0))]
    SRndneF16 { sdst: SDst32, src0: SSrc<LowF16> },
    /// Rounds a single-precision float to the nearest whole number, ties to even.
    #[sop1(op = 0x63)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Rematerializable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(roundeven.f32(src0))] #[select(rint.f32(src0))]
    SRndneF32 { sdst: SDst32, src0: SSrc32 },

    // Conversions

    /// Turns a signed 32-bit integer into a single-precision float.
    #[sop1(op = 0x64)] #[requires(SaluFloat)] #[flags(Rematerializable)] #[uses(MODE)] #[sched(SaluFloat)]
    #[select(sitofp.f32(src0))]
    SCvtF32I32 { sdst: SDst32, src0: SSrc32 },
    /// Turns an unsigned 32-bit integer into a single-precision float.
    #[sop1(op = 0x65)] #[requires(SaluFloat)] #[flags(Rematerializable)] #[uses(MODE)] #[sched(SaluFloat)]
    #[select(uitofp.f32(src0))]
    SCvtF32U32 { sdst: SDst32, src0: SSrc32 },
    /// Truncates a float to a signed 32-bit integer, saturating; NaN gives 0.
    #[sop1(op = 0x66)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Rematerializable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fptosi.i32(src0))]
    SCvtI32F32 { sdst: SDst32, src0: SSrc32 },
    /// Truncates a float to an unsigned 32-bit integer, saturating; NaN gives 0.
    #[sop1(op = 0x67)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Rematerializable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fptoui.i32(src0))]
    SCvtU32F32 { sdst: SDst32, src0: SSrc32 },
    /// Narrows a float to half precision in the current rounding mode.
    #[sop1(op = 0x68)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Rematerializable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fptrunc.f16.f32(src0))]
    SCvtF16F32 { sdst: SDst32, src0: SSrc32 },
    /// Widens the half-precision float in a word's low half.
    #[sop1(op = 0x69)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Rematerializable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fpext.f32.f16(src0))]
    SCvtF32F16 { sdst: SDst32, src0: SSrc<LowF16> },
    /// Widens the half-precision float in a word's high half.
    #[sop1(op = 0x6a)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Rematerializable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fpext.f32(extractelement.v2f16(src0, 1)))]
    SCvtHiF32F16 { sdst: SDst32, src0: SSrc32 },

    // Lane masks

    /// Saves the 32-bit EXEC, then replaces it by its AND with the source.
    #[sop1(op = 0x3c, gfx = "10")] #[sop1(op = 0x20, gfx = "11..")] #[flags(UnmodeledSideEffects)] #[uses(EXEC)]
    #[defs(SCC, EXEC)]
    SAndSaveexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Saves the 64-bit EXEC, then replaces it by its AND with the source.
    #[sop1(op = 0x24, gfx = "6,7,10")] #[sop1(op = 0x20, gfx = "8,9")] #[sop1(op = 0x21, gfx = "11..")]
    #[flags(UnmodeledSideEffects)] #[uses(EXEC)] #[defs(SCC, EXEC)]
    SAndSaveexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Saves the 32-bit EXEC, then replaces it by its NAND with the source.
    #[sop1(op = 0x41, gfx = "10")] #[sop1(op = 0x26, gfx = "11..")] #[flags(UnmodeledSideEffects)] #[uses(EXEC)]
    #[defs(SCC, EXEC)]
    SNandSaveexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Saves the 64-bit EXEC, then replaces it by its NAND with the source.
    #[sop1(op = 0x29, gfx = "6,7,10")] #[sop1(op = 0x25, gfx = "8,9")] #[sop1(op = 0x27, gfx = "11..")]
    #[flags(UnmodeledSideEffects)] #[uses(EXEC)] #[defs(SCC, EXEC)]
    SNandSaveexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Saves the 32-bit EXEC, then replaces it by its NOR with the source.
    #[sop1(op = 0x42, gfx = "10")] #[sop1(op = 0x28, gfx = "11..")] #[flags(UnmodeledSideEffects)] #[uses(EXEC)]
    #[defs(SCC, EXEC)]
    SNorSaveexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Saves the 64-bit EXEC, then replaces it by its NOR with the source.
    #[sop1(op = 0x2a, gfx = "6,7,10")] #[sop1(op = 0x26, gfx = "8,9")] #[sop1(op = 0x29, gfx = "11..")]
    #[flags(UnmodeledSideEffects)] #[uses(EXEC)] #[defs(SCC, EXEC)]
    SNorSaveexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Saves the 32-bit EXEC, then replaces it by its OR with the source.
    #[sop1(op = 0x3d, gfx = "10")] #[sop1(op = 0x22, gfx = "11..")] #[flags(UnmodeledSideEffects)] #[uses(EXEC)]
    #[defs(SCC, EXEC)]
    SOrSaveexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Saves the 64-bit EXEC, then replaces it by its OR with the source.
    #[sop1(op = 0x25, gfx = "6,7,10")] #[sop1(op = 0x21, gfx = "8,9")] #[sop1(op = 0x23, gfx = "11..")]
    #[flags(UnmodeledSideEffects)] #[uses(EXEC)] #[defs(SCC, EXEC)]
    SOrSaveexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Saves the 32-bit EXEC, then replaces it by its XNOR with the source.
    #[sop1(op = 0x43, gfx = "10")] #[sop1(op = 0x2a, gfx = "11..")] #[flags(UnmodeledSideEffects)] #[uses(EXEC)]
    #[defs(SCC, EXEC)]
    SXnorSaveexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Saves the 64-bit EXEC, then replaces it by its XNOR with the source.
    #[sop1(op = 0x2b, gfx = "6,7,10..")] #[sop1(op = 0x27, gfx = "8,9")] #[flags(UnmodeledSideEffects)] #[uses(EXEC)]
    #[defs(SCC, EXEC)]
    SXnorSaveexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Saves the 32-bit EXEC, then replaces it by its XOR with the source.
    #[sop1(op = 0x3e, gfx = "10")] #[sop1(op = 0x24, gfx = "11..")] #[flags(UnmodeledSideEffects)] #[uses(EXEC)]
    #[defs(SCC, EXEC)]
    SXorSaveexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Saves the 64-bit EXEC, then replaces it by its XOR with the source.
    #[sop1(op = 0x26, gfx = "6,7,10")] #[sop1(op = 0x22, gfx = "8,9")] #[sop1(op = 0x25, gfx = "11..")]
    #[flags(UnmodeledSideEffects)] #[uses(EXEC)] #[defs(SCC, EXEC)]
    SXorSaveexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Saves the 32-bit EXEC, then replaces it by its AND with the inverted source.
    #[sop1(op = 0x44, gfx = "10")] #[sop1(op = 0x2c, gfx = "11..")] #[rename("s_and_not0_saveexec_b32", gfx = "11..")]
    #[flags(UnmodeledSideEffects)] #[uses(EXEC)] #[defs(SCC, EXEC)]
    SAndn1SaveexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Saves the 64-bit EXEC, then replaces it by its AND with the inverted source.
    #[sop1(op = 0x33, gfx = "9")] #[sop1(op = 0x37, gfx = "10")] #[sop1(op = 0x2d, gfx = "11..")]
    #[rename("s_and_not0_saveexec_b64", gfx = "11..")] #[flags(UnmodeledSideEffects)] #[uses(EXEC)] #[defs(SCC, EXEC)]
    SAndn1SaveexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Saves the 32-bit EXEC, then replaces it by its OR with the inverted source.
    #[sop1(op = 0x45, gfx = "10")] #[sop1(op = 0x2e, gfx = "11..")] #[rename("s_or_not0_saveexec_b32", gfx = "11..")]
    #[flags(UnmodeledSideEffects)] #[uses(EXEC)] #[defs(SCC, EXEC)]
    SOrn1SaveexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Saves the 64-bit EXEC, then replaces it by its OR with the inverted source.
    #[sop1(op = 0x34, gfx = "9")] #[sop1(op = 0x38, gfx = "10")] #[sop1(op = 0x2f, gfx = "11..")]
    #[rename("s_or_not0_saveexec_b64", gfx = "11..")] #[flags(UnmodeledSideEffects)] #[uses(EXEC)] #[defs(SCC, EXEC)]
    SOrn1SaveexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Saves the 32-bit EXEC, then replaces it by the AND of its inverse and the source.
    #[sop1(op = 0x3f, gfx = "10")] #[sop1(op = 0x30, gfx = "11..")] #[rename("s_and_not1_saveexec_b32", gfx = "11..")]
    #[flags(UnmodeledSideEffects)] #[uses(EXEC)] #[defs(SCC, EXEC)]
    SAndn2SaveexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Saves the 64-bit EXEC, then replaces it by the AND of its inverse and the source.
    #[sop1(op = 0x27, gfx = "6,7,10")] #[sop1(op = 0x23, gfx = "8,9")] #[sop1(op = 0x31, gfx = "11..")]
    #[rename("s_and_not1_saveexec_b64", gfx = "11..")] #[flags(UnmodeledSideEffects)] #[uses(EXEC)] #[defs(SCC, EXEC)]
    SAndn2SaveexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Saves the 32-bit EXEC, then replaces it by the OR of its inverse and the source.
    #[sop1(op = 0x40, gfx = "10")] #[sop1(op = 0x32, gfx = "11..")] #[rename("s_or_not1_saveexec_b32", gfx = "11..")]
    #[flags(UnmodeledSideEffects)] #[uses(EXEC)] #[defs(SCC, EXEC)]
    SOrn2SaveexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Saves the 64-bit EXEC, then replaces it by the OR of its inverse and the source.
    #[sop1(op = 0x28, gfx = "6,7,10")] #[sop1(op = 0x24, gfx = "8,9")] #[sop1(op = 0x33, gfx = "11..")]
    #[rename("s_or_not1_saveexec_b64", gfx = "11..")] #[flags(UnmodeledSideEffects)] #[uses(EXEC)] #[defs(SCC, EXEC)]
    SOrn2SaveexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Turns off the source's lanes in the 32-bit EXEC and copies out the new mask.
    #[sop1(op = 0x46, gfx = "10")] #[sop1(op = 0x34, gfx = "11..")] #[rename("s_and_not0_wrexec_b32", gfx = "11..")]
    #[flags(UnmodeledSideEffects)] #[uses(EXEC)] #[defs(SCC, EXEC)]
    SAndn1WrexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Turns off the source's lanes in the 64-bit EXEC and copies out the new mask.
    #[sop1(op = 0x35, gfx = "9,11..")] #[sop1(op = 0x39, gfx = "10")] #[rename("s_and_not0_wrexec_b64", gfx = "11..")]
    #[flags(UnmodeledSideEffects)] #[uses(EXEC)] #[defs(SCC, EXEC)]
    SAndn1WrexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Sets the 32-bit EXEC to the source's lanes that were off, and copies out the new mask.
    #[sop1(op = 0x47, gfx = "10")] #[sop1(op = 0x36, gfx = "11..")] #[rename("s_and_not1_wrexec_b32", gfx = "11..")]
    #[flags(UnmodeledSideEffects)] #[uses(EXEC)] #[defs(SCC, EXEC)]
    SAndn2WrexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Sets the 64-bit EXEC to the source's lanes that were off, and copies out the new mask.
    #[sop1(op = 0x36, gfx = "9")] #[sop1(op = 0x3a, gfx = "10")] #[sop1(op = 0x37, gfx = "11..")]
    #[rename("s_and_not1_wrexec_b64", gfx = "11..")] #[flags(UnmodeledSideEffects)] #[uses(EXEC)] #[defs(SCC, EXEC)]
    SAndn2WrexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Fills each group of four bits of a 32-bit mask in which any bit is set.
    #[sop1(op = 0x9, gfx = "6,7,10")] #[sop1(op = 0x6, gfx = "8,9")] #[sop1(op = 0x1c, gfx = "11..")] #[defs(SCC)]
    SWqmB32 { sdst: SDst32, src0: SSrc32 },
    /// Fills each group of four bits of a 64-bit mask in which any bit is set.
    #[sop1(op = 0xa, gfx = "6,7,10")] #[sop1(op = 0x7, gfx = "8,9")] #[sop1(op = 0x1d, gfx = "11..")] #[defs(SCC)]
    SWqmB64 { sdst: SDst64, src0: SSrc64 },
    /// Shrinks each group of four bits of a 32-bit mask to one bit, set if any was.
    #[sop1(op = 0x2c, gfx = "6,7,10")] #[sop1(op = 0x28, gfx = "8,9")] #[sop1(op = 0x1a, gfx = "11..")] #[defs(SCC)]
    SQuadmaskB32 { sdst: SDst32, src0: SSrc32 },
    /// Shrinks each group of four bits of a 64-bit mask to one bit, set if any was.
    #[sop1(op = 0x2d, gfx = "6,7,10")] #[sop1(op = 0x29, gfx = "8,9")] #[sop1(op = 0x1b, gfx = "11..")] #[defs(SCC)]
    SQuadmaskB64 { sdst: SDst64, src0: SSrc64 },

    // Register indexing

    /// Copies a 32-bit value from the register M0 places past the source.
    #[sop1(op = 0x2e, gfx = "6,7,10")] #[sop1(op = 0x2a, gfx = "8,9")] #[sop1(op = 0x40, gfx = "11..")] #[uses(M0)]
    SMovrelsB32 { sdst: SDst32, src0: SWord },
    /// Copies a 64-bit value from the register M0 places past the source.
    #[sop1(op = 0x2f, gfx = "6,7,10")] #[sop1(op = 0x2b, gfx = "8,9")] #[sop1(op = 0x41, gfx = "11..")] #[uses(M0)]
    SMovrelsB64 { sdst: SDst64, src0: SReg<B64> },
    /// Copies a 32-bit value to the register M0 places past the destination.
    #[sop1(op = 0x30, gfx = "6,7,10")] #[sop1(op = 0x2c, gfx = "8,9")] #[sop1(op = 0x42, gfx = "11..")] #[outputs()]
    #[uses(M0)]
    SMovreldB32 { sdst: SDst32, src0: SSrc32 },
    /// Copies a 64-bit value to the register M0 places past the destination.
    #[sop1(op = 0x31, gfx = "6,7,10")] #[sop1(op = 0x2d, gfx = "8,9")] #[sop1(op = 0x43, gfx = "11..")] #[outputs()]
    #[uses(M0)]
    SMovreldB64 { sdst: SDst64, src0: SSrc64 },
    /// Copies a word, with separate source and destination offsets packed in M0.
    #[sop1(op = 0x49, gfx = "10")] #[sop1(op = 0x44, gfx = "11..")] #[uses(M0)] #[tied(sdst)]
    SMovrelsd_2B32 { sdst: SDst32, src0: SSrc32 },
    /// Changes the vector register offset held in M0.
    #[sop1(op = 0x32)] #[requires(VgprIndexMode)] #[uses(M0, MODE)] #[defs(M0, MODE)]
    SSetGprIdxIdx { src0: SSrc32 },

    // Branches

    /// Resumes a side stacked by a fork, or goes on once both sides have run.
    #[sop1(op = 0x32, gfx = "6,7")] #[sop1(op = 0x2e, gfx = "8,9")]
    #[uses(EXEC, MODE)] #[defs(EXEC, MODE)] #[flow(flow::branches_indirectly)]
    SCbranchJoin { src0: SWord },

    // Calls and returns

    /// Reads the address of the next instruction.
    #[sop1(op = 0x1f, gfx = "6,7,10")] #[sop1(op = 0x1c, gfx = "8,9")] #[sop1(op = 0x47, gfx = "11..")]
    SGetpcB64 { sdst: SDst64 },
    /// Jumps to the address in a register pair.
    #[sop1(op = 0x20, gfx = "6,7,10")] #[sop1(op = 0x1d, gfx = "8,9")] #[sop1(op = 0x48, gfx = "11..")]
    #[flags(Barrier, Terminator, Branch, IndirectBranch)] #[sched(Branch)]
    SSetpcB64 { src0: SReg<B64> },
    /// Jumps to the address in a register pair and saves the return address.
    #[sop1(op = 0x21, gfx = "6,7,10")] #[sop1(op = 0x1e, gfx = "8,9")] #[sop1(op = 0x49, gfx = "11..")] #[flags(Call)]
    SSwappcB64 { sdst: SDst64, src0: SSrc64 },
    /// Leaves the trap handler for the address in a register pair.
    #[sop1(op = 0x22, gfx = "6,7,10")] #[sop1(op = 0x1f, gfx = "8,9")] #[sop1(op = 0x4a, gfx = "11..")]
    #[flow(flow::returns)]
    SRfeB64 { src0: SReg<B64> },

    // Barriers

    /// Announces the wave's arrival at a barrier without waiting.
    #[sop1(op = 0x4e, gfx = "12")] #[mnemonic("s_barrier_signal")] #[flags(UnmodeledSideEffects, Convergent)]
    #[sched(Barrier)]
    SBarrierSignalImm { src0: BarrierId },
    /// Announces the wave's arrival at a barrier without waiting, with its number in M0.
    #[sop1(op = 0x4e, src0 = 125, gfx = "12")] #[mnemonic("s_barrier_signal")] #[syntax("m0")]
    #[overlaps(SBarrierSignalImm)] #[flags(UnmodeledSideEffects, Convergent)] #[uses(M0)] #[sched(Barrier)]
    SBarrierSignalM0,
    /// Announces arrival at a barrier; SCC tells if this wave came first.
    #[sop1(op = 0x4f, gfx = "12")] #[mnemonic("s_barrier_signal_isfirst")] #[flags(UnmodeledSideEffects, Convergent)]
    #[uses(SCC)] #[defs(SCC)] #[sched(Barrier)]
    SBarrierSignalIsfirstImm { src0: BarrierId },
    /// Announces arrival at a barrier; SCC tells if this wave came first, with its number in M0.
    #[sop1(op = 0x4f, src0 = 125, gfx = "12")] #[mnemonic("s_barrier_signal_isfirst")] #[syntax("m0")]
    #[overlaps(SBarrierSignalIsfirstImm)] #[flags(UnmodeledSideEffects, Convergent)] #[uses(SCC, M0)] #[defs(SCC)]
    #[sched(Barrier)]
    SBarrierSignalIsfirstM0,
    /// Sets up a named barrier with its number of members.
    #[sop1(op = 0x51, gfx = "12")] #[mnemonic("s_barrier_init")] #[flags(UnmodeledSideEffects, Convergent)] #[uses(M0)]
    #[sched(Barrier)]
    SBarrierInitImm { src0: BarrierId },
    /// Sets up a named barrier with its number of members, with its number in M0.
    #[sop1(op = 0x51, src0 = 125, gfx = "12")] #[mnemonic("s_barrier_init")] #[syntax("m0")]
    #[overlaps(SBarrierInitImm)] #[flags(UnmodeledSideEffects, Convergent)] #[uses(M0)] #[sched(Barrier)]
    SBarrierInitM0,
    /// Makes a named barrier the one that this wave waits on.
    #[sop1(op = 0x52, gfx = "12")] #[mnemonic("s_barrier_join")] #[flags(UnmodeledSideEffects, Convergent)]
    #[sched(Barrier)]
    SBarrierJoinImm { src0: BarrierId },
    /// Makes a named barrier the one that this wave waits on, with its number in M0.
    #[sop1(op = 0x52, src0 = 125, gfx = "12")] #[mnemonic("s_barrier_join")] #[syntax("m0")]
    #[overlaps(SBarrierJoinImm)] #[flags(UnmodeledSideEffects, Convergent)] #[uses(M0)] #[sched(Barrier)]
    SBarrierJoinM0,
    /// Reads a barrier's member and signal counts.
    #[sop1(op = 0x50, gfx = "12")] #[mnemonic("s_get_barrier_state")] #[flags(UnmodeledSideEffects, Convergent)]
    #[sched(Barrier)]
    SGetBarrierStateImm { sdst: SDst32, src0: BarrierId },
    /// Reads a barrier's member and signal counts, with its number in M0.
    #[sop1(op = 0x50, src0 = 125, gfx = "12")] #[mnemonic("s_get_barrier_state")] #[syntax("{sdst}, m0")]
    #[overlaps(SGetBarrierStateImm)] #[flags(UnmodeledSideEffects, Convergent)] #[uses(M0)] #[sched(Barrier)]
    SGetBarrierStateM0 { sdst: SDst32 },

    // Wave control

    /// Suspends the wave for about 64 cycles times a scalar operand.
    #[sop1(op = 0x58, gfx = "12")] #[flags(UnmodeledSideEffects)]
    SSleepVar { src0: SSrc32 },
    /// Asks to resize the wave's vector register allocation; SCC tells of success.
    #[sop1(op = 0x53, gfx = "12")] #[flags(UnmodeledSideEffects)] #[defs(SCC)]
    SAllocVgpr { src0: SSrc32 },

    // Messages and tracing

    /// Sends a message and receives a 32-bit answer.
    #[sop1(op = 0x4c, gfx = "11..")] #[flags(UnmodeledSideEffects)] #[flow(flow::follows_answer)]
    SSendmsgRtnB32 { sdst: SDst32, message: SendMsg },
    /// Sends a message and receives a 64-bit answer.
    #[sop1(op = 0x4d, gfx = "11..")] #[flags(UnmodeledSideEffects)] #[flow(flow::follows_answer)]
    SSendmsgRtnB64 { sdst: SDst64, message: SendMsg },
}
