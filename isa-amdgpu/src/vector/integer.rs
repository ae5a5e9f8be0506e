//! Arithmetic on 32- and 64-bit integers. Where an operation takes `clamp`, it saturates.

use crate::define::*;

/// An arithmetic operation on words or pairs of words.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::vector::Frame))]
#[cfg_attr(feature = "select", patterns(super::patterns::integer::IntegerPatterns))]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Integer {
    // Sums without a carry

    /// Adds two words; `clamp` saturates them as unsigned.
    #[vop2(op = 52, gfx = "9")] #[vop2(op = 37, gfx = "10..")] #[mnemonic("v_add_nc_u32", gfx = "10")]
    #[rename("v_add_nc_u32", gfx = "11..")] #[flags(Commutable, Add)] #[with(clamp)]
    #[does(Exact<u32>, vdst = src0 + src1)]
    VAddU32(Binary<B32>),
    /// Subtracts the second word from the first; `clamp` stops at zero.
    #[vop2(op = 53, gfx = "9")] #[vop2(op = 38, gfx = "10..")]
    #[mnemonic("v_sub_nc_u32", gfx = "10")] #[rename("v_sub_nc_u32", gfx = "11..")] #[with(clamp)]
    #[does(Exact<u32>, vdst = src0 - src1)]
    VSubU32(Binary<B32>),
    /// Subtracts the first word from the second; `clamp` stops at zero.
    #[vop2(op = 54, gfx = "9")] #[vop2(op = 39, gfx = "10..")]
    #[mnemonic("v_subrev_nc_u32", gfx = "10")] #[rename("v_subrev_nc_u32", gfx = "11..")] #[with(clamp)]
    #[does(Exact<u32>, vdst = src1 - src0)]
    VSubrevU32(Reversed<B32>),
    /// Adds two words; `clamp` saturates them as signed.
    #[vop3(op = 668, gfx = "9")] #[vop3(op = 895, gfx = "10")] #[vop3(op = 806, gfx = "11..")]
    #[mnemonic("v_add_nc_i32", gfx = "10")] #[rename("v_add_nc_i32", gfx = "11..")] #[flags(Commutable)] #[with(clamp)]
    #[does(Exact<i32>, vdst = src0 + src1)]
    VAddI32(Binary<B32>),
    /// Subtracts the second word from the first; `clamp` saturates them as signed.
    #[vop3(op = 669, gfx = "9")] #[vop3(op = 886, gfx = "10")] #[vop3(op = 805, gfx = "11..")]
    #[mnemonic("v_sub_nc_i32", gfx = "10")] #[rename("v_sub_nc_i32", gfx = "11..")] #[with(clamp)]
    #[does(Exact<i32>, vdst = src0 - src1)]
    VSubI32(Binary<B32>),
    /// Adds two 64-bit integers; `clamp` saturates them as unsigned.
    #[vop2(op = 40, gfx = "12.5")] #[flags(Commutable)] #[with(clamp)] #[sched(Valu64)]
    #[without(dpp, gfx = "!WideDpp")] #[without(Dpp8, E64Dpp8)]
    #[does(Exact<u64>, vdst = src0 + src1)]
    VAddNcU64(Binary<B64>),
    /// Subtracts the second 64-bit integer from the first; `clamp` saturates them as unsigned.
    #[vop2(op = 41, gfx = "12.5")] #[with(clamp)] #[sched(Valu64)] #[without(dpp, gfx = "!WideDpp")]
    #[without(Dpp8, E64Dpp8)]
    #[does(Exact<u64>, vdst = src0 - src1)]
    VSubNcU64(Binary<B64>),
    /// Adds three words, wrapping.
    #[vop3(op = 511, gfx = "9")] #[vop3(op = 877, gfx = "10")] #[vop3(op = 597, gfx = "11..")]
    #[flags(Commutable)] #[alias("v_add3_nc_u32", gfx = "11..")]
    #[does(vdst = src0 + src1 + src2)]
    VAdd3U32(Ternary<B32>),
    /// Shifts the first source left by the second, and adds the third.
    #[vop3(op = 509, gfx = "9")] #[vop3(op = 838, gfx = "10")] #[vop3(op = 582, gfx = "11..")]
    #[does(vdst = (src0 << src1) + src2)]
    VLshlAddU32(Ternary<B32>),
    /// Shifts a 64-bit integer left by up to four places, and adds another.
    #[vop3(op = 520, gfx = "Cdna3")] #[vop3(op = 594, gfx = "12.5")] #[without(dpp, gfx = "12.5")]
    #[with(dpp, gfx = "WideDpp")] #[without(Dpp8, E64Dpp8)]
    #[does(vdst = (src0 << if src1 & 7 > 4 { 0 } else { src1 & 7 }) + src2)]
    VLshlAddU64(Ternary<B64, B64, B32>),
    /// Adds two words, and shifts the sum left by the third.
    #[vop3(op = 510, gfx = "9")] #[vop3(op = 839, gfx = "10")] #[vop3(op = 583, gfx = "11..")] #[flags(Commutable)]
    #[does(vdst = src0 + src1 << src2)]
    VAddLshlU32(Ternary<B32>),
    /// Takes the exclusive or of two words, and adds the third.
    #[vop3(op = 499, gfx = "9")] #[vop3(op = 837, gfx = "10")] #[vop3(op = 581, gfx = "11..")]
    #[flags(Commutable)] #[alias("v_xor_add_u32", gfx = "11..")]
    #[does(vdst = (src0 ^ src1) + src2)]
    VXadU32(Ternary<B32>),

    // Sums with a carry

    /// Adds two words, and marks the lanes that carry.
    #[vop2(op = 37, gfx = "6,7")] #[vop2(op = 25, gfx = "8,9")] #[vop3b(op = 783, gfx = "10")]
    #[vop3b(op = 768, gfx = "11..")]
    #[rename("v_add_i32", gfx = "6,7")] #[mnemonic("v_add_u32", gfx = "8")] #[flags(Commutable, Add)]
    #[does(Exact<u32>, vdst = src0 + src1; carry = vdst >> 32 != 0)]
    VAddCoU32(CarryOut),
    /// Subtracts the second word from the first, and marks the lanes that borrow.
    #[vop2(op = 38, gfx = "6,7")] #[vop2(op = 26, gfx = "8,9")] #[vop3b(op = 784, gfx = "10")]
    #[vop3b(op = 769, gfx = "11..")] #[rename("v_sub_i32", gfx = "6,7")] #[mnemonic("v_sub_u32", gfx = "8")]
    #[does(Exact<u32>, vdst = src0 - src1; carry = vdst >> 32 != 0)]
    VSubCoU32(CarryOut),
    /// Subtracts the first word from the second, and marks the lanes that borrow.
    #[vop2(op = 39, gfx = "6,7")] #[vop2(op = 27, gfx = "8,9")] #[vop3b(op = 793, gfx = "10")]
    #[vop3b(op = 770, gfx = "11..")] #[rename("v_subrev_i32", gfx = "6,7")] #[mnemonic("v_subrev_u32", gfx = "8")]
    #[does(Exact<u32>, vdst = src1 - src0; carry = vdst >> 32 != 0)]
    VSubrevCoU32(CarryOut<VSrc<B32>>),
    /// Adds two words and each lane's carry, and marks the lanes that carry again.
    #[vop2(op = 40, gfx = "6,7,10")] #[vop2(op = 28, gfx = "8,9")] #[vop2(op = 32, gfx = "11..")]
    #[mnemonic("v_addc_co_u32", gfx = "9")] #[mnemonic("v_add_co_ci_u32", gfx = "10..")] #[flags(Commutable, Add)]
    #[does(Exact<u32>, vdst = src0 + src1 + carry_in as i64; carry = vdst >> 32 != 0)]
    VAddcU32(CarryInOut),
    /// Subtracts the second word and each lane's borrow, and marks the lanes that borrow again.
    #[vop2(op = 41, gfx = "6,7,10")] #[vop2(op = 29, gfx = "8,9")] #[vop2(op = 33, gfx = "11..")]
    #[mnemonic("v_subb_co_u32", gfx = "9")] #[mnemonic("v_sub_co_ci_u32", gfx = "10..")]
    #[does(Exact<u32>, vdst = src0 - src1 - carry_in as i64; carry = vdst >> 32 != 0)]
    VSubbU32(CarryInOut),
    /// Subtracts the first word and each lane's borrow, and marks the lanes that borrow again.
    #[vop2(op = 42, gfx = "6,7,10")] #[vop2(op = 30, gfx = "8,9")] #[vop2(op = 34, gfx = "11..")]
    #[mnemonic("v_subbrev_co_u32", gfx = "9")] #[mnemonic("v_subrev_co_ci_u32", gfx = "10..")]
    #[does(Exact<u32>, vdst = src1 - src0 - carry_in as i64; carry = vdst >> 32 != 0)]
    VSubbrevU32(CarryInOut<VSrc<B32>>),

    // Products of 24-bit integers, which run at full rate
    #[group(flags(Commutable))]

    /// Keeps the low word of a signed product.
    #[vop2(op = 9, gfx = "6,7,10..")] #[vop2(op = 6, gfx = "8,9")] #[with(clamp, gfx = "8..")]
    #[does(Exact<i32>, vdst = i24(src0) * i24(src1))]
    VMulI32I24(Binary<B32>),
    /// Keeps the low word of an unsigned product.
    #[vop2(op = 11, gfx = "6,7,10..")] #[vop2(op = 8, gfx = "8,9")] #[with(clamp, gfx = "8..")]
    #[does(Exact<u32>, vdst = u24(src0) * u24(src1))]
    VMulU32U24(Binary<B32>),
    /// Keeps the high word of a signed product.
    #[vop2(op = 10, gfx = "6,7,10..")] #[vop2(op = 7, gfx = "8,9")]
    #[does(Exact<i32>, vdst = i24(src0) * i24(src1) >> 32)]
    VMulHiI32I24(Binary<B32>),
    /// Keeps the high word of an unsigned product.
    #[vop2(op = 12, gfx = "6,7,10..")] #[vop2(op = 9, gfx = "8,9")]
    #[does(Exact<u32>, vdst = u24(src0) * u24(src1) >> 32)]
    VMulHiU32U24(Binary<B32>),
    /// Adds a signed product to a word.
    #[vop3(op = 322, gfx = "6,7,10")] #[vop3(op = 450, gfx = "8,9")] #[vop3(op = 522, gfx = "11..")]
    #[with(clamp, gfx = "8..")]
    #[does(Exact<i32>, vdst = i24(src0) * i24(src1) + src2)]
    VMadI32I24(Ternary<B32>),
    /// Adds an unsigned product to a word.
    #[vop3(op = 323, gfx = "6,7,10")] #[vop3(op = 451, gfx = "8,9")] #[vop3(op = 523, gfx = "11..")]
    #[with(clamp, gfx = "8..")]
    #[does(Exact<u32>, vdst = u24(src0) * u24(src1) + src2)]
    VMadU32U24(Ternary<B32>),

    // Products of words
    #[group(flags(Commutable), sched(Multiply))]

    /// Keeps the low word of a product, which is the same signed or unsigned.
    #[vop3(op = 361, gfx = "6,7,10")] #[vop3(op = 645, gfx = "8,9")] #[vop3(op = 812, gfx = "11..")] #[without(dpp)]
    #[alias("v_mul_lo_i32", gfx = "8,9")] #[with(dpp, gfx = "WideDpp")] #[without(Dpp8, E64Dpp8)]
    #[check(rules::shares_a_lane, gfx = "WideDpp")]
    #[does(vdst = src0 * src1)]
    VMulLoU32(Binary<B32>),
    /// Keeps the low word of a product, under a second opcode.
    #[vop3(op = 363, gfx = "6,7,10.1")]
    #[does(vdst = src0 * src1)]
    VMulLoI32(Binary<B32>),
    /// Keeps the high word of an unsigned product.
    #[vop3(op = 362, gfx = "6,7,10")] #[vop3(op = 646, gfx = "8,9")] #[vop3(op = 813, gfx = "11..")]
    #[without(dpp, gfx = "!WideDpp")] #[without(Dpp8, E64Dpp8)] #[check(rules::shares_a_lane, gfx = "WideDpp")]
    #[does(vdst = (src0 as u64 * src1 as u64 >> 32) as u32)]
    VMulHiU32(Binary<B32>),
    /// Keeps the high word of a signed product.
    #[vop3(op = 364, gfx = "6,7,10")] #[vop3(op = 647, gfx = "8,9")] #[vop3(op = 814, gfx = "11..")]
    #[without(dpp, gfx = "!WideDpp")] #[without(Dpp8, E64Dpp8)] #[check(rules::shares_a_lane, gfx = "WideDpp")]
    #[does(Exact<i32>, vdst = src0 * src1 >> 32)]
    VMulHiI32(Binary<B32>),
    /// Adds the whole unsigned product to a 64-bit integer, and marks the lanes that carry.
    #[vop3b(op = 374, gfx = "7,10")] #[vop3b(op = 488, gfx = "8,9")] #[vop3b(op = 766, gfx = "11..")]
    #[rename("v_mad_co_u64_u32", gfx = "12")] #[with(dpp, gfx = "WideDpp")] #[without(Dpp8, E64Dpp8)]
    #[does((vdst, carry) = (src0 as u64 * src1 as u64).overflowing_add(src2); if carry && CLAMP { vdst = !0 })]
    VMadU64U32(TernaryCarry<B64, B32>),
    /// Adds the whole signed product to a 64-bit integer, and gives the sum's 65th bit too.
    #[vop3b(op = 375, gfx = "7,10")] #[vop3b(op = 489, gfx = "8,9")] #[vop3b(op = 767, gfx = "11..")]
    #[rename("v_mad_co_i64_i32", gfx = "12")] #[with(dpp, gfx = "WideDpp")] #[without(Dpp8, E64Dpp8)]
    #[does(Exact<i64>, src0: i32, src1: i32, vdst = (src0 as i64 * src1 as i64) as i128 + src2; carry = vdst < 0)]
    VMadI64I32(TernaryCarry<B64, B32>),
    /// Adds the low word of a product to a word.
    #[vop3(op = 565, gfx = "12.5")] #[without(dpp, gfx = "!WideDpp")] #[without(Dpp8, E64Dpp8)]
    #[check(rules::shares_a_lane, gfx = "WideDpp")]
    #[does(vdst = src0 * src1 + src2)]
    VMadU32(Ternary<B32>),
    /// Adds the whole unsigned product to a 64-bit integer, with no carry out.
    #[vop3(op = 762, gfx = "12.5")] #[with(clamp)] #[without(dpp, gfx = "!WideDpp")] #[without(Dpp8, E64Dpp8)]
    #[does(Exact<u64>, src0: u32, src1: u32, vdst = (src0 as u64 * src1 as u64) as i128 + src2)]
    VMadNcU64U32(Ternary<B64, B32>),
    /// Adds the whole signed product to a 64-bit integer, with no carry out.
    #[vop3(op = 763, gfx = "12.5")] #[with(clamp)] #[without(dpp, gfx = "!WideDpp")] #[without(Dpp8, E64Dpp8)]
    #[does(Exact<i64>, src0: i32, src1: i32, vdst = (src0 as i64 * src1 as i64) as i128 + src2)]
    VMadNcI64I32(Ternary<B64, B32>),
    /// Keeps the low 64 bits of the product of two 64-bit integers.
    #[vop2(op = 42, gfx = "12.5")] #[without(dpp)] #[sched(DoubleAdd)]
    #[does(vdst = src0 * src1)]
    VMulU64(Binary<B64>),

    // Minima and maxima
    #[group()]

    /// Picks the smaller signed word.
    #[vop2(op = 17, gfx = "6,7,10..")] #[vop2(op = 12, gfx = "8,9")] #[flags(Commutable)]
    #[does(i32, vdst = src0.min(src1))]
    VMinI32(Binary<B32>),
    /// Picks the smaller unsigned word.
    #[vop2(op = 19, gfx = "6,7,10..")] #[vop2(op = 14, gfx = "8,9")] #[flags(Commutable)]
    #[does(vdst = src0.min(src1))]
    VMinU32(Binary<B32>),
    /// Picks the larger signed word.
    #[vop2(op = 18, gfx = "6,7,10..")] #[vop2(op = 13, gfx = "8,9")] #[flags(Commutable)]
    #[does(i32, vdst = src0.max(src1))]
    VMaxI32(Binary<B32>),
    /// Picks the larger unsigned word.
    #[vop2(op = 20, gfx = "6,7,10..")] #[vop2(op = 15, gfx = "8,9")] #[flags(Commutable)]
    #[does(vdst = src0.max(src1))]
    VMaxU32(Binary<B32>),
    /// Picks the smallest of three signed words.
    #[vop3(op = 338, gfx = "6,7,10")] #[vop3(op = 465, gfx = "8,9")] #[vop3(op = 538, gfx = "11..")]
    #[flags(Commutable)]
    #[does(i32, vdst = src0.min(src1).min(src2))]
    VMin3I32(Ternary<B32>),
    /// Picks the smallest of three unsigned words.
    #[vop3(op = 339, gfx = "6,7,10")] #[vop3(op = 466, gfx = "8,9")] #[vop3(op = 539, gfx = "11..")]
    #[flags(Commutable)]
    #[does(vdst = src0.min(src1).min(src2))]
    VMin3U32(Ternary<B32>),
    /// Picks the largest of three signed words.
    #[vop3(op = 341, gfx = "6,7,10")] #[vop3(op = 468, gfx = "8,9")] #[vop3(op = 541, gfx = "11..")]
    #[flags(Commutable)]
    #[does(i32, vdst = src0.max(src1).max(src2))]
    VMax3I32(Ternary<B32>),
    /// Picks the largest of three unsigned words.
    #[vop3(op = 342, gfx = "6,7,10")] #[vop3(op = 469, gfx = "8,9")] #[vop3(op = 542, gfx = "11..")]
    #[flags(Commutable)]
    #[does(vdst = src0.max(src1).max(src2))]
    VMax3U32(Ternary<B32>),
    /// Picks the middle one of three signed words, which clamps one between the others.
    #[vop3(op = 344, gfx = "6,7,10")] #[vop3(op = 471, gfx = "8,9")] #[vop3(op = 544, gfx = "11..")]
    #[flags(Commutable)]
    #[does(i32, vdst = median(src0, src1, src2))]
    VMed3I32(Ternary<B32>),
    /// Picks the middle one of three unsigned words, which clamps one between the others.
    #[vop3(op = 345, gfx = "6,7,10")] #[vop3(op = 472, gfx = "8,9")] #[vop3(op = 545, gfx = "11..")]
    #[flags(Commutable)]
    #[does(vdst = median(src0, src1, src2))]
    VMed3U32(Ternary<B32>),
    /// Takes the minimum of two signed words, then the maximum with the third.
    #[vop3(op = 613, gfx = "11..")]
    #[does(i32, vdst = src0.min(src1).max(src2))]
    VMinmaxI32(Ternary<B32>),
    /// Takes the minimum of two unsigned words, then the maximum with the third.
    #[vop3(op = 611, gfx = "11..")]
    #[does(vdst = src0.min(src1).max(src2))]
    VMinmaxU32(Ternary<B32>),
    /// Takes the maximum of two signed words, then the minimum with the third.
    #[vop3(op = 612, gfx = "11..")]
    #[does(i32, vdst = src0.max(src1).min(src2))]
    VMaxminI32(Ternary<B32>),
    /// Takes the maximum of two unsigned words, then the minimum with the third.
    #[vop3(op = 610, gfx = "11..")]
    #[does(vdst = src0.max(src1).min(src2))]
    VMaxminU32(Ternary<B32>),
    /// Adds two signed words, and picks the smaller of the sum and the third.
    #[vop3(op = 608, gfx = "12.5")] #[with(clamp)]
    #[does(i32, vdst = src0.saturating_add(src1).min(src2); if CLAMP { vdst = vdst.max(0) })]
    VAddMinI32(Ternary<B32>),
    /// Adds two unsigned words, and picks the smaller of the sum and the third.
    #[vop3(op = 609, gfx = "12.5")] #[with(clamp)]
    #[does(vdst = src0.saturating_add(src1).min(src2))]
    VAddMinU32(Ternary<B32>),
    /// Adds two signed words, and picks the larger of the sum and the third.
    #[vop3(op = 606, gfx = "12.5")] #[with(clamp)]
    #[does(i32, vdst = src0.saturating_add(src1).max(src2); if CLAMP { vdst = vdst.max(0) })]
    VAddMaxI32(Ternary<B32>),
    /// Adds two unsigned words, and picks the larger of the sum and the third.
    #[vop3(op = 607, gfx = "12.5")] #[with(clamp)]
    #[does(vdst = src0.saturating_add(src1).max(src2))]
    VAddMaxU32(Ternary<B32>),
    /// Picks the smaller signed 64-bit integer.
    #[vop3(op = 794, gfx = "12.5")] #[flags(Commutable)] #[sched(DoubleAdd)] #[without(dpp, gfx = "!WideDpp")]
    #[without(Dpp8, E64Dpp8)]
    #[does(i64, vdst = src0.min(src1))]
    VMinI64(Binary<B64>),
    /// Picks the smaller unsigned 64-bit integer.
    #[vop3(op = 792, gfx = "12.5")] #[flags(Commutable)] #[sched(DoubleAdd)] #[without(dpp, gfx = "!WideDpp")]
    #[without(Dpp8, E64Dpp8)]
    #[does(vdst = src0.min(src1))]
    VMinU64(Binary<B64>),
    /// Picks the larger signed 64-bit integer.
    #[vop3(op = 795, gfx = "12.5")] #[flags(Commutable)] #[sched(DoubleAdd)] #[without(dpp, gfx = "!WideDpp")]
    #[without(Dpp8, E64Dpp8)]
    #[does(i64, vdst = src0.max(src1))]
    VMaxI64(Binary<B64>),
    /// Picks the larger unsigned 64-bit integer.
    #[vop3(op = 793, gfx = "12.5")] #[flags(Commutable)] #[sched(DoubleAdd)] #[without(dpp, gfx = "!WideDpp")]
    #[without(Dpp8, E64Dpp8)]
    #[does(vdst = src0.max(src1))]
    VMaxU64(Binary<B64>),

    // Averages and sums of absolute differences, for video

    /// Averages four pairs of bytes; the third source says which to round up.
    #[vop3(op = 333, gfx = "6,7,10")] #[vop3(op = 461, gfx = "8,9")] #[vop3(op = 533, gfx = "11..")]
    #[flags(Commutable)]
    #[does([u8; 4], vdst = from_fn(|at| (src0[at] as u16 + src1[at] as u16 + src2[at] as u16 % 2 >> 1) as u8))]
    VLerpU8(Ternary<B32>),
    /// Adds the distances between four pairs of bytes to a word.
    #[vop3(op = 346, gfx = "6,7,10")] #[vop3(op = 473, gfx = "8,9")] #[vop3(op = 546, gfx = "11..")]
    #[flags(Commutable)] #[with(clamp, gfx = "8..")]
    #[does(Exact<u32>, src0: [u8; 4], src1: [u8; 4], vdst = distance(src0, src1) + src2)]
    VSadU8(Ternary<B32>),
    /// Adds the distances between four pairs of bytes to a word's upper half.
    #[vop3(op = 347, gfx = "6,7,10")] #[vop3(op = 474, gfx = "8,9")] #[vop3(op = 547, gfx = "11..")]
    #[flags(Commutable)] #[with(clamp, gfx = "8..")]
    #[does(Exact<u32>, src0: [u8; 4], src1: [u8; 4], vdst = (distance(src0, src1) << 16) + src2)]
    VSadHiU8(Ternary<B32>),
    /// Adds the distances between two pairs of 16-bit integers to a word.
    #[vop3(op = 348, gfx = "6,7,10")] #[vop3(op = 475, gfx = "8,9")] #[vop3(op = 548, gfx = "11..")]
    #[flags(Commutable)] #[with(clamp, gfx = "8..")]
    #[does(Exact<u32>, src0: [u16; 2], src1: [u16; 2], vdst = distance(src0, src1) + src2)]
    VSadU16(Ternary<B32>),
    /// Adds the distance between two words to a third.
    #[vop3(op = 349, gfx = "6,7,10")] #[vop3(op = 476, gfx = "8,9")] #[vop3(op = 549, gfx = "11..")]
    #[flags(Commutable)] #[with(clamp, gfx = "8..")]
    #[does(Exact<u32>, vdst = (src0 - src1).abs() + src2)]
    VSadU32(Ternary<B32>),
    /// Adds the distances between four pairs of bytes to a word, skipping reference bytes that are zero.
    #[vop3(op = 369, gfx = "6,7,10")] #[vop3(op = 484, gfx = "8,9")] #[vop3(op = 569, gfx = "11..")]
    #[with(clamp, gfx = "8..")]
    #[does(Exact<u32>, src0: [u8; 4], src1: [u8; 4], vdst = masked_distance(src0, src1) + src2)]
    VMsadU8(Ternary<B32>),
    /// Slides four bytes along eight, and adds the distance at each of four places to a 16-bit sum.
    #[vop3(op = 370, gfx = "7,10")] #[vop3(op = 485, gfx = "8,9")] #[vop3(op = 570, gfx = "11..")]
    #[with(clamp, gfx = "8..")] #[without(dpp)] #[sched(QuarterRate)]
    #[does([Exact<u16>; 4], src0: [u8; 8], src1: [u8; 4], vdst = sliding(src0, src2, |four| distance(four, src1)))]
    VQsadPkU16U8(Ternary<B64, B64, B32>),
    /// Slides four bytes along eight into four 16-bit sums, skipping reference bytes that are zero.
    #[vop3(op = 371, gfx = "6,7,10")] #[vop3(op = 486, gfx = "8,9")] #[vop3(op = 571, gfx = "11..")]
    #[with(clamp, gfx = "8..")] #[without(dpp)]
    #[does(
        [Exact<u16>; 4], src0: [u8; 8], src1: [u8; 4],
        vdst = sliding(src0, src2, |four| masked_distance(four, src1))
    )]
    VMqsadPkU16U8(Ternary<B64, B64, B32>),
    /// Slides four bytes along eight into four 32-bit sums, skipping reference bytes that are zero.
    #[vop3(op = 373, gfx = "7,10")] #[vop3(op = 487, gfx = "8,9")] #[vop3(op = 573, gfx = "11..")]
    #[with(clamp, gfx = "8..")] #[without(dpp)] #[sched(QuarterRate)]
    #[does(
        [Exact<u32>; 4], src0: [u8; 8], src1: [u8; 4],
        vdst = sliding(src0, src2, |four| masked_distance(four, src1))
    )]
    VMqsadU32U8 { vdst: VReg<B128>, src0: Src0<B64>, src1: VSrc<B32>, src2: VReg<B128>, #[forms] form: Form },
}
