//! Scalar operations with two sources, in the [`sop2`] format.

use super::flow;
use crate::define::*;

/// A scalar operation with two sources. Most set SCC.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::scalar::Wave))]
#[cfg_attr(feature = "select", patterns(super::patterns::sop2::Sop2Patterns))]
#[defs(SCC)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Sop2 {
    // Selects
    #[group(uses(SCC), defs(!SCC))]

    /// Picks the first 32-bit source if SCC is set, else the second.
    #[sop2(op = 10, gfx = "..=10")] #[sop2(op = 48, gfx = "11..")]
    #[does(sdst = if SCC { src0 } else { src1 })]
    SCselectB32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Picks the first 64-bit source if SCC is set, else the second.
    #[sop2(op = 11, gfx = "..=10")] #[sop2(op = 49, gfx = "11..")]
    #[does(sdst = if SCC { src0 } else { src1 })]
    SCselectB64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },

    // Packing halves
    #[group(defs(!SCC))]

    /// Joins the low halves of two words, the first source's at the bottom.
    #[sop2(op = 50, gfx = "9..")] #[flags(Rematerializable)]
    #[does([u16; 2], sdst = [src0[0], src1[0]])]
    SPackLlB32B16 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Joins the first source's low half with the second's high half.
    #[sop2(op = 51, gfx = "9..")] #[flags(Rematerializable)]
    #[does([u16; 2], sdst = [src0[0], src1[1]])]
    SPackLhB32B16 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Puts the first source's high half below the second's low half.
    #[sop2(op = 53, gfx = "11..")]
    #[does([u16; 2], sdst = [src0[1], src1[0]])]
    SPackHlB32B16 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Joins the high halves of two words, the first source's at the bottom.
    #[sop2(op = 52, gfx = "9..")] #[flags(Rematerializable)]
    #[does([u16; 2], sdst = [src0[1], src1[1]])]
    SPackHhB32B16 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },

    // Sums and differences
    #[group()]

    /// Adds two unsigned words; SCC takes the carry.
    #[sop2(op = 0)] #[rename("s_add_co_u32", gfx = "12")] #[flags(Commutable, Add)]
    #[does((sdst, SCC) = src0.overflowing_add(src1))]
    SAddU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Subtracts unsigned words; SCC takes the borrow.
    #[sop2(op = 1)] #[rename("s_sub_co_u32", gfx = "12")]
    #[does((sdst, SCC) = src0.overflowing_sub(src1))]
    SSubU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Adds two signed words; SCC tells of overflow.
    #[sop2(op = 2)] #[rename("s_add_co_i32", gfx = "12")] #[flags(Commutable, Add)]
    #[does(i32, (sdst, SCC) = src0.overflowing_add(src1))]
    SAddI32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Subtracts signed words; SCC tells of overflow.
    #[sop2(op = 3)] #[rename("s_sub_co_i32", gfx = "12")]
    #[does(i32, (sdst, SCC) = src0.overflowing_sub(src1))]
    SSubI32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Adds two words and SCC, which then takes the new carry.
    #[sop2(op = 4)] #[rename("s_add_co_ci_u32", gfx = "12")] #[flags(Commutable)] #[uses(SCC)]
    #[does((sdst, SCC) = src0.carrying_add(src1, SCC))]
    SAddcU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Subtracts a word and SCC, which then takes the new borrow.
    #[sop2(op = 5)] #[rename("s_sub_co_ci_u32", gfx = "12")] #[uses(SCC)]
    #[does((sdst, SCC) = src0.borrowing_sub(src1, SCC))]
    SSubbU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Adds 64-bit integers, leaving SCC alone.
    #[sop2(op = 83, gfx = "12")] #[rename("s_add_nc_u64")] #[flags(Commutable)] #[defs(!SCC)]
    #[does(sdst = src0 + src1)]
    SAddU64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Subtracts 64-bit integers, leaving SCC alone.
    #[sop2(op = 84, gfx = "12")] #[rename("s_sub_nc_u64")] #[defs(!SCC)]
    #[does(sdst = src0 - src1)]
    SSubU64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Shifts the first source left by 1 and adds the second; SCC tells of overflow.
    #[sop2(op = 46, gfx = "9,10")] #[sop2(op = 14, gfx = "11..")]
    #[does(Exact<u32>, sdst = (src0 << 1) + src1; SCC = sdst >> 32 != 0)]
    SLshl1AddU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Shifts the first source left by 2 and adds the second; SCC tells of overflow.
    #[sop2(op = 47, gfx = "9,10")] #[sop2(op = 15, gfx = "11..")]
    #[does(Exact<u32>, sdst = (src0 << 2) + src1; SCC = sdst >> 32 != 0)]
    SLshl2AddU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Shifts the first source left by 3 and adds the second; SCC tells of overflow.
    #[sop2(op = 48, gfx = "9,10")] #[sop2(op = 16, gfx = "11..")]
    #[does(Exact<u32>, sdst = (src0 << 3) + src1; SCC = sdst >> 32 != 0)]
    SLshl3AddU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Shifts the first source left by 4 and adds the second; SCC tells of overflow.
    #[sop2(op = 49, gfx = "9,10")] #[sop2(op = 17, gfx = "11..")]
    #[does(Exact<u32>, sdst = (src0 << 4) + src1; SCC = sdst >> 32 != 0)]
    SLshl4AddU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Takes the magnitude of a wrapping difference; SCC is set unless it is zero.
    #[sop2(op = 44, gfx = "6,7,10")] #[sop2(op = 42, gfx = "8,9")] #[sop2(op = 6, gfx = "11..")] #[flags(Commutable)]
    #[does(i32, sdst = (src0 - src1).wrapping_abs(); SCC = sdst != 0)]
    SAbsdiffI32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },

    // Products
    #[group(flags(Commutable), defs(!SCC))]

    /// Keeps the low word of a product, which is the same signed or unsigned.
    #[sop2(op = 38, gfx = "6,7,10")] #[sop2(op = 36, gfx = "8,9")] #[sop2(op = 44, gfx = "11..")]
    #[flags(Rematerializable)]
    #[does(sdst = src0 * src1)]
    SMulI32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Keeps the high word of the product of two signed 32-bit integers.
    #[sop2(op = 45, gfx = "9")] #[sop2(op = 54, gfx = "10")] #[sop2(op = 46, gfx = "11..")] #[flags(Rematerializable)]
    #[does(Exact<i32>, sdst = src0 * src1 >> 32)]
    SMulHiI32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Keeps the high word of the product of two unsigned 32-bit integers.
    #[sop2(op = 44, gfx = "9")] #[sop2(op = 53, gfx = "10")] #[sop2(op = 45, gfx = "11..")] #[flags(Rematerializable)]
    #[does(Exact<u32>, sdst = src0 * src1 >> 32)]
    SMulHiU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Keeps the low 64 bits of the product of two 64-bit integers.
    #[sop2(op = 85, gfx = "12")]
    #[does(sdst = src0 * src1)]
    SMulU64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },

    // Minima and maxima
    #[group(flags(Commutable))]

    /// Picks the larger of two signed 32-bit integers; SCC tells if the first won.
    #[sop2(op = 8, gfx = "..=10")] #[sop2(op = 20, gfx = "11..")]
    #[does(i32, (sdst, SCC) = (src0.max(src1), src0 > src1))]
    #[does(i32, (sdst, SCC) = (src0.max(src1), src0 >= src1), gfx = "11..")]
    SMaxI32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Picks the larger of two unsigned 32-bit integers; SCC tells if the first won.
    #[sop2(op = 9, gfx = "..=10")] #[sop2(op = 21, gfx = "11..")]
    #[does((sdst, SCC) = (src0.max(src1), src0 > src1))]
    #[does((sdst, SCC) = (src0.max(src1), src0 >= src1), gfx = "11..")]
    SMaxU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Picks the smaller of two signed 32-bit integers; SCC tells if the first won.
    #[sop2(op = 6, gfx = "..=10")] #[sop2(op = 18, gfx = "11..")]
    #[does(i32, (sdst, SCC) = (src0.min(src1), src0 < src1))]
    SMinI32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Picks the smaller of two unsigned 32-bit integers; SCC tells if the first won.
    #[sop2(op = 7, gfx = "..=10")] #[sop2(op = 19, gfx = "11..")]
    #[does((sdst, SCC) = (src0.min(src1), src0 < src1))]
    SMinU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },

    // Bitwise logic
    #[group(flags(Commutable))]

    /// Takes the AND of two 32-bit values; SCC is set unless the result is zero.
    #[sop2(op = 14, gfx = "6,7,10")] #[sop2(op = 12, gfx = "8,9")] #[sop2(op = 22, gfx = "11..")]
    #[does(sdst = src0 & src1; SCC = sdst != 0)]
    SAndB32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Takes the AND of two 64-bit values; SCC is set unless the result is zero.
    #[sop2(op = 15, gfx = "6,7,10")] #[sop2(op = 13, gfx = "8,9")] #[sop2(op = 23, gfx = "11..")]
    #[does(sdst = src0 & src1; SCC = sdst != 0)]
    SAndB64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Takes the NAND of two 32-bit values; SCC is set unless the result is zero.
    #[sop2(op = 24, gfx = "6,7,10")] #[sop2(op = 22, gfx = "8,9")] #[sop2(op = 28, gfx = "11..")]
    #[does(sdst = !(src0 & src1); SCC = sdst != 0)]
    SNandB32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Takes the NAND of two 64-bit values; SCC is set unless the result is zero.
    #[sop2(op = 25, gfx = "6,7,10")] #[sop2(op = 23, gfx = "8,9")] #[sop2(op = 29, gfx = "11..")]
    #[does(sdst = !(src0 & src1); SCC = sdst != 0)]
    SNandB64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Takes the NOR of two 32-bit values; SCC is set unless the result is zero.
    #[sop2(op = 26, gfx = "6,7,10")] #[sop2(op = 24, gfx = "8,9")] #[sop2(op = 30, gfx = "11..")]
    #[does(sdst = !(src0 | src1); SCC = sdst != 0)]
    SNorB32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Takes the NOR of two 64-bit values; SCC is set unless the result is zero.
    #[sop2(op = 27, gfx = "6,7,10")] #[sop2(op = 25, gfx = "8,9")] #[sop2(op = 31, gfx = "11..")]
    #[does(sdst = !(src0 | src1); SCC = sdst != 0)]
    SNorB64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Takes the OR of two 32-bit values; SCC is set unless the result is zero.
    #[sop2(op = 16, gfx = "6,7,10")] #[sop2(op = 14, gfx = "8,9")] #[sop2(op = 24, gfx = "11..")]
    #[does(sdst = src0 | src1; SCC = sdst != 0)]
    SOrB32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Takes the OR of two 64-bit values; SCC is set unless the result is zero.
    #[sop2(op = 17, gfx = "6,7,10")] #[sop2(op = 15, gfx = "8,9")] #[sop2(op = 25, gfx = "11..")]
    #[does(sdst = src0 | src1; SCC = sdst != 0)]
    SOrB64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Takes the XNOR of two 32-bit values; SCC is set unless the result is zero.
    #[sop2(op = 28, gfx = "6,7,10")] #[sop2(op = 26, gfx = "8,9")] #[sop2(op = 32, gfx = "11..")]
    #[does(sdst = !(src0 ^ src1); SCC = sdst != 0)]
    SXnorB32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Takes the XNOR of two 64-bit values; SCC is set unless the result is zero.
    #[sop2(op = 29, gfx = "6,7,10")] #[sop2(op = 27, gfx = "8,9")] #[sop2(op = 33, gfx = "11..")]
    #[does(sdst = !(src0 ^ src1); SCC = sdst != 0)]
    SXnorB64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Takes the XOR of two 32-bit values; SCC is set unless the result is zero.
    #[sop2(op = 18, gfx = "6,7,10")] #[sop2(op = 16, gfx = "8,9")] #[sop2(op = 26, gfx = "11..")]
    #[does(sdst = src0 ^ src1; SCC = sdst != 0)]
    SXorB32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Takes the XOR of two 64-bit values; SCC is set unless the result is zero.
    #[sop2(op = 19, gfx = "6,7,10")] #[sop2(op = 17, gfx = "8,9")] #[sop2(op = 27, gfx = "11..")]
    #[does(sdst = src0 ^ src1; SCC = sdst != 0)]
    SXorB64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },

    // Logic with the second source inverted
    #[group()]

    /// Clears the second source's bits in the first; SCC is set if any of the 32-bit result is.
    #[sop2(op = 20, gfx = "6,7,10")] #[sop2(op = 18, gfx = "8,9")] #[sop2(op = 34, gfx = "11..")]
    #[rename("s_and_not1_b32", gfx = "11..")]
    #[does(sdst = src0 & !src1; SCC = sdst != 0)]
    SAndn2B32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Clears the second source's bits in the first; SCC is set if any of the 64-bit result is.
    #[sop2(op = 21, gfx = "6,7,10")] #[sop2(op = 19, gfx = "8,9")] #[sop2(op = 35, gfx = "11..")]
    #[rename("s_and_not1_b64", gfx = "11..")]
    #[does(sdst = src0 & !src1; SCC = sdst != 0)]
    SAndn2B64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// ORs a 32-bit value with the inverse of another; SCC is set unless the result is zero.
    #[sop2(op = 22, gfx = "6,7,10")] #[sop2(op = 20, gfx = "8,9")] #[sop2(op = 36, gfx = "11..")]
    #[rename("s_or_not1_b32", gfx = "11..")]
    #[does(sdst = src0 | !src1; SCC = sdst != 0)]
    SOrn2B32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// ORs a 64-bit value with the inverse of another; SCC is set unless the result is zero.
    #[sop2(op = 23, gfx = "6,7,10")] #[sop2(op = 21, gfx = "8,9")] #[sop2(op = 37, gfx = "11..")]
    #[rename("s_or_not1_b64", gfx = "11..")]
    #[does(sdst = src0 | !src1; SCC = sdst != 0)]
    SOrn2B64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },

    // Shifts

    /// Shifts a 32-bit value left; SCC is set unless the result is zero.
    #[sop2(op = 30, gfx = "6,7,10")] #[sop2(op = 28, gfx = "8,9")] #[sop2(op = 8, gfx = "11..")]
    #[does(sdst = src0 << src1; SCC = sdst != 0)]
    SLshlB32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Shifts a 64-bit value left; SCC is set unless the result is zero.
    #[sop2(op = 31, gfx = "6,7,10")] #[sop2(op = 29, gfx = "8,9")] #[sop2(op = 9, gfx = "11..")]
    #[does(sdst = src0 << src1; SCC = sdst != 0)]
    SLshlB64 { sdst: SDst64, src0: SSrc64, src1: SSrc32 },
    /// Shifts a 32-bit value right, filling with zeros; SCC is set unless the result is zero.
    #[sop2(op = 32, gfx = "6,7,10")] #[sop2(op = 30, gfx = "8,9")] #[sop2(op = 10, gfx = "11..")]
    #[does(sdst = src0 >> src1; SCC = sdst != 0)]
    SLshrB32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Shifts a 64-bit value right, filling with zeros; SCC is set unless the result is zero.
    #[sop2(op = 33, gfx = "6,7,10")] #[sop2(op = 31, gfx = "8,9")] #[sop2(op = 11, gfx = "11..")]
    #[does(sdst = src0 >> src1; SCC = sdst != 0)]
    SLshrB64 { sdst: SDst64, src0: SSrc64, src1: SSrc32 },
    /// Shifts a 32-bit value right, keeping the sign; SCC is set unless the result is zero.
    #[sop2(op = 34, gfx = "6,7,10")] #[sop2(op = 32, gfx = "8,9")] #[sop2(op = 12, gfx = "11..")]
    #[does(i32, sdst = src0 >> src1; SCC = sdst != 0)]
    SAshrI32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Shifts a 64-bit value right, keeping the sign; SCC is set unless the result is zero.
    #[sop2(op = 35, gfx = "6,7,10")] #[sop2(op = 33, gfx = "8,9")] #[sop2(op = 13, gfx = "11..")]
    #[does(i64, src1: u32, sdst = src0 >> src1; SCC = sdst != 0)]
    SAshrI64 { sdst: SDst64, src0: SSrc64, src1: SSrc32 },

    // Bit fields

    /// Builds a 32-bit mask from a width and an offset.
    #[sop2(op = 36, gfx = "6,7,10")] #[sop2(op = 34, gfx = "8,9")] #[sop2(op = 42, gfx = "11..")]
    #[flags(Rematerializable)] #[defs(!SCC)]
    #[does(sdst = (1 << src0) - 1 << src1)]
    SBfmB32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Builds a 64-bit mask from a width and an offset.
    #[sop2(op = 37, gfx = "6,7,10")] #[sop2(op = 35, gfx = "8,9")] #[sop2(op = 43, gfx = "11..")]
    #[flags(Rematerializable)] #[defs(!SCC)]
    #[does(sdst = (1 << src0) - 1 << src1)]
    SBfmB64 { sdst: SDst64, src0: SSrc32, src1: SSrc32 },
    /// Zero-extends a field of a 32-bit value; the second source packs offset and width.
    #[sop2(op = 39, gfx = "6,7,10")] #[sop2(op = 37, gfx = "8,9")] #[sop2(op = 38, gfx = "11..")]
    #[does(sdst = field(src0, src1, src1 >> 16 & 0x7f); SCC = sdst != 0)]
    SBfeU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Zero-extends a field of a 64-bit value; the second source packs offset and width.
    #[sop2(op = 41, gfx = "6,7,10")] #[sop2(op = 39, gfx = "8,9")] #[sop2(op = 40, gfx = "11..")]
    #[does(sdst = field(src0, src1, src1 >> 16 & 0x7f); SCC = sdst != 0)]
    SBfeU64 { sdst: SDst64, src0: SSrc64, src1: SSrc32 },
    /// Sign-extends a field of a 32-bit value; the second source packs offset and width.
    #[sop2(op = 40, gfx = "6,7,10")] #[sop2(op = 38, gfx = "8,9")] #[sop2(op = 39, gfx = "11..")]
    #[does(i32, src1: u32, sdst = field(src0, src1, src1 >> 16 & 0x7f); SCC = sdst != 0)]
    SBfeI32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Sign-extends a field of a 64-bit value; the second source packs offset and width.
    #[sop2(op = 42, gfx = "6,7,10")] #[sop2(op = 40, gfx = "8,9")] #[sop2(op = 41, gfx = "11..")]
    #[does(i64, src1: u32, sdst = field(src0, src1, src1 >> 16 & 0x7f); SCC = sdst != 0)]
    SBfeI64 { sdst: SDst64, src0: SSrc64, src1: SSrc32 },

    // Float arithmetic
    #[group(
        only(gfx = "SaluFloat"), flags(MayRaiseFPException, Rematerializable), uses(MODE), defs(!SCC), sched(SaluFloat),
    )]

    /// Adds two half-precision floats once for the whole wave.
    #[sop2(op = 73)] #[flags(Commutable)]
    #[does(F16, sdst = src0 + src1)]
    SAddF16 { sdst: SDst32, src0: SSrc<Whole<F16>>, src1: SSrc<Whole<F16>> },
    /// Adds two single-precision floats once for the whole wave.
    #[sop2(op = 64)] #[flags(Commutable)]
    #[does(F32, sdst = src0 + src1)]
    SAddF32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Subtracts half-precision floats once for the whole wave.
    #[sop2(op = 74)]
    #[does(F16, sdst = src0 - src1)]
    SSubF16 { sdst: SDst32, src0: SSrc<Whole<F16>>, src1: SSrc<Whole<F16>> },
    /// Subtracts single-precision floats once for the whole wave.
    #[sop2(op = 65)]
    #[does(F32, sdst = src0 - src1)]
    SSubF32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Multiplies two half-precision floats once for the whole wave.
    #[sop2(op = 77)] #[flags(Commutable)]
    #[does(F16, sdst = src0 * src1)]
    SMulF16 { sdst: SDst32, src0: SSrc<Whole<F16>>, src1: SSrc<Whole<F16>> },
    /// Multiplies two single-precision floats once for the whole wave.
    #[sop2(op = 68)] #[flags(Commutable)]
    #[does(F32, sdst = src0 * src1)]
    SMulF32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Narrows two floats towards zero and packs the halves in one word.
    #[sop2(op = 72)]
    #[does(F32, sdst: [F16; 2], sdst = [src0.toward_zero(), src1.toward_zero()])]
    SCvtPkRtzF16F32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },

    // Fused multiply-adds
    #[group(only(gfx = "SaluFloat"), flags(MayRaiseFPException), uses(MODE), defs(!SCC), sched(SaluFloat))]

    /// Adds a half-precision product to the destination, rounding once.
    #[sop2(op = 78)] #[tied(sdst)] #[flags(Commutable)]
    #[does(F16, sdst = src0.mul_add(src1, sdst))]
    SFmacF16 { sdst: SDst32, src0: SSrc<Whole<F16>>, src1: SSrc<Whole<F16>> },
    /// Adds a single-precision product to the destination, rounding once.
    #[sop2(op = 71)] #[tied(sdst)] #[flags(Commutable)]
    #[does(F32, sdst = src0.mul_add(src1, sdst))]
    SFmacF32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Multiplies two floats and adds a literal, rounding once.
    #[sop2(op = 69)] #[flags(Commutable, Rematerializable)]
    #[does(F32, sdst = src0.mul_add(src1, literal))]
    SFmaakF32 { sdst: SDst32, src0: SSrc32, src1: SSrc32, literal: Literal<F32> },
    /// Multiplies a float by a literal and adds another, rounding once.
    #[sop2(op = 70)] #[flags(Rematerializable)]
    #[does(F32, sdst = src0.mul_add(literal, src1))]
    SFmamkF32 { sdst: SDst32, src0: SSrc32, literal: Literal<F32>, src1: SSrc32 },

    // Minima and maxima of floats that prefer a number to a NaN
    #[group(
        only(gfx = "SaluFloat"), flags(MayRaiseFPException, Commutable, Rematerializable), uses(MODE), defs(!SCC),
        sched(SaluFloat),
    )]

    /// Picks the larger of two half-precision floats, preferring a number to a NaN.
    #[sop2(op = 76)] #[rename("s_max_num_f16", gfx = "12")]
    #[does(F16, sdst = src0.max(src1))]
    SMaxF16 { sdst: SDst32, src0: SSrc<Whole<F16>>, src1: SSrc<Whole<F16>> },
    /// Picks the larger of two single-precision floats, preferring a number to a NaN.
    #[sop2(op = 67)] #[rename("s_max_num_f32", gfx = "12")]
    #[does(F32, sdst = src0.max(src1))]
    SMaxF32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Picks the smaller of two half-precision floats, preferring a number to a NaN.
    #[sop2(op = 75)] #[rename("s_min_num_f16", gfx = "12")]
    #[does(F16, sdst = src0.min(src1))]
    SMinF16 { sdst: SDst32, src0: SSrc<Whole<F16>>, src1: SSrc<Whole<F16>> },
    /// Picks the smaller of two single-precision floats, preferring a number to a NaN.
    #[sop2(op = 66)] #[rename("s_min_num_f32", gfx = "12")]
    #[does(F32, sdst = src0.min(src1))]
    SMinF32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },

    // Minima and maxima of floats that pass a NaN on
    #[group(flags(MayRaiseFPException, Commutable, Rematerializable), defs(!SCC), sched(SaluFloat))]

    /// Picks the larger of two half-precision floats; any NaN gives NaN.
    #[sop2(op = 82, gfx = "12")]
    #[does(F16, sdst = src0.maximum(src1))]
    SMaximumF16 { sdst: SDst32, src0: SSrc<Whole<F16>>, src1: SSrc<Whole<F16>> },
    /// Picks the larger of two single-precision floats; any NaN gives NaN.
    #[sop2(op = 80, gfx = "12")]
    #[does(F32, sdst = src0.maximum(src1))]
    SMaximumF32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Picks the smaller of two half-precision floats; any NaN gives NaN.
    #[sop2(op = 81, gfx = "12")]
    #[does(F16, sdst = src0.minimum(src1))]
    SMinimumF16 { sdst: SDst32, src0: SSrc<Whole<F16>>, src1: SSrc<Whole<F16>> },
    /// Picks the smaller of two single-precision floats; any NaN gives NaN.
    #[sop2(op = 79, gfx = "12")]
    #[does(F32, sdst = src0.minimum(src1))]
    SMinimumF32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },

    // Branches
    #[group()]

    /// Splits the lanes by a mask at an absolute branch, stacking the side that runs later.
    #[sop2(op = 43, gfx = "6,7")] #[sop2(op = 41, gfx = "8,9")]
    #[defs(!SCC, EXEC, MODE)] #[uses(EXEC, MODE)] #[flow(flow::branches_indirectly)]
    #[does(self.fork(src0, src1))]
    SCbranchGFork { src0: SInline<B64>, src1: SInline<B64> },

    // Calls and returns

    /// Leaves the trap handler, restoring the address translation mode from the second source.
    #[sop2(op = 43, gfx = "8,9")] #[flags(UnmodeledSideEffects)] #[defs(!SCC)] #[flow(flow::returns)]
    #[fact(Special::ReturnFromTrap)]
    SRfeRestoreB64 { src0: SSrc64, src1: SSrc32 },
}
