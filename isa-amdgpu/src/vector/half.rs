//! Arithmetic on 16-bit floats. From gfx11 on, an operand is either half of a register.

use crate::define::*;

/// An operation on 16-bit floats.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::vector::Frame))]
#[cfg_attr(feature = "select", patterns(super::patterns::half::HalfPatterns))]
#[flags(MayRaiseFPException)]
#[uses(MODE)]
#[with(clamp, omod)]
#[with(op_sel, gfx = "11..")]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Half {
    // Sums and products

    /// Adds two halves, rounding as MODE says.
    #[vop2(op = 31, gfx = "8,9")] #[vop2(op = 50, gfx = "10..")] #[flags(Commutable)]
    #[does(vdst = src0 + src1)]
    VAddF16(Binary<F16>),
    /// Subtracts the second source from the first.
    #[vop2(op = 32, gfx = "8,9")] #[vop2(op = 51, gfx = "10..")]
    #[does(vdst = src0 - src1)]
    VSubF16(Binary<F16>),
    /// Subtracts the first source from the second.
    #[vop2(op = 33, gfx = "8,9")] #[vop2(op = 52, gfx = "10..")]
    #[does(vdst = src1 - src0)]
    VSubrevF16(Reversed<F16>),
    /// Multiplies two halves, rounding as MODE says.
    #[vop2(op = 34, gfx = "8,9")] #[vop2(op = 53, gfx = "10..")] #[flags(Commutable)]
    #[does(vdst = src0 * src1)]
    VMulF16(Binary<F16>),
    /// Multiplies by two to the power of a 16-bit integer.
    #[vop2(op = 51, gfx = "8,9")] #[vop2(op = 59, gfx = "10..")]
    #[does(src1: i16, vdst = src0.ldexp(src1))]
    VLdexpF16(Binary<F16, F16, Modifiable<F16, false>>),

    // Fused multiply-adds

    /// Multiplies and adds with one rounding, and keeps the destination's other half.
    #[vop3(op = 518, gfx = "9")] #[vop3(op = 843, gfx = "10")] #[vop3(op = 584, gfx = "11..")]
    #[with(op_sel)] #[flags(Commutable)]
    #[does(vdst = src0.mul_add(src1, src2))]
    VFmaF16(Ternary<F16>),
    /// Multiplies and adds with one rounding, and clears the destination's upper half.
    #[vop3(op = 494, gfx = "8,9")] #[mnemonic("v_fma_f16", gfx = "8")] #[flags(Commutable)]
    #[does(vdst = src0.mul_add(src1, src2))]
    VFmaLegacyF16(Ternary<F16>),
    /// Adds a product to the destination, with one rounding.
    #[vop2(op = 54, gfx = "10..")] #[flags(Commutable)]
    #[does(vdst = src0.mul_add(src1, vdst))]
    VFmacF16(Accumulate<F16>),
    /// Multiplies by a literal and adds, with one rounding.
    #[vop2(op = 55, gfx = "10..")]
    #[does(vdst = src0.mul_add(literal, src1))]
    VFmamkF16(TimesLiteral<F16>),
    /// Multiplies and adds a literal, with one rounding.
    #[vop2(op = 56, gfx = "10..")] #[flags(Commutable)]
    #[does(vdst = src0.mul_add(src1, literal))]
    VFmaakF16(PlusLiteral<F16>),

    // Multiply-adds that round twice and flush denormals

    /// Multiplies, rounds and adds, and keeps the destination's other half.
    #[vop3(op = 515, gfx = "9")] #[with(op_sel)] #[flags(Commutable)]
    #[does(vdst = src0.mad(src1, src2))]
    VMadF16(Ternary<F16>),
    /// Multiplies, rounds and adds, and clears the destination's upper half.
    #[vop3(op = 490, gfx = "8,9")] #[mnemonic("v_mad_f16", gfx = "8")] #[flags(Commutable)]
    #[does(vdst = src0.mad(src1, src2))]
    VMadLegacyF16(Ternary<F16>),
    /// Adds a rounded product to the destination.
    #[vop2(op = 35, gfx = "8,9")]
    #[flags(Commutable)] #[with(Sdwa, gfx = "8")] #[check(rules::whole_destination, gfx = "8")]
    #[does(vdst = src0.mad(src1, vdst))]
    VMacF16(Accumulate<F16>),
    /// Multiplies by a literal, rounds, and adds.
    #[vop2(op = 36, gfx = "8,9")] #[tied(vdst, gfx = "9")]
    #[does(vdst = src0.mad(literal, src1))]
    VMadmkF16(TimesLiteral<F16>),
    /// Multiplies, rounds, and adds a literal.
    #[vop2(op = 37, gfx = "8,9")] #[flags(Commutable)] #[tied(vdst, gfx = "9")]
    #[does(vdst = src0.mad(src1, literal))]
    VMadakF16(PlusLiteral<F16>),

    // Division

    /// Corrects a quotient for zeros, infinities and NaNs, and keeps the destination's other half.
    #[vop3(op = 519, gfx = "9")] #[vop3(op = 863, gfx = "10")] #[vop3(op = 596, gfx = "11..")] #[with(op_sel)]
    #[does(vdst = fix_quotient(src0, src1, src2))]
    VDivFixupF16(Ternary<F16>),
    /// Corrects a quotient for zeros, infinities and NaNs, and clears the destination's upper half.
    #[vop3(op = 495, gfx = "8,9")] #[mnemonic("v_div_fixup_f16", gfx = "8")]
    #[does(vdst = fix_quotient(src0, src1, src2))]
    VDivFixupLegacyF16(Ternary<F16>),

    // Minima and maxima that prefer a number to a NaN

    /// Picks the smaller half.
    #[vop2(op = 46, gfx = "8,9")] #[vop2(op = 58, gfx = "10,11")] #[vop2(op = 48, gfx = "12")]
    #[rename("v_min_num_f16", gfx = "12")] #[flags(Commutable)]
    #[does(vdst = src0.min(src1))]
    VMinF16(Binary<F16>),
    /// Picks the larger half.
    #[vop2(op = 45, gfx = "8,9")] #[vop2(op = 57, gfx = "10,11")] #[vop2(op = 49, gfx = "12")]
    #[rename("v_max_num_f16", gfx = "12")] #[flags(Commutable)]
    #[does(vdst = src0.max(src1))]
    VMaxF16(Binary<F16>),
    /// Picks the smallest of three halves.
    #[vop3(op = 500, gfx = "9")] #[vop3(op = 849, gfx = "10")] #[vop3(op = 585, gfx = "11")]
    #[vop3(op = 555, gfx = "12")] #[rename("v_min3_num_f16", gfx = "12")] #[with(op_sel)]
    #[does(vdst = src0.min(src1).min(src2))]
    VMin3F16(Ternary<F16>),
    /// Picks the largest of three halves.
    #[vop3(op = 503, gfx = "9")] #[vop3(op = 852, gfx = "10")] #[vop3(op = 588, gfx = "11")]
    #[vop3(op = 556, gfx = "12")] #[rename("v_max3_num_f16", gfx = "12")] #[with(op_sel)]
    #[does(vdst = src0.max(src1).max(src2))]
    VMax3F16(Ternary<F16>),
    /// Picks the middle one of three halves, which clamps one between the others.
    #[vop3(op = 506, gfx = "9")] #[vop3(op = 855, gfx = "10")] #[vop3(op = 591, gfx = "11")]
    #[vop3(op = 562, gfx = "12")] #[rename("v_med3_num_f16", gfx = "12")] #[with(op_sel)]
    #[does(vdst = src0.median(src1, src2))]
    VMed3F16(Ternary<F16>),
    /// Takes the minimum of two halves, then the maximum with the third.
    #[vop3(op = 609, gfx = "11")] #[vop3(op = 618, gfx = "12")] #[rename("v_minmax_num_f16", gfx = "12")]
    #[does(vdst = src0.min(src1).max(src2))]
    VMinmaxF16(Ternary<F16>),
    /// Takes the maximum of two halves, then the minimum with the third.
    #[vop3(op = 608, gfx = "11")] #[vop3(op = 619, gfx = "12")] #[rename("v_maxmin_num_f16", gfx = "12")]
    #[does(vdst = src0.max(src1).min(src2))]
    VMaxminF16(Ternary<F16>),

    // Minima and maxima that pass a NaN on

    /// Picks the smaller half, or a NaN if there is one.
    #[vop3(op = 871, gfx = "12")] #[flags(Commutable)]
    #[does(vdst = src0.minimum(src1))]
    VMinimumF16(Binary<F16>),
    /// Picks the larger half, or a NaN if there is one.
    #[vop3(op = 872, gfx = "12")] #[flags(Commutable)]
    #[does(vdst = src0.maximum(src1))]
    VMaximumF16(Binary<F16>),
    /// Picks the smallest of three halves, or a NaN if there is one.
    #[vop3(op = 559, gfx = "12")]
    #[does(vdst = src0.minimum(src1).minimum(src2))]
    VMinimum3F16(Ternary<F16>),
    /// Picks the largest of three halves, or a NaN if there is one.
    #[vop3(op = 560, gfx = "12")]
    #[does(vdst = src0.maximum(src1).maximum(src2))]
    VMaximum3F16(Ternary<F16>),
    /// Takes the minimum of two halves, then the maximum with the third; any NaN wins.
    #[vop3(op = 622, gfx = "12")]
    #[does(vdst = src0.minimum(src1).maximum(src2))]
    VMinimummaximumF16(Ternary<F16>),
    /// Takes the maximum of two halves, then the minimum with the third; any NaN wins.
    #[vop3(op = 623, gfx = "12")]
    #[does(vdst = src0.maximum(src1).minimum(src2))]
    VMaximumminimumF16(Ternary<F16>),

    // Rounding and taking apart

    /// Rounds towards zero to a whole number.
    #[vop1(op = 70, gfx = "8,9")] #[vop1(op = 93, gfx = "10..")]
    #[does(vdst = src0.trunc())]
    VTruncF16(Unary<F16>),
    /// Rounds up to a whole number.
    #[vop1(op = 69, gfx = "8,9")] #[vop1(op = 92, gfx = "10..")]
    #[does(vdst = src0.ceil())]
    VCeilF16(Unary<F16>),
    /// Rounds down to a whole number.
    #[vop1(op = 68, gfx = "8,9")] #[vop1(op = 91, gfx = "10..")]
    #[does(vdst = src0.floor())]
    VFloorF16(Unary<F16>),
    /// Rounds to the nearest whole number, and to the even one at a tie.
    #[vop1(op = 71, gfx = "8,9")] #[vop1(op = 94, gfx = "10..")]
    #[does(vdst = src0.round_ties_even())]
    VRndneF16(Unary<F16>),
    /// Keeps what lies above the floor, which is never negative.
    #[vop1(op = 72, gfx = "8,9")] #[vop1(op = 95, gfx = "10..")]
    #[does(vdst = src0.fract())]
    VFractF16(Unary<F16>),
    /// Keeps the signed mantissa, scaled to between a half and one.
    #[vop1(op = 66, gfx = "8,9")] #[vop1(op = 89, gfx = "10..")]
    #[does(vdst = src0.frexp().0)]
    VFrexpMantF16(Unary<F16>),
    /// Gives the exponent that goes with a mantissa between a half and one.
    #[vop1(op = 67, gfx = "8,9")] #[vop1(op = 90, gfx = "10..")]
    #[does(vdst = src0.frexp().1 as u16)]
    VFrexpExpI16F16(Unary<B16, F16>),

    // Approximations
    #[group(sched(Transcendental))]

    /// Approximates the reciprocal.
    #[vop1(op = 61, gfx = "8,9")] #[vop1(op = 84, gfx = "10..")]
    #[does(vdst = src0.recip())]
    VRcpF16(Unary<F16>),
    /// Approximates the square root.
    #[vop1(op = 62, gfx = "8,9")] #[vop1(op = 85, gfx = "10..")]
    #[does(vdst = src0.sqrt())]
    VSqrtF16(Unary<F16>),
    /// Approximates the reciprocal of the square root.
    #[vop1(op = 63, gfx = "8,9")] #[vop1(op = 86, gfx = "10..")]
    #[does(vdst = src0.rsqrt())]
    VRsqF16(Unary<F16>),
    /// Approximates two to the power of a half.
    #[vop1(op = 65, gfx = "8,9")] #[vop1(op = 88, gfx = "10..")]
    #[does(vdst = src0.exp2())]
    VExpF16(Unary<F16>),
    /// Approximates the logarithm to base two.
    #[vop1(op = 64, gfx = "8,9")] #[vop1(op = 87, gfx = "10..")]
    #[does(vdst = src0.log2())]
    VLogF16(Unary<F16>),
    /// Approximates the sine of an angle given in whole turns.
    #[vop1(op = 73, gfx = "8,9")] #[vop1(op = 96, gfx = "10..")]
    #[does(vdst = src0.sin_turns())]
    VSinF16(Unary<F16>),
    /// Approximates the cosine of an angle given in whole turns.
    #[vop1(op = 74, gfx = "8,9")] #[vop1(op = 97, gfx = "10..")]
    #[does(vdst = src0.cos_turns())]
    VCosF16(Unary<F16>),
    /// Approximates the hyperbolic tangent.
    #[vop1(op = 31, gfx = "12.5")]
    #[does(vdst = src0.tanh())]
    VTanhF16(Unary<F16>),

    // Approximations of one value for the whole wave
    #[group()]

    /// Approximates the reciprocal of a scalar.
    #[vop3(op = 645, gfx = "12")]
    #[does(F16, sdst = src0.recip())]
    VSRcpF16(Uniform<Whole<F16>>),
    /// Approximates the square root of a scalar.
    #[vop3(op = 649, gfx = "12")]
    #[does(F16, sdst = src0.sqrt())]
    VSSqrtF16(Uniform<Whole<F16>>),
    /// Approximates the reciprocal square root of a scalar.
    #[vop3(op = 647, gfx = "12")]
    #[does(F16, sdst = src0.rsqrt())]
    VSRsqF16(Uniform<Whole<F16>>),
    /// Approximates two to the power of a scalar.
    #[vop3(op = 641, gfx = "12")]
    #[does(F16, sdst = src0.exp2())]
    VSExpF16(Uniform<Whole<F16>>),
    /// Approximates the logarithm of a scalar to base two.
    #[vop3(op = 643, gfx = "12")]
    #[does(F16, sdst = src0.log2())]
    VSLogF16(Uniform<Whole<F16>>),
}
