//! Arithmetic on 16-bit floats. From gfx11 on, an operand is either half of a register.

use crate::define::*;

/// An operation on 16-bit floats.
#[isa(Gfx)]
#[flags(MayRaiseFPException)]
#[uses(MODE)]
#[with(clamp, omod)]
#[with(op_sel, gfx = "11..")]
#[select(divergent)] #[data(f16)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Half {
    // Sums and products

    /// Adds two halves, rounding as MODE says.
    #[vop2(op = 0x1f, gfx = "8,9")] #[vop2(op = 0x32, gfx = "10..")] #[flags(Commutable)] #[select(fadd(src0, src1))]
    VAddF16(Binary<F16>),
    /// Subtracts the second source from the first.
    #[vop2(op = 0x20, gfx = "8,9")] #[vop2(op = 0x33, gfx = "10..")] #[select(fsub(src0, src1))]
    VSubF16(Binary<F16>),
    /// Subtracts the first source from the second.
    #[vop2(op = 0x21, gfx = "8,9")] #[vop2(op = 0x34, gfx = "10..")] #[select(fsub(src1, src0), priority = -1)]
    VSubrevF16(Reversed<F16>),
    /// Multiplies two halves, rounding as MODE says.
    #[vop2(op = 0x22, gfx = "8,9")] #[vop2(op = 0x35, gfx = "10..")] #[flags(Commutable)] #[select(fmul(src0, src1))]
    VMulF16(Binary<F16>),
    /// Multiplies by two to the power of a 16-bit integer.
    #[vop2(op = 0x33, gfx = "8,9")] #[vop2(op = 0x3b, gfx = "10..")]
    VLdexpF16(Binary<F16, F16, Modifiable<F16, false>>),

    // Fused multiply-adds

    /// Multiplies and adds with one rounding, and keeps the destination's other half.
    #[vop3(op = 0x206, gfx = "9")] #[vop3(op = 0x34b, gfx = "10")] #[vop3(op = 0x248, gfx = "11..")] #[with(op_sel)]
    #[flags(Commutable)] #[select(fma(src0, src1, src2), priority = 2)]
    VFmaF16(Ternary<F16>),
    /// Multiplies and adds with one rounding, and clears the destination's upper half.
    #[vop3(op = 0x1ee, gfx = "8,9")] #[mnemonic("v_fma_f16", gfx = "8")] #[flags(Commutable)]
    #[select(fma(src0, src1, src2), gfx = "8")]
    VFmaLegacyF16(Ternary<F16>),
    /// Adds a product to the destination, with one rounding.
    #[vop2(op = 0x36, gfx = "10..")] #[flags(Commutable)] #[select(fma(src0, src1, vdst), priority = 1)]
    VFmacF16(Accumulate<F16>),
    /// Multiplies by a literal and adds, with one rounding.
    #[vop2(op = 0x37, gfx = "10..")] #[select(fma(src0, #literal, src1), priority = -1)]
    VFmamkF16(TimesLiteral<F16>),
    /// Multiplies and adds a literal, with one rounding.
    #[vop2(op = 0x38, gfx = "10..")] #[flags(Commutable)] #[select(fma(src0, src1, #literal))]
    VFmaakF16(PlusLiteral<F16>),

    // Multiply-adds that round twice and flush denormals

    /// Multiplies, rounds and adds, and keeps the destination's other half.
    #[vop3(op = 0x203, gfx = "9")] #[with(op_sel)] #[flags(Commutable)]
    VMadF16(Ternary<F16>),
    /// Multiplies, rounds and adds, and clears the destination's upper half.
    #[vop3(op = 0x1ea, gfx = "8,9")] #[mnemonic("v_mad_f16", gfx = "8")] #[flags(Commutable)]
    VMadLegacyF16(Ternary<F16>),
    /// Adds a rounded product to the destination.
    #[vop2(op = 0x23, gfx = "8,9")] #[flags(Commutable)] #[with(Sdwa, gfx = "8")]
    #[check(rules::whole_destination, gfx = "8")]
    VMacF16(Accumulate<F16>),
    /// Multiplies by a literal, rounds, and adds.
    #[vop2(op = 0x24, gfx = "8,9")] #[tied(vdst, gfx = "9")]
    VMadmkF16(TimesLiteral<F16>),
    /// Multiplies, rounds, and adds a literal.
    #[vop2(op = 0x25, gfx = "8,9")] #[flags(Commutable)] #[tied(vdst, gfx = "9")]
    VMadakF16(PlusLiteral<F16>),

    // Division

    /// Corrects a quotient for zeros, infinities and NaNs, and keeps the destination's other half.
    #[vop3(op = 0x207, gfx = "9")] #[vop3(op = 0x35f, gfx = "10")] #[vop3(op = 0x254, gfx = "11..")] #[with(op_sel)]
    VDivFixupF16(Ternary<F16>),
    /// Corrects a quotient for zeros, infinities and NaNs, and clears the destination's upper half.
    #[vop3(op = 0x1ef, gfx = "8,9")] #[mnemonic("v_div_fixup_f16", gfx = "8")]
    VDivFixupLegacyF16(Ternary<F16>),

    // Minima and maxima that prefer a number to a NaN

    /// Picks the smaller half.
    #[vop2(op = 0x2e, gfx = "8,9")] #[vop2(op = 0x3a, gfx = "10,11")] #[vop2(op = 0x30, gfx = "12")]
    #[rename("v_min_num_f16", gfx = "12")] #[flags(Commutable)] #[select(minnum(src0, src1))]
    VMinF16(Binary<F16>),
    /// Picks the larger half.
    #[vop2(op = 0x2d, gfx = "8,9")] #[vop2(op = 0x39, gfx = "10,11")] #[vop2(op = 0x31, gfx = "12")]
    #[rename("v_max_num_f16", gfx = "12")] #[flags(Commutable)] #[select(maxnum(src0, src1))]
    VMaxF16(Binary<F16>),
    /// Picks the smallest of three halves.
    #[vop3(op = 0x1f4, gfx = "9")] #[vop3(op = 0x351, gfx = "10")] #[vop3(op = 0x249, gfx = "11")]
    #[vop3(op = 0x22b, gfx = "12")] #[rename("v_min3_num_f16", gfx = "12")] #[with(op_sel)]
    VMin3F16(Ternary<F16>),
    /// Picks the largest of three halves.
    #[vop3(op = 0x1f7, gfx = "9")] #[vop3(op = 0x354, gfx = "10")] #[vop3(op = 0x24c, gfx = "11")]
    #[vop3(op = 0x22c, gfx = "12")] #[rename("v_max3_num_f16", gfx = "12")] #[with(op_sel)]
    VMax3F16(Ternary<F16>),
    /// Picks the middle one of three halves, which clamps one between the others.
    #[vop3(op = 0x1fa, gfx = "9")] #[vop3(op = 0x357, gfx = "10")] #[vop3(op = 0x24f, gfx = "11")]
    #[vop3(op = 0x232, gfx = "12")] #[rename("v_med3_num_f16", gfx = "12")] #[with(op_sel)]
    VMed3F16(Ternary<F16>),
    /// Takes the minimum of two halves, then the maximum with the third.
    #[vop3(op = 0x261, gfx = "11")] #[vop3(op = 0x26a, gfx = "12")] #[rename("v_minmax_num_f16", gfx = "12")]
    VMinmaxF16(Ternary<F16>),
    /// Takes the maximum of two halves, then the minimum with the third.
    #[vop3(op = 0x260, gfx = "11")] #[vop3(op = 0x26b, gfx = "12")] #[rename("v_maxmin_num_f16", gfx = "12")]
    VMaxminF16(Ternary<F16>),

    // Minima and maxima that pass a NaN on

    /// Picks the smaller half, or a NaN if there is one.
    #[vop3(op = 0x367, gfx = "12")] #[flags(Commutable)] #[select(minimum(src0, src1))]
    VMinimumF16(Binary<F16>),
    /// Picks the larger half, or a NaN if there is one.
    #[vop3(op = 0x368, gfx = "12")] #[flags(Commutable)] #[select(maximum(src0, src1))]
    VMaximumF16(Binary<F16>),
    /// Picks the smallest of three halves, or a NaN if there is one.
    #[vop3(op = 0x22f, gfx = "12")]
    VMinimum3F16(Ternary<F16>),
    /// Picks the largest of three halves, or a NaN if there is one.
    #[vop3(op = 0x230, gfx = "12")]
    VMaximum3F16(Ternary<F16>),
    /// Takes the minimum of two halves, then the maximum with the third; any NaN wins.
    #[vop3(op = 0x26e, gfx = "12")]
    VMinimummaximumF16(Ternary<F16>),
    /// Takes the maximum of two halves, then the minimum with the third; any NaN wins.
    #[vop3(op = 0x26f, gfx = "12")]
    VMaximumminimumF16(Ternary<F16>),

    // Rounding and taking apart

    /// Rounds towards zero to a whole number.
    #[vop1(op = 0x46, gfx = "8,9")] #[vop1(op = 0x5d, gfx = "10..")] #[select(trunc(src0))]
    VTruncF16(Unary<F16>),
    /// Rounds up to a whole number.
    #[vop1(op = 0x45, gfx = "8,9")] #[vop1(op = 0x5c, gfx = "10..")] #[select(ceil(src0))]
    VCeilF16(Unary<F16>),
    /// Rounds down to a whole number.
    #[vop1(op = 0x44, gfx = "8,9")] #[vop1(op = 0x5b, gfx = "10..")] #[select(floor(src0))]
    VFloorF16(Unary<F16>),
    /// Rounds to the nearest whole number, and to the even one at a tie.
    #[vop1(op = 0x47, gfx = "8,9")] #[vop1(op = 0x5e, gfx = "10..")] #[select(roundeven(src0))] #[select(rint(src0))]
    VRndneF16(Unary<F16>),
    /// Keeps what lies above the floor, which is never negative.
    #[vop1(op = 0x48, gfx = "8,9")] #[vop1(op = 0x5f, gfx = "10..")]
    VFractF16(Unary<F16>),
    /// Keeps the signed mantissa, scaled to between a half and one.
    #[vop1(op = 0x42, gfx = "8,9")] #[vop1(op = 0x59, gfx = "10..")]
    VFrexpMantF16(Unary<F16>),
    /// Gives the exponent that goes with a mantissa between a half and one.
    #[vop1(op = 0x43, gfx = "8,9")] #[vop1(op = 0x5a, gfx = "10..")]
    VFrexpExpI16F16(Unary<B16, F16>),

    // Approximations

    /// Approximates the reciprocal.
    #[vop1(op = 0x3d, gfx = "8,9")] #[vop1(op = 0x54, gfx = "10..")] #[sched(Transcendental)]
    VRcpF16(Unary<F16>),
    /// Approximates the square root.
    #[vop1(op = 0x3e, gfx = "8,9")] #[vop1(op = 0x55, gfx = "10..")] #[sched(Transcendental)]
    VSqrtF16(Unary<F16>),
    /// Approximates the reciprocal of the square root.
    #[vop1(op = 0x3f, gfx = "8,9")] #[vop1(op = 0x56, gfx = "10..")] #[sched(Transcendental)]
    VRsqF16(Unary<F16>),
    /// Approximates two to the power of a half.
    #[vop1(op = 0x41, gfx = "8,9")] #[vop1(op = 0x58, gfx = "10..")] #[sched(Transcendental)]
    VExpF16(Unary<F16>),
    /// Approximates the logarithm to base two.
    #[vop1(op = 0x40, gfx = "8,9")] #[vop1(op = 0x57, gfx = "10..")] #[sched(Transcendental)]
    VLogF16(Unary<F16>),
    /// Approximates the sine of an angle given in whole turns.
    #[vop1(op = 0x49, gfx = "8,9")] #[vop1(op = 0x60, gfx = "10..")] #[sched(Transcendental)]
    VSinF16(Unary<F16>),
    /// Approximates the cosine of an angle given in whole turns.
    #[vop1(op = 0x4a, gfx = "8,9")] #[vop1(op = 0x61, gfx = "10..")] #[sched(Transcendental)]
    VCosF16(Unary<F16>),

    // Approximations of one value for the whole wave

    /// Approximates the reciprocal of a scalar.
    #[vop3(op = 0x285, gfx = "12")]
    VSRcpF16(Uniform<Whole<F16>>),
    /// Approximates the square root of a scalar.
    #[vop3(op = 0x289, gfx = "12")]
    VSSqrtF16(Uniform<Whole<F16>>),
    /// Approximates the reciprocal square root of a scalar.
    #[vop3(op = 0x287, gfx = "12")]
    VSRsqF16(Uniform<Whole<F16>>),
    /// Approximates two to the power of a scalar.
    #[vop3(op = 0x281, gfx = "12")]
    VSExpF16(Uniform<Whole<F16>>),
    /// Approximates the logarithm of a scalar to base two.
    #[vop3(op = 0x283, gfx = "12")]
    VSLogF16(Uniform<Whole<F16>>),
}
