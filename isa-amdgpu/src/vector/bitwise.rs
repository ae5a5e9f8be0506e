//! Logic, shifts and bit fields, on 32- and 64-bit integers.

use crate::define::*;

/// An operation on the bits of words or pairs of words.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::vector::Frame))]
#[cfg_attr(feature = "select", patterns(super::patterns::bitwise::BitwisePatterns))]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Bitwise {
    // Logic

    /// Inverts every bit.
    #[vop1(op = 55, gfx = "6,7,10..")] #[vop1(op = 43, gfx = "8,9")]
    #[does(vdst = !src0)]
    VNotB32(Unary<B32>),
    /// Keeps the bits that both words have.
    #[vop2(op = 27, gfx = "6,7,10..")] #[vop2(op = 19, gfx = "8,9")] #[flags(Commutable)]
    #[does(vdst = src0 & src1)]
    VAndB32(Binary<B32>),
    /// Keeps the bits that either word has.
    #[vop2(op = 28, gfx = "6,7,10..")] #[vop2(op = 20, gfx = "8,9")] #[flags(Commutable)]
    #[does(vdst = src0 | src1)]
    VOrB32(Binary<B32>),
    /// Keeps the bits in which two words differ.
    #[vop2(op = 29, gfx = "6,7,10..")] #[vop2(op = 21, gfx = "8,9")] #[flags(Commutable)]
    #[does(vdst = src0 ^ src1)]
    VXorB32(Binary<B32>),
    /// Keeps the bits in which two words agree.
    #[vop2(op = 61, gfx = "9 & DeepLearning")] #[vop2(op = 30, gfx = "10..")] #[flags(Commutable)]
    #[does(vdst = !(src0 ^ src1))]
    VXnorB32(Binary<B32>),
    /// Keeps the bits that any of three words has.
    #[vop3(op = 514, gfx = "9")] #[vop3(op = 882, gfx = "10")] #[vop3(op = 600, gfx = "11..")] #[flags(Commutable)]
    #[does(vdst = src0 | src1 | src2)]
    VOr3B32(Ternary<B32>),
    /// Keeps the bits that an odd number of three words have.
    #[vop3(op = 376, gfx = "10")] #[vop3(op = 576, gfx = "11..")] #[flags(Commutable)]
    #[does(vdst = src0 ^ src1 ^ src2)]
    VXor3B32(Ternary<B32>),
    /// Masks the first word with the second, and sets the bits of the third.
    #[vop3(op = 513, gfx = "9")] #[vop3(op = 881, gfx = "10")] #[vop3(op = 599, gfx = "11..")] #[flags(Commutable)]
    #[does(vdst = src0 & src1 | src2)]
    VAndOrB32(Ternary<B32>),
    /// Takes each bit from the second source where the first has it set, and otherwise from the third.
    #[vop3(op = 330, gfx = "6,7,10")] #[vop3(op = 458, gfx = "8,9")] #[vop3(op = 530, gfx = "11..")]
    #[does(vdst = src0 & src1 | !src0 & src2)]
    VBfiB32(Ternary<B32>),
    /// Applies any function of three bits, given as a truth table.
    #[vop3_table(op = 564)] #[without(op_sel)]
    #[does(vdst = look_up(bitop3, [src0, src1, src2]))]
    VBitop3B32 { vdst: VReg<B32>, src0: VSrc<B32>, src1: VSrc<B32>, src2: VSrc<B32>, bitop3: TruthTable },
    /// Applies any function of three bits, with the first source from another lane.
    #[vop3_table(op = 564, gfx = "12.5")] #[mnemonic("v_bitop3_b32")] #[without(op_sel, E64)] #[overlaps(VBitop3B32)]
    #[does(vdst = look_up(bitop3, [src0, src1, src2]))]
    VBitop3B32Dpp(TableWithDpp<B32>),

    // Shifts, which use only the low bits of the count

    /// Shifts the second source left by the first.
    #[vop2(op = 26, gfx = "6,7,10")] #[vop2(op = 18, gfx = "8,9")] #[vop2(op = 24, gfx = "11..")]
    #[does(vdst = src1 << src0)]
    VLshlrevB32(Reversed<B32>),
    /// Shifts the second source right by the first, bringing in zeros.
    #[vop2(op = 22, gfx = "6,7,10")] #[vop2(op = 16, gfx = "8,9")] #[vop2(op = 25, gfx = "11..")]
    #[does(vdst = src1 >> src0)]
    VLshrrevB32(Reversed<B32>),
    /// Shifts the second source right by the first, keeping its sign.
    #[vop2(op = 24, gfx = "6,7,10")] #[vop2(op = 17, gfx = "8,9")] #[vop2(op = 26, gfx = "11..")]
    #[does(i32, vdst = src1 >> src0)]
    VAshrrevI32(Reversed<B32>),
    /// Shifts a 64-bit second source left by the first.
    #[vop3(op = 655, gfx = "8,9")] #[vop3(op = 767, gfx = "10")] #[vop3(op = 828, gfx = "11")]
    #[vop2(op = 31, gfx = "12")] #[without(dpp)] #[check(rules::narrow_constant_bus, gfx = "10..")]
    #[sched(Valu64)] #[with(dpp, gfx = "WideDpp")] #[without(Dpp8, E64Dpp8)] #[fact(Special::WideShift)]
    #[does(vdst = src1 << src0)]
    VLshlrevB64(Reversed<B64, B32>),
    /// Shifts a 64-bit second source right by the first, bringing in zeros.
    #[vop3(op = 656, gfx = "8,9")] #[vop3(op = 768, gfx = "10")] #[vop3(op = 829, gfx = "11..")] #[without(dpp)]
    #[check(rules::narrow_constant_bus, gfx = "10..=12.0")] #[sched(Valu64)] #[with(dpp, gfx = "WideDpp")]
    #[without(Dpp8, E64Dpp8)] #[fact(Special::WideShift)]
    #[does(vdst = src1 >> src0)]
    VLshrrevB64(Reversed<B64, B32>),
    /// Shifts a 64-bit second source right by the first, keeping its sign.
    #[vop3(op = 657, gfx = "8,9")] #[vop3(op = 769, gfx = "10")] #[vop3(op = 830, gfx = "11..")] #[without(dpp)]
    #[check(rules::narrow_constant_bus, gfx = "10..=12.0")] #[sched(Valu64)] #[with(dpp, gfx = "WideDpp")]
    #[without(Dpp8, E64Dpp8)] #[fact(Special::WideShift)]
    #[does(i64, src0: u32, vdst = src1 >> src0)]
    VAshrrevI64(Reversed<B64, B32>),
    /// Shifts the first source left by the second.
    #[vop2(op = 25, gfx = "6,7")]
    #[does(vdst = src0 << src1)]
    VLshlB32(Binary<B32>),
    /// Shifts the first source right by the second, bringing in zeros.
    #[vop2(op = 21, gfx = "6,7")]
    #[does(vdst = src0 >> src1)]
    VLshrB32(Binary<B32>),
    /// Shifts the first source right by the second, keeping its sign.
    #[vop2(op = 23, gfx = "6,7")]
    #[does(i32, vdst = src0 >> src1)]
    VAshrI32(Binary<B32>),
    /// Shifts a 64-bit first source left by the second.
    #[vop3(op = 353, gfx = "6,7")] #[sched(Valu64)]
    #[does(vdst = src0 << src1)]
    VLshlB64(Binary<B64, B64, B32>),
    /// Shifts a 64-bit first source right by the second, bringing in zeros.
    #[vop3(op = 354, gfx = "6,7")] #[sched(Valu64)]
    #[does(vdst = src0 >> src1)]
    VLshrB64(Binary<B64, B64, B32>),
    /// Shifts a 64-bit first source right by the second, keeping its sign.
    #[vop3(op = 355, gfx = "6,7")] #[sched(Valu64)]
    #[does(i64, src1: u32, vdst = src0 >> src1)]
    VAshrI64(Binary<B64, B64, B32>),
    /// Shifts the first source left by the second, and sets the bits of the third.
    #[vop3(op = 512, gfx = "9")] #[vop3(op = 879, gfx = "10")] #[vop3(op = 598, gfx = "11..")]
    #[does(vdst = src0 << src1 | src2)]
    VLshlOrB32(Ternary<B32>),
    /// Joins two words, the first on top, and takes 32 bits from the bit that the third source names.
    #[vop3(op = 334, gfx = "6,7,10")] #[vop3(op = 462, gfx = "8,9")] #[vop3(op = 534, gfx = "11..")]
    #[with(clamp, op_sel, gfx = "9..")]
    #[does(src2: u16, vdst = (join(src0, src1) >> (src2 & 31)) as u32)]
    VAlignbitB32(Ternary<B32, B32, B32, Narrowed<B32, B16>>),
    /// Joins two words, the first on top, and takes 32 bits from the byte that the third source names.
    #[vop3(op = 335, gfx = "6,7,10")] #[vop3(op = 463, gfx = "8,9")] #[vop3(op = 535, gfx = "11..")]
    #[with(clamp, op_sel, gfx = "9..")]
    #[does(src2: u16, vdst = (join(src0, src1) >> 8 * (src2 & 3)) as u32)]
    VAlignbyteB32(Ternary<B32, B32, B32, Narrowed<B32, B16>>),

    // Fields and bytes

    /// Extracts a field by its offset and width, with zeros above.
    #[vop3(op = 328, gfx = "6,7,10")] #[vop3(op = 456, gfx = "8,9")] #[vop3(op = 528, gfx = "11..")]
    #[does(vdst = field(src0, src1, src2 & 31))]
    VBfeU32(Ternary<B32>),
    /// Extracts a field by its offset and width, and extends its sign.
    #[vop3(op = 329, gfx = "6,7,10")] #[vop3(op = 457, gfx = "8,9")] #[vop3(op = 529, gfx = "11..")]
    #[does(i32, vdst = field(src0, src1, src2 & 31))]
    VBfeI32(Ternary<B32>),
    /// Makes a mask of the first source's width, at the second's offset.
    #[vop2(op = 30, gfx = "6,7")] #[vop3(op = 659, gfx = "8,9")] #[vop3(op = 867, gfx = "10")]
    #[vop3(op = 797, gfx = "11..")]
    #[does(vdst = (1 << src0) - 1 << src1)]
    VBfmB32(Binary<B32>),
    /// Reverses the order of the bits.
    #[vop1(op = 56, gfx = "6,7,10..")] #[vop1(op = 44, gfx = "8,9")]
    #[does(vdst = src0.reverse_bits())]
    VBfrevB32(Unary<B32>),
    /// Builds each byte from any byte of two words, a sign or a constant, as the third source says.
    #[vop3(op = 493, gfx = "8,9")] #[vop3(op = 836, gfx = "10")] #[vop3(op = 580, gfx = "11..")]
    #[does(vdst: [u8; 4], src2: [u8; 4], vdst = from_fn(|at| pick_byte(join(src0, src1), src2[at])))]
    VPermB32(Ternary<B32>),
    /// Looks up sixteen 4-bit values in the table in the first two sources, by the nibbles of the third.
    #[vop3(op = 575, gfx = "12.5")] #[without(dpp)]
    #[does([Bits<4>; 16], src0: [u32; 1], src1: [u32; 1], vdst = pick_entries(src0, src1, src2))]
    VPermPk16B4U4(Ternary<Regs<B32, 2>, B32>),
    /// Looks up sixteen 6-bit values in the table in the first two sources, by the nibbles of the third.
    #[vop3(op = 578, gfx = "12.5")] #[without(dpp)]
    #[does(
        vdst: [Bits<6>; 16], src0: [u32; 1], src1: [u32; 2], src2: [Bits<4>; 16],
        vdst = pick_entries(src0, src1, src2)
    )]
    VPermPk16B6U4(Ternary<B96, B32, B64, Regs<B32, 2>>),
    /// Looks up sixteen bytes in the table in the first two sources, by the nibbles of the third.
    #[vop3(op = 579, gfx = "12.5")] #[without(dpp)]
    #[does([u32; 2], vdst: [u8; 16], src2: [Bits<4>; 16], vdst = pick_entries(src0, src1, src2))]
    VPermPk16B8U4(Ternary<B128, B64, B64, Regs<B32, 2>>),

    // Counting

    /// Counts the set bits of the first source, and adds the second.
    #[vop2(op = 34, gfx = "6,7")] #[vop3(op = 651, gfx = "8,9")] #[vop3(op = 868, gfx = "10")]
    #[vop3(op = 798, gfx = "11..")]
    #[does(vdst = src0.count_ones() + src1)]
    VBcntU32B32(Binary<B32>),
    /// Counts the leading zeros, or gives -1 for zero.
    #[vop1(op = 57, gfx = "6,7,10..")] #[vop1(op = 45, gfx = "8,9")] #[rename("v_clz_i32_u32", gfx = "11..")]
    #[does(vdst = found(src0.leading_zeros(), 32))]
    VFfbhU32(Unary<B32>),
    /// Counts the leading copies of the sign, or gives -1 if there is nothing else.
    #[vop1(op = 59, gfx = "6,7,10..")] #[vop1(op = 47, gfx = "8,9")] #[rename("v_cls_i32", gfx = "11..")]
    #[does(vdst = found(src0.leading_zeros().max(src0.leading_ones()), 32))]
    VFfbhI32(Unary<B32>),
    /// Counts the trailing zeros, or gives -1 for zero.
    #[vop1(op = 58, gfx = "6,7,10..")] #[vop1(op = 46, gfx = "8,9")] #[rename("v_ctz_i32_b32", gfx = "11..")]
    #[does(vdst = found(src0.trailing_zeros(), 32))]
    VFfblB32(Unary<B32>),
    /// Counts the bits of a mask's low word that belong to earlier lanes, and adds the second source.
    #[vop2(op = 35, gfx = "6,7")] #[vop3(op = 652, gfx = "8,9")] #[vop3(op = 869, gfx = "10")]
    #[vop3(op = 799, gfx = "11..")]
    #[does(vdst = (join(0, src0) & (1 << LANE) - 1).count_ones() + src1)]
    VMbcntLoU32B32(Binary<B32>),
    /// Counts the bits of a mask's high word that belong to earlier lanes, and adds the second source.
    #[vop2(op = 36, gfx = "6,7")] #[vop3(op = 653, gfx = "8,9")] #[vop3(op = 870, gfx = "10")]
    #[vop3(op = 800, gfx = "11..")]
    #[does(vdst = (join(src0, 0) & (1 << LANE) - 1).count_ones() + src1)]
    VMbcntHiU32B32(Binary<B32>),

    // Scrambling

    /// Steps a shift register that makes pseudo-random numbers.
    #[vop1(op = 88, gfx = "Cdna4")] #[vop1(op = 75, gfx = "12.5")]
    #[does(vdst = scramble(src0))]
    VPrngB32(Unary<B32>),
    /// Looks up which of four shader engines a screen rectangle falls to.
    #[vop1(op = 55, gfx = "9")]
    VScreenPartition_4seB32(Unary<B32>),
}
