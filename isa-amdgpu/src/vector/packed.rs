//! Arithmetic on registers that hold several values: pairs, mixed precisions and dot products.

use crate::define::*;

/// An operation on packed values.
#[isa(Gfx)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Packed {
    // Pairs of 16-bit integers, which saturate with `clamp`

    /// Adds two pairs of signed integers.
    #[vop3p(op = 0x2, gfx = "9..")] #[flags(Commutable)]
    VPkAddI16(PackedBinary<B32>),
    /// Adds two pairs of unsigned integers.
    #[vop3p(op = 0xa, gfx = "9..")] #[flags(Commutable)]
    VPkAddU16(PackedBinary<B32>),
    /// Subtracts a pair of signed integers from another.
    #[vop3p(op = 0x3, gfx = "9..")]
    VPkSubI16(PackedBinary<B32>),
    /// Subtracts a pair of unsigned integers from another.
    #[vop3p(op = 0xb, gfx = "9..")]
    VPkSubU16(PackedBinary<B32>),
    /// Keeps the low 16 bits of two products.
    #[vop3p(op = 0x1, gfx = "9..")] #[flags(Commutable)]
    VPkMulLoU16(PackedBinary<B32>),
    /// Multiplies and adds pairs of signed integers.
    #[vop3p(op = 0x0, gfx = "9..")] #[flags(Commutable)] #[without(dpp)]
    VPkMadI16(PackedTernary<B32>),
    /// Multiplies and adds pairs of unsigned integers.
    #[vop3p(op = 0x9, gfx = "9..")] #[flags(Commutable)] #[without(dpp)]
    VPkMadU16(PackedTernary<B32>),
    /// Picks the smaller signed integer in each half.
    #[vop3p(op = 0x8, gfx = "9..")] #[flags(Commutable)]
    VPkMinI16(PackedBinary<B32>),
    /// Picks the smaller unsigned integer in each half.
    #[vop3p(op = 0xd, gfx = "9..")] #[flags(Commutable)]
    VPkMinU16(PackedBinary<B32>),
    /// Picks the larger signed integer in each half.
    #[vop3p(op = 0x7, gfx = "9..")] #[flags(Commutable)]
    VPkMaxI16(PackedBinary<B32>),
    /// Picks the larger unsigned integer in each half.
    #[vop3p(op = 0xc, gfx = "9..")] #[flags(Commutable)]
    VPkMaxU16(PackedBinary<B32>),
    /// Shifts each half of the second source left by that half of the first.
    #[vop3p(op = 0x4, gfx = "9..")]
    VPkLshlrevB16(PackedBinary<B32, VSrc<B32>>),
    /// Shifts each half of the second source right by that half of the first, bringing in zeros.
    #[vop3p(op = 0x5, gfx = "9..")]
    VPkLshrrevB16(PackedBinary<B32, VSrc<B32>>),
    /// Shifts each half of the second source right by that half of the first, keeping its sign.
    #[vop3p(op = 0x6, gfx = "9..")]
    VPkAshrrevI16(PackedBinary<B32, VSrc<B32>>),

    // Pairs of 16-bit floats

    /// Adds two pairs of halves.
    #[vop3p(op = 0xf, gfx = "9..")] #[flags(Commutable)] #[uses(MODE)]
    VPkAddF16(PackedBinary<PkF16>),
    /// Multiplies two pairs of halves.
    #[vop3p(op = 0x10, gfx = "9..")] #[flags(Commutable)] #[uses(MODE)]
    VPkMulF16(PackedBinary<PkF16>),
    /// Multiplies and adds pairs of halves, each with one rounding.
    #[vop3p(op = 0xe, gfx = "9..")] #[flags(Commutable)] #[uses(MODE)] #[without(dpp)]
    VPkFmaF16(PackedTernary<PkF16>),
    /// Adds two products to the destination's halves, each with one rounding.
    #[vop2(op = 0x3c, gfx = "Cdna, 10..")] #[uses(MODE)] #[with(clamp, omod)] #[with(Sdwa, gfx = "9")]
    #[without(E64, E64Dpp, E64Dpp8, gfx = "10..")] #[without(dpp, gfx = "11..")]
    VPkFmacF16(Accumulate<PkF16, Narrowed<PkF16, SplatF16>>),
    /// Picks the smaller float in each half, and a number before a NaN.
    #[vop3p(op = 0x11, gfx = "9..=11")] #[vop3p(op = 0x1b, gfx = "12")] #[rename("v_pk_min_num_f16", gfx = "12")]
    #[flags(Commutable)] #[uses(MODE)]
    VPkMinF16(PackedBinary<PkF16>),
    /// Picks the larger float in each half, and a number before a NaN.
    #[vop3p(op = 0x12, gfx = "9..=11")] #[vop3p(op = 0x1c, gfx = "12")] #[rename("v_pk_max_num_f16", gfx = "12")]
    #[flags(Commutable)] #[uses(MODE)]
    VPkMaxF16(PackedBinary<PkF16>),
    /// Picks the smaller float in each half, or a NaN if there is one.
    #[vop3p(op = 0x1d, gfx = "12")] #[flags(Commutable)]
    VPkMinimumF16(PackedBinary<PkF16>),
    /// Picks the larger float in each half, or a NaN if there is one.
    #[vop3p(op = 0x1e, gfx = "12")] #[flags(Commutable)]
    VPkMaximumF16(PackedBinary<PkF16>),
    /// Picks the smallest of three floats in each half, or a NaN if there is one.
    #[vop3p(op = 0x1b, gfx = "Cdna4")] #[flags(Commutable)] #[uses(MODE)]
    VPkMinimum3F16(PackedTernary<PkF16>),
    /// Picks the largest of three floats in each half, or a NaN if there is one.
    #[vop3p(op = 0x1c, gfx = "Cdna4")] #[flags(Commutable)] #[uses(MODE)]
    VPkMaximum3F16(PackedTernary<PkF16>),

    // Pairs of 32-bit values, in two registers

    /// Adds two pairs of floats.
    #[vop3p(op = 0x32, gfx = "Cdna2")] #[flags(Commutable)] #[uses(MODE)]
    VPkAddF32(PackedBinary<Regs<F32, 2>>),
    /// Multiplies two pairs of floats.
    #[vop3p(op = 0x31, gfx = "Cdna2")] #[flags(Commutable)] #[uses(MODE)]
    VPkMulF32(PackedBinary<Regs<F32, 2>>),
    /// Multiplies and adds pairs of floats, each with one rounding.
    #[vop3p(op = 0x30, gfx = "Cdna2")] #[flags(Commutable)] #[uses(MODE)]
    VPkFmaF32(PackedTernary<Regs<F32, 2>>),
    /// Builds a pair from one word of each source.
    #[vop3p(op = 0x33, gfx = "Cdna2")] #[flags(Commutable)]
    VPkMovB32(PackedBinary<Regs<B32, 2>>),

    // Mixed precisions

    /// Multiplies and adds floats or halves with one rounding, to a float.
    #[vop3p(op = 0x20, gfx = "FmaMix")] #[flags(Commutable)] #[uses(MODE)]
    VFmaMixF32(Mixed),
    /// Multiplies and adds floats or halves with one rounding, into the destination's lower half.
    #[vop3p(op = 0x21, gfx = "FmaMix")] #[flags(Commutable)] #[uses(MODE)] #[tied(vdst)]
    VFmaMixloF16(Mixed),
    /// Multiplies and adds floats or halves with one rounding, into the destination's upper half.
    #[vop3p(op = 0x22, gfx = "FmaMix")] #[flags(Commutable)] #[uses(MODE)] #[tied(vdst)]
    VFmaMixhiF16(Mixed),
    /// Multiplies, rounds and adds floats or halves, to a float.
    #[vop3p(op = 0x20, gfx = "MadMix")] #[flags(Commutable)] #[uses(MODE)]
    VMadMixF32(Mixed),
    /// Multiplies, rounds and adds floats or halves, into the destination's lower half.
    #[vop3p(op = 0x21, gfx = "MadMix")] #[flags(Commutable)] #[uses(MODE)] #[tied(vdst)]
    VMadMixloF16(Mixed),
    /// Multiplies, rounds and adds floats or halves, into the destination's upper half.
    #[vop3p(op = 0x22, gfx = "MadMix")] #[flags(Commutable)] #[uses(MODE)] #[tied(vdst)]
    VMadMixhiF16(Mixed),

    // Dot products, added to the third source

    /// Adds the products of two pairs of halves to a float.
    #[vop3p(op = 0x23, gfx = "9 & Dot")] #[vop3p(op = 0x13, gfx = "10.. & Dot")] #[flags(Commutable)] #[uses(MODE)]
    #[check(rules::halves_in_order, gfx = "Cdna3")]
    VDot2F32F16(PackedTernary<F32, PkF16>),
    /// Adds the products of two pairs of brain floats to a float.
    #[vop3p(op = 0x1a, gfx = "Cdna4, 11..")] #[flags(Commutable)] #[uses(MODE)]
    #[check(rules::halves_in_order, gfx = "Cdna3")]
    VDot2F32Bf16(PackedTernary<F32, PkBf16>),
    /// Adds the products of two pairs of halves to a half.
    #[vop3(op = 0x266, gfx = "11..")] #[uses(MODE)] #[with(op_sel)] #[check(rules::whole_factors)]
    VDot2F16F16(Ternary<F16, PkF16>),
    /// Adds the products of two pairs of brain floats to a brain float.
    #[vop3(op = 0x267, gfx = "11..")] #[uses(MODE)] #[with(op_sel)] #[check(rules::whole_factors)]
    VDot2Bf16Bf16(Ternary<Bf16, PkBf16>),
    /// Adds the products of two pairs of signed 16-bit integers to a word.
    #[vop3p(op = 0x26, gfx = "9 & SignedDot")] #[vop3p(op = 0x14, gfx = "10 & SignedDot")] #[flags(Commutable)]
    #[check(rules::halves_in_order, gfx = "Cdna3")]
    VDot2I32I16(PackedTernary<B32>),
    /// Adds the products of two pairs of unsigned 16-bit integers to a word.
    #[vop3p(op = 0x27, gfx = "9 & SignedDot")] #[vop3p(op = 0x15, gfx = "10 & SignedDot")] #[flags(Commutable)]
    #[check(rules::halves_in_order, gfx = "Cdna3")]
    VDot2U32U16(PackedTernary<B32>),
    /// Adds the products of four pairs of signed bytes to a word.
    #[vop3p(op = 0x28, gfx = "9 & SignedDot")] #[vop3p(op = 0x16, gfx = "10 & SignedDot")]
    VDot4I32I8(NarrowDot),
    /// Adds the products of four pairs of unsigned bytes to a word.
    #[vop3p(op = 0x29, gfx = "9 & Dot")] #[vop3p(op = 0x17, gfx = "10.. & Dot")]
    VDot4U32U8(NarrowDot),
    /// Adds the products of four pairs of bytes to a word; `neg_lo` makes a source signed.
    #[vop3p(op = 0x16, gfx = "11..")] #[alias("v_dot4_i32_i8")]
    VDot4I32Iu8(NarrowDot),
    /// Adds the products of eight pairs of signed nibbles to a word.
    #[vop3p(op = 0x2a, gfx = "9 & SignedDot")] #[vop3p(op = 0x18, gfx = "10 & SignedDot")]
    VDot8I32I4(NarrowDot),
    /// Adds the products of eight pairs of unsigned nibbles to a word.
    #[vop3p(op = 0x2b, gfx = "9 & Dot")] #[vop3p(op = 0x19, gfx = "10.. & Dot")]
    VDot8U32U4(NarrowDot),
    /// Adds the products of eight pairs of nibbles to a word; `neg_lo` makes a source signed.
    #[vop3p(op = 0x18, gfx = "11..")] #[alias("v_dot8_i32_i4")]
    VDot8I32Iu4(NarrowDot),
    /// Adds the products of four pairs of 8-bit floats, {pair}, to a float.
    #[each(pair: Fp8Bf8 "E4M3 times E5M2", Bf8Fp8 "E5M2 times E4M3", Fp8Fp8 "all E4M3", Bf8Bf8 "all E5M2")]
    #[vop3p(op = 0x24 + pair, gfx = "12")] #[uses(MODE)] #[check(rules::only_addend_negated)]
    #[check(rules::dpp_vector_sources)]
    VDot4F32Pair {
        vdst: VReg<F32>, src0: Src0<B32>, src1: VSrc<B32>, src2: VSrc<F32>, neg_lo: PerSource, neg_hi: PerSource,
        #[forms] form: PackedForm,
    },

    // Dot products, added to the destination

    /// Adds the products of two pairs of halves to the destination.
    #[vop2(op = 0x37, gfx = "Cdna")] #[vop2(op = 0x2, gfx = "10.. & AccumulatingDot")]
    #[rename("v_dot2acc_f32_f16", gfx = "11..")] #[flags(Commutable)] #[uses(MODE)] #[with(clamp, omod)]
    #[without(E64, E64Dpp, E64Dpp8, gfx = "10..")]
    VDot2cF32F16(Accumulate<F32, PkF16>),
    /// Adds the products of two pairs of brain floats to the destination.
    #[vop2(op = 0x16, gfx = "Cdna4")] #[flags(Commutable)] #[uses(MODE)] #[with(clamp, omod)]
    VDot2cF32Bf16(Accumulate<F32, PkBf16>),
    /// Adds the products of two pairs of signed 16-bit integers to the destination.
    #[vop2(op = 0x38, gfx = "Cdna")] #[flags(Commutable)] #[with(clamp)]
    VDot2cI32I16(Accumulate<B32>),
    /// Adds the products of four pairs of signed bytes to the destination.
    #[vop2(op = 0x39, gfx = "Cdna")] #[vop2(op = 0xd, gfx = "10 & AccumulatingDot")] #[flags(Commutable)] #[with(clamp)]
    #[without(E64, E64Dpp, E64Dpp8, gfx = "10..")]
    VDot4cI32I8(Accumulate<B32>),
    /// Adds the products of eight pairs of signed nibbles to the destination.
    #[vop2(op = 0x3a, gfx = "Cdna")] #[flags(Commutable)] #[with(clamp)]
    VDot8cI32I4(Accumulate<B32>),
}
