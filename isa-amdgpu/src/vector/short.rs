//! Arithmetic and logic on 16-bit integers. From gfx11 on, an operand is either half of a register.

use crate::define::*;

/// An operation on 16-bit integers.
#[isa(Gfx)]
#[with(op_sel, gfx = "10..")]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Short {
    // Sums, which saturate with `clamp`

    /// Adds two unsigned integers.
    #[vop2(op = 0x26, gfx = "8,9")] #[vop3(op = 0x303, gfx = "10..")] #[mnemonic("v_add_nc_u16", gfx = "10..")]
    #[flags(Commutable)] #[with(clamp)]
    VAddU16(Binary<B16>),
    /// Subtracts the second unsigned integer from the first.
    #[vop2(op = 0x27, gfx = "8,9")] #[vop3(op = 0x304, gfx = "10..")] #[mnemonic("v_sub_nc_u16", gfx = "10..")]
    #[with(clamp)]
    VSubU16(Binary<B16>),
    /// Subtracts the first unsigned integer from the second.
    #[vop2(op = 0x28, gfx = "8,9")] #[with(clamp)]
    VSubrevU16(Reversed<B16>),
    /// Adds two signed integers.
    #[vop3(op = 0x29e, gfx = "9")] #[vop3(op = 0x30d, gfx = "10..")] #[mnemonic("v_add_nc_i16", gfx = "10..")]
    #[with(clamp, op_sel)]
    VAddI16(Binary<B16>),
    /// Subtracts the second signed integer from the first.
    #[vop3(op = 0x29f, gfx = "9")] #[vop3(op = 0x30e, gfx = "10..")] #[mnemonic("v_sub_nc_i16", gfx = "10..")]
    #[with(clamp, op_sel)]
    VSubI16(Binary<B16>),

    // Products

    /// Keeps the low 16 bits of a product.
    #[vop2(op = 0x29, gfx = "8,9")] #[vop3(op = 0x305, gfx = "10..")] #[flags(Commutable)] #[with(clamp, gfx = "10")]
    VMulLoU16(Binary<B16>),
    /// Multiplies and adds unsigned integers, and keeps the destination's other half.
    #[vop3(op = 0x204, gfx = "9")] #[vop3(op = 0x340, gfx = "10")] #[vop3(op = 0x241, gfx = "11..")]
    #[with(clamp, op_sel)] #[flags(Commutable)]
    VMadU16(Ternary<B16>),
    /// Multiplies and adds signed integers, and keeps the destination's other half.
    #[vop3(op = 0x205, gfx = "9")] #[vop3(op = 0x35e, gfx = "10")] #[vop3(op = 0x253, gfx = "11..")]
    #[with(clamp, op_sel)] #[flags(Commutable)]
    VMadI16(Ternary<B16>),
    /// Multiplies and adds unsigned integers, and clears the destination's upper half.
    #[vop3(op = 0x1eb, gfx = "8,9")] #[mnemonic("v_mad_u16", gfx = "8")] #[with(clamp)] #[flags(Commutable)]
    VMadLegacyU16(Ternary<B16>),
    /// Multiplies and adds signed integers, and clears the destination's upper half.
    #[vop3(op = 0x1ec, gfx = "8,9")] #[mnemonic("v_mad_i16", gfx = "8")] #[with(clamp)] #[flags(Commutable)]
    VMadLegacyI16(Ternary<B16>),
    /// Adds the whole unsigned product to a word.
    #[vop3(op = 0x1f1, gfx = "9")] #[vop3(op = 0x373, gfx = "10")] #[vop3(op = 0x259, gfx = "11..")]
    #[flags(Commutable)] #[with(clamp, op_sel)]
    VMadU32U16(Ternary<B32, B16>),
    /// Adds the whole signed product to a word.
    #[vop3(op = 0x1f2, gfx = "9")] #[vop3(op = 0x375, gfx = "10")] #[vop3(op = 0x25a, gfx = "11..")]
    #[flags(Commutable)] #[with(clamp, op_sel)]
    VMadI32I16(Ternary<B32, B16>),

    // Minima and maxima

    /// Picks the smaller signed integer.
    #[vop2(op = 0x32, gfx = "8,9")] #[vop3(op = 0x30c, gfx = "10..")] #[flags(Commutable)] #[with(clamp, gfx = "10")]
    VMinI16(Binary<B16>),
    /// Picks the smaller unsigned integer.
    #[vop2(op = 0x31, gfx = "8,9")] #[vop3(op = 0x30b, gfx = "10..")] #[flags(Commutable)] #[with(clamp, gfx = "10")]
    VMinU16(Binary<B16>),
    /// Picks the larger signed integer.
    #[vop2(op = 0x30, gfx = "8,9")] #[vop3(op = 0x30a, gfx = "10..")] #[flags(Commutable)] #[with(clamp, gfx = "10")]
    VMaxI16(Binary<B16>),
    /// Picks the larger unsigned integer.
    #[vop2(op = 0x2f, gfx = "8,9")] #[vop3(op = 0x309, gfx = "10..")] #[flags(Commutable)] #[with(clamp, gfx = "10")]
    VMaxU16(Binary<B16>),
    /// Picks the smallest of three signed integers.
    #[vop3(op = 0x1f5, gfx = "9")] #[vop3(op = 0x352, gfx = "10")] #[vop3(op = 0x24a, gfx = "11..")]
    #[with(clamp, op_sel)]
    VMin3I16(Ternary<B16>),
    /// Picks the smallest of three unsigned integers.
    #[vop3(op = 0x1f6, gfx = "9")] #[vop3(op = 0x353, gfx = "10")] #[vop3(op = 0x24b, gfx = "11..")]
    #[with(clamp, op_sel)]
    VMin3U16(Ternary<B16>),
    /// Picks the largest of three signed integers.
    #[vop3(op = 0x1f8, gfx = "9")] #[vop3(op = 0x355, gfx = "10")] #[vop3(op = 0x24d, gfx = "11..")]
    #[with(clamp, op_sel)]
    VMax3I16(Ternary<B16>),
    /// Picks the largest of three unsigned integers.
    #[vop3(op = 0x1f9, gfx = "9")] #[vop3(op = 0x356, gfx = "10")] #[vop3(op = 0x24e, gfx = "11..")]
    #[with(clamp, op_sel)]
    VMax3U16(Ternary<B16>),
    /// Picks the middle one of three signed integers.
    #[vop3(op = 0x1fb, gfx = "9")] #[vop3(op = 0x358, gfx = "10")] #[vop3(op = 0x250, gfx = "11..")]
    #[with(clamp, op_sel)]
    VMed3I16(Ternary<B16>),
    /// Picks the middle one of three unsigned integers.
    #[vop3(op = 0x1fc, gfx = "9")] #[vop3(op = 0x359, gfx = "10")] #[vop3(op = 0x251, gfx = "11..")]
    #[with(clamp, op_sel)]
    VMed3U16(Ternary<B16>),

    // Logic and shifts

    /// Inverts every bit.
    #[vop1(op = 0x69, gfx = "11..")]
    VNotB16(Unary<B16>),
    /// Keeps the bits that both sources have.
    #[vop3(op = 0x362, gfx = "11..")] #[flags(Commutable)]
    VAndB16(Binary<B16>),
    /// Keeps the bits that either source has.
    #[vop3(op = 0x363, gfx = "11..")] #[flags(Commutable)]
    VOrB16(Binary<B16>),
    /// Keeps the bits in which two sources differ.
    #[vop3(op = 0x364, gfx = "11..")] #[flags(Commutable)]
    VXorB16(Binary<B16>),
    /// Applies any function of three bits, given as a truth table.
    #[vop3_table(op = 0x233)]
    VBitop3B16 {
        vdst: VReg<B16>, src0: VSrc<B16>, src1: VSrc<B16>, src2: VSrc<B16>, bitop3: TruthTable, #[text] op_sel: OpSel,
    },
    /// Shifts the second source left by the first.
    #[vop2(op = 0x2a, gfx = "8,9")] #[vop3(op = 0x314, gfx = "10")] #[vop3(op = 0x338, gfx = "11..")]
    #[with(clamp, gfx = "10")]
    VLshlrevB16(Reversed<B16>),
    /// Shifts the second source right by the first, bringing in zeros.
    #[vop2(op = 0x2b, gfx = "8,9")] #[vop3(op = 0x307, gfx = "10")] #[vop3(op = 0x339, gfx = "11..")]
    #[with(clamp, gfx = "10")]
    VLshrrevB16(Reversed<B16>),
    /// Shifts the second source right by the first, keeping its sign.
    #[vop2(op = 0x2c, gfx = "8,9")] #[vop3(op = 0x308, gfx = "10")] #[vop3(op = 0x33a, gfx = "11..")]
    #[with(clamp, gfx = "10")]
    VAshrrevI16(Reversed<B16>),
}
