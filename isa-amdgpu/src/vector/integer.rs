//! Arithmetic on 32- and 64-bit integers. Where an operation takes `clamp`, it saturates.

use crate::define::*;

/// An arithmetic operation on words or pairs of words.
#[isa(Gfx)]
#[select(divergent)] #[data(i32)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Integer {
    // Sums without a carry

    /// Adds two words; `clamp` saturates them as unsigned.
    #[vop2(op = 0x34, gfx = "9")] #[vop2(op = 0x25, gfx = "10..")] #[mnemonic("v_add_nc_u32", gfx = "10")]
    #[rename("v_add_nc_u32", gfx = "11..")] #[flags(Commutable, Add)] #[with(clamp)] #[select(add(src0, src1))]
    VAddU32(Binary<B32>),
    /// Subtracts the second word from the first; `clamp` stops at zero.
    #[vop2(op = 0x35, gfx = "9")] #[vop2(op = 0x26, gfx = "10..")] #[mnemonic("v_sub_nc_u32", gfx = "10")]
    #[rename("v_sub_nc_u32", gfx = "11..")] #[with(clamp)] #[select(sub(src0, src1))]
    VSubU32(Binary<B32>),
    /// Subtracts the first word from the second; `clamp` stops at zero.
    #[vop2(op = 0x36, gfx = "9")] #[vop2(op = 0x27, gfx = "10..")] #[mnemonic("v_subrev_nc_u32", gfx = "10")]
    #[rename("v_subrev_nc_u32", gfx = "11..")] #[with(clamp)] #[select(sub(src1, src0), priority = -1)]
    VSubrevU32(Reversed<B32>),
    /// Adds two words; `clamp` saturates them as signed.
    #[vop3(op = 0x29c, gfx = "9")] #[vop3(op = 0x37f, gfx = "10")] #[vop3(op = 0x326, gfx = "11..")]
    #[mnemonic("v_add_nc_i32", gfx = "10")] #[rename("v_add_nc_i32", gfx = "11..")] #[flags(Commutable)] #[with(clamp)]
    VAddI32(Binary<B32>),
    /// Subtracts the second word from the first; `clamp` saturates them as signed.
    #[vop3(op = 0x29d, gfx = "9")] #[vop3(op = 0x376, gfx = "10")] #[vop3(op = 0x325, gfx = "11..")]
    #[mnemonic("v_sub_nc_i32", gfx = "10")] #[rename("v_sub_nc_i32", gfx = "11..")] #[with(clamp)]
    VSubI32(Binary<B32>),
    /// Adds three words, wrapping.
    #[vop3(op = 0x1ff, gfx = "9")] #[vop3(op = 0x36d, gfx = "10")] #[vop3(op = 0x255, gfx = "11..")]
    #[flags(Commutable)] #[alias("v_add3_nc_u32", gfx = "11..")]
    VAdd3U32(Ternary<B32>),
    /// Shifts the first source left by the second, and adds the third.
    #[vop3(op = 0x1fd, gfx = "9")] #[vop3(op = 0x346, gfx = "10")] #[vop3(op = 0x246, gfx = "11..")]
    #[select(add(shl(src0, src1), src2))]
    VLshlAddU32(Ternary<B32>),
    /// Shifts a 64-bit integer left by up to four places, and adds another.
    #[vop3(op = 0x208, gfx = "Cdna3")]
    VLshlAddU64(Ternary<B64, B64, B32>),
    /// Adds two words, and shifts the sum left by the third.
    #[vop3(op = 0x1fe, gfx = "9")] #[vop3(op = 0x347, gfx = "10")] #[vop3(op = 0x247, gfx = "11..")]
    #[flags(Commutable)]
    VAddLshlU32(Ternary<B32>),
    /// Takes the exclusive or of two words, and adds the third.
    #[vop3(op = 0x1f3, gfx = "9")] #[vop3(op = 0x345, gfx = "10")] #[vop3(op = 0x245, gfx = "11..")]
    #[flags(Commutable)] #[alias("v_xor_add_u32", gfx = "11..")]
    VXadU32(Ternary<B32>),

    // Sums with a carry

    /// Adds two words, and marks the lanes that carry.
    #[vop2(op = 0x25, gfx = "6,7")] #[vop2(op = 0x19, gfx = "8,9")] #[vop3b(op = 0x30f, gfx = "10")]
    #[vop3b(op = 0x300, gfx = "11..")] #[rename("v_add_i32", gfx = "6,7")] #[mnemonic("v_add_u32", gfx = "8")]
    #[flags(Commutable, Add)] #[select(add(src0, src1), carry = VCC, gfx = "..=8")]
    VAddCoU32(CarryOut),
    /// Subtracts the second word from the first, and marks the lanes that borrow.
    #[vop2(op = 0x26, gfx = "6,7")] #[vop2(op = 0x1a, gfx = "8,9")] #[vop3b(op = 0x310, gfx = "10")]
    #[vop3b(op = 0x301, gfx = "11..")] #[rename("v_sub_i32", gfx = "6,7")] #[mnemonic("v_sub_u32", gfx = "8")]
    #[select(sub(src0, src1), carry = VCC, gfx = "..=8")]
    VSubCoU32(CarryOut),
    /// Subtracts the first word from the second, and marks the lanes that borrow.
    #[vop2(op = 0x27, gfx = "6,7")] #[vop2(op = 0x1b, gfx = "8,9")] #[vop3b(op = 0x319, gfx = "10")]
    #[vop3b(op = 0x302, gfx = "11..")] #[rename("v_subrev_i32", gfx = "6,7")] #[mnemonic("v_subrev_u32", gfx = "8")]
    #[select(sub(src1, src0), priority = -1, carry = VCC, gfx = "..=8")]
    VSubrevCoU32(CarryOut<VSrc<B32>>),
    /// Adds two words and each lane's carry, and marks the lanes that carry again.
    #[vop2(op = 0x28, gfx = "6,7,10")] #[vop2(op = 0x1c, gfx = "8,9")] #[vop2(op = 0x20, gfx = "11..")]
    #[mnemonic("v_addc_co_u32", gfx = "9")] #[mnemonic("v_add_co_ci_u32", gfx = "10..")] #[flags(Commutable, Add)]
    VAddcU32(CarryInOut),
    /// Subtracts the second word and each lane's borrow, and marks the lanes that borrow again.
    #[vop2(op = 0x29, gfx = "6,7,10")] #[vop2(op = 0x1d, gfx = "8,9")] #[vop2(op = 0x21, gfx = "11..")]
    #[mnemonic("v_subb_co_u32", gfx = "9")] #[mnemonic("v_sub_co_ci_u32", gfx = "10..")]
    VSubbU32(CarryInOut),
    /// Subtracts the first word and each lane's borrow, and marks the lanes that borrow again.
    #[vop2(op = 0x2a, gfx = "6,7,10")] #[vop2(op = 0x1e, gfx = "8,9")] #[vop2(op = 0x22, gfx = "11..")]
    #[mnemonic("v_subbrev_co_u32", gfx = "9")] #[mnemonic("v_subrev_co_ci_u32", gfx = "10..")]
    VSubbrevU32(CarryInOut<VSrc<B32>>),

    // Products of 24-bit integers, which run at full rate

    /// Keeps the low word of a signed product.
    #[vop2(op = 0x9, gfx = "6,7,10..")] #[vop2(op = 0x6, gfx = "8,9")] #[flags(Commutable)] #[with(clamp, gfx = "8..")]
    VMulI32I24(Binary<B32>),
    /// Keeps the low word of an unsigned product.
    #[vop2(op = 0xb, gfx = "6,7,10..")] #[vop2(op = 0x8, gfx = "8,9")] #[flags(Commutable)] #[with(clamp, gfx = "8..")]
    VMulU32U24(Binary<B32>),
    /// Keeps the high word of a signed product.
    #[vop2(op = 0xa, gfx = "6,7,10..")] #[vop2(op = 0x7, gfx = "8,9")] #[flags(Commutable)]
    VMulHiI32I24(Binary<B32>),
    /// Keeps the high word of an unsigned product.
    #[vop2(op = 0xc, gfx = "6,7,10..")] #[vop2(op = 0x9, gfx = "8,9")] #[flags(Commutable)]
    VMulHiU32U24(Binary<B32>),
    /// Adds a signed product to a word.
    #[vop3(op = 0x142, gfx = "6,7,10")] #[vop3(op = 0x1c2, gfx = "8,9")] #[vop3(op = 0x20a, gfx = "11..")]
    #[flags(Commutable)] #[with(clamp, gfx = "8..")]
    VMadI32I24(Ternary<B32>),
    /// Adds an unsigned product to a word.
    #[vop3(op = 0x143, gfx = "6,7,10")] #[vop3(op = 0x1c3, gfx = "8,9")] #[vop3(op = 0x20b, gfx = "11..")]
    #[flags(Commutable)] #[with(clamp, gfx = "8..")]
    VMadU32U24(Ternary<B32>),

    // Products of words

    /// Keeps the low word of a product, which is the same signed or unsigned.
    #[vop3(op = 0x169, gfx = "6,7,10")] #[vop3(op = 0x285, gfx = "8,9")] #[vop3(op = 0x32c, gfx = "11..")]
    #[flags(Commutable)] #[without(dpp)] #[alias("v_mul_lo_i32", gfx = "8,9")] #[sched(Multiply)]
    #[select(mul(src0, src1))]
    VMulLoU32(Binary<B32>),
    /// Keeps the low word of a product, under a second opcode.
    #[vop3(op = 0x16b, gfx = "6,7,10.1")] #[flags(Commutable)] #[sched(Multiply)]
    VMulLoI32(Binary<B32>),
    /// Keeps the high word of an unsigned product.
    #[vop3(op = 0x16a, gfx = "6,7,10")] #[vop3(op = 0x286, gfx = "8,9")] #[vop3(op = 0x32d, gfx = "11..")]
    #[flags(Commutable)] #[without(dpp)] #[sched(Multiply)] #[select(mulhu(src0, src1))]
    VMulHiU32(Binary<B32>),
    /// Keeps the high word of a signed product.
    #[vop3(op = 0x16c, gfx = "6,7,10")] #[vop3(op = 0x287, gfx = "8,9")] #[vop3(op = 0x32e, gfx = "11..")]
    #[flags(Commutable)] #[without(dpp)] #[sched(Multiply)] #[select(mulhs(src0, src1))]
    VMulHiI32(Binary<B32>),
    /// Adds the whole unsigned product to a 64-bit integer, and marks the lanes that carry.
    #[vop3b(op = 0x176, gfx = "7,10")] #[vop3b(op = 0x1e8, gfx = "8,9")] #[vop3b(op = 0x2fe, gfx = "11..")]
    #[rename("v_mad_co_u64_u32", gfx = "12")] #[flags(Commutable)] #[sched(Multiply)]
    VMadU64U32(TernaryCarry<B64, B32>),
    /// Adds the whole signed product to a 64-bit integer, and gives the sum's 65th bit too.
    #[vop3b(op = 0x177, gfx = "7,10")] #[vop3b(op = 0x1e9, gfx = "8,9")] #[vop3b(op = 0x2ff, gfx = "11..")]
    #[rename("v_mad_co_i64_i32", gfx = "12")] #[flags(Commutable)] #[sched(Multiply)]
    VMadI64I32(TernaryCarry<B64, B32>),

    // Minima and maxima

    /// Picks the smaller signed word.
    #[vop2(op = 0x11, gfx = "6,7,10..")] #[vop2(op = 0xc, gfx = "8,9")] #[flags(Commutable)] #[select(smin(src0, src1))]
    VMinI32(Binary<B32>),
    /// Picks the smaller unsigned word.
    #[vop2(op = 0x13, gfx = "6,7,10..")] #[vop2(op = 0xe, gfx = "8,9")] #[flags(Commutable)] #[select(umin(src0, src1))]
    VMinU32(Binary<B32>),
    /// Picks the larger signed word.
    #[vop2(op = 0x12, gfx = "6,7,10..")] #[vop2(op = 0xd, gfx = "8,9")] #[flags(Commutable)] #[select(smax(src0, src1))]
    VMaxI32(Binary<B32>),
    /// Picks the larger unsigned word.
    #[vop2(op = 0x14, gfx = "6,7,10..")] #[vop2(op = 0xf, gfx = "8,9")] #[flags(Commutable)] #[select(umax(src0, src1))]
    VMaxU32(Binary<B32>),
    /// Picks the smallest of three signed words.
    #[vop3(op = 0x152, gfx = "6,7,10")] #[vop3(op = 0x1d1, gfx = "8,9")] #[vop3(op = 0x21a, gfx = "11..")]
    #[flags(Commutable)]
    VMin3I32(Ternary<B32>),
    /// Picks the smallest of three unsigned words.
    #[vop3(op = 0x153, gfx = "6,7,10")] #[vop3(op = 0x1d2, gfx = "8,9")] #[vop3(op = 0x21b, gfx = "11..")]
    #[flags(Commutable)]
    VMin3U32(Ternary<B32>),
    /// Picks the largest of three signed words.
    #[vop3(op = 0x155, gfx = "6,7,10")] #[vop3(op = 0x1d4, gfx = "8,9")] #[vop3(op = 0x21d, gfx = "11..")]
    #[flags(Commutable)]
    VMax3I32(Ternary<B32>),
    /// Picks the largest of three unsigned words.
    #[vop3(op = 0x156, gfx = "6,7,10")] #[vop3(op = 0x1d5, gfx = "8,9")] #[vop3(op = 0x21e, gfx = "11..")]
    #[flags(Commutable)]
    VMax3U32(Ternary<B32>),
    /// Picks the middle one of three signed words, which clamps one between the others.
    #[vop3(op = 0x158, gfx = "6,7,10")] #[vop3(op = 0x1d7, gfx = "8,9")] #[vop3(op = 0x220, gfx = "11..")]
    #[flags(Commutable)]
    VMed3I32(Ternary<B32>),
    /// Picks the middle one of three unsigned words, which clamps one between the others.
    #[vop3(op = 0x159, gfx = "6,7,10")] #[vop3(op = 0x1d8, gfx = "8,9")] #[vop3(op = 0x221, gfx = "11..")]
    #[flags(Commutable)]
    VMed3U32(Ternary<B32>),
    /// Takes the minimum of two signed words, then the maximum with the third.
    #[vop3(op = 0x265, gfx = "11..")]
    VMinmaxI32(Ternary<B32>),
    /// Takes the minimum of two unsigned words, then the maximum with the third.
    #[vop3(op = 0x263, gfx = "11..")]
    VMinmaxU32(Ternary<B32>),
    /// Takes the maximum of two signed words, then the minimum with the third.
    #[vop3(op = 0x264, gfx = "11..")]
    VMaxminI32(Ternary<B32>),
    /// Takes the maximum of two unsigned words, then the minimum with the third.
    #[vop3(op = 0x262, gfx = "11..")]
    VMaxminU32(Ternary<B32>),

    // Averages and sums of absolute differences, for video

    /// Averages four pairs of bytes; the third source says which to round up.
    #[vop3(op = 0x14d, gfx = "6,7,10")] #[vop3(op = 0x1cd, gfx = "8,9")] #[vop3(op = 0x215, gfx = "11..")]
    #[flags(Commutable)]
    VLerpU8(Ternary<B32>),
    /// Adds the distances between four pairs of bytes to a word.
    #[vop3(op = 0x15a, gfx = "6,7,10")] #[vop3(op = 0x1d9, gfx = "8,9")] #[vop3(op = 0x222, gfx = "11..")]
    #[flags(Commutable)] #[with(clamp, gfx = "8..")]
    VSadU8(Ternary<B32>),
    /// Adds the distances between four pairs of bytes to a word's upper half.
    #[vop3(op = 0x15b, gfx = "6,7,10")] #[vop3(op = 0x1da, gfx = "8,9")] #[vop3(op = 0x223, gfx = "11..")]
    #[flags(Commutable)] #[with(clamp, gfx = "8..")]
    VSadHiU8(Ternary<B32>),
    /// Adds the distances between two pairs of 16-bit integers to a word.
    #[vop3(op = 0x15c, gfx = "6,7,10")] #[vop3(op = 0x1db, gfx = "8,9")] #[vop3(op = 0x224, gfx = "11..")]
    #[flags(Commutable)] #[with(clamp, gfx = "8..")]
    VSadU16(Ternary<B32>),
    /// Adds the distance between two words to a third.
    #[vop3(op = 0x15d, gfx = "6,7,10")] #[vop3(op = 0x1dc, gfx = "8,9")] #[vop3(op = 0x225, gfx = "11..")]
    #[flags(Commutable)] #[with(clamp, gfx = "8..")]
    VSadU32(Ternary<B32>),
    /// Adds the distances between four pairs of bytes to a word, skipping reference bytes that are zero.
    #[vop3(op = 0x171, gfx = "6,7,10")] #[vop3(op = 0x1e4, gfx = "8,9")] #[vop3(op = 0x239, gfx = "11..")]
    #[with(clamp, gfx = "8..")]
    VMsadU8(Ternary<B32>),
    /// Slides four bytes along eight, and adds the distance at each of four places to a 16-bit sum.
    #[vop3(op = 0x172, gfx = "7,10")] #[vop3(op = 0x1e5, gfx = "8,9")] #[vop3(op = 0x23a, gfx = "11..")]
    #[with(clamp, gfx = "8..")] #[without(dpp)] #[sched(QuarterRate)]
    VQsadPkU16U8(Ternary<B64, B64, B32>),
    /// Slides four bytes along eight into four 16-bit sums, skipping reference bytes that are zero.
    #[vop3(op = 0x173, gfx = "6,7,10")] #[vop3(op = 0x1e6, gfx = "8,9")] #[vop3(op = 0x23b, gfx = "11..")]
    #[with(clamp, gfx = "8..")] #[without(dpp)]
    VMqsadPkU16U8(Ternary<B64, B64, B32>),
    /// Slides four bytes along eight into four 32-bit sums, skipping reference bytes that are zero.
    #[vop3(op = 0x175, gfx = "7,10")] #[vop3(op = 0x1e7, gfx = "8,9")] #[vop3(op = 0x23d, gfx = "11..")]
    #[with(clamp, gfx = "8..")] #[without(dpp)] #[sched(QuarterRate)]
    VMqsadU32U8 { vdst: VReg<B128>, src0: Src0<B64>, src1: VSrc<B32>, src2: VReg<B128>, #[forms] form: Form },
}
