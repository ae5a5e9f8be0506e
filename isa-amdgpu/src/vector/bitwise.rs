//! Logic, shifts and bit fields, on 32- and 64-bit integers.

use crate::constants::{field_offset, field_width, run_length};
use crate::define::*;

/// An operation on the bits of words or pairs of words.
#[isa(Gfx)]
#[select(divergent)] #[data(i32)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Bitwise {
    // Logic

    /// Inverts every bit.
    #[vop1(op = 0x37, gfx = "6,7,10..")] #[vop1(op = 0x2b, gfx = "8,9")] #[select(not(src0))]
    VNotB32(Unary<B32>),
    /// Keeps the bits that both words have.
    #[vop2(op = 0x1b, gfx = "6,7,10..")] #[vop2(op = 0x13, gfx = "8,9")] #[flags(Commutable)] #[select(and(src0, src1))]
    #[select(zext.i32.i8(src1), src0 = 0xff)] #[select(zext.i32.i16(src1), src0 = 0xffff)]
    #[select(fabs.f32(src1), src0 = 0x7fffffff)]
    VAndB32(Binary<B32>),
    /// Keeps the bits that either word has.
    #[vop2(op = 0x1c, gfx = "6,7,10..")] #[vop2(op = 0x14, gfx = "8,9")] #[flags(Commutable)] #[select(or(src0, src1))]
    VOrB32(Binary<B32>),
    /// Keeps the bits in which two words differ.
    #[vop2(op = 0x1d, gfx = "6,7,10..")] #[vop2(op = 0x15, gfx = "8,9")] #[flags(Commutable)] #[select(xor(src0, src1))]
    #[select(fneg.f32(src1), src0 = -0x80000000)]
    VXorB32(Binary<B32>),
    /// Keeps the bits in which two words agree.
    #[vop2(op = 0x3d, gfx = "9 & DeepLearning")] #[vop2(op = 0x1e, gfx = "10..")] #[select(not(xor(src0, src1)))]
    #[select(xor(src0, not(src1)))] #[flags(Commutable)]
    VXnorB32(Binary<B32>),
    /// Keeps the bits that any of three words has.
    #[vop3(op = 0x202, gfx = "9")] #[vop3(op = 0x372, gfx = "10")] #[vop3(op = 0x258, gfx = "11..")]
    #[flags(Commutable)]
    VOr3B32(Ternary<B32>),
    /// Keeps the bits that an odd number of three words have.
    #[vop3(op = 0x178, gfx = "10")] #[vop3(op = 0x240, gfx = "11..")] #[flags(Commutable)]
    VXor3B32(Ternary<B32>),
    /// Masks the first word with the second, and sets the bits of the third.
    #[vop3(op = 0x201, gfx = "9")] #[vop3(op = 0x371, gfx = "10")] #[vop3(op = 0x257, gfx = "11..")]
    #[flags(Commutable)]
    VAndOrB32(Ternary<B32>),
    /// Takes each bit from the second source where the first has it set, and otherwise from the third.
    #[vop3(op = 0x14a, gfx = "6,7,10")] #[vop3(op = 0x1ca, gfx = "8,9")] #[vop3(op = 0x212, gfx = "11..")]
    #[select(and(src2, not(src0)), src1 = 0)] #[select(or(src1, not(src0)), src2 = -1)]
    VBfiB32(Ternary<B32>),
    /// Applies any function of three bits, given as a truth table.
    #[vop3_table(op = 0x234)] #[without(op_sel)]
    VBitop3B32 { vdst: VReg<B32>, src0: VSrc<B32>, src1: VSrc<B32>, src2: VSrc<B32>, bitop3: TruthTable },

    // Shifts, which use only the low bits of the count

    /// Shifts the second source left by the first.
    #[vop2(op = 0x1a, gfx = "6,7,10")] #[vop2(op = 0x12, gfx = "8,9")] #[vop2(op = 0x18, gfx = "11..")]
    #[select(shl(src1, src0))]
    VLshlrevB32(Reversed<B32>),
    /// Shifts the second source right by the first, bringing in zeros.
    #[vop2(op = 0x16, gfx = "6,7,10")] #[vop2(op = 0x10, gfx = "8,9")] #[vop2(op = 0x19, gfx = "11..")]
    #[select(lshr(src1, src0))] #[select(extractelement.v2i16(src1, 1), src0 = 16)]
    #[select(extractelement.v2f16(src1, 1), src0 = 16)]
    VLshrrevB32(Reversed<B32>),
    /// Shifts the second source right by the first, keeping its sign.
    #[vop2(op = 0x18, gfx = "6,7,10")] #[vop2(op = 0x11, gfx = "8,9")] #[vop2(op = 0x1a, gfx = "11..")]
    #[select(ashr(src1, src0))]
    VAshrrevI32(Reversed<B32>),
    /// Shifts a 64-bit second source left by the first.
    #[vop3(op = 0x28f, gfx = "8,9")] #[vop3(op = 0x2ff, gfx = "10")] #[vop3(op = 0x33c, gfx = "11")]
    #[vop2(op = 0x1f, gfx = "12")] #[without(dpp)] #[check(rules::narrow_constant_bus, gfx = "10..")] #[sched(Valu64)]
    #[select(shl.i64(src1, src0))]
    VLshlrevB64(Reversed<B64, B32>),
    /// Shifts a 64-bit second source right by the first, bringing in zeros.
    #[vop3(op = 0x290, gfx = "8,9")] #[vop3(op = 0x300, gfx = "10")] #[vop3(op = 0x33d, gfx = "11..")] #[without(dpp)]
    #[check(rules::narrow_constant_bus, gfx = "10..")] #[sched(Valu64)] #[select(lshr.i64(src1, src0))]
    VLshrrevB64(Reversed<B64, B32>),
    /// Shifts a 64-bit second source right by the first, keeping its sign.
    #[vop3(op = 0x291, gfx = "8,9")] #[vop3(op = 0x301, gfx = "10")] #[vop3(op = 0x33e, gfx = "11..")] #[without(dpp)]
    #[check(rules::narrow_constant_bus, gfx = "10..")] #[sched(Valu64)] #[select(ashr.i64(src1, src0))]
    VAshrrevI64(Reversed<B64, B32>),
    /// Shifts the first source left by the second.
    #[vop2(op = 0x19, gfx = "6,7")] #[select(shl(src0, src1), priority = -1)]
    VLshlB32(Binary<B32>),
    /// Shifts the first source right by the second, bringing in zeros.
    #[vop2(op = 0x15, gfx = "6,7")] #[select(lshr(src0, src1), priority = -1)]
    VLshrB32(Binary<B32>),
    /// Shifts the first source right by the second, keeping its sign.
    #[vop2(op = 0x17, gfx = "6,7")] #[select(ashr(src0, src1), priority = -1)]
    VAshrI32(Binary<B32>),
    /// Shifts a 64-bit first source left by the second.
    #[vop3(op = 0x161, gfx = "6,7")] #[sched(Valu64)] #[select(shl.i64(src0, src1))]
    VLshlB64(Binary<B64, B64, B32>),
    /// Shifts a 64-bit first source right by the second, bringing in zeros.
    #[vop3(op = 0x162, gfx = "6,7")] #[sched(Valu64)] #[select(lshr.i64(src0, src1))]
    VLshrB64(Binary<B64, B64, B32>),
    /// Shifts a 64-bit first source right by the second, keeping its sign.
    #[vop3(op = 0x163, gfx = "6,7")] #[sched(Valu64)] #[select(ashr.i64(src0, src1))]
    VAshrI64(Binary<B64, B64, B32>),
    /// Shifts the first source left by the second, and sets the bits of the third.
    #[vop3(op = 0x200, gfx = "9")] #[vop3(op = 0x36f, gfx = "10")] #[vop3(op = 0x256, gfx = "11..")]
    VLshlOrB32(Ternary<B32>),
    /// Joins two words, the first on top, and takes 32 bits from the bit that the third source names.
    #[vop3(op = 0x14e, gfx = "6,7,10")] #[vop3(op = 0x1ce, gfx = "8,9")] #[vop3(op = 0x216, gfx = "11..")]
    #[with(clamp, op_sel, gfx = "9..")]
    VAlignbitB32(Ternary<B32, B32, B32, Narrowed<B32, B16>>),
    /// Joins two words, the first on top, and takes 32 bits from the byte that the third source names.
    #[vop3(op = 0x14f, gfx = "6,7,10")] #[vop3(op = 0x1cf, gfx = "8,9")] #[vop3(op = 0x217, gfx = "11..")]
    #[with(clamp, op_sel, gfx = "9..")]
    VAlignbyteB32(Ternary<B32, B32, B32, Narrowed<B32, B16>>),

    // Fields and bytes

    /// Extracts a field by its offset and width, with zeros above.
    #[vop3(op = 0x148, gfx = "6,7,10")] #[vop3(op = 0x1c8, gfx = "8,9")] #[vop3(op = 0x210, gfx = "11..")]
    #[select(and(lshr(src0, src1), #run_length(src2)))]
    #[select(lshr(shl(src0, #field_offset[src1]), #field_width[src2]))]
    VBfeU32(Ternary<B32>),
    /// Extracts a field by its offset and width, and extends its sign.
    #[vop3(op = 0x149, gfx = "6,7,10")] #[vop3(op = 0x1c9, gfx = "8,9")] #[vop3(op = 0x211, gfx = "11..")]
    #[select(sext.i32.i8(src0), src1 = 0, src2 = 8)] #[select(sext.i32(trunc.i8(src0)), src1 = 0, src2 = 8)]
    #[select(sext.i32.i16(src0), src1 = 0, src2 = 16)] #[select(sext.i32(trunc.i16(src0)), src1 = 0, src2 = 16)]
    #[select(ashr(shl(src0, #field_offset[src1]), #field_width[src2]))]
    VBfeI32(Ternary<B32>),
    /// Makes a mask of the first source's width, at the second's offset.
    #[vop2(op = 0x1e, gfx = "6,7")] #[vop3(op = 0x293, gfx = "8,9")] #[vop3(op = 0x363, gfx = "10")]
    #[vop3(op = 0x31d, gfx = "11..")] #[select(shl(add(shl(1, src0), -1), src1))]
    #[select(add(shl(1, src0), -1), src1 = 0)]
    VBfmB32(Binary<B32>),
    /// Reverses the order of the bits.
    #[vop1(op = 0x38, gfx = "6,7,10..")] #[vop1(op = 0x2c, gfx = "8,9")] #[select(bitreverse(src0))]
    VBfrevB32(Unary<B32>),
    /// Builds each byte from any byte of two words, a sign or a constant, as the third source says.
    #[vop3(op = 0x1ed, gfx = "8,9")] #[vop3(op = 0x344, gfx = "10")] #[vop3(op = 0x244, gfx = "11..")]
    #[select(build_vector.v2i16(src1, src0), src2 = 0x5040100, gfx = "10..")]
    VPermB32(Ternary<B32>),

    // Counting

    /// Counts the set bits of the first source, and adds the second.
    #[vop2(op = 0x22, gfx = "6,7")] #[vop3(op = 0x28b, gfx = "8,9")] #[vop3(op = 0x364, gfx = "10")]
    #[vop3(op = 0x31e, gfx = "11..")] #[select(ctpop(src0), src1 = 0)]
    VBcntU32B32(Binary<B32>),
    /// Counts the leading zeros, or gives -1 for zero.
    #[vop1(op = 0x39, gfx = "6,7,10..")] #[vop1(op = 0x2d, gfx = "8,9")] #[rename("v_clz_i32_u32", gfx = "11..")]
    #[select(ctlz.zero_poison(src0))]
    VFfbhU32(Unary<B32>),
    /// Counts the leading copies of the sign, or gives -1 if there is nothing else.
    #[vop1(op = 0x3b, gfx = "6,7,10..")] #[vop1(op = 0x2f, gfx = "8,9")] #[rename("v_cls_i32", gfx = "11..")]
    VFfbhI32(Unary<B32>),
    /// Counts the trailing zeros, or gives -1 for zero.
    #[vop1(op = 0x3a, gfx = "6,7,10..")] #[vop1(op = 0x2e, gfx = "8,9")] #[rename("v_ctz_i32_b32", gfx = "11..")]
    #[select(cttz.zero_poison(src0))]
    VFfblB32(Unary<B32>),
    /// Counts the bits of a mask's low word that belong to earlier lanes, and adds the second source.
    #[vop2(op = 0x23, gfx = "6,7")] #[vop3(op = 0x28c, gfx = "8,9")] #[vop3(op = 0x365, gfx = "10")]
    #[vop3(op = 0x31f, gfx = "11..")]
    VMbcntLoU32B32(Binary<B32>),
    /// Counts the bits of a mask's high word that belong to earlier lanes, and adds the second source.
    #[vop2(op = 0x24, gfx = "6,7")] #[vop3(op = 0x28d, gfx = "8,9")] #[vop3(op = 0x366, gfx = "10")]
    #[vop3(op = 0x320, gfx = "11..")]
    VMbcntHiU32B32(Binary<B32>),

    // Scrambling

    /// Steps a shift register that makes pseudo-random numbers.
    #[vop1(op = 0x58, gfx = "Cdna4")]
    VPrngB32(Unary<B32>),
    /// Looks up which of four shader engines a screen rectangle falls to.
    #[vop1(op = 0x37, gfx = "9")]
    VScreenPartition_4seB32(Unary<B32>),
}
