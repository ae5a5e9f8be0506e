//! Scalar operations with one source, in the [`sop1`] format.

use super::flow;
use crate::define::*;

/// A scalar operation with one source.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::scalar::Wave))]
#[cfg_attr(feature = "select", patterns(super::patterns::sop1::Sop1Patterns))]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Sop1 {
    // Moves and selects
    #[group(flags(MoveImm))]

    /// Copies a 32-bit value, leaving SCC alone.
    #[sop1(op = 3, gfx = "6,7,10")] #[sop1(op = 0, gfx = "8,9,11..")] #[flags(Rematerializable, CheapAsAMove)]
    #[does(sdst = src0)]
    SMovB32 { sdst: SDst32, src0: SSrc32 },
    /// Copies a 64-bit value, leaving SCC alone.
    #[sop1(op = 4, gfx = "6,7,10")] #[sop1(op = 1, gfx = "8,9,11..")] #[flags(Rematerializable, CheapAsAMove)]
    #[does(sdst = src0)]
    SMovB64 { sdst: SDst64, src0: SSrc64 },
    /// Copies a 32-bit value only if SCC is set.
    #[sop1(op = 5, gfx = "6,7,10")] #[sop1(op = 2, gfx = "8,9,11..")] #[uses(SCC)] #[tied(sdst)]
    #[does(if SCC { sdst = src0 })]
    SCmovB32 { sdst: SDst32, src0: SSrc32 },
    /// Copies a 64-bit value only if SCC is set.
    #[sop1(op = 6, gfx = "6,7,10")] #[sop1(op = 3, gfx = "8,9,11..")] #[uses(SCC)] #[tied(sdst)]
    #[does(if SCC { sdst = src0 })]
    SCmovB64 { sdst: SDst64, src0: SSrc64 },

    // Integer arithmetic
    #[group()]

    /// Takes a word's magnitude; SCC is set unless it is zero.
    #[sop1(op = 52, gfx = "6,7,10")] #[sop1(op = 48, gfx = "8,9")] #[sop1(op = 21, gfx = "11..")] #[defs(SCC)]
    #[does(i32, sdst = src0.wrapping_abs(); SCC = sdst != 0)]
    SAbsI32 { sdst: SDst32, src0: SSrc32 },
    /// Widens the low 8 bits to a word, keeping the sign.
    #[sop1(op = 25, gfx = "6,7,10")] #[sop1(op = 22, gfx = "8,9")] #[sop1(op = 14, gfx = "11..")]
    #[flags(Rematerializable)]
    #[does(src0: i8, sdst = src0 as u32)]
    SSextI32I8 { sdst: SDst32, src0: SSrc32 },
    /// Widens the low 16 bits to a word, keeping the sign.
    #[sop1(op = 26, gfx = "6,7,10")] #[sop1(op = 23, gfx = "8,9")] #[sop1(op = 15, gfx = "11..")]
    #[flags(Rematerializable)]
    #[does(src0: i16, sdst = src0 as u32)]
    SSextI32I16 { sdst: SDst32, src0: SSrc32 },

    // Bitwise logic

    /// Inverts a 32-bit value; SCC is set unless the result is zero.
    #[sop1(op = 7, gfx = "6,7,10")] #[sop1(op = 4, gfx = "8,9")] #[sop1(op = 30, gfx = "11..")] #[defs(SCC)]
    #[does(sdst = !src0; SCC = sdst != 0)]
    SNotB32 { sdst: SDst32, src0: SSrc32 },
    /// Inverts a 64-bit value; SCC is set unless the result is zero.
    #[sop1(op = 8, gfx = "6,7,10")] #[sop1(op = 5, gfx = "8,9")] #[sop1(op = 31, gfx = "11..")] #[defs(SCC)]
    #[does(sdst = !src0; SCC = sdst != 0)]
    SNotB64 { sdst: SDst64, src0: SSrc64 },

    // Single bits
    #[group(tied(sdst))]

    /// Clears one numbered bit of the 32-bit destination.
    #[sop1(op = 27, gfx = "6,7,10")] #[sop1(op = 24, gfx = "8,9")] #[sop1(op = 16, gfx = "11..")]
    #[does(sdst &= !(1 << src0))]
    SBitset0B32 { sdst: SDst32, src0: SSrc32 },
    /// Clears one numbered bit of the 64-bit destination.
    #[sop1(op = 28, gfx = "6,7,10")] #[sop1(op = 25, gfx = "8,9")] #[sop1(op = 17, gfx = "11..")]
    #[does(sdst &= !(1 << src0))]
    SBitset0B64 { sdst: SDst64, src0: SSrc32 },
    /// Sets one numbered bit of the 32-bit destination.
    #[sop1(op = 29, gfx = "6,7,10")] #[sop1(op = 26, gfx = "8,9")] #[sop1(op = 18, gfx = "11..")]
    #[does(sdst |= 1 << src0)]
    SBitset1B32 { sdst: SDst32, src0: SSrc32 },
    /// Sets one numbered bit of the 64-bit destination.
    #[sop1(op = 30, gfx = "6,7,10")] #[sop1(op = 27, gfx = "8,9")] #[sop1(op = 19, gfx = "11..")]
    #[does(sdst |= 1 << src0)]
    SBitset1B64 { sdst: SDst64, src0: SSrc32 },

    // Rearranging bits
    #[group(flags(Rematerializable))]

    /// Mirrors the bits of a 32-bit value.
    #[sop1(op = 11, gfx = "6,7,10")] #[sop1(op = 8, gfx = "8,9")] #[sop1(op = 4, gfx = "11..")] #[flags(CheapAsAMove)]
    #[does(sdst = src0.reverse_bits())]
    SBrevB32 { sdst: SDst32, src0: SSrc32 },
    /// Mirrors the bits of a 64-bit value.
    #[sop1(op = 12, gfx = "6,7,10")] #[sop1(op = 9, gfx = "8,9")] #[sop1(op = 5, gfx = "11..")] #[flags(CheapAsAMove)]
    #[does(sdst = src0.reverse_bits())]
    SBrevB64 { sdst: SDst64, src0: SSrc64 },
    /// Doubles each bit of a word to fill 64 bits.
    #[sop1(op = 55, gfx = "9")] #[sop1(op = 59, gfx = "10")] #[sop1(op = 20, gfx = "11..")]
    #[does(sdst = doubled_bits(src0))]
    SBitreplicateB64B32 { sdst: SDst64, src0: SSrc32 },

    // Counting bits
    #[group(defs(SCC))]

    /// Counts the clear bits of a 32-bit value; SCC is set if there are any.
    #[sop1(op = 13, gfx = "6,7,10")] #[sop1(op = 10, gfx = "8,9")] #[sop1(op = 22, gfx = "11..")]
    #[does(sdst = src0.count_zeros(); SCC = sdst != 0)]
    SBcnt0I32B32 { sdst: SDst32, src0: SSrc32 },
    /// Counts the clear bits of a 64-bit value; SCC is set if there are any.
    #[sop1(op = 14, gfx = "6,7,10")] #[sop1(op = 11, gfx = "8,9")] #[sop1(op = 23, gfx = "11..")]
    #[does(sdst = src0.count_zeros(); SCC = sdst != 0)]
    SBcnt0I32B64 { sdst: SDst32, src0: SSrc64 },
    /// Counts the set bits of a 32-bit value; SCC is set if there are any.
    #[sop1(op = 15, gfx = "6,7,10")] #[sop1(op = 12, gfx = "8,9")] #[sop1(op = 24, gfx = "11..")]
    #[does(sdst = src0.count_ones(); SCC = sdst != 0)]
    SBcnt1I32B32 { sdst: SDst32, src0: SSrc32 },
    /// Counts the set bits of a 64-bit value; SCC is set if there are any.
    #[sop1(op = 16, gfx = "6,7,10")] #[sop1(op = 13, gfx = "8,9")] #[sop1(op = 25, gfx = "11..")]
    #[does(sdst = src0.count_ones(); SCC = sdst != 0)]
    SBcnt1I32B64 { sdst: SDst32, src0: SSrc64 },

    // Finding bits
    #[group(flags(Rematerializable))]

    /// Finds the lowest clear bit of a 32-bit value, or gives -1.
    #[sop1(op = 17, gfx = "6,7,10")] #[sop1(op = 14, gfx = "8,9")]
    #[does(sdst = found(src0.trailing_ones(), 32))]
    SFf0I32B32 { sdst: SDst32, src0: SSrc32 },
    /// Finds the lowest clear bit of a 64-bit value, or gives -1.
    #[sop1(op = 18, gfx = "6,7,10")] #[sop1(op = 15, gfx = "8,9")]
    #[does(sdst = found(src0.trailing_ones(), 64))]
    SFf0I32B64 { sdst: SDst32, src0: SSrc64 },
    /// Finds the lowest set bit of a 32-bit value, or gives -1.
    #[sop1(op = 19, gfx = "6,7,10")] #[sop1(op = 16, gfx = "8,9")] #[sop1(op = 8, gfx = "11..")]
    #[rename("s_ctz_i32_b32", gfx = "11..")]
    #[does(sdst = found(src0.trailing_zeros(), 32))]
    SFf1I32B32 { sdst: SDst32, src0: SSrc32 },
    /// Finds the lowest set bit of a 64-bit value, or gives -1.
    #[sop1(op = 20, gfx = "6,7,10")] #[sop1(op = 17, gfx = "8,9")] #[sop1(op = 9, gfx = "11..")]
    #[rename("s_ctz_i32_b64", gfx = "11..")]
    #[does(sdst = found(src0.trailing_zeros(), 64))]
    SFf1I32B64 { sdst: SDst32, src0: SSrc64 },
    /// Counts the leading zeros of a 32-bit value; zero gives -1.
    #[sop1(op = 21, gfx = "6,7,10")] #[sop1(op = 18, gfx = "8,9")] #[sop1(op = 10, gfx = "11..")]
    #[rename("s_clz_i32_u32", gfx = "11..")]
    #[does(sdst = found(src0.leading_zeros(), 32))]
    SFlbitI32B32 { sdst: SDst32, src0: SSrc32 },
    /// Counts the leading zeros of a 64-bit value; zero gives -1.
    #[sop1(op = 22, gfx = "6,7,10")] #[sop1(op = 19, gfx = "8,9")] #[sop1(op = 11, gfx = "11..")]
    #[rename("s_clz_i32_u64", gfx = "11..")]
    #[does(sdst = found(src0.leading_zeros(), 64))]
    SFlbitI32B64 { sdst: SDst32, src0: SSrc64 },
    /// Counts a word's leading bits that match its sign; -1 if all do.
    #[sop1(op = 23, gfx = "6,7,10")] #[sop1(op = 20, gfx = "8,9")] #[sop1(op = 12, gfx = "11..")]
    #[rename("s_cls_i32", gfx = "11..")]
    #[does(sdst = found(src0.leading_zeros().max(src0.leading_ones()), 32))]
    SFlbitI32 { sdst: SDst32, src0: SSrc32 },
    /// Counts a 64-bit value's leading bits that match its sign; -1 if all do.
    #[sop1(op = 24, gfx = "6,7,10")] #[sop1(op = 21, gfx = "8,9")] #[sop1(op = 13, gfx = "11..")]
    #[rename("s_cls_i32_i64", gfx = "11..")]
    #[does(src0: i64, sdst = found(src0.leading_zeros().max(src0.leading_ones()), 64))]
    SFlbitI32I64 { sdst: SDst32, src0: SSrc64 },

    // Rounding floats
    #[group(only(gfx = "SaluFloat"), flags(MayRaiseFPException, Rematerializable), uses(MODE), sched(SaluFloat))]

    /// Rounds a half-precision float up to a whole number.
    #[sop1(op = 107)]
    #[does(F16, sdst = src0.ceil())]
    SCeilF16 { sdst: SDst32, src0: SSrc<LowF16> },
    /// Rounds a single-precision float up to a whole number.
    #[sop1(op = 96)]
    #[does(F32, sdst = src0.ceil())]
    SCeilF32 { sdst: SDst32, src0: SSrc32 },
    /// Rounds a half-precision float down to a whole number.
    #[sop1(op = 108)]
    #[does(F16, sdst = src0.floor())]
    SFloorF16 { sdst: SDst32, src0: SSrc<LowF16> },
    /// Rounds a single-precision float down to a whole number.
    #[sop1(op = 97)]
    #[does(F32, sdst = src0.floor())]
    SFloorF32 { sdst: SDst32, src0: SSrc32 },
    /// Drops the fraction of a half-precision float.
    #[sop1(op = 109)]
    #[does(F16, sdst = src0.trunc())]
    STruncF16 { sdst: SDst32, src0: SSrc<LowF16> },
    /// Drops the fraction of a single-precision float.
    #[sop1(op = 98)]
    #[does(F32, sdst = src0.trunc())]
    STruncF32 { sdst: SDst32, src0: SSrc32 },
    /// Rounds a half-precision float to the nearest whole number, ties to even.
    #[sop1(op = 110)]
    #[does(F16, sdst = src0.round_ties_even())]
    SRndneF16 { sdst: SDst32, src0: SSrc<LowF16> },
    /// Rounds a single-precision float to the nearest whole number, ties to even.
    #[sop1(op = 99)]
    #[does(F32, sdst = src0.round_ties_even())]
    SRndneF32 { sdst: SDst32, src0: SSrc32 },

    // Conversions
    #[group(only(gfx = "SaluFloat"), flags(Rematerializable), uses(MODE), sched(SaluFloat))]

    /// Turns a signed 32-bit integer into a single-precision float.
    #[sop1(op = 100)]
    #[does(sdst: F32, src0: i32, sdst = self.round(src0))]
    SCvtF32I32 { sdst: SDst32, src0: SSrc32 },
    /// Turns an unsigned 32-bit integer into a single-precision float.
    #[sop1(op = 101)]
    #[does(sdst: F32, src0: u32, sdst = self.round(src0))]
    SCvtF32U32 { sdst: SDst32, src0: SSrc32 },
    /// Truncates a float to a signed 32-bit integer, saturating; NaN gives 0.
    #[sop1(op = 102)] #[flags(MayRaiseFPException)]
    #[does(sdst: i32, src0: F32, sdst = src0.get() as i32)]
    SCvtI32F32 { sdst: SDst32, src0: SSrc32 },
    /// Truncates a float to an unsigned 32-bit integer, saturating; NaN gives 0.
    #[sop1(op = 103)] #[flags(MayRaiseFPException)]
    #[does(sdst: u32, src0: F32, sdst = src0.get() as u32)]
    SCvtU32F32 { sdst: SDst32, src0: SSrc32 },
    /// Narrows a float to half precision in the current rounding mode.
    #[sop1(op = 104)] #[flags(MayRaiseFPException)]
    #[does(sdst: F16, src0: F32, sdst = src0.convert())]
    SCvtF16F32 { sdst: SDst32, src0: SSrc32 },
    /// Widens the half-precision float in a word's low half.
    #[sop1(op = 105)] #[flags(MayRaiseFPException)]
    #[does(sdst: F32, sdst = src0.convert())]
    SCvtF32F16 { sdst: SDst32, src0: SSrc<LowF16> },
    /// Widens the half-precision float in a word's high half.
    #[sop1(op = 106)] #[flags(MayRaiseFPException)]
    #[does(sdst: F32, src0: [F16; 2], sdst = src0[1].convert())]
    SCvtHiF32F16 { sdst: SDst32, src0: SSrc32 },

    // Changes of EXEC in 32 bits
    #[group(flags(UnmodeledSideEffects), uses(EXEC), defs(SCC, EXEC))]

    /// Saves the 32-bit EXEC, then replaces it by its AND with the source.
    #[sop1(op = 60, gfx = "10")] #[sop1(op = 32, gfx = "11..")]
    #[does(u32, sdst = EXEC; EXEC = src0 & EXEC; SCC = EXEC != 0)]
    SAndSaveexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Saves the 32-bit EXEC, then replaces it by its NAND with the source.
    #[sop1(op = 65, gfx = "10")] #[sop1(op = 38, gfx = "11..")]
    #[does(u32, sdst = EXEC; EXEC = !(src0 & EXEC); SCC = EXEC != 0)]
    SNandSaveexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Saves the 32-bit EXEC, then replaces it by its NOR with the source.
    #[sop1(op = 66, gfx = "10")] #[sop1(op = 40, gfx = "11..")]
    #[does(u32, sdst = EXEC; EXEC = !(src0 | EXEC); SCC = EXEC != 0)]
    SNorSaveexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Saves the 32-bit EXEC, then replaces it by its OR with the source.
    #[sop1(op = 61, gfx = "10")] #[sop1(op = 34, gfx = "11..")]
    #[does(u32, sdst = EXEC; EXEC = src0 | EXEC; SCC = EXEC != 0)]
    SOrSaveexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Saves the 32-bit EXEC, then replaces it by its XNOR with the source.
    #[sop1(op = 67, gfx = "10")] #[sop1(op = 42, gfx = "11..")]
    #[does(u32, sdst = EXEC; EXEC = !(src0 ^ EXEC); SCC = EXEC != 0)]
    SXnorSaveexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Saves the 32-bit EXEC, then replaces it by its XOR with the source.
    #[sop1(op = 62, gfx = "10")] #[sop1(op = 36, gfx = "11..")]
    #[does(u32, sdst = EXEC; EXEC = src0 ^ EXEC; SCC = EXEC != 0)]
    SXorSaveexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Saves the 32-bit EXEC, then replaces it by its AND with the inverted source.
    #[sop1(op = 68, gfx = "10")] #[sop1(op = 44, gfx = "11..")] #[rename("s_and_not0_saveexec_b32", gfx = "11..")]
    #[does(u32, sdst = EXEC; EXEC = !src0 & EXEC; SCC = EXEC != 0)]
    SAndn1SaveexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Saves the 32-bit EXEC, then replaces it by its OR with the inverted source.
    #[sop1(op = 69, gfx = "10")] #[sop1(op = 46, gfx = "11..")] #[rename("s_or_not0_saveexec_b32", gfx = "11..")]
    #[does(u32, sdst = EXEC; EXEC = !src0 | EXEC; SCC = EXEC != 0)]
    SOrn1SaveexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Saves the 32-bit EXEC, then replaces it by the AND of its inverse and the source.
    #[sop1(op = 63, gfx = "10")] #[sop1(op = 48, gfx = "11..")] #[rename("s_and_not1_saveexec_b32", gfx = "11..")]
    #[does(u32, sdst = EXEC; EXEC = src0 & !EXEC; SCC = EXEC != 0)]
    SAndn2SaveexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Saves the 32-bit EXEC, then replaces it by the OR of its inverse and the source.
    #[sop1(op = 64, gfx = "10")] #[sop1(op = 50, gfx = "11..")] #[rename("s_or_not1_saveexec_b32", gfx = "11..")]
    #[does(u32, sdst = EXEC; EXEC = src0 | !EXEC; SCC = EXEC != 0)]
    SOrn2SaveexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Turns off the source's lanes in the 32-bit EXEC and copies out the new mask.
    #[sop1(op = 70, gfx = "10")] #[sop1(op = 52, gfx = "11..")] #[rename("s_and_not0_wrexec_b32", gfx = "11..")]
    #[does(u32, EXEC = !src0 & EXEC; sdst = EXEC; SCC = EXEC != 0)]
    SAndn1WrexecB32 { sdst: SDst32, src0: SSrc32 },
    /// Sets the 32-bit EXEC to the source's lanes that were off, and copies out the new mask.
    #[sop1(op = 71, gfx = "10")] #[sop1(op = 54, gfx = "11..")] #[rename("s_and_not1_wrexec_b32", gfx = "11..")]
    #[does(u32, EXEC = src0 & !EXEC; sdst = EXEC; SCC = EXEC != 0)]
    SAndn2WrexecB32 { sdst: SDst32, src0: SSrc32 },

    // Changes of EXEC in 64 bits, also in a wave of 32 lanes
    #[group(flags(UnmodeledSideEffects), uses(EXEC, EXEC_HI), defs(SCC, EXEC, EXEC_HI))]

    /// Saves the 64-bit EXEC, then replaces it by its AND with the source.
    #[sop1(op = 36, gfx = "6,7,10")] #[sop1(op = 32, gfx = "8,9")] #[sop1(op = 33, gfx = "11..")]
    #[does(u64, sdst = EXEC; EXEC = src0 & EXEC; SCC = EXEC != 0)]
    SAndSaveexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Saves the 64-bit EXEC, then replaces it by its NAND with the source.
    #[sop1(op = 41, gfx = "6,7,10")] #[sop1(op = 37, gfx = "8,9")] #[sop1(op = 39, gfx = "11..")]
    #[does(u64, sdst = EXEC; EXEC = !(src0 & EXEC); SCC = EXEC != 0)]
    SNandSaveexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Saves the 64-bit EXEC, then replaces it by its NOR with the source.
    #[sop1(op = 42, gfx = "6,7,10")] #[sop1(op = 38, gfx = "8,9")] #[sop1(op = 41, gfx = "11..")]
    #[does(u64, sdst = EXEC; EXEC = !(src0 | EXEC); SCC = EXEC != 0)]
    SNorSaveexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Saves the 64-bit EXEC, then replaces it by its OR with the source.
    #[sop1(op = 37, gfx = "6,7,10")] #[sop1(op = 33, gfx = "8,9")] #[sop1(op = 35, gfx = "11..")]
    #[does(u64, sdst = EXEC; EXEC = src0 | EXEC; SCC = EXEC != 0)]
    SOrSaveexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Saves the 64-bit EXEC, then replaces it by its XNOR with the source.
    #[sop1(op = 43, gfx = "6,7,10..")] #[sop1(op = 39, gfx = "8,9")]
    #[does(u64, sdst = EXEC; EXEC = !(src0 ^ EXEC); SCC = EXEC != 0)]
    SXnorSaveexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Saves the 64-bit EXEC, then replaces it by its XOR with the source.
    #[sop1(op = 38, gfx = "6,7,10")] #[sop1(op = 34, gfx = "8,9")] #[sop1(op = 37, gfx = "11..")]
    #[does(u64, sdst = EXEC; EXEC = src0 ^ EXEC; SCC = EXEC != 0)]
    SXorSaveexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Saves the 64-bit EXEC, then replaces it by its AND with the inverted source.
    #[sop1(op = 51, gfx = "9")] #[sop1(op = 55, gfx = "10")] #[sop1(op = 45, gfx = "11..")]
    #[rename("s_and_not0_saveexec_b64", gfx = "11..")]
    #[does(u64, sdst = EXEC; EXEC = !src0 & EXEC; SCC = EXEC != 0)]
    SAndn1SaveexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Saves the 64-bit EXEC, then replaces it by its OR with the inverted source.
    #[sop1(op = 52, gfx = "9")] #[sop1(op = 56, gfx = "10")] #[sop1(op = 47, gfx = "11..")]
    #[rename("s_or_not0_saveexec_b64", gfx = "11..")]
    #[does(u64, sdst = EXEC; EXEC = !src0 | EXEC; SCC = EXEC != 0)]
    SOrn1SaveexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Saves the 64-bit EXEC, then replaces it by the AND of its inverse and the source.
    #[sop1(op = 39, gfx = "6,7,10")] #[sop1(op = 35, gfx = "8,9")] #[sop1(op = 49, gfx = "11..")]
    #[rename("s_and_not1_saveexec_b64", gfx = "11..")]
    #[does(u64, sdst = EXEC; EXEC = src0 & !EXEC; SCC = EXEC != 0)]
    SAndn2SaveexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Saves the 64-bit EXEC, then replaces it by the OR of its inverse and the source.
    #[sop1(op = 40, gfx = "6,7,10")] #[sop1(op = 36, gfx = "8,9")] #[sop1(op = 51, gfx = "11..")]
    #[rename("s_or_not1_saveexec_b64", gfx = "11..")]
    #[does(u64, sdst = EXEC; EXEC = src0 | !EXEC; SCC = EXEC != 0)]
    SOrn2SaveexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Turns off the source's lanes in the 64-bit EXEC and copies out the new mask.
    #[sop1(op = 53, gfx = "9,11..")] #[sop1(op = 57, gfx = "10")] #[rename("s_and_not0_wrexec_b64", gfx = "11..")]
    #[does(u64, EXEC = !src0 & EXEC; sdst = EXEC; SCC = EXEC != 0)]
    SAndn1WrexecB64 { sdst: SDst64, src0: SSrc64 },
    /// Sets the 64-bit EXEC to the source's lanes that were off, and copies out the new mask.
    #[sop1(op = 54, gfx = "9")] #[sop1(op = 58, gfx = "10")] #[sop1(op = 55, gfx = "11..")]
    #[rename("s_and_not1_wrexec_b64", gfx = "11..")]
    #[does(u64, EXEC = src0 & !EXEC; sdst = EXEC; SCC = EXEC != 0)]
    SAndn2WrexecB64 { sdst: SDst64, src0: SSrc64 },

    // Masks of quads
    #[group(defs(SCC))]

    /// Fills each group of four bits of a 32-bit mask in which any bit is set.
    #[sop1(op = 9, gfx = "6,7,10")] #[sop1(op = 6, gfx = "8,9")] #[sop1(op = 28, gfx = "11..")]
    #[does(sdst = whole_quads(src0) as u32; SCC = sdst != 0)]
    SWqmB32 { sdst: SDst32, src0: SSrc32 },
    /// Fills each group of four bits of a 64-bit mask in which any bit is set.
    #[sop1(op = 10, gfx = "6,7,10")] #[sop1(op = 7, gfx = "8,9")] #[sop1(op = 29, gfx = "11..")]
    #[does(sdst = whole_quads(src0); SCC = sdst != 0)]
    SWqmB64 { sdst: SDst64, src0: SSrc64 },
    /// Shrinks each group of four bits of a 32-bit mask to one bit, set if any was.
    #[sop1(op = 44, gfx = "6,7,10")] #[sop1(op = 40, gfx = "8,9")] #[sop1(op = 26, gfx = "11..")]
    #[does(sdst = quads(src0) as u32; SCC = sdst != 0)]
    SQuadmaskB32 { sdst: SDst32, src0: SSrc32 },
    /// Shrinks each group of four bits of a 64-bit mask to one bit, set if any was.
    #[sop1(op = 45, gfx = "6,7,10")] #[sop1(op = 41, gfx = "8,9")] #[sop1(op = 27, gfx = "11..")]
    #[does(sdst = quads(src0); SCC = sdst != 0)]
    SQuadmaskB64 { sdst: SDst64, src0: SSrc64 },

    // Register indexing
    #[group(uses(M0), fact(Indexes))]

    /// Copies a 32-bit value from the register M0 places past the source.
    #[sop1(op = 46, gfx = "6,7,10")] #[sop1(op = 42, gfx = "8,9")] #[sop1(op = 64, gfx = "11..")]
    #[fact(Special::EarlyM0)]
    #[does(src0: PlusM0<u32>, sdst = src0)]
    SMovrelsB32 { sdst: SDst32, src0: SWord },
    /// Copies a 64-bit value from the register M0 places past the source.
    #[sop1(op = 47, gfx = "6,7,10")] #[sop1(op = 43, gfx = "8,9")] #[sop1(op = 65, gfx = "11..")]
    #[fact(Special::EarlyM0)]
    #[does(src0: PlusM0<u64>, sdst = src0)]
    SMovrelsB64 { sdst: SDst64, src0: SReg<B64> },
    /// Copies a 32-bit value to the register M0 places past the destination.
    #[sop1(op = 48, gfx = "6,7,10")] #[sop1(op = 44, gfx = "8,9")] #[sop1(op = 66, gfx = "11..")] #[outputs()]
    #[fact(Special::EarlyM0)]
    #[does(sdst: PlusM0<u32>, sdst = src0)]
    SMovreldB32 { sdst: SDst32, src0: SSrc32 },
    /// Copies a 64-bit value to the register M0 places past the destination.
    #[sop1(op = 49, gfx = "6,7,10")] #[sop1(op = 45, gfx = "8,9")] #[sop1(op = 67, gfx = "11..")] #[outputs()]
    #[fact(Special::EarlyM0)]
    #[does(sdst: PlusM0<u64>, sdst = src0)]
    SMovreldB64 { sdst: SDst64, src0: SSrc64 },
    /// Copies a word, with separate source and destination offsets packed in M0.
    #[sop1(op = 73, gfx = "10")] #[sop1(op = 68, gfx = "11..")] #[tied(sdst)]
    #[does(sdst: PlusHighM0<u32>, src0: PlusLowM0<u32>, sdst = src0)]
    SMovrelsd_2B32 { sdst: SDst32, src0: SSrc32 },
    /// Changes the vector register offset held in M0.
    #[sop1(op = 50, gfx = "VgprIndexMode")] #[uses(MODE)] #[defs(M0, MODE)]
    #[does(M0 = M0 & !0xff | src0 & 0xff)]
    SSetGprIdxIdx { src0: SSrc32 },

    // Branches
    #[group()]

    /// Resumes a side stacked by a fork, or goes on once both sides have run.
    #[sop1(op = 50, gfx = "6,7")] #[sop1(op = 46, gfx = "8,9")]
    #[uses(EXEC, MODE)] #[defs(EXEC, MODE)] #[flow(flow::branches_indirectly)]
    #[does(self.join(src0))]
    SCbranchJoin { src0: SWord },

    // Calls and returns

    /// Reads the address of the next instruction.
    #[sop1(op = 31, gfx = "6,7,10")] #[sop1(op = 28, gfx = "8,9")] #[sop1(op = 71, gfx = "11..")]
    #[rename("s_get_pc_i64", gfx = "12.5")] #[fact(isa_core::OwnAddress)]
    #[does(sdst = PC)]
    SGetpcB64 { sdst: SDst64 },
    /// Jumps to the address in a register pair.
    #[sop1(op = 32, gfx = "6,7,10")] #[sop1(op = 29, gfx = "8,9")] #[sop1(op = 72, gfx = "11..")]
    #[flags(Barrier, Terminator, Branch, IndirectBranch)] #[sched(Branch)] #[rename("s_set_pc_i64", gfx = "12.5")]
    #[does(PC = src0)]
    SSetpcB64 { src0: SReg<B64> },
    /// Jumps by a signed count of bytes from the next instruction.
    #[sop1(op = 75, gfx = "12.5")] #[fact(isa_core::ComputedTarget(flow::after_constant))]
    #[flags(Barrier, Terminator, Branch, IndirectBranch)] #[sched(Branch)]
    #[does(src0: i64, PC += src0 as u64)]
    SAddPcI64 { src0: SSrc64 },
    /// Jumps to the address in a register pair and saves the return address.
    #[sop1(op = 33, gfx = "6,7,10")] #[sop1(op = 30, gfx = "8,9")] #[sop1(op = 73, gfx = "11..")] #[flags(Call)]
    #[rename("s_swap_pc_i64", gfx = "12.5")]
    #[does((sdst, PC) = (PC, src0))]
    SSwappcB64 { sdst: SDst64, src0: SSrc64 },
    /// Leaves the trap handler for the address in a register pair.
    #[sop1(op = 34, gfx = "6,7,10")] #[sop1(op = 31, gfx = "8,9")] #[sop1(op = 74, gfx = "11..")] #[flow(flow::returns)]
    #[rename("s_rfe_i64", gfx = "12.5")] #[fact(Special::ReturnFromTrap)]
    SRfeB64 { src0: SReg<B64> },

    // Barriers
    #[group(flags(UnmodeledSideEffects, Convergent), sched(Barrier))]

    /// Announces the wave's arrival at a barrier without waiting.
    #[sop1(op = 78, gfx = "12")] #[mnemonic("s_barrier_signal")]
    #[does(i32, self.signal(src0, 0)?)]
    SBarrierSignalImm { src0: BarrierId },
    /// Announces the wave's arrival at a barrier without waiting, with its number in M0.
    #[sop1(op = 78, src0 = 125, gfx = "12")]
    #[mnemonic("s_barrier_signal")] #[syntax("m0")] #[overlaps(SBarrierSignalImm)] #[uses(M0)]
    #[does(self.signal(M0 as i32 & 31, M0 >> 16 & 0x7f)?)]
    SBarrierSignalM0,
    /// Announces arrival at a barrier; SCC tells if this wave came first.
    #[sop1(op = 79, gfx = "12")] #[mnemonic("s_barrier_signal_isfirst")] #[uses(SCC)] #[defs(SCC)]
    #[fact(Request::Message)]
    #[does(i32, SCC = self.signal(src0, 0)?)]
    SBarrierSignalIsfirstImm { src0: BarrierId },
    /// Announces arrival at a barrier; SCC tells if this wave came first, with its number in M0.
    #[sop1(op = 79, src0 = 125, gfx = "12")] #[mnemonic("s_barrier_signal_isfirst")] #[syntax("m0")]
    #[overlaps(SBarrierSignalIsfirstImm)] #[uses(SCC, M0)] #[defs(SCC)] #[fact(Request::Message)]
    #[does(SCC = self.signal(M0 as i32 & 31, M0 >> 16 & 0x7f)?)]
    SBarrierSignalIsfirstM0,
    /// Sets up a named barrier with its number of members.
    #[sop1(op = 81, gfx = "12")] #[mnemonic("s_barrier_init")] #[uses(M0)]
    #[does(i32, self.init_barrier(src0, M0 >> 16 & 0x7f)?)]
    SBarrierInitImm { src0: BarrierId },
    /// Sets up a named barrier with its number of members, with its number in M0.
    #[sop1(op = 81, src0 = 125, gfx = "12")]
    #[mnemonic("s_barrier_init")] #[syntax("m0")] #[overlaps(SBarrierInitImm)] #[uses(M0)]
    #[does(self.init_barrier(M0 as i32 & 31, M0 >> 16 & 0x7f)?)]
    SBarrierInitM0,
    /// Makes a named barrier the one that this wave waits on.
    #[sop1(op = 82, gfx = "12")] #[mnemonic("s_barrier_join")]
    #[does(i32, self.join_barrier(src0)?)]
    SBarrierJoinImm { src0: BarrierId },
    /// Makes a named barrier the one that this wave waits on, with its number in M0.
    #[sop1(op = 82, src0 = 125, gfx = "12")]
    #[mnemonic("s_barrier_join")] #[syntax("m0")] #[overlaps(SBarrierJoinImm)] #[uses(M0)]
    #[does(self.join_barrier(M0 as i32 & 31)?)]
    SBarrierJoinM0,
    /// Ends the sleep of the waves that have joined a named barrier.
    #[sop1(op = 87, gfx = "12.5")] #[mnemonic("s_wakeup_barrier")]
    #[does({})]
    SWakeupBarrierImm { src0: BarrierId },
    /// Ends the sleep of the waves that have joined a named barrier, with its number in M0.
    #[sop1(op = 87, src0 = 125, gfx = "12.5")]
    #[mnemonic("s_wakeup_barrier")] #[syntax("m0")] #[overlaps(SWakeupBarrierImm)] #[uses(M0)]
    #[does({})]
    SWakeupBarrierM0,
    /// Reads a barrier's member and signal counts.
    #[sop1(op = 80, gfx = "12")] #[mnemonic("s_get_barrier_state")] #[fact(Request::Message)]
    #[does(src0: i32, sdst = self.barrier_state(src0)?)]
    SGetBarrierStateImm { sdst: SDst32, src0: BarrierId },
    /// Reads a barrier's member and signal counts, with its number in M0.
    #[sop1(op = 80, src0 = 125, gfx = "12")]
    #[mnemonic("s_get_barrier_state")] #[syntax("{sdst}, m0")] #[overlaps(SGetBarrierStateImm)] #[uses(M0)]
    #[fact(Request::Message)]
    #[does(sdst = self.barrier_state(M0 as i32 & 31)?)]
    SGetBarrierStateM0 { sdst: SDst32 },

    // Wave control
    #[group()]

    /// Suspends the wave for about 64 cycles times a scalar operand.
    #[sop1(op = 88, gfx = "12")] #[flags(UnmodeledSideEffects)]
    #[does({})]
    SSleepVar { src0: SSrc32 },
    /// Asks to resize the wave's vector register allocation; SCC tells of success.
    #[sop1(op = 83, gfx = "12")] #[flags(UnmodeledSideEffects)] #[defs(SCC)]
    #[does(SCC = self.allocate_vgprs(src0))]
    SAllocVgpr { src0: SSrc32 },
    /// Reads all 64 bits of the count of clock cycles at once.
    #[sop1(op = 6, gfx = "12.5")] #[flags(UnmodeledSideEffects)]
    #[does(sdst = self.clock())]
    SGetShaderCyclesU64 { sdst: SDst64 },

    // Messages and tracing
    #[group(flags(UnmodeledSideEffects), flow(flow::follows_answer))]

    /// Sends a message and receives a 32-bit answer.
    #[sop1(op = 76, gfx = "11..")] #[fact(Request::Message)]
    #[does(sdst = self.send(message)? as u32)]
    SSendmsgRtnB32 { sdst: SDst32, message: SendMsg },
    /// Sends a message and receives a 64-bit answer.
    #[sop1(op = 77, gfx = "11..")] #[fact(Request::Message)]
    #[does(sdst = self.send(message)?)]
    SSendmsgRtnB64 { sdst: SDst64, message: SendMsg },
}
