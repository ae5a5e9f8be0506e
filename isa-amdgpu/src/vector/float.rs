//! Arithmetic on 32-bit floats.

use crate::define::*;

/// An operation on 32-bit floats.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::vector::Frame))]
#[cfg_attr(feature = "select", patterns(super::patterns::float::FloatPatterns))]
#[flags(MayRaiseFPException)]
#[uses(MODE)]
#[with(clamp, omod)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Float {
    // Sums and products

    /// Adds two floats, rounding as MODE says.
    #[vop2(op = 3, gfx = "6,7,10..")] #[vop2(op = 1, gfx = "8,9")] #[flags(Commutable)]
    #[does(vdst = src0 + src1)]
    VAddF32(Binary<F32>),
    /// Subtracts the second source from the first.
    #[vop2(op = 4, gfx = "6,7,10..")] #[vop2(op = 2, gfx = "8,9")]
    #[does(vdst = src0 - src1)]
    VSubF32(Binary<F32>),
    /// Subtracts the first source from the second.
    #[vop2(op = 5, gfx = "6,7,10..")] #[vop2(op = 3, gfx = "8,9")]
    #[does(vdst = src1 - src0)]
    VSubrevF32(Reversed<F32>),
    /// Multiplies two floats, rounding as MODE says.
    #[vop2(op = 8, gfx = "6,7,10..")] #[vop2(op = 5, gfx = "8,9")] #[flags(Commutable)]
    #[does(vdst = src0 * src1)]
    VMulF32(Binary<F32>),
    /// Multiplies, with zero times anything giving zero.
    #[vop2(op = 7, gfx = "6,7,10..")] #[vop2(op = 4, gfx = "8..=9 & !Cdna2")] #[vop3(op = 673, gfx = "Cdna2")]
    #[rename("v_mul_dx9_zero_f32", gfx = "11..")] #[flags(Commutable)]
    #[does(let [a, b] = src0.zero_wins(src1); vdst = a * b)]
    VMulLegacyF32(Binary<F32>),
    /// Multiplies for a lighting model, in which a factor that is not positive gives the most negative float.
    #[vop3(op = 336, gfx = "6,7,10")] #[vop3(op = 536, gfx = "11..")]
    #[does(vdst = lit_product(src0, src1, src2))]
    VMullitF32(Ternary<F32>),
    /// Multiplies by two to the power of an integer.
    #[vop2(op = 43, gfx = "6,7")] #[vop3(op = 648, gfx = "8,9")] #[vop3(op = 866, gfx = "10")]
    #[vop3(op = 796, gfx = "11..")]
    #[does(src1: i32, vdst = src0.ldexp(src1))]
    VLdexpF32(Binary<F32, F32, B32>),

    // Fused multiply-adds

    /// Multiplies and adds with one rounding.
    #[vop3(op = 331, gfx = "6,7,10")] #[vop3(op = 459, gfx = "8,9")] #[vop3(op = 531, gfx = "11..")]
    #[flags(Commutable)]
    #[does(vdst = src0.mul_add(src1, src2))]
    VFmaF32(Ternary<F32>),
    /// Adds a product to the destination, with one rounding.
    #[vop2(op = 59, gfx = "9 & DeepLearning")] #[vop2(op = 43, gfx = "10..")] #[flags(Commutable)]
    #[does(vdst = src0.mul_add(src1, vdst))]
    VFmacF32(Accumulate<F32>),
    /// Multiplies by a literal and adds, with one rounding.
    #[vop2(op = 23, gfx = "Cdna3")] #[vop2(op = 44, gfx = "10..")]
    #[does(vdst = src0.mul_add(literal, src1))]
    VFmamkF32(TimesLiteral<F32>),
    /// Multiplies and adds a literal, with one rounding.
    #[vop2(op = 24, gfx = "Cdna3")] #[vop2(op = 45, gfx = "10..")] #[flags(Commutable)]
    #[does(vdst = src0.mul_add(src1, literal))]
    VFmaakF32(PlusLiteral<F32>),
    /// Multiplies and adds with one rounding; zero times anything is zero.
    #[vop3(op = 320, gfx = "10.3")] #[vop3(op = 521, gfx = "11..")]
    #[rename("v_fma_dx9_zero_f32", gfx = "11..")] #[flags(Commutable)] #[without(dpp)]
    #[does(let [a, b] = src0.zero_wins(src1); vdst = a.mul_add(b, src2))]
    VFmaLegacyF32(Ternary<F32>),
    /// Adds a product to the destination with one rounding; zero times anything is zero.
    #[vop2(op = 6, gfx = "10.3..=11")]
    #[rename("v_fmac_dx9_zero_f32", gfx = "11..")] #[flags(Commutable)] #[without(dpp)]
    #[does(let [a, b] = src0.zero_wins(src1); vdst = a.mul_add(b, vdst))]
    VFmacLegacyF32(Accumulate<F32>),

    // Multiply-adds that round twice and flush denormals

    /// Multiplies, rounds, and adds.
    #[vop3(op = 321, gfx = "6,7,10.1")] #[vop3(op = 449, gfx = "8..=9 & MadMacF32")] #[flags(Commutable)]
    #[does(vdst = src0.mad(src1, src2))]
    VMadF32(Ternary<F32>),
    /// Adds a rounded product to the destination.
    #[vop2(op = 31, gfx = "6,7,10.1")] #[vop2(op = 22, gfx = "8..=9 & MadMacF32")]
    #[flags(Commutable)] #[with(Sdwa, gfx = "8")] #[check(rules::whole_destination, gfx = "8")]
    #[does(vdst = src0.mad(src1, vdst))]
    VMacF32(Accumulate<F32>),
    /// Multiplies by a literal, rounds, and adds.
    #[vop2(op = 32, gfx = "6,7,10.1")] #[vop2(op = 23, gfx = "8..=9 & MadMacF32")]
    #[does(vdst = src0.mad(literal, src1))]
    VMadmkF32(TimesLiteral<F32>),
    /// Multiplies, rounds, and adds a literal.
    #[vop2(op = 33, gfx = "6,7,10.1")] #[vop2(op = 24, gfx = "8..=9 & MadMacF32")] #[flags(Commutable)]
    #[does(vdst = src0.mad(src1, literal))]
    VMadakF32(PlusLiteral<F32>),
    /// Multiplies, rounds, and adds; zero times anything is zero.
    #[vop3(op = 320, gfx = "6,7,10.1")] #[vop3(op = 448, gfx = "8..=9 & MadMacF32")] #[flags(Commutable)]
    #[does(let [a, b] = src0.zero_wins(src1); vdst = a.mad(b, src2))]
    VMadLegacyF32(Ternary<F32>),
    /// Adds a rounded product to the destination; zero times anything is zero.
    #[vop2(op = 6, gfx = "6,7,10.1")] #[flags(Commutable)] #[without(dpp)]
    #[does(let [a, b] = src0.zero_wins(src1); vdst = a.mad(b, vdst))]
    VMacLegacyF32(Accumulate<F32>),

    // The steps of an exact division

    /// Scales a numerator or denominator away from the limits, and marks the lanes that need scaling back.
    #[vop3b(op = 365, gfx = "6,7,10")] #[vop3b(op = 480, gfx = "8,9")] #[vop3b(op = 764, gfx = "11..")]
    #[with(omod)] #[sched(DivideStep)]
    #[does((vdst, carry) = scale_for_division(src0, src1, src2))]
    VDivScaleF32(TernaryCarry<F32>),
    /// Multiplies and adds, then scales back the lanes that VCC marks.
    #[vop3(op = 367, gfx = "6,7,10")] #[vop3(op = 482, gfx = "8,9")] #[vop3(op = 567, gfx = "11..")]
    #[flags(Commutable)] #[without(dpp)] #[uses(VCC)] #[check(rules::constant_bus_with_vcc)] #[sched(DivideStep)]
    #[fact(Special::DivFmas)]
    #[does(
        Unflushed<F32>, vdst: F32,
        vdst = if VCC { unscaled_mul_add(src0, src1, src2) } else { src0.mul_add(src1, src2) }
    )]
    VDivFmasF32(Ternary<F32>),
    /// Corrects a quotient for zeros, infinities and NaNs in the original operands.
    #[vop3(op = 351, gfx = "6,7,10")] #[vop3(op = 478, gfx = "8,9")] #[vop3(op = 551, gfx = "11..")] #[without(dpp)]
    #[does(vdst = fix_quotient(src0, src1, src2))]
    VDivFixupF32(Ternary<F32>),

    // Minima and maxima that prefer a number to a NaN

    /// Picks the smaller float.
    #[vop2(op = 15, gfx = "6,7,10,11")] #[vop2(op = 10, gfx = "8,9")] #[vop2(op = 21, gfx = "12")]
    #[rename("v_min_num_f32", gfx = "12")] #[flags(Commutable)]
    #[does(vdst = src0.min(src1))]
    VMinF32(Binary<F32>),
    /// Picks the larger float.
    #[vop2(op = 16, gfx = "6,7,10,11")] #[vop2(op = 11, gfx = "8,9")] #[vop2(op = 22, gfx = "12")]
    #[rename("v_max_num_f32", gfx = "12")] #[flags(Commutable)]
    #[does(vdst = src0.max(src1))]
    VMaxF32(Binary<F32>),
    /// Picks the smallest of three floats.
    #[vop3(op = 337, gfx = "6,7,10")] #[vop3(op = 464, gfx = "8,9")] #[vop3(op = 537, gfx = "11")]
    #[vop3(op = 553, gfx = "12")] #[rename("v_min3_num_f32", gfx = "12")]
    #[does(vdst = src0.min(src1).min(src2))]
    VMin3F32(Ternary<F32>),
    /// Picks the largest of three floats.
    #[vop3(op = 340, gfx = "6,7,10")] #[vop3(op = 467, gfx = "8,9")] #[vop3(op = 540, gfx = "11")]
    #[vop3(op = 554, gfx = "12")] #[rename("v_max3_num_f32", gfx = "12")]
    #[does(vdst = src0.max(src1).max(src2))]
    VMax3F32(Ternary<F32>),
    /// Picks the middle one of three floats, which clamps one between the others.
    #[vop3(op = 343, gfx = "6,7,10")] #[vop3(op = 470, gfx = "8,9")] #[vop3(op = 543, gfx = "11")]
    #[vop3(op = 561, gfx = "12")] #[rename("v_med3_num_f32", gfx = "12")]
    #[does(vdst = src0.median(src1, src2))]
    VMed3F32(Ternary<F32>),
    /// Takes the minimum of two floats, then the maximum with the third.
    #[vop3(op = 607, gfx = "11")] #[vop3(op = 616, gfx = "12")] #[rename("v_minmax_num_f32", gfx = "12")]
    #[does(vdst = src0.min(src1).max(src2))]
    VMinmaxF32(Ternary<F32>),
    /// Takes the maximum of two floats, then the minimum with the third.
    #[vop3(op = 606, gfx = "11")] #[vop3(op = 617, gfx = "12")] #[rename("v_maxmin_num_f32", gfx = "12")]
    #[does(vdst = src0.max(src1).min(src2))]
    VMaxminF32(Ternary<F32>),

    // Minima and maxima that pass a NaN on

    /// Picks the smaller float, or a NaN if there is one.
    #[vop3(op = 869, gfx = "12")] #[flags(Commutable)]
    #[does(vdst = src0.minimum(src1))]
    VMinimumF32(Binary<F32>),
    /// Picks the larger float, or a NaN if there is one.
    #[vop3(op = 870, gfx = "12")] #[flags(Commutable)]
    #[does(vdst = src0.maximum(src1))]
    VMaximumF32(Binary<F32>),
    /// Picks the smallest of three floats, or a NaN if there is one.
    #[vop3(op = 680, gfx = "Cdna4")] #[vop3(op = 557, gfx = "12")]
    #[does(vdst = src0.minimum(src1).minimum(src2))]
    VMinimum3F32(Ternary<F32>),
    /// Picks the largest of three floats, or a NaN if there is one.
    #[vop3(op = 681, gfx = "Cdna4")] #[vop3(op = 558, gfx = "12")]
    #[does(vdst = src0.maximum(src1).maximum(src2))]
    VMaximum3F32(Ternary<F32>),
    /// Takes the minimum of two floats, then the maximum with the third; any NaN wins.
    #[vop3(op = 620, gfx = "12")]
    #[does(vdst = src0.minimum(src1).maximum(src2))]
    VMinimummaximumF32(Ternary<F32>),
    /// Takes the maximum of two floats, then the minimum with the third; any NaN wins.
    #[vop3(op = 621, gfx = "12")]
    #[does(vdst = src0.maximum(src1).minimum(src2))]
    VMaximumminimumF32(Ternary<F32>),
    /// Picks the first source if it is less, and otherwise, NaNs included, the second.
    #[vop2(op = 13, gfx = "6,7")]
    #[does(vdst = if src0 < src1 { src0 } else { src1 })]
    VMinLegacyF32(Binary<F32>),
    /// Picks the first source if it is not less, and otherwise, NaNs included, the second.
    #[vop2(op = 14, gfx = "6,7")]
    #[does(vdst = if src0 >= src1 { src0 } else { src1 })]
    VMaxLegacyF32(Binary<F32>),

    // Rounding and taking apart

    /// Rounds towards zero to a whole number.
    #[vop1(op = 33, gfx = "6,7,10..")] #[vop1(op = 28, gfx = "8,9")]
    #[does(vdst = src0.trunc())]
    VTruncF32(Unary<F32>),
    /// Rounds up to a whole number.
    #[vop1(op = 34, gfx = "6,7,10..")] #[vop1(op = 29, gfx = "8,9")]
    #[does(vdst = src0.ceil())]
    VCeilF32(Unary<F32>),
    /// Rounds down to a whole number.
    #[vop1(op = 36, gfx = "6,7,10..")] #[vop1(op = 31, gfx = "8,9")]
    #[does(vdst = src0.floor())]
    VFloorF32(Unary<F32>),
    /// Rounds to the nearest whole number, and to the even one at a tie.
    #[vop1(op = 35, gfx = "6,7,10..")] #[vop1(op = 30, gfx = "8,9")]
    #[does(vdst = src0.round_ties_even())]
    VRndneF32(Unary<F32>),
    /// Keeps what lies above the floor, which is never negative.
    #[vop1(op = 32, gfx = "6,7,10..")] #[vop1(op = 27, gfx = "8,9")]
    #[does(vdst = src0.fract())]
    VFractF32(Unary<F32>),
    /// Keeps the signed mantissa, scaled to between a half and one.
    #[vop1(op = 64, gfx = "6,7,10..")] #[vop1(op = 52, gfx = "8,9")]
    #[does(vdst = src0.frexp().0)]
    VFrexpMantF32(Unary<F32>),
    /// Gives the exponent that goes with a mantissa between a half and one.
    #[vop1(op = 63, gfx = "6,7,10..")] #[vop1(op = 51, gfx = "8,9")] #[without(omod)] #[without(clamp, gfx = "6,7")]
    #[does(vdst = src0.frexp().1 as u32)]
    VFrexpExpI32F32(Unary<B32, F32>),

    // Approximations
    #[group(sched(Transcendental))]

    /// Approximates the reciprocal.
    #[vop1(op = 42, gfx = "6,7,10..")] #[vop1(op = 34, gfx = "8,9")]
    #[does(vdst = src0.recip())]
    VRcpF32(Unary<F32>),
    /// Approximates the reciprocal for an integer division, and raises only that division's exception.
    #[vop1(op = 43, gfx = "6,7,10..")] #[vop1(op = 35, gfx = "8,9")]
    #[does(vdst = src0.recip())]
    VRcpIflagF32(Unary<F32>),
    /// Approximates the reciprocal, with the largest float in place of infinity.
    #[vop1(op = 40, gfx = "6,7")]
    #[does(vdst = src0.recip().finite())]
    VRcpClampF32(Unary<F32>),
    /// Approximates the reciprocal, with zero in place of infinity.
    #[vop1(op = 41, gfx = "6,7")]
    #[does(vdst = src0.recip().zero_for_infinite())]
    VRcpLegacyF32(Unary<F32>),
    /// Approximates the square root.
    #[vop1(op = 51, gfx = "6,7,10..")] #[vop1(op = 39, gfx = "8,9")]
    #[does(vdst = src0.sqrt())]
    VSqrtF32(Unary<F32>),
    /// Approximates the reciprocal of the square root.
    #[vop1(op = 46, gfx = "6,7,10..")] #[vop1(op = 36, gfx = "8,9")]
    #[does(vdst = src0.rsqrt())]
    VRsqF32(Unary<F32>),
    /// Approximates the reciprocal square root, with the largest float in place of infinity.
    #[vop1(op = 44, gfx = "6,7")]
    #[does(vdst = src0.rsqrt().finite())]
    VRsqClampF32(Unary<F32>),
    /// Approximates the reciprocal square root, with zero in place of infinity.
    #[vop1(op = 45, gfx = "6,7")]
    #[does(vdst = src0.rsqrt().zero_for_infinite())]
    VRsqLegacyF32(Unary<F32>),
    /// Approximates two to the power of a float.
    #[vop1(op = 37, gfx = "6,7,10..")] #[vop1(op = 32, gfx = "8,9")]
    #[does(vdst = src0.exp2())]
    VExpF32(Unary<F32>),
    /// Approximates two to the power of a float, as precisely as older processors did.
    #[vop1(op = 70, gfx = "7")] #[vop1(op = 75, gfx = "8,9")]
    #[does(vdst = src0.exp2())]
    VExpLegacyF32(Unary<F32>),
    /// Approximates the logarithm to base two.
    #[vop1(op = 39, gfx = "6,7,10..")] #[vop1(op = 33, gfx = "8,9")]
    #[does(vdst = src0.log2())]
    VLogF32(Unary<F32>),
    /// Approximates the logarithm to base two, with the most negative float in place of infinity.
    #[vop1(op = 38, gfx = "6,7")]
    #[does(vdst = src0.log2().finite())]
    VLogClampF32(Unary<F32>),
    /// Approximates the logarithm to base two, as precisely as older processors did.
    #[vop1(op = 69, gfx = "7")] #[vop1(op = 76, gfx = "8,9")]
    #[does(vdst = src0.log2())]
    VLogLegacyF32(Unary<F32>),
    /// Approximates the sine of an angle given in whole turns.
    #[vop1(op = 53, gfx = "6,7,10..")] #[vop1(op = 41, gfx = "8,9")]
    #[does(vdst = src0.sin_turns())]
    VSinF32(Unary<F32>),
    /// Approximates the cosine of an angle given in whole turns.
    #[vop1(op = 54, gfx = "6,7,10..")] #[vop1(op = 42, gfx = "8,9")]
    #[does(vdst = src0.cos_turns())]
    VCosF32(Unary<F32>),
    /// Approximates the hyperbolic tangent.
    #[vop1(op = 30, gfx = "12.5")]
    #[does(vdst = src0.tanh())]
    VTanhF32(Unary<F32>),

    // Approximations of one value for the whole wave
    #[group()]

    /// Approximates the reciprocal of a scalar.
    #[vop3(op = 644, gfx = "12")]
    #[does(F32, sdst = src0.recip())]
    VSRcpF32(Uniform<F32>),
    /// Approximates the square root of a scalar.
    #[vop3(op = 648, gfx = "12")]
    #[does(F32, sdst = src0.sqrt())]
    VSSqrtF32(Uniform<F32>),
    /// Approximates the reciprocal square root of a scalar.
    #[vop3(op = 646, gfx = "12")]
    #[does(F32, sdst = src0.rsqrt())]
    VSRsqF32(Uniform<F32>),
    /// Approximates two to the power of a scalar.
    #[vop3(op = 640, gfx = "12")]
    #[does(F32, sdst = src0.exp2())]
    VSExpF32(Uniform<F32>),
    /// Approximates the logarithm of a scalar to base two.
    #[vop3(op = 642, gfx = "12")]
    #[does(F32, sdst = src0.log2())]
    VSLogF32(Uniform<F32>),

    // Cube maps

    /// Numbers the face of a cube that a direction points at.
    #[vop3(op = 324, gfx = "6,7,10")] #[vop3(op = 452, gfx = "8,9")] #[vop3(op = 524, gfx = "11..")]
    #[does(vdst = cube(src0, src1, src2).face)]
    VCubeidF32(Ternary<F32>),
    /// Gives a direction's horizontal coordinate on its face of the cube.
    #[vop3(op = 325, gfx = "6,7,10")] #[vop3(op = 453, gfx = "8,9")] #[vop3(op = 525, gfx = "11..")]
    #[does(vdst = cube(src0, src1, src2).s)]
    VCubescF32(Ternary<F32>),
    /// Gives a direction's vertical coordinate on its face of the cube.
    #[vop3(op = 326, gfx = "6,7,10")] #[vop3(op = 454, gfx = "8,9")] #[vop3(op = 526, gfx = "11..")]
    #[does(vdst = cube(src0, src1, src2).t)]
    VCubetcF32(Ternary<F32>),
    /// Doubles a direction's largest component, the divisor of its face coordinates.
    #[vop3(op = 327, gfx = "6,7,10")] #[vop3(op = 455, gfx = "8,9")] #[vop3(op = 527, gfx = "11..")]
    #[does(let major = cube(src0, src1, src2).major; vdst = major + major)]
    VCubemaF32(Ternary<F32>),
}
