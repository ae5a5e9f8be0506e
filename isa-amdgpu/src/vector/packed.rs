//! Arithmetic on registers that hold several values: pairs, mixed precisions and dot products.

use crate::define::*;

/// An operation on packed values.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::vector::Frame))]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Packed {
    // Pairs of 16-bit integers, which saturate with `clamp`

    /// Adds two pairs of signed integers.
    #[vop3p(op = 2, gfx = "9..")] #[flags(Commutable)]
    #[does(Each<Exact<i16>>, vdst = src0 + src1)]
    VPkAddI16(PackedBinary<B32>),
    /// Adds two pairs of unsigned integers.
    #[vop3p(op = 10, gfx = "9..")] #[flags(Commutable)]
    #[does(Each<Exact<u16>>, vdst = src0 + src1)]
    VPkAddU16(PackedBinary<B32>),
    /// Subtracts a pair of signed integers from another.
    #[vop3p(op = 3, gfx = "9..")]
    #[does(Each<Exact<i16>>, vdst = src0 - src1)]
    VPkSubI16(PackedBinary<B32>),
    /// Subtracts a pair of unsigned integers from another.
    #[vop3p(op = 11, gfx = "9..")]
    #[does(Each<Exact<u16>>, vdst = src0 - src1)]
    VPkSubU16(PackedBinary<B32>),
    /// Keeps the low 16 bits of two products.
    #[vop3p(op = 1, gfx = "9..")] #[flags(Commutable)]
    #[does(Each<u16>, vdst = src0 * src1)]
    VPkMulLoU16(PackedBinary<B32>),
    /// Multiplies and adds pairs of signed integers.
    #[vop3p(op = 0, gfx = "9..")] #[flags(Commutable)] #[without(dpp)]
    #[does(Each<Exact<i16>>, vdst = src0 * src1 + src2)]
    VPkMadI16(PackedTernary<B32>),
    /// Multiplies and adds pairs of unsigned integers.
    #[vop3p(op = 9, gfx = "9..")] #[flags(Commutable)] #[without(dpp)]
    #[does(Each<Exact<u16>>, vdst = src0 * src1 + src2)]
    VPkMadU16(PackedTernary<B32>),
    /// Picks the smaller signed integer in each half.
    #[vop3p(op = 8, gfx = "9..")] #[flags(Commutable)]
    #[does(Each<i16>, vdst = src0.min(src1))]
    VPkMinI16(PackedBinary<B32>),
    /// Picks the smaller unsigned integer in each half.
    #[vop3p(op = 13, gfx = "9..")] #[flags(Commutable)]
    #[does(Each<u16>, vdst = src0.min(src1))]
    VPkMinU16(PackedBinary<B32>),
    /// Picks the larger signed integer in each half.
    #[vop3p(op = 7, gfx = "9..")] #[flags(Commutable)]
    #[does(Each<i16>, vdst = src0.max(src1))]
    VPkMaxI16(PackedBinary<B32>),
    /// Picks the larger unsigned integer in each half.
    #[vop3p(op = 12, gfx = "9..")] #[flags(Commutable)]
    #[does(Each<u16>, vdst = src0.max(src1))]
    VPkMaxU16(PackedBinary<B32>),
    /// Picks the smallest of three signed integers in each half.
    #[vop3p(op = 49, gfx = "12.5")] #[flags(Commutable)]
    #[does(Each<i16>, vdst = src0.min(src1).min(src2))]
    VPkMin3I16(PackedIntegers),
    /// Picks the smallest of three unsigned integers in each half.
    #[vop3p(op = 50, gfx = "12.5")] #[flags(Commutable)]
    #[does(Each<u16>, vdst = src0.min(src1).min(src2))]
    VPkMin3U16(PackedIntegers),
    /// Picks the largest of three signed integers in each half.
    #[vop3p(op = 47, gfx = "12.5")] #[flags(Commutable)]
    #[does(Each<i16>, vdst = src0.max(src1).max(src2))]
    VPkMax3I16(PackedIntegers),
    /// Picks the largest of three unsigned integers in each half.
    #[vop3p(op = 48, gfx = "12.5")] #[flags(Commutable)]
    #[does(Each<u16>, vdst = src0.max(src1).max(src2))]
    VPkMax3U16(PackedIntegers),
    /// Adds two signed integers in each half, and picks the smaller of the sum and the third.
    #[vop3p(op = 45, gfx = "12.5")] #[flags(Commutable)]
    #[does(Each<i16>, vdst = src0.saturating_add(src1).min(src2); if CLAMP { vdst = vdst.max(0) })]
    VPkAddMinI16(PackedIntegers),
    /// Adds two unsigned integers in each half, and picks the smaller of the sum and the third.
    #[vop3p(op = 46, gfx = "12.5")] #[flags(Commutable)]
    #[does(Each<u16>, vdst = src0.saturating_add(src1).min(src2))]
    VPkAddMinU16(PackedIntegers),
    /// Adds two signed integers in each half, and picks the larger of the sum and the third.
    #[vop3p(op = 20, gfx = "12.5")] #[flags(Commutable)]
    #[does(Each<i16>, vdst = src0.saturating_add(src1).max(src2); if CLAMP { vdst = vdst.max(0) })]
    VPkAddMaxI16(PackedIntegers),
    /// Adds two unsigned integers in each half, and picks the larger of the sum and the third.
    #[vop3p(op = 21, gfx = "12.5")] #[flags(Commutable)]
    #[does(Each<u16>, vdst = src0.saturating_add(src1).max(src2))]
    VPkAddMaxU16(PackedIntegers),
    /// Shifts each half of the second source left by that half of the first.
    #[vop3p(op = 4, gfx = "9..")]
    #[does(Each<u16>, vdst = src1 << src0)]
    VPkLshlrevB16(PackedBinary<B32, VSrc<B32>>),
    /// Shifts each half of the second source right by that half of the first, bringing in zeros.
    #[vop3p(op = 5, gfx = "9..")]
    #[does(Each<u16>, vdst = src1 >> src0)]
    VPkLshrrevB16(PackedBinary<B32, VSrc<B32>>),
    /// Shifts each half of the second source right by that half of the first, keeping its sign.
    #[vop3p(op = 6, gfx = "9..")]
    #[does(Each<i16>, vdst = src1 >> src0)]
    VPkAshrrevI16(PackedBinary<B32, VSrc<B32>>),

    // Pairs of 16-bit floats

    /// Adds two pairs of halves.
    #[vop3p(op = 15, gfx = "9..")] #[flags(Commutable)] #[uses(MODE)]
    #[does(Each<F16>, vdst = src0 + src1)]
    VPkAddF16(PackedBinary<PkF16>),
    /// Multiplies two pairs of halves.
    #[vop3p(op = 16, gfx = "9..")] #[flags(Commutable)] #[uses(MODE)]
    #[does(Each<F16>, vdst = src0 * src1)]
    VPkMulF16(PackedBinary<PkF16>),
    /// Multiplies and adds pairs of halves, each with one rounding.
    #[vop3p(op = 14, gfx = "9..")] #[flags(Commutable)] #[uses(MODE)] #[without(dpp)]
    #[does(Each<F16>, vdst = src0.mul_add(src1, src2))]
    VPkFmaF16(PackedTernary<PkF16>),
    /// Adds two products to the destination's halves, each with one rounding.
    #[vop2(op = 60, gfx = "Cdna, 10..")] #[uses(MODE)] #[with(clamp, omod)] #[with(Sdwa, gfx = "9")]
    #[without(E64, E64Dpp, E64Dpp8, gfx = "10..")] #[without(dpp, gfx = "11..")]
    #[does(Each<F16>, vdst = src0.mul_add(src1, vdst))]
    VPkFmacF16(Accumulate<PkF16, Narrowed<PkF16, SplatF16>>),
    /// Picks the smaller float in each half, and a number before a NaN.
    #[vop3p(op = 17, gfx = "9..=11")] #[vop3p(op = 27, gfx = "12")]
    #[rename("v_pk_min_num_f16", gfx = "12")] #[flags(Commutable)] #[uses(MODE)]
    #[does(Each<F16>, vdst = src0.min(src1))]
    VPkMinF16(PackedBinary<PkF16>),
    /// Picks the larger float in each half, and a number before a NaN.
    #[vop3p(op = 18, gfx = "9..=11")] #[vop3p(op = 28, gfx = "12")]
    #[rename("v_pk_max_num_f16", gfx = "12")] #[flags(Commutable)] #[uses(MODE)]
    #[does(Each<F16>, vdst = src0.max(src1))]
    VPkMaxF16(PackedBinary<PkF16>),
    /// Picks the smaller float in each half, or a NaN if there is one.
    #[vop3p(op = 29, gfx = "12")] #[flags(Commutable)]
    #[does(Each<F16>, vdst = src0.minimum(src1))]
    VPkMinimumF16(PackedBinary<PkF16>),
    /// Picks the larger float in each half, or a NaN if there is one.
    #[vop3p(op = 30, gfx = "12")] #[flags(Commutable)]
    #[does(Each<F16>, vdst = src0.maximum(src1))]
    VPkMaximumF16(PackedBinary<PkF16>),
    /// Picks the smallest of three floats in each half, or a NaN if there is one.
    #[vop3p(op = 27, gfx = "Cdna4")] #[vop3p(op = 54, gfx = "12.5")] #[flags(Commutable)] #[uses(MODE)] #[without(dpp)]
    #[does(Each<F16>, vdst = src0.minimum(src1).minimum(src2))]
    VPkMinimum3F16(PackedTernary<PkF16>),
    /// Picks the largest of three floats in each half, or a NaN if there is one.
    #[vop3p(op = 28, gfx = "Cdna4")] #[vop3p(op = 55, gfx = "12.5")] #[flags(Commutable)] #[uses(MODE)] #[without(dpp)]
    #[does(Each<F16>, vdst = src0.maximum(src1).maximum(src2))]
    VPkMaximum3F16(PackedTernary<PkF16>),
    /// Picks the smallest of three floats in each half, and a number before a NaN.
    #[vop3p(op = 56, gfx = "12.5")] #[flags(Commutable)] #[uses(MODE)] #[without(dpp)]
    #[does(Each<F16>, vdst = src0.min(src1).min(src2))]
    VPkMin3NumF16(PackedTernary<PkF16>),
    /// Picks the largest of three floats in each half, and a number before a NaN.
    #[vop3p(op = 57, gfx = "12.5")] #[flags(Commutable)] #[uses(MODE)] #[without(dpp)]
    #[does(Each<F16>, vdst = src0.max(src1).max(src2))]
    VPkMax3NumF16(PackedTernary<PkF16>),

    // Pairs of 32-bit values, in two registers
    #[group(flags(Commutable))]

    /// Adds two pairs of floats.
    #[vop3p(op = 50, gfx = "Cdna2")] #[vop3p(op = 41, gfx = "12.5")] #[uses(MODE)]
    #[check(rules::low_word_of_scalars, gfx = "12.5")]
    #[does(Each<F32>, vdst = src0 + src1)]
    VPkAddF32(PackedBinary<Regs<F32, 2>>),
    /// Multiplies two pairs of floats.
    #[vop3p(op = 49, gfx = "Cdna2")] #[vop3p(op = 40, gfx = "12.5")] #[uses(MODE)]
    #[check(rules::low_word_of_scalars, gfx = "12.5")]
    #[does(Each<F32>, vdst = src0 * src1)]
    VPkMulF32(PackedBinary<Regs<F32, 2>>),
    /// Multiplies and adds pairs of floats, each with one rounding.
    #[vop3p(op = 48, gfx = "Cdna2")] #[vop3p(op = 31, gfx = "12.5")] #[uses(MODE)]
    #[check(rules::low_word_of_scalars, gfx = "12.5")] #[without(dpp)]
    #[does(Each<F32>, vdst = src0.mul_add(src1, src2))]
    VPkFmaF32(PackedTernary<Regs<F32, 2>>),
    /// Builds a pair from one word of each source.
    #[vop3p(op = 51, gfx = "Cdna2")]
    #[does([u32; 2], vdst = [src0[0], src1[0]])]
    VPkMovB32(PackedBinary<Regs<B32, 2>>),

    // Mixed precisions
    #[group(flags(Commutable), uses(MODE))]

    /// Multiplies and adds floats or halves with one rounding, to a float.
    #[vop3p(op = 32, gfx = "FmaMix")]
    #[does(Widened<F16>, vdst: F32, vdst = src0.mul_add(src1, src2))]
    VFmaMixF32(Mixed),
    /// Multiplies and adds floats or halves with one rounding, into the destination's lower half.
    #[vop3p(op = 33, gfx = "FmaMix")] #[tied(vdst)]
    #[does(Widened<F16>, vdst: Lower<F16>, vdst = src0.mul_add(src1, src2).convert())]
    VFmaMixloF16(Mixed),
    /// Multiplies and adds floats or halves with one rounding, into the destination's upper half.
    #[vop3p(op = 34, gfx = "FmaMix")] #[tied(vdst)]
    #[does(Widened<F16>, vdst: Upper<F16>, vdst = src0.mul_add(src1, src2).convert())]
    VFmaMixhiF16(Mixed),
    /// Multiplies, rounds and adds floats or halves, to a float.
    #[vop3p(op = 32, gfx = "MadMix")]
    #[does(Widened<F16>, vdst: F32, vdst = src0.mad(src1, src2))]
    VMadMixF32(Mixed),
    /// Multiplies, rounds and adds floats or halves, into the destination's lower half.
    #[vop3p(op = 33, gfx = "MadMix")] #[tied(vdst)]
    #[does(Widened<F16>, vdst: Lower<F16>, vdst = src0.mad(src1, src2).convert())]
    VMadMixloF16(Mixed),
    /// Multiplies, rounds and adds floats or halves, into the destination's upper half.
    #[vop3p(op = 34, gfx = "MadMix")] #[tied(vdst)]
    #[does(Widened<F16>, vdst: Upper<F16>, vdst = src0.mad(src1, src2).convert())]
    VMadMixhiF16(Mixed),

    // Dot products, added to the third source
    #[group()]

    /// Adds the products of two pairs of halves to a float.
    #[vop3p(op = 35, gfx = "9 & Dot")] #[vop3p(op = 19, gfx = "10..=12.0 & Dot")]
    #[flags(Commutable)] #[uses(MODE)] #[check(rules::halves_in_order, gfx = "Cdna3")] #[fact(Special::Dot)]
    #[does(vdst = src2.plus_dot(src0, src1))]
    VDot2F32F16(PackedTernary<F32, PkF16>),
    /// Adds the products of two pairs of bf16 values to a float.
    #[vop3p(op = 26, gfx = "Cdna4, 11..=12.0")]
    #[flags(Commutable)] #[uses(MODE)] #[check(rules::halves_in_order, gfx = "Cdna3")] #[fact(Special::Dot)]
    #[does(vdst = src2.plus_dot(src0, src1))]
    VDot2F32Bf16(PackedTernary<F32, PkBf16>),
    /// Adds the products of two pairs of halves to a half.
    #[vop3(op = 614, gfx = "11..=12.0")] #[uses(MODE)] #[with(op_sel)] #[check(rules::whole_factors)]
    #[fact(Special::Dot)]
    #[does(vdst = src2.plus_dot(src0, src1))]
    VDot2F16F16(Ternary<F16, PkF16>),
    /// Adds the products of two pairs of bf16 values to a bf16 value.
    #[vop3(op = 615, gfx = "11..=12.0")] #[uses(MODE)] #[with(op_sel)] #[check(rules::whole_factors)]
    #[fact(Special::Dot)]
    #[does(vdst = src2.plus_dot(src0, src1))]
    VDot2Bf16Bf16(Ternary<Bf16, PkBf16>),
    /// Adds the products of two pairs of signed 16-bit integers to a word.
    #[vop3p(op = 38, gfx = "9 & SignedDot")] #[vop3p(op = 20, gfx = "10 & SignedDot")]
    #[flags(Commutable)] #[check(rules::halves_in_order, gfx = "Cdna3")] #[fact(Special::Dot)]
    #[does(Exact<i32>, src0: [i16; 2], src1: [i16; 2], vdst = dot(src0, src1) + src2)]
    VDot2I32I16(PackedTernary<B32>),
    /// Adds the products of two pairs of unsigned 16-bit integers to a word.
    #[vop3p(op = 39, gfx = "9 & SignedDot")] #[vop3p(op = 21, gfx = "10 & SignedDot")]
    #[flags(Commutable)] #[check(rules::halves_in_order, gfx = "Cdna3")] #[fact(Special::Dot)]
    #[does(Exact<u32>, src0: [u16; 2], src1: [u16; 2], vdst = dot(src0, src1) + src2)]
    VDot2U32U16(PackedTernary<B32>),
    /// Adds the products of four pairs of signed bytes to a word.
    #[vop3p(op = 40, gfx = "9 & SignedDot")] #[vop3p(op = 22, gfx = "10 & SignedDot")] #[fact(Special::Dot)]
    #[does(Exact<i32>, src0: [i8; 4], src1: [i8; 4], vdst = dot(src0, src1) + src2)]
    VDot4I32I8(NarrowDot),
    /// Adds the products of four pairs of unsigned bytes to a word.
    #[vop3p(op = 41, gfx = "9 & Dot")] #[vop3p(op = 23, gfx = "10.. & Dot")] #[fact(Special::Dot)]
    #[does(Exact<u32>, src0: [u8; 4], src1: [u8; 4], vdst = dot(src0, src1) + src2)]
    VDot4U32U8(NarrowDot),
    /// Adds the products of four pairs of bytes to a word; `neg_lo` makes a source signed.
    #[vop3p(op = 22, gfx = "11..")] #[alias("v_dot4_i32_i8")] #[fact(Special::Dot)]
    #[does(Exact<i32>, src0: [u8; 4], src1: [u8; 4], vdst = dot(parts(src0, neg_lo[0]), parts(src1, neg_lo[1])) + src2)]
    VDot4I32Iu8(NarrowDot),
    /// Adds the products of eight pairs of signed nibbles to a word.
    #[vop3p(op = 42, gfx = "9 & SignedDot")] #[vop3p(op = 24, gfx = "10 & SignedDot")] #[fact(Special::Dot)]
    #[does([Bits<4>; 8], vdst: Exact<i32>, src2: Exact<i32>, vdst = dot(parts(src0, true), parts(src1, true)) + src2)]
    VDot8I32I4(NarrowDot),
    /// Adds the products of eight pairs of unsigned nibbles to a word.
    #[vop3p(op = 43, gfx = "9 & Dot")] #[vop3p(op = 25, gfx = "10.. & Dot")] #[fact(Special::Dot)]
    #[does([Bits<4>; 8], vdst: Exact<u32>, src2: Exact<u32>, vdst = dot(src0, src1) + src2)]
    VDot8U32U4(NarrowDot),
    /// Adds the products of eight pairs of nibbles to a word; `neg_lo` makes a source signed.
    #[vop3p(op = 24, gfx = "11..")] #[alias("v_dot8_i32_i4")] #[fact(Special::Dot)]
    #[does(
        [Bits<4>; 8], vdst: Exact<i32>, src2: Exact<i32>,
        vdst = dot(parts(src0, neg_lo[0]), parts(src1, neg_lo[1])) + src2
    )]
    VDot8I32Iu4(NarrowDot),

    // Dot products of 8-bit floats, added to the third source
    #[group(uses(MODE), check(rules::only_addend_negated), check(rules::dpp_vector_sources))]

    /// Adds the products of four pairs of 8-bit floats, E4M3 times E5M2, to a float.
    #[vop3p(op = 36, gfx = "12.0")] #[fact(Special::Dot)]
    #[does(src0: [Fp8; 4], src1: [Bf8; 4], vdst = src2.plus_dot(src0, src1))]
    VDot4F32Fp8Bf8 {
        vdst: VReg<F32>, src0: Src0<B32>, src1: VSrc<B32>, src2: VSrc<F32>, neg_lo: PerSource, neg_hi: PerSource,
        #[forms] form: PackedForm,
    },
    /// Adds the products of four pairs of 8-bit floats, E5M2 times E4M3, to a float.
    #[vop3p(op = 37, gfx = "12.0")] #[fact(Special::Dot)]
    #[does(src0: [Bf8; 4], src1: [Fp8; 4], vdst = src2.plus_dot(src0, src1))]
    VDot4F32Bf8Fp8 {
        vdst: VReg<F32>, src0: Src0<B32>, src1: VSrc<B32>, src2: VSrc<F32>, neg_lo: PerSource, neg_hi: PerSource,
        #[forms] form: PackedForm,
    },
    /// Adds the products of four pairs of 8-bit floats, all E4M3, to a float.
    #[vop3p(op = 38, gfx = "12.0")] #[fact(Special::Dot)]
    #[does(src0: [Fp8; 4], src1: [Fp8; 4], vdst = src2.plus_dot(src0, src1))]
    VDot4F32Fp8Fp8 {
        vdst: VReg<F32>, src0: Src0<B32>, src1: VSrc<B32>, src2: VSrc<F32>, neg_lo: PerSource, neg_hi: PerSource,
        #[forms] form: PackedForm,
    },
    /// Adds the products of four pairs of 8-bit floats, all E5M2, to a float.
    #[vop3p(op = 39, gfx = "12.0")] #[fact(Special::Dot)]
    #[does(src0: [Bf8; 4], src1: [Bf8; 4], vdst = src2.plus_dot(src0, src1))]
    VDot4F32Bf8Bf8 {
        vdst: VReg<F32>, src0: Src0<B32>, src1: VSrc<B32>, src2: VSrc<F32>, neg_lo: PerSource, neg_hi: PerSource,
        #[forms] form: PackedForm,
    },

    // Dot products, added to the destination
    #[group(flags(Commutable), with(clamp))]

    /// Adds the products of two pairs of halves to the destination.
    #[vop2(op = 55, gfx = "Cdna")] #[vop2(op = 2, gfx = "10.. & AccumulatingDot")]
    #[rename("v_dot2acc_f32_f16", gfx = "11..")] #[uses(MODE)] #[with(omod)]
    #[without(E64, E64Dpp, E64Dpp8, gfx = "10..")] #[fact(Special::Dot)]
    #[does(vdst = vdst.plus_dot(src0, src1))]
    VDot2cF32F16(Accumulate<F32, PkF16>),
    /// Adds the products of two pairs of bf16 values to the destination.
    #[vop2(op = 22, gfx = "Cdna4")] #[uses(MODE)] #[with(omod)] #[fact(Special::Dot)]
    #[does(vdst = vdst.plus_dot(src0, src1))]
    VDot2cF32Bf16(Accumulate<F32, PkBf16>),
    /// Adds the products of two pairs of signed 16-bit integers to the destination.
    #[vop2(op = 56, gfx = "Cdna")] #[fact(Special::Dot)]
    #[does(Exact<i32>, src0: [i16; 2], src1: [i16; 2], vdst += dot(src0, src1))]
    VDot2cI32I16(Accumulate<B32>),
    /// Adds the products of four pairs of signed bytes to the destination.
    #[vop2(op = 57, gfx = "Cdna")] #[vop2(op = 13, gfx = "10 & AccumulatingDot")]
    #[without(E64, E64Dpp, E64Dpp8, gfx = "10..")] #[fact(Special::Dot)]
    #[does(Exact<i32>, src0: [i8; 4], src1: [i8; 4], vdst += dot(src0, src1))]
    VDot4cI32I8(Accumulate<B32>),
    /// Adds the products of eight pairs of signed nibbles to the destination.
    #[vop2(op = 58, gfx = "Cdna")] #[fact(Special::Dot)]
    #[does([Bits<4>; 8], vdst: Exact<i32>, vdst += dot(parts(src0, true), parts(src1, true)))]
    VDot8cI32I4(Accumulate<B32>),
}
