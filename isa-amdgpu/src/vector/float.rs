//! Arithmetic on 32-bit floats.

use crate::define::*;

/// An operation on 32-bit floats.
#[isa(Gfx)]
#[flags(MayRaiseFPException)]
#[uses(MODE)]
#[with(clamp, omod)]
#[select(divergent)] #[data(f32)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Float {
    // Sums and products

    /// Adds two floats, rounding as MODE says.
    #[vop2(op = 0x3, gfx = "6,7,10..")] #[vop2(op = 0x1, gfx = "8,9")] #[flags(Commutable)] #[select(fadd(src0, src1))]
    VAddF32(Binary<F32>),
    /// Subtracts the second source from the first.
    #[vop2(op = 0x4, gfx = "6,7,10..")] #[vop2(op = 0x2, gfx = "8,9")] #[select(fsub(src0, src1))]
    VSubF32(Binary<F32>),
    /// Subtracts the first source from the second.
    #[vop2(op = 0x5, gfx = "6,7,10..")] #[vop2(op = 0x3, gfx = "8,9")] #[select(fsub(src1, src0), priority = -1)]
    VSubrevF32(Reversed<F32>),
    /// Multiplies two floats, rounding as MODE says.
    #[vop2(op = 0x8, gfx = "6,7,10..")] #[vop2(op = 0x5, gfx = "8,9")] #[flags(Commutable)] #[select(fmul(src0, src1))]
    VMulF32(Binary<F32>),
    /// Multiplies, with zero times anything giving zero.
    #[vop2(op = 0x7, gfx = "6,7,10..")] #[vop2(op = 0x4, gfx = "8..=9 & !Cdna2")] #[vop3(op = 0x2a1, gfx = "Cdna2")]
    #[rename("v_mul_dx9_zero_f32", gfx = "11..")] #[flags(Commutable)]
    VMulLegacyF32(Binary<F32>),
    /// Multiplies for a lighting model, in which a factor that is not positive gives the most negative float.
    #[vop3(op = 0x150, gfx = "6,7,10")] #[vop3(op = 0x218, gfx = "11..")]
    VMullitF32(Ternary<F32>),
    /// Multiplies by two to the power of an integer.
    #[vop2(op = 0x2b, gfx = "6,7")] #[vop3(op = 0x288, gfx = "8,9")] #[vop3(op = 0x362, gfx = "10")]
    #[vop3(op = 0x31c, gfx = "11..")]
    VLdexpF32(Binary<F32, F32, B32>),

    // Fused multiply-adds

    /// Multiplies and adds with one rounding.
    #[vop3(op = 0x14b, gfx = "6,7,10")] #[vop3(op = 0x1cb, gfx = "8,9")] #[vop3(op = 0x213, gfx = "11..")]
    #[flags(Commutable)] #[select(fma(src0, src1, src2), priority = 2)]
    VFmaF32(Ternary<F32>),
    /// Adds a product to the destination, with one rounding.
    #[vop2(op = 0x3b, gfx = "9 & DeepLearning")] #[vop2(op = 0x2b, gfx = "10..")] #[flags(Commutable)]
    #[select(fma(src0, src1, vdst), priority = 1)]
    VFmacF32(Accumulate<F32>),
    /// Multiplies by a literal and adds, with one rounding.
    #[vop2(op = 0x17, gfx = "Cdna3")] #[vop2(op = 0x2c, gfx = "10..")]
    #[select(fma(src0, #literal, src1), priority = -1)]
    VFmamkF32(TimesLiteral<F32>),
    /// Multiplies and adds a literal, with one rounding.
    #[vop2(op = 0x18, gfx = "Cdna3")] #[vop2(op = 0x2d, gfx = "10..")] #[flags(Commutable)]
    #[select(fma(src0, src1, #literal))]
    VFmaakF32(PlusLiteral<F32>),
    /// Multiplies and adds with one rounding; zero times anything is zero.
    #[vop3(op = 0x140, gfx = "10.3")] #[vop3(op = 0x209, gfx = "11..")] #[rename("v_fma_dx9_zero_f32", gfx = "11..")]
    #[flags(Commutable)] #[without(dpp)]
    VFmaLegacyF32(Ternary<F32>),
    /// Adds a product to the destination with one rounding; zero times anything is zero.
    #[vop2(op = 0x6, gfx = "10.3..=11")] #[rename("v_fmac_dx9_zero_f32", gfx = "11..")] #[flags(Commutable)]
    #[without(dpp)]
    VFmacLegacyF32(Accumulate<F32>),

    // Multiply-adds that round twice and flush denormals

    /// Multiplies, rounds, and adds.
    #[vop3(op = 0x141, gfx = "6,7,10.1")] #[vop3(op = 0x1c1, gfx = "8..=9 & MadMacF32")] #[flags(Commutable)]
    VMadF32(Ternary<F32>),
    /// Adds a rounded product to the destination.
    #[vop2(op = 0x1f, gfx = "6,7,10.1")] #[vop2(op = 0x16, gfx = "8..=9 & MadMacF32")] #[flags(Commutable)]
    #[with(Sdwa, gfx = "8")] #[check(rules::whole_destination, gfx = "8")]
    VMacF32(Accumulate<F32>),
    /// Multiplies by a literal, rounds, and adds.
    #[vop2(op = 0x20, gfx = "6,7,10.1")] #[vop2(op = 0x17, gfx = "8..=9 & MadMacF32")]
    VMadmkF32(TimesLiteral<F32>),
    /// Multiplies, rounds, and adds a literal.
    #[vop2(op = 0x21, gfx = "6,7,10.1")] #[vop2(op = 0x18, gfx = "8..=9 & MadMacF32")] #[flags(Commutable)]
    VMadakF32(PlusLiteral<F32>),
    /// Multiplies, rounds, and adds; zero times anything is zero.
    #[vop3(op = 0x140, gfx = "6,7,10.1")] #[vop3(op = 0x1c0, gfx = "8..=9 & MadMacF32")] #[flags(Commutable)]
    VMadLegacyF32(Ternary<F32>),
    /// Adds a rounded product to the destination; zero times anything is zero.
    #[vop2(op = 0x6, gfx = "6,7,10.1")] #[flags(Commutable)] #[without(dpp)]
    VMacLegacyF32(Accumulate<F32>),

    // The steps of an exact division

    /// Scales a numerator or denominator away from the limits, and marks the lanes that need scaling back.
    #[vop3b(op = 0x16d, gfx = "6,7,10")] #[vop3b(op = 0x1e0, gfx = "8,9")] #[vop3b(op = 0x2fc, gfx = "11..")]
    #[with(omod)] #[sched(DivideStep)]
    VDivScaleF32(TernaryCarry<F32>),
    /// Multiplies and adds, then scales back the lanes that VCC marks.
    #[vop3(op = 0x16f, gfx = "6,7,10")] #[vop3(op = 0x1e2, gfx = "8,9")] #[vop3(op = 0x237, gfx = "11..")]
    #[flags(Commutable)] #[without(dpp)] #[uses(VCC)] #[check(rules::constant_bus_with_vcc)] #[sched(DivideStep)]
    VDivFmasF32(Ternary<F32>),
    /// Corrects a quotient for zeros, infinities and NaNs in the original operands.
    #[vop3(op = 0x15f, gfx = "6,7,10")] #[vop3(op = 0x1de, gfx = "8,9")] #[vop3(op = 0x227, gfx = "11..")]
    #[without(dpp)]
    VDivFixupF32(Ternary<F32>),

    // Minima and maxima that prefer a number to a NaN

    /// Picks the smaller float.
    #[vop2(op = 0xf, gfx = "6,7,10,11")] #[vop2(op = 0xa, gfx = "8,9")] #[vop2(op = 0x15, gfx = "12")]
    #[rename("v_min_num_f32", gfx = "12")] #[flags(Commutable)] #[select(minnum(src0, src1))]
    VMinF32(Binary<F32>),
    /// Picks the larger float.
    #[vop2(op = 0x10, gfx = "6,7,10,11")] #[vop2(op = 0xb, gfx = "8,9")] #[vop2(op = 0x16, gfx = "12")]
    #[rename("v_max_num_f32", gfx = "12")] #[flags(Commutable)] #[select(maxnum(src0, src1))]
    VMaxF32(Binary<F32>),
    /// Picks the smallest of three floats.
    #[vop3(op = 0x151, gfx = "6,7,10")] #[vop3(op = 0x1d0, gfx = "8,9")] #[vop3(op = 0x219, gfx = "11")]
    #[vop3(op = 0x229, gfx = "12")] #[rename("v_min3_num_f32", gfx = "12")]
    VMin3F32(Ternary<F32>),
    /// Picks the largest of three floats.
    #[vop3(op = 0x154, gfx = "6,7,10")] #[vop3(op = 0x1d3, gfx = "8,9")] #[vop3(op = 0x21c, gfx = "11")]
    #[vop3(op = 0x22a, gfx = "12")] #[rename("v_max3_num_f32", gfx = "12")]
    VMax3F32(Ternary<F32>),
    /// Picks the middle one of three floats, which clamps one between the others.
    #[vop3(op = 0x157, gfx = "6,7,10")] #[vop3(op = 0x1d6, gfx = "8,9")] #[vop3(op = 0x21f, gfx = "11")]
    #[vop3(op = 0x231, gfx = "12")] #[rename("v_med3_num_f32", gfx = "12")]
    VMed3F32(Ternary<F32>),
    /// Takes the minimum of two floats, then the maximum with the third.
    #[vop3(op = 0x25f, gfx = "11")] #[vop3(op = 0x268, gfx = "12")] #[rename("v_minmax_num_f32", gfx = "12")]
    VMinmaxF32(Ternary<F32>),
    /// Takes the maximum of two floats, then the minimum with the third.
    #[vop3(op = 0x25e, gfx = "11")] #[vop3(op = 0x269, gfx = "12")] #[rename("v_maxmin_num_f32", gfx = "12")]
    VMaxminF32(Ternary<F32>),

    // Minima and maxima that pass a NaN on

    /// Picks the smaller float, or a NaN if there is one.
    #[vop3(op = 0x365, gfx = "12")] #[flags(Commutable)] #[select(minimum(src0, src1))]
    VMinimumF32(Binary<F32>),
    /// Picks the larger float, or a NaN if there is one.
    #[vop3(op = 0x366, gfx = "12")] #[flags(Commutable)] #[select(maximum(src0, src1))]
    VMaximumF32(Binary<F32>),
    /// Picks the smallest of three floats, or a NaN if there is one.
    #[vop3(op = 0x2a8, gfx = "Cdna4")] #[vop3(op = 0x22d, gfx = "12")]
    VMinimum3F32(Ternary<F32>),
    /// Picks the largest of three floats, or a NaN if there is one.
    #[vop3(op = 0x2a9, gfx = "Cdna4")] #[vop3(op = 0x22e, gfx = "12")]
    VMaximum3F32(Ternary<F32>),
    /// Takes the minimum of two floats, then the maximum with the third; any NaN wins.
    #[vop3(op = 0x26c, gfx = "12")]
    VMinimummaximumF32(Ternary<F32>),
    /// Takes the maximum of two floats, then the minimum with the third; any NaN wins.
    #[vop3(op = 0x26d, gfx = "12")]
    VMaximumminimumF32(Ternary<F32>),
    /// Picks the first source if it is less, and otherwise, NaNs included, the second.
    #[vop2(op = 0xd, gfx = "6,7")]
    VMinLegacyF32(Binary<F32>),
    /// Picks the first source if it is not less, and otherwise, NaNs included, the second.
    #[vop2(op = 0xe, gfx = "6,7")]
    VMaxLegacyF32(Binary<F32>),

    // Rounding and taking apart

    /// Rounds towards zero to a whole number.
    #[vop1(op = 0x21, gfx = "6,7,10..")] #[vop1(op = 0x1c, gfx = "8,9")] #[select(trunc(src0))]
    VTruncF32(Unary<F32>),
    /// Rounds up to a whole number.
    #[vop1(op = 0x22, gfx = "6,7,10..")] #[vop1(op = 0x1d, gfx = "8,9")] #[select(ceil(src0))]
    VCeilF32(Unary<F32>),
    /// Rounds down to a whole number.
    #[vop1(op = 0x24, gfx = "6,7,10..")] #[vop1(op = 0x1f, gfx = "8,9")] #[select(floor(src0))]
    VFloorF32(Unary<F32>),
    /// Rounds to the nearest whole number, and to the even one at a tie.
    #[vop1(op = 0x23, gfx = "6,7,10..")] #[vop1(op = 0x1e, gfx = "8,9")] #[select(roundeven(src0))]
    #[select(rint(src0))]
    VRndneF32(Unary<F32>),
    /// Keeps what lies above the floor, which is never negative.
    #[vop1(op = 0x20, gfx = "6,7,10..")] #[vop1(op = 0x1b, gfx = "8,9")]
    VFractF32(Unary<F32>),
    /// Keeps the signed mantissa, scaled to between a half and one.
    #[vop1(op = 0x40, gfx = "6,7,10..")] #[vop1(op = 0x34, gfx = "8,9")]
    VFrexpMantF32(Unary<F32>),
    /// Gives the exponent that goes with a mantissa between a half and one.
    #[vop1(op = 0x3f, gfx = "6,7,10..")] #[vop1(op = 0x33, gfx = "8,9")] #[without(omod)] #[without(clamp, gfx = "6,7")]
    VFrexpExpI32F32(Unary<B32, F32>),

    // Approximations

    /// Approximates the reciprocal.
    #[vop1(op = 0x2a, gfx = "6,7,10..")] #[vop1(op = 0x22, gfx = "8,9")] #[sched(Transcendental)]
    VRcpF32(Unary<F32>),
    /// Approximates the reciprocal for an integer division, and raises only that division's exception.
    #[vop1(op = 0x2b, gfx = "6,7,10..")] #[vop1(op = 0x23, gfx = "8,9")] #[sched(Transcendental)]
    VRcpIflagF32(Unary<F32>),
    /// Approximates the reciprocal, with the largest float in place of infinity.
    #[vop1(op = 0x28, gfx = "6,7")] #[sched(Transcendental)]
    VRcpClampF32(Unary<F32>),
    /// Approximates the reciprocal, with zero in place of infinity.
    #[vop1(op = 0x29, gfx = "6,7")] #[sched(Transcendental)]
    VRcpLegacyF32(Unary<F32>),
    /// Approximates the square root.
    #[vop1(op = 0x33, gfx = "6,7,10..")] #[vop1(op = 0x27, gfx = "8,9")] #[sched(Transcendental)]
    VSqrtF32(Unary<F32>),
    /// Approximates the reciprocal of the square root.
    #[vop1(op = 0x2e, gfx = "6,7,10..")] #[vop1(op = 0x24, gfx = "8,9")] #[sched(Transcendental)]
    VRsqF32(Unary<F32>),
    /// Approximates the reciprocal square root, with the largest float in place of infinity.
    #[vop1(op = 0x2c, gfx = "6,7")] #[sched(Transcendental)]
    VRsqClampF32(Unary<F32>),
    /// Approximates the reciprocal square root, with zero in place of infinity.
    #[vop1(op = 0x2d, gfx = "6,7")] #[sched(Transcendental)]
    VRsqLegacyF32(Unary<F32>),
    /// Approximates two to the power of a float.
    #[vop1(op = 0x25, gfx = "6,7,10..")] #[vop1(op = 0x20, gfx = "8,9")] #[sched(Transcendental)]
    VExpF32(Unary<F32>),
    /// Approximates two to the power of a float, as precisely as older processors did.
    #[vop1(op = 0x46, gfx = "7")] #[vop1(op = 0x4b, gfx = "8,9")] #[sched(Transcendental)]
    VExpLegacyF32(Unary<F32>),
    /// Approximates the logarithm to base two.
    #[vop1(op = 0x27, gfx = "6,7,10..")] #[vop1(op = 0x21, gfx = "8,9")] #[sched(Transcendental)]
    VLogF32(Unary<F32>),
    /// Approximates the logarithm to base two, with the most negative float in place of infinity.
    #[vop1(op = 0x26, gfx = "6,7")] #[sched(Transcendental)]
    VLogClampF32(Unary<F32>),
    /// Approximates the logarithm to base two, as precisely as older processors did.
    #[vop1(op = 0x45, gfx = "7")] #[vop1(op = 0x4c, gfx = "8,9")] #[sched(Transcendental)]
    VLogLegacyF32(Unary<F32>),
    /// Approximates the sine of an angle given in whole turns.
    #[vop1(op = 0x35, gfx = "6,7,10..")] #[vop1(op = 0x29, gfx = "8,9")] #[sched(Transcendental)]
    VSinF32(Unary<F32>),
    /// Approximates the cosine of an angle given in whole turns.
    #[vop1(op = 0x36, gfx = "6,7,10..")] #[vop1(op = 0x2a, gfx = "8,9")] #[sched(Transcendental)]
    VCosF32(Unary<F32>),

    // Approximations of one value for the whole wave

    /// Approximates the reciprocal of a scalar.
    #[vop3(op = 0x284, gfx = "12")]
    VSRcpF32(Uniform<F32>),
    /// Approximates the square root of a scalar.
    #[vop3(op = 0x288, gfx = "12")]
    VSSqrtF32(Uniform<F32>),
    /// Approximates the reciprocal square root of a scalar.
    #[vop3(op = 0x286, gfx = "12")]
    VSRsqF32(Uniform<F32>),
    /// Approximates two to the power of a scalar.
    #[vop3(op = 0x280, gfx = "12")]
    VSExpF32(Uniform<F32>),
    /// Approximates the logarithm of a scalar to base two.
    #[vop3(op = 0x282, gfx = "12")]
    VSLogF32(Uniform<F32>),

    // Cube maps

    /// Numbers the face of a cube that a direction points at.
    #[vop3(op = 0x144, gfx = "6,7,10")] #[vop3(op = 0x1c4, gfx = "8,9")] #[vop3(op = 0x20c, gfx = "11..")]
    VCubeidF32(Ternary<F32>),
    /// Gives a direction's horizontal coordinate on its face of the cube.
    #[vop3(op = 0x145, gfx = "6,7,10")] #[vop3(op = 0x1c5, gfx = "8,9")] #[vop3(op = 0x20d, gfx = "11..")]
    VCubescF32(Ternary<F32>),
    /// Gives a direction's vertical coordinate on its face of the cube.
    #[vop3(op = 0x146, gfx = "6,7,10")] #[vop3(op = 0x1c6, gfx = "8,9")] #[vop3(op = 0x20e, gfx = "11..")]
    VCubetcF32(Ternary<F32>),
    /// Doubles a direction's largest component, the divisor of its face coordinates.
    #[vop3(op = 0x147, gfx = "6,7,10")] #[vop3(op = 0x1c7, gfx = "8,9")] #[vop3(op = 0x20f, gfx = "11..")]
    VCubemaF32(Ternary<F32>),
}
