//! Scalar operations with two sources, in the [`sop2`] format.

use super::flow;
use crate::constants::{masked_field, shifted_field};
use crate::define::*;

/// A scalar operation with two sources. Most set SCC.
#[isa(Gfx)]
#[defs(SCC)]
#[select(uniform)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Sop2 {
    // Moves and selects

    /// Picks the first 32-bit source if SCC is set, else the second.
    #[sop2(op = 0xa, gfx = "..=10")] #[sop2(op = 0x30, gfx = "11..")] #[uses(SCC)] #[defs(!SCC)] #[data(i32, f32)]
    #[select(select(SCC, src0, src1))] #[select(zext.i32.i1(SCC), src0 = 1, src1 = 0)]
    #[select(sext.i32.i1(SCC), src0 = -1, src1 = 0)]
    SCselectB32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Picks the first 64-bit source if SCC is set, else the second.
    #[sop2(op = 0xb, gfx = "..=10")] #[sop2(op = 0x31, gfx = "11..")] #[uses(SCC)] #[defs(!SCC)] #[data(i64, f64)]
    #[select(select(SCC, src0, src1))]
    SCselectB64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Joins the low halves of two words, the first source's at the bottom.
    #[sop2(op = 0x32, gfx = "9..")] #[flags(Rematerializable)] #[defs(!SCC)] #[select(build_vector.v2i16(src0, src1))]
    SPackLlB32B16 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Joins the first source's low half with the second's high half.
    #[sop2(op = 0x33, gfx = "9..")] #[flags(Rematerializable)] #[defs(!SCC)]
    #[select(build_vector.v2i16(src0, extractelement.v2i16(src1, 1)))]
    SPackLhB32B16 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Puts the first source's high half below the second's low half.
    #[sop2(op = 0x35, gfx = "11..")] #[defs(!SCC)]
    #[select(build_vector.v2i16(extractelement.v2i16(src0, 1), src1), priority = 1)]
    SPackHlB32B16 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Joins the high halves of two words, the first source's at the bottom.
    #[sop2(op = 0x34, gfx = "9..")] #[flags(Rematerializable)] #[defs(!SCC)]
    #[select(build_vector.v2i16(extractelement.v2i16(src0, 1), extractelement.v2i16(src1, 1)))]
    SPackHhB32B16 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },

    // Integer arithmetic

    /// Adds two unsigned words; SCC takes the carry.
    #[sop2(op = 0x0, gfx = "6,7,10,11,12")] #[sop2(op = 0x0, gfx = "8,9")] #[rename("s_add_co_u32", gfx = "12")]
    #[flags(Commutable, Add)]
    SAddU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Subtracts unsigned words; SCC takes the borrow.
    #[sop2(op = 0x1)] #[rename("s_sub_co_u32", gfx = "12")]
    SSubU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Adds two signed words; SCC tells of overflow.
    #[sop2(op = 0x2)] #[rename("s_add_co_i32", gfx = "12")] #[flags(Commutable, Add)] #[select(add.i32(src0, src1))]
    SAddI32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Subtracts signed words; SCC tells of overflow.
    #[sop2(op = 0x3)] #[rename("s_sub_co_i32", gfx = "12")] #[select(sub.i32(src0, src1))]
    SSubI32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Adds two words and SCC, which then takes the new carry.
    #[sop2(op = 0x4)] #[rename("s_add_co_ci_u32", gfx = "12")] #[flags(Commutable)] #[uses(SCC)]
    SAddcU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Subtracts a word and SCC, which then takes the new borrow.
    #[sop2(op = 0x5)] #[rename("s_sub_co_ci_u32", gfx = "12")] #[uses(SCC)]
    SSubbU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Adds 64-bit integers, leaving SCC alone.
    #[sop2(op = 0x53, gfx = "12")] #[rename("s_add_nc_u64")] #[flags(Commutable)] #[defs(!SCC)]
    #[select(add.i64(src0, src1))]
    SAddU64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Subtracts 64-bit integers, leaving SCC alone.
    #[sop2(op = 0x54, gfx = "12")] #[rename("s_sub_nc_u64")] #[defs(!SCC)] #[select(sub.i64(src0, src1))]
    SSubU64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Shifts the first source left by 1 and adds the second; SCC tells of overflow.
    #[sop2(op = 0x2e, gfx = "9,10")] #[sop2(op = 0xe, gfx = "11..")]
    #[select(add.i32(shl(src0, 1), src1), priority = 1)]
    SLshl1AddU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Shifts the first source left by 2 and adds the second; SCC tells of overflow.
    #[sop2(op = 0x2f, gfx = "9,10")] #[sop2(op = 0xf, gfx = "11..")]
    #[select(add.i32(shl(src0, 2), src1), priority = 2)]
    SLshl2AddU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Shifts the first source left by 3 and adds the second; SCC tells of overflow.
    #[sop2(op = 0x30, gfx = "9,10")] #[sop2(op = 0x10, gfx = "11..")]
    #[select(add.i32(shl(src0, 3), src1), priority = 3)]
    SLshl3AddU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Shifts the first source left by 4 and adds the second; SCC tells of overflow.
    #[sop2(op = 0x31, gfx = "9,10")] #[sop2(op = 0x11, gfx = "11..")]
    #[select(add.i32(shl(src0, 4), src1), priority = 4)]
    SLshl4AddU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Keeps the low word of a product, which is the same signed or unsigned.
    #[sop2(op = 0x26, gfx = "6,7,10")] #[sop2(op = 0x24, gfx = "8,9")] #[sop2(op = 0x2c, gfx = "11..")]
    #[flags(Commutable, Rematerializable)] #[defs(!SCC)] #[select(mul.i32(src0, src1))]
    SMulI32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Keeps the high word of the product of two signed 32-bit integers.
    #[sop2(op = 0x2d, gfx = "9")] #[sop2(op = 0x36, gfx = "10")] #[sop2(op = 0x2e, gfx = "11..")]
    #[flags(Commutable, Rematerializable)] #[defs(!SCC)] #[select(mulhs.i32(src0, src1))]
    SMulHiI32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Keeps the high word of the product of two unsigned 32-bit integers.
    #[sop2(op = 0x2c, gfx = "9")] #[sop2(op = 0x35, gfx = "10")] #[sop2(op = 0x2d, gfx = "11..")]
    #[flags(Commutable, Rematerializable)] #[defs(!SCC)] #[select(mulhu.i32(src0, src1))]
    SMulHiU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Keeps the low 64 bits of the product of two 64-bit integers.
    #[sop2(op = 0x55, gfx = "12")] #[flags(Commutable)] #[defs(!SCC)] #[select(mul.i64(src0, src1))]
    SMulU64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Takes the magnitude of a wrapping difference; SCC is set unless it is zero.
    #[sop2(op = 0x2c, gfx = "6,7,10")] #[sop2(op = 0x2a, gfx = "8,9")] #[sop2(op = 0x6, gfx = "11..")]
    #[flags(Commutable)] #[select(abs.i32(sub(src0, src1)))]
    SAbsdiffI32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Picks the larger of two signed 32-bit integers; SCC tells if the first won.
    #[sop2(op = 0x8, gfx = "..=10")] #[sop2(op = 0x14, gfx = "11..")] #[flags(Commutable)]
    #[select(smax.i32(src0, src1))]
    SMaxI32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Picks the larger of two unsigned 32-bit integers; SCC tells if the first won.
    #[sop2(op = 0x9, gfx = "..=10")] #[sop2(op = 0x15, gfx = "11..")] #[flags(Commutable)]
    #[select(umax.i32(src0, src1))]
    SMaxU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Picks the smaller of two signed 32-bit integers; SCC tells if the first won.
    #[sop2(op = 0x6, gfx = "..=10")] #[sop2(op = 0x12, gfx = "11..")] #[flags(Commutable)]
    #[select(smin.i32(src0, src1))]
    SMinI32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Picks the smaller of two unsigned 32-bit integers; SCC tells if the first won.
    #[sop2(op = 0x7, gfx = "..=10")] #[sop2(op = 0x13, gfx = "11..")] #[flags(Commutable)]
    #[select(umin.i32(src0, src1))]
    SMinU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },

    // Bitwise logic

    /// Takes the AND of two 32-bit values; SCC is set unless the result is zero.
    #[sop2(op = 0xe, gfx = "6,7,10")] #[sop2(op = 0xc, gfx = "8,9")] #[sop2(op = 0x16, gfx = "11..")]
    #[flags(Commutable)] #[select(and.i32(src0, src1))] #[select(zext.i32.i8(src0), src1 = 0xff)]
    #[select(zext.i32.i16(src0), src1 = 0xffff)] #[select(fabs.f32(src0), src1 = 0x7fffffff)]
    SAndB32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Takes the AND of two 64-bit values; SCC is set unless the result is zero.
    #[sop2(op = 0xf, gfx = "6,7,10")] #[sop2(op = 0xd, gfx = "8,9")] #[sop2(op = 0x17, gfx = "11..")]
    #[flags(Commutable)] #[select(and.i64(src0, src1))]
    SAndB64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Takes the NAND of two 32-bit values; SCC is set unless the result is zero.
    #[sop2(op = 0x18, gfx = "6,7,10")] #[sop2(op = 0x16, gfx = "8,9")] #[sop2(op = 0x1c, gfx = "11..")]
    #[flags(Commutable)] #[select(not.i32(and(src0, src1)))]
    SNandB32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Takes the NAND of two 64-bit values; SCC is set unless the result is zero.
    #[sop2(op = 0x19, gfx = "6,7,10")] #[sop2(op = 0x17, gfx = "8,9")] #[sop2(op = 0x1d, gfx = "11..")]
    #[flags(Commutable)] #[select(not.i64(and(src0, src1)))]
    SNandB64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Takes the NOR of two 32-bit values; SCC is set unless the result is zero.
    #[sop2(op = 0x1a, gfx = "6,7,10")] #[sop2(op = 0x18, gfx = "8,9")] #[sop2(op = 0x1e, gfx = "11..")]
    #[flags(Commutable)] #[select(not.i32(or(src0, src1)))]
    SNorB32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Takes the NOR of two 64-bit values; SCC is set unless the result is zero.
    #[sop2(op = 0x1b, gfx = "6,7,10")] #[sop2(op = 0x19, gfx = "8,9")] #[sop2(op = 0x1f, gfx = "11..")]
    #[flags(Commutable)] #[select(not.i64(or(src0, src1)))]
    SNorB64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Takes the OR of two 32-bit values; SCC is set unless the result is zero.
    #[sop2(op = 0x10, gfx = "6,7,10")] #[sop2(op = 0xe, gfx = "8,9")] #[sop2(op = 0x18, gfx = "11..")]
    #[flags(Commutable)] #[select(or.i32(src0, src1))]
    SOrB32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Takes the OR of two 64-bit values; SCC is set unless the result is zero.
    #[sop2(op = 0x11, gfx = "6,7,10")] #[sop2(op = 0xf, gfx = "8,9")] #[sop2(op = 0x19, gfx = "11..")]
    #[flags(Commutable)] #[select(or.i64(src0, src1))]
    SOrB64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Takes the XNOR of two 32-bit values; SCC is set unless the result is zero.
    #[sop2(op = 0x1c, gfx = "6,7,10")] #[sop2(op = 0x1a, gfx = "8,9")] #[sop2(op = 0x20, gfx = "11..")]
    #[flags(Commutable)] #[select(not.i32(xor(src0, src1)))] #[select(xor.i32(src0, not(src1)))]
    SXnorB32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Takes the XNOR of two 64-bit values; SCC is set unless the result is zero.
    #[sop2(op = 0x1d, gfx = "6,7,10")] #[sop2(op = 0x1b, gfx = "8,9")] #[sop2(op = 0x21, gfx = "11..")]
    #[flags(Commutable)] #[select(not.i64(xor(src0, src1)))] #[select(xor.i64(src0, not(src1)))]
    SXnorB64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Takes the XOR of two 32-bit values; SCC is set unless the result is zero.
    #[sop2(op = 0x12, gfx = "6,7,10")] #[sop2(op = 0x10, gfx = "8,9")] #[sop2(op = 0x1a, gfx = "11..")]
    #[flags(Commutable)] #[select(xor.i32(src0, src1))] #[select(fneg.f32(src0), src1 = -0x80000000)]
    SXorB32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Takes the XOR of two 64-bit values; SCC is set unless the result is zero.
    #[sop2(op = 0x13, gfx = "6,7,10")] #[sop2(op = 0x11, gfx = "8,9")] #[sop2(op = 0x1b, gfx = "11..")]
    #[flags(Commutable)] #[select(xor.i64(src0, src1))]
    SXorB64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Clears the second source's bits in the first; SCC is set if any of the 32-bit result is.
    #[sop2(op = 0x14, gfx = "6,7,10")] #[sop2(op = 0x12, gfx = "8,9")] #[sop2(op = 0x22, gfx = "11..")]
    #[rename("s_and_not1_b32", gfx = "11..")] #[select(and.i32(src0, not(src1)))]
    SAndn2B32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Clears the second source's bits in the first; SCC is set if any of the 64-bit result is.
    #[sop2(op = 0x15, gfx = "6,7,10")] #[sop2(op = 0x13, gfx = "8,9")] #[sop2(op = 0x23, gfx = "11..")]
    #[rename("s_and_not1_b64", gfx = "11..")] #[select(and.i64(src0, not(src1)))]
    SAndn2B64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// ORs a 32-bit value with the inverse of another; SCC is set unless the result is zero.
    #[sop2(op = 0x16, gfx = "6,7,10")] #[sop2(op = 0x14, gfx = "8,9")] #[sop2(op = 0x24, gfx = "11..")]
    #[rename("s_or_not1_b32", gfx = "11..")] #[select(or.i32(src0, not(src1)))]
    SOrn2B32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// ORs a 64-bit value with the inverse of another; SCC is set unless the result is zero.
    #[sop2(op = 0x17, gfx = "6,7,10")] #[sop2(op = 0x15, gfx = "8,9")] #[sop2(op = 0x25, gfx = "11..")]
    #[rename("s_or_not1_b64", gfx = "11..")] #[select(or.i64(src0, not(src1)))]
    SOrn2B64 { sdst: SDst64, src0: SSrc64, src1: SSrc64 },

    // Shifts

    /// Shifts a 32-bit value left; SCC is set unless the result is zero.
    #[sop2(op = 0x1e, gfx = "6,7,10")] #[sop2(op = 0x1c, gfx = "8,9")] #[sop2(op = 0x8, gfx = "11..")]
    #[select(shl.i32(src0, src1))]
    SLshlB32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Shifts a 64-bit value left; SCC is set unless the result is zero.
    #[sop2(op = 0x1f, gfx = "6,7,10")] #[sop2(op = 0x1d, gfx = "8,9")] #[sop2(op = 0x9, gfx = "11..")]
    #[select(shl.i64(src0, src1))]
    SLshlB64 { sdst: SDst64, src0: SSrc64, src1: SSrc32 },
    /// Shifts a 32-bit value right, filling with zeros; SCC is set unless the result is zero.
    #[sop2(op = 0x20, gfx = "6,7,10")] #[sop2(op = 0x1e, gfx = "8,9")] #[sop2(op = 0xa, gfx = "11..")]
    #[select(lshr.i32(src0, src1))] #[data(v2i16, v2f16)] #[select(extractelement(src0, 1), src1 = 16)]
    SLshrB32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Shifts a 64-bit value right, filling with zeros; SCC is set unless the result is zero.
    #[sop2(op = 0x21, gfx = "6,7,10")] #[sop2(op = 0x1f, gfx = "8,9")] #[sop2(op = 0xb, gfx = "11..")]
    #[select(lshr.i64(src0, src1))]
    SLshrB64 { sdst: SDst64, src0: SSrc64, src1: SSrc32 },
    /// Shifts a 32-bit value right, keeping the sign; SCC is set unless the result is zero.
    #[sop2(op = 0x22, gfx = "6,7,10")] #[sop2(op = 0x20, gfx = "8,9")] #[sop2(op = 0xc, gfx = "11..")]
    #[select(ashr.i32(src0, src1))]
    SAshrI32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Shifts a 64-bit value right, keeping the sign; SCC is set unless the result is zero.
    #[sop2(op = 0x23, gfx = "6,7,10")] #[sop2(op = 0x21, gfx = "8,9")] #[sop2(op = 0xd, gfx = "11..")]
    #[select(ashr.i64(src0, src1))]
    SAshrI64 { sdst: SDst64, src0: SSrc64, src1: SSrc32 },

    // Bit fields

    /// Builds a 32-bit mask from a width and an offset.
    #[sop2(op = 0x24, gfx = "6,7,10")] #[sop2(op = 0x22, gfx = "8,9")] #[sop2(op = 0x2a, gfx = "11..")]
    #[flags(Rematerializable)] #[defs(!SCC)] #[select(shl.i32(add(shl(1, src0), -1), src1))]
    #[select(add.i32(shl(1, src0), -1), src1 = 0, priority = 5)]
    SBfmB32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Builds a 64-bit mask from a width and an offset.
    #[sop2(op = 0x25, gfx = "6,7,10")] #[sop2(op = 0x23, gfx = "8,9")] #[sop2(op = 0x2b, gfx = "11..")]
    #[flags(Rematerializable)] #[defs(!SCC)] #[select(shl.i64(add(shl(1, src0), -1), src1))]
    #[select(add.i64(shl(1, src0), -1), src1 = 0)]
    SBfmB64 { sdst: SDst64, src0: SSrc32, src1: SSrc32 },
    /// Zero-extends a field of a 32-bit value; the second source packs offset and width.
    #[sop2(op = 0x27, gfx = "6,7,10")] #[sop2(op = 0x25, gfx = "8,9")] #[sop2(op = 0x26, gfx = "11..")]
    #[select(and.i32(lshr(src0, #masked_field[src1]), #masked_field[src1]))]
    #[select(lshr.i32(shl(src0, #shifted_field[src1]), #shifted_field[src1]))]
    SBfeU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Zero-extends a field of a 64-bit value; the second source packs offset and width.
    #[sop2(op = 0x29, gfx = "6,7,10")] #[sop2(op = 0x27, gfx = "8,9")] #[sop2(op = 0x28, gfx = "11..")]
    #[select(and.i64(lshr(src0, #masked_field[src1]), #masked_field[src1]))]
    #[select(lshr.i64(shl(src0, #shifted_field[src1]), #shifted_field[src1]))]
    SBfeU64 { sdst: SDst64, src0: SSrc64, src1: SSrc32 },
    /// Sign-extends a field of a 32-bit value; the second source packs offset and width.
    #[sop2(op = 0x28, gfx = "6,7,10")] #[sop2(op = 0x26, gfx = "8,9")] #[sop2(op = 0x27, gfx = "11..")]
    #[select(ashr.i32(shl(src0, #shifted_field[src1]), #shifted_field[src1]))]
    SBfeI32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Sign-extends a field of a 64-bit value; the second source packs offset and width.
    #[sop2(op = 0x2a, gfx = "6,7,10")] #[sop2(op = 0x28, gfx = "8,9")] #[sop2(op = 0x29, gfx = "11..")]
    #[select(ashr.i64(shl(src0, #shifted_field[src1]), #shifted_field[src1]))]
    #[select(sext.i64(trunc.i32.i64(src0)), src1 = 0x200000)]
    SBfeI64 { sdst: SDst64, src0: SSrc64, src1: SSrc32 },

    // Float arithmetic

    /// Adds two half-precision floats once for the whole wave.
    #[sop2(op = 0x49)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable, Rematerializable)] #[uses(MODE)]
    #[defs(!SCC)] #[sched(SaluFloat)] #[select(fadd.f16(src0, src1))]
    SAddF16 { sdst: SDst32, src0: SSrc<Whole<F16>>, src1: SSrc<Whole<F16>> },
    /// Adds two single-precision floats once for the whole wave.
    #[sop2(op = 0x40)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable, Rematerializable)] #[uses(MODE)]
    #[defs(!SCC)] #[sched(SaluFloat)] #[select(fadd.f32(src0, src1))]
    SAddF32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Subtracts half-precision floats once for the whole wave.
    #[sop2(op = 0x4a)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Rematerializable)] #[uses(MODE)]
    #[defs(!SCC)] #[sched(SaluFloat)] #[select(fsub.f16(src0, src1))]
    SSubF16 { sdst: SDst32, src0: SSrc<Whole<F16>>, src1: SSrc<Whole<F16>> },
    /// Subtracts single-precision floats once for the whole wave.
    #[sop2(op = 0x41)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Rematerializable)] #[uses(MODE)]
    #[defs(!SCC)] #[sched(SaluFloat)] #[select(fsub.f32(src0, src1))]
    SSubF32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Multiplies two half-precision floats once for the whole wave.
    #[sop2(op = 0x4d)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable, Rematerializable)] #[uses(MODE)]
    #[defs(!SCC)] #[sched(SaluFloat)] #[select(fmul.f16(src0, src1))]
    SMulF16 { sdst: SDst32, src0: SSrc<Whole<F16>>, src1: SSrc<Whole<F16>> },
    /// Multiplies two single-precision floats once for the whole wave.
    #[sop2(op = 0x44)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable, Rematerializable)] #[uses(MODE)]
    #[defs(!SCC)] #[sched(SaluFloat)] #[select(fmul.f32(src0, src1))]
    SMulF32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Adds a half-precision product to the destination, rounding once.
    #[sop2(op = 0x4e)] #[requires(SaluFloat)] #[tied(sdst)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[defs(!SCC)] #[sched(SaluFloat)] #[select(fma.f16(src0, src1, sdst), priority = 1)]
    SFmacF16 { sdst: SDst32, src0: SSrc<Whole<F16>>, src1: SSrc<Whole<F16>> },
    /// Adds a single-precision product to the destination, rounding once.
    #[sop2(op = 0x47)] #[requires(SaluFloat)] #[tied(sdst)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[defs(!SCC)] #[sched(SaluFloat)] #[select(fma.f32(src0, src1, sdst), priority = 1)]
    SFmacF32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Multiplies two floats and adds a literal, rounding once.
    #[sop2(op = 0x45)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable, Rematerializable)] #[uses(MODE)]
    #[defs(!SCC)] #[sched(SaluFloat)] #[select(fma.f32(src0, src1, #literal))]
    SFmaakF32 { sdst: SDst32, src0: SSrc32, src1: SSrc32, literal: Literal<F32> },
    /// Multiplies a float by a literal and adds another, rounding once.
    #[sop2(op = 0x46)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Rematerializable)] #[uses(MODE)]
    #[defs(!SCC)] #[sched(SaluFloat)] #[select(fma.f32(src0, #literal, src1), priority = -1)]
    SFmamkF32 { sdst: SDst32, src0: SSrc32, literal: Literal<F32>, src1: SSrc32 },
    /// Picks the larger of two half-precision floats, preferring a number to a NaN.
    #[sop2(op = 0x4c)] #[requires(SaluFloat)] #[rename("s_max_num_f16", gfx = "12")]
    #[flags(MayRaiseFPException, Commutable, Rematerializable)] #[uses(MODE)] #[defs(!SCC)] #[sched(SaluFloat)]
    #[select(maxnum.f16(src0, src1))]
    SMaxF16 { sdst: SDst32, src0: SSrc<Whole<F16>>, src1: SSrc<Whole<F16>> },
    /// Picks the larger of two single-precision floats, preferring a number to a NaN.
    #[sop2(op = 0x43)] #[requires(SaluFloat)] #[rename("s_max_num_f32", gfx = "12")]
    #[flags(MayRaiseFPException, Commutable, Rematerializable)] #[uses(MODE)] #[defs(!SCC)] #[sched(SaluFloat)]
    #[select(maxnum.f32(src0, src1))]
    SMaxF32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Picks the smaller of two half-precision floats, preferring a number to a NaN.
    #[sop2(op = 0x4b)] #[requires(SaluFloat)] #[rename("s_min_num_f16", gfx = "12")]
    #[flags(MayRaiseFPException, Commutable, Rematerializable)] #[uses(MODE)] #[defs(!SCC)] #[sched(SaluFloat)]
    #[select(minnum.f16(src0, src1))]
    SMinF16 { sdst: SDst32, src0: SSrc<Whole<F16>>, src1: SSrc<Whole<F16>> },
    /// Picks the smaller of two single-precision floats, preferring a number to a NaN.
    #[sop2(op = 0x42)] #[requires(SaluFloat)] #[rename("s_min_num_f32", gfx = "12")]
    #[flags(MayRaiseFPException, Commutable, Rematerializable)] #[uses(MODE)] #[defs(!SCC)] #[sched(SaluFloat)]
    #[select(minnum.f32(src0, src1))]
    SMinF32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Picks the larger of two half-precision floats; any NaN gives NaN.
    #[sop2(op = 0x52, gfx = "12")] #[flags(MayRaiseFPException, Commutable, Rematerializable)] #[defs(!SCC)]
    #[sched(SaluFloat)] #[select(maximum.f16(src0, src1))]
    SMaximumF16 { sdst: SDst32, src0: SSrc<Whole<F16>>, src1: SSrc<Whole<F16>> },
    /// Picks the larger of two single-precision floats; any NaN gives NaN.
    #[sop2(op = 0x50, gfx = "12")] #[flags(MayRaiseFPException, Commutable, Rematerializable)] #[defs(!SCC)]
    #[sched(SaluFloat)] #[select(maximum.f32(src0, src1))]
    SMaximumF32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
    /// Picks the smaller of two half-precision floats; any NaN gives NaN.
    #[sop2(op = 0x51, gfx = "12")] #[flags(MayRaiseFPException, Commutable, Rematerializable)] #[defs(!SCC)]
    #[sched(SaluFloat)] #[select(minimum.f16(src0, src1))]
    SMinimumF16 { sdst: SDst32, src0: SSrc<Whole<F16>>, src1: SSrc<Whole<F16>> },
    /// Picks the smaller of two single-precision floats; any NaN gives NaN.
    #[sop2(op = 0x4f, gfx = "12")] #[flags(MayRaiseFPException, Commutable, Rematerializable)] #[defs(!SCC)]
    #[sched(SaluFloat)] #[select(minimum.f32(src0, src1))]
    SMinimumF32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },

    // Conversions

    /// Narrows two floats towards zero and packs the halves in one word.
    #[sop2(op = 0x48)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Rematerializable)] #[uses(MODE)]
    #[defs(!SCC)] #[sched(SaluFloat)]
    SCvtPkRtzF16F32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },

    // Branches

    /// Splits the lanes by a mask at an absolute branch, stacking the side that runs later.
    #[sop2(op = 0x2b, gfx = "6,7")] #[sop2(op = 0x29, gfx = "8,9")] #[defs(!SCC)]
    #[uses(EXEC, MODE)] #[defs(EXEC, MODE)] #[flow(flow::branches_indirectly)]
    SCbranchGFork { src0: SInline<B64>, src1: SInline<B64> },

    // Calls and returns

    /// Leaves the trap handler, restoring the address translation mode from the second source.
    #[sop2(op = 0x2b, gfx = "8,9")] #[flags(UnmodeledSideEffects)] #[defs(!SCC)] #[flow(flow::returns)]
    SRfeRestoreB64 { src0: SSrc64, src1: SSrc32 },
}
