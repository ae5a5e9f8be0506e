//! Arithmetic and logic on 16-bit integers. From gfx11 on, an operand is either half of a register.

use crate::define::*;

/// An operation on 16-bit integers.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::vector::Frame))]
#[with(op_sel, gfx = "10..")]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Short {
    // Sums, which saturate with `clamp`
    #[group(with(clamp))]

    /// Adds two unsigned integers.
    #[vop2(op = 38, gfx = "8,9")] #[vop3(op = 771, gfx = "10..")]
    #[mnemonic("v_add_nc_u16", gfx = "10..")] #[flags(Commutable)]
    #[does(Exact<u16>, vdst = src0 + src1)]
    VAddU16(Binary<B16>),
    /// Subtracts the second unsigned integer from the first.
    #[vop2(op = 39, gfx = "8,9")] #[vop3(op = 772, gfx = "10..")] #[mnemonic("v_sub_nc_u16", gfx = "10..")]
    #[does(Exact<u16>, vdst = src0 - src1)]
    VSubU16(Binary<B16>),
    /// Subtracts the first unsigned integer from the second.
    #[vop2(op = 40, gfx = "8,9")]
    #[does(Exact<u16>, vdst = src1 - src0)]
    VSubrevU16(Reversed<B16>),
    /// Adds two signed integers.
    #[vop3(op = 670, gfx = "9")] #[vop3(op = 781, gfx = "10..")]
    #[mnemonic("v_add_nc_i16", gfx = "10..")] #[with(op_sel)]
    #[does(Exact<i16>, vdst = src0 + src1)]
    VAddI16(Binary<B16>),
    /// Subtracts the second signed integer from the first.
    #[vop3(op = 671, gfx = "9")] #[vop3(op = 782, gfx = "10..")]
    #[mnemonic("v_sub_nc_i16", gfx = "10..")] #[with(op_sel)]
    #[does(Exact<i16>, vdst = src0 - src1)]
    VSubI16(Binary<B16>),

    // Products
    #[group(flags(Commutable))]

    /// Keeps the low 16 bits of a product.
    #[vop2(op = 41, gfx = "8,9")] #[vop3(op = 773, gfx = "10..")] #[with(clamp, gfx = "10")]
    #[does(vdst = src0 * src1)]
    VMulLoU16(Binary<B16>),
    /// Multiplies and adds unsigned integers, and keeps the destination's other half.
    #[vop3(op = 516, gfx = "9")] #[vop3(op = 832, gfx = "10")] #[vop3(op = 577, gfx = "11..")] #[with(clamp, op_sel)]
    #[does(Exact<u16>, vdst = src0 * src1 + src2)]
    VMadU16(Ternary<B16>),
    /// Multiplies and adds signed integers, and keeps the destination's other half.
    #[vop3(op = 517, gfx = "9")] #[vop3(op = 862, gfx = "10")] #[vop3(op = 595, gfx = "11..")] #[with(clamp, op_sel)]
    #[does(Exact<i16>, vdst = src0 * src1 + src2)]
    VMadI16(Ternary<B16>),
    /// Multiplies and adds unsigned integers, and clears the destination's upper half.
    #[vop3(op = 491, gfx = "8,9")] #[mnemonic("v_mad_u16", gfx = "8")] #[with(clamp)]
    #[does(Exact<u16>, vdst = src0 * src1 + src2)]
    VMadLegacyU16(Ternary<B16>),
    /// Multiplies and adds signed integers, and clears the destination's upper half.
    #[vop3(op = 492, gfx = "8,9")] #[mnemonic("v_mad_i16", gfx = "8")] #[with(clamp)]
    #[does(Exact<i16>, vdst = src0 * src1 + src2)]
    VMadLegacyI16(Ternary<B16>),
    /// Adds the whole unsigned product to a word.
    #[vop3(op = 497, gfx = "9")] #[vop3(op = 883, gfx = "10")] #[vop3(op = 601, gfx = "11..")] #[with(clamp, op_sel)]
    #[does(Exact<u32>, src0: Exact<u16>, src1: Exact<u16>, vdst = src0 * src1 + src2)]
    VMadU32U16(Ternary<B32, B16>),
    /// Adds the whole signed product to a word.
    #[vop3(op = 498, gfx = "9")] #[vop3(op = 885, gfx = "10")] #[vop3(op = 602, gfx = "11..")] #[with(clamp, op_sel)]
    #[does(Exact<i32>, src0: Exact<i16>, src1: Exact<i16>, vdst = src0 * src1 + src2)]
    VMadI32I16(Ternary<B32, B16>),

    // Minima and maxima
    #[group()]

    /// Picks the smaller signed integer.
    #[vop2(op = 50, gfx = "8,9")] #[vop3(op = 780, gfx = "10..")] #[flags(Commutable)] #[with(clamp, gfx = "10")]
    #[does(i16, vdst = src0.min(src1))]
    VMinI16(Binary<B16>),
    /// Picks the smaller unsigned integer.
    #[vop2(op = 49, gfx = "8,9")] #[vop3(op = 779, gfx = "10..")] #[flags(Commutable)] #[with(clamp, gfx = "10")]
    #[does(vdst = src0.min(src1))]
    VMinU16(Binary<B16>),
    /// Picks the larger signed integer.
    #[vop2(op = 48, gfx = "8,9")] #[vop3(op = 778, gfx = "10..")] #[flags(Commutable)] #[with(clamp, gfx = "10")]
    #[does(i16, vdst = src0.max(src1))]
    VMaxI16(Binary<B16>),
    /// Picks the larger unsigned integer.
    #[vop2(op = 47, gfx = "8,9")] #[vop3(op = 777, gfx = "10..")] #[flags(Commutable)] #[with(clamp, gfx = "10")]
    #[does(vdst = src0.max(src1))]
    VMaxU16(Binary<B16>),
    /// Picks the smallest of three signed integers.
    #[vop3(op = 501, gfx = "9")] #[vop3(op = 850, gfx = "10")] #[vop3(op = 586, gfx = "11..")] #[with(clamp, op_sel)]
    #[does(i16, vdst = src0.min(src1).min(src2))]
    VMin3I16(Ternary<B16>),
    /// Picks the smallest of three unsigned integers.
    #[vop3(op = 502, gfx = "9")] #[vop3(op = 851, gfx = "10")] #[vop3(op = 587, gfx = "11..")] #[with(clamp, op_sel)]
    #[does(vdst = src0.min(src1).min(src2))]
    VMin3U16(Ternary<B16>),
    /// Picks the largest of three signed integers.
    #[vop3(op = 504, gfx = "9")] #[vop3(op = 853, gfx = "10")] #[vop3(op = 589, gfx = "11..")] #[with(clamp, op_sel)]
    #[does(i16, vdst = src0.max(src1).max(src2))]
    VMax3I16(Ternary<B16>),
    /// Picks the largest of three unsigned integers.
    #[vop3(op = 505, gfx = "9")] #[vop3(op = 854, gfx = "10")] #[vop3(op = 590, gfx = "11..")] #[with(clamp, op_sel)]
    #[does(vdst = src0.max(src1).max(src2))]
    VMax3U16(Ternary<B16>),
    /// Picks the middle one of three signed integers.
    #[vop3(op = 507, gfx = "9")] #[vop3(op = 856, gfx = "10")] #[vop3(op = 592, gfx = "11..")] #[with(clamp, op_sel)]
    #[does(i16, vdst = median(src0, src1, src2))]
    VMed3I16(Ternary<B16>),
    /// Picks the middle one of three unsigned integers.
    #[vop3(op = 508, gfx = "9")] #[vop3(op = 857, gfx = "10")] #[vop3(op = 593, gfx = "11..")] #[with(clamp, op_sel)]
    #[does(vdst = median(src0, src1, src2))]
    VMed3U16(Ternary<B16>),

    // Logic and shifts

    /// Inverts every bit.
    #[vop1(op = 105, gfx = "11..")]
    #[does(vdst = !src0)]
    VNotB16(Unary<B16>),
    /// Keeps the bits that both sources have.
    #[vop3(op = 866, gfx = "11..")] #[flags(Commutable)]
    #[does(vdst = src0 & src1)]
    VAndB16(Binary<B16>),
    /// Keeps the bits that either source has.
    #[vop3(op = 867, gfx = "11..")] #[flags(Commutable)]
    #[does(vdst = src0 | src1)]
    VOrB16(Binary<B16>),
    /// Keeps the bits in which two sources differ.
    #[vop3(op = 868, gfx = "11..")] #[flags(Commutable)]
    #[does(vdst = src0 ^ src1)]
    VXorB16(Binary<B16>),
    /// Applies any function of three bits, given as a truth table.
    #[vop3_table(op = 563)]
    #[does(vdst = look_up(bitop3, [src0, src1, src2]))]
    VBitop3B16 {
        vdst: VReg<B16>, src0: VSrc<B16>, src1: VSrc<B16>, src2: VSrc<B16>, bitop3: TruthTable, #[text] op_sel: OpSel,
    },
    /// Applies any function of three bits, with the first source from another lane.
    #[vop3_table(op = 563, gfx = "12.5")] #[mnemonic("v_bitop3_b16")] #[without(E64)] #[overlaps(VBitop3B16)]
    #[does(vdst = look_up(bitop3, [src0, src1, src2]))]
    VBitop3B16Dpp(TableWithDpp<B16>),
    /// Shifts the second source left by the first.
    #[vop2(op = 42, gfx = "8,9")] #[vop3(op = 788, gfx = "10")] #[vop3(op = 824, gfx = "11..")]
    #[with(clamp, gfx = "10")]
    #[does(vdst = src1 << src0)]
    VLshlrevB16(Reversed<B16>),
    /// Shifts the second source right by the first, bringing in zeros.
    #[vop2(op = 43, gfx = "8,9")] #[vop3(op = 775, gfx = "10")] #[vop3(op = 825, gfx = "11..")]
    #[with(clamp, gfx = "10")]
    #[does(vdst = src1 >> src0)]
    VLshrrevB16(Reversed<B16>),
    /// Shifts the second source right by the first, keeping its sign.
    #[vop2(op = 44, gfx = "8,9")] #[vop3(op = 776, gfx = "10")] #[vop3(op = 826, gfx = "11..")]
    #[with(clamp, gfx = "10")]
    #[does(i16, vdst = src1 >> src0)]
    VAshrrevI16(Reversed<B16>),
    /// Shifts two words right by the third, and saturates them to signed bytes in one half of a whole register.
    #[vop3(op = 656, gfx = "12.5")] #[tied(vdst)]
    #[does(i32, vdst: [i8; 2], vdst = [src0, src1].map(|it| (it >> src2).clamp(-128, 127) as i8))]
    VAshrPkI8I32(Ternary<Whole<B16>, B32, B32, B32>),
    /// Shifts two words right by the third, and saturates them to unsigned bytes in one half of a whole register.
    #[vop3(op = 657, gfx = "12.5")] #[tied(vdst)]
    #[does(i32, vdst: [u8; 2], vdst = [src0, src1].map(|it| (it >> src2).clamp(0, 255) as u8))]
    VAshrPkU8I32(Ternary<Whole<B16>, B32, B32, B32>),
}
