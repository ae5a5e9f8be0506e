//! Arithmetic on 64-bit floats, and conversions to and from them.

use crate::define::*;

/// An operation on 64-bit floats.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::vector::Frame))]
#[cfg_attr(feature = "select", patterns(super::patterns::double::DoublePatterns))]
#[flags(MayRaiseFPException)]
#[uses(MODE)]
#[with(clamp, omod)]
#[without(Sdwa, dpp)]
#[with(dpp, gfx = "Cdna2, WideDpp")]
#[without(Dpp8, E64Dpp8)]
#[sched(DoubleAdd)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Double {
    // Sums and products

    /// Adds two doubles, rounding as MODE says.
    #[vop3(op = 356, gfx = "6,7,10")] #[vop3(op = 640, gfx = "8,9")] #[vop3(op = 807, gfx = "11")]
    #[vop2(op = 2, gfx = "12")] #[flags(Commutable)]
    #[does(vdst = src0 + src1)]
    VAddF64(Binary<F64>),
    /// Multiplies two doubles, rounding as MODE says.
    #[vop3(op = 357, gfx = "6,7,10")] #[vop3(op = 641, gfx = "8,9")] #[vop3(op = 808, gfx = "11")]
    #[vop2(op = 6, gfx = "12")] #[flags(Commutable)]
    #[does(vdst = src0 * src1)]
    VMulF64(Binary<F64>),
    /// Multiplies and adds with one rounding.
    #[vop3(op = 332, gfx = "6,7,10")] #[vop3(op = 460, gfx = "8,9")] #[vop3(op = 532, gfx = "11..")]
    #[flags(Commutable)] #[fact(Special::DoubleFma)]
    #[does(vdst = src0.mul_add(src1, src2))]
    VFmaF64(Ternary<F64>),
    /// Adds a product to the destination, with one rounding.
    #[vop2(op = 4, gfx = "Cdna2")] #[vop2(op = 23, gfx = "12.5")] #[flags(Commutable)] #[fact(Special::DoubleFma)]
    #[does(vdst = src0.mul_add(src1, vdst))]
    VFmacF64(Accumulate<F64>),
    /// Multiplies by a literal and adds, with one rounding.
    #[vop2(op = 35, gfx = "12.5")] #[check(rules::constant_bus_with_literal64)] #[sched(Valu64)]
    #[does(vdst = src0.mul_add(literal, src1))]
    VFmamkF64 { vdst: VReg<F64>, src0: BesideLiteral64, literal: Literal64, src1: VReg<F64> },
    /// Multiplies and adds a literal, with one rounding.
    #[vop2(op = 36, gfx = "12.5")] #[check(rules::constant_bus_with_literal64)] #[sched(Valu64)]
    #[does(vdst = src0.mul_add(src1, literal))]
    VFmaakF64 { vdst: VReg<F64>, src0: BesideLiteral64, src1: VReg<F64>, literal: Literal64 },
    /// Multiplies by two to the power of an integer.
    #[vop3(op = 360, gfx = "6,7,10")] #[vop3(op = 644, gfx = "8,9")] #[vop3(op = 811, gfx = "11..")]
    #[does(src1: i32, vdst = src0.ldexp(src1))]
    VLdexpF64(Binary<F64, F64, B32>),

    // The steps of an exact division

    /// Scales a numerator or denominator away from the limits, and marks the lanes that need scaling back.
    #[vop3b(op = 366, gfx = "6,7,10")] #[vop3b(op = 481, gfx = "8,9")] #[vop3b(op = 765, gfx = "11..")] #[with(omod)]
    #[sched(DoubleStep)] #[with(dpp, gfx = "WideDpp")]
    #[does((vdst, carry) = scale_for_division(src0, src1, src2))]
    VDivScaleF64(TernaryCarry<F64>),
    /// Multiplies and adds, then scales back the lanes that VCC marks.
    #[vop3(op = 368, gfx = "6,7,10")] #[vop3(op = 483, gfx = "8,9")] #[vop3(op = 568, gfx = "11..")]
    #[flags(Commutable)] #[uses(VCC)] #[check(rules::constant_bus_with_vcc)] #[sched(DoubleStep)]
    #[fact(Special::DivFmas)]
    #[does(
        Unflushed<F64>, vdst: F64,
        vdst = if VCC { unscaled_mul_add(src0, src1, src2) } else { src0.mul_add(src1, src2) }
    )]
    VDivFmasF64(Ternary<F64>),
    /// Corrects a quotient for zeros, infinities and NaNs in the original operands.
    #[vop3(op = 352, gfx = "6,7,10")] #[vop3(op = 479, gfx = "8,9")] #[vop3(op = 552, gfx = "11..")]
    #[does(vdst = fix_quotient(src0, src1, src2))]
    VDivFixupF64(Ternary<F64>),

    // Minima and maxima
    #[group(flags(Commutable))]

    /// Picks the smaller double, and a number before a NaN.
    #[vop3(op = 358, gfx = "6,7,10")] #[vop3(op = 642, gfx = "8,9")] #[vop3(op = 809, gfx = "11")]
    #[vop2(op = 13, gfx = "12")] #[rename("v_min_num_f64", gfx = "12")]
    #[does(vdst = src0.min(src1))]
    VMinF64(Binary<F64>),
    /// Picks the larger double, and a number before a NaN.
    #[vop3(op = 359, gfx = "6,7,10")] #[vop3(op = 643, gfx = "8,9")] #[vop3(op = 810, gfx = "11")]
    #[vop2(op = 14, gfx = "12")] #[rename("v_max_num_f64", gfx = "12")]
    #[does(vdst = src0.max(src1))]
    VMaxF64(Binary<F64>),
    /// Picks the smaller double, or a NaN if there is one.
    #[vop3(op = 833, gfx = "12")]
    #[does(vdst = src0.minimum(src1))]
    VMinimumF64(Binary<F64>),
    /// Picks the larger double, or a NaN if there is one.
    #[vop3(op = 834, gfx = "12")]
    #[does(vdst = src0.maximum(src1))]
    VMaximumF64(Binary<F64>),

    // Rounding and taking apart
    #[group()]

    /// Rounds towards zero to a whole number.
    #[vop1(op = 23, gfx = "7..")]
    #[does(vdst = src0.trunc())]
    VTruncF64(Unary<F64>),
    /// Rounds up to a whole number.
    #[vop1(op = 24, gfx = "7..")]
    #[does(vdst = src0.ceil())]
    VCeilF64(Unary<F64>),
    /// Rounds down to a whole number.
    #[vop1(op = 26, gfx = "7..")]
    #[does(vdst = src0.floor())]
    VFloorF64(Unary<F64>),
    /// Rounds to the nearest whole number, and to the even one at a tie.
    #[vop1(op = 25, gfx = "7..")]
    #[does(vdst = src0.round_ties_even())]
    VRndneF64(Unary<F64>),
    /// Keeps what lies above the floor, which is never negative.
    #[vop1(op = 62, gfx = "6,7,10..")] #[vop1(op = 50, gfx = "8,9")]
    #[does(vdst = src0.fract())]
    VFractF64(Unary<F64>),
    /// Keeps the signed mantissa, scaled to between a half and one.
    #[vop1(op = 61, gfx = "6,7,10..")] #[vop1(op = 49, gfx = "8,9")]
    #[does(vdst = src0.frexp().0)]
    VFrexpMantF64(Unary<F64>),
    /// Gives the exponent that goes with a mantissa between a half and one.
    #[vop1(op = 60, gfx = "6,7,10..")] #[vop1(op = 48, gfx = "8,9")] #[without(clamp, gfx = "6,7")]
    #[does(vdst = src0.frexp().1 as u32)]
    VFrexpExpI32F64(Unary<B32, F64>),

    // Approximations

    /// Approximates the reciprocal, as the start of an iteration.
    #[vop1(op = 47, gfx = "6,7,10..")] #[vop1(op = 37, gfx = "8,9")] #[sched(DoubleTranscendental)]
    #[without(dpp, gfx = "WideDpp")]
    #[does(vdst = src0.recip())]
    VRcpF64(Unary<F64>),
    /// Approximates the reciprocal, with the largest double in place of infinity.
    #[vop1(op = 48, gfx = "6,7")] #[sched(DoubleStep)]
    #[does(vdst = src0.recip().finite())]
    VRcpClampF64(Unary<F64>),
    /// Approximates the square root.
    #[vop1(op = 52, gfx = "6,7,10..")] #[vop1(op = 40, gfx = "8,9")] #[sched(DoubleTranscendental)]
    #[without(dpp, gfx = "WideDpp")]
    #[does(vdst = src0.sqrt())]
    VSqrtF64(Unary<F64>),
    /// Approximates the reciprocal of the square root.
    #[vop1(op = 49, gfx = "6,7,10..")] #[vop1(op = 38, gfx = "8,9")] #[sched(DoubleTranscendental)]
    #[without(dpp, gfx = "WideDpp")]
    #[does(vdst = src0.rsqrt())]
    VRsqF64(Unary<F64>),
    /// Approximates the reciprocal square root, with the largest double in place of infinity.
    #[vop1(op = 50, gfx = "6,7")] #[sched(DoubleStep)]
    #[does(vdst = src0.rsqrt().finite())]
    VRsqClampF64(Unary<F64>),
    /// Looks up 53 bits of 2/π that suit an angle's exponent, to reduce it exactly.
    #[vop3(op = 372, gfx = "6,7,10")] #[vop3(op = 658, gfx = "8,9")] #[vop3(op = 815, gfx = "11..")]
    #[sched(DoubleStep)] #[without(dpp, gfx = "WideDpp")]
    #[does(vdst = piece_of_two_over_pi(src0, src1))]
    VTrigPreopF64(Binary<F64, F64, B32>),

    // Conversions
    #[group(sched(DoubleConvert))]

    /// Widens a float, which is exact.
    #[vop1(op = 16)] #[with(dpp, gfx = "8,9")]
    #[does(vdst = src0.convert())]
    VCvtF64F32(Unary<F64, F32>),
    /// Narrows a double, rounding as MODE says.
    #[vop1(op = 15)]
    #[does(vdst = src0.convert())]
    VCvtF32F64(Unary<F32, F64>),
    /// Converts a signed word to a double, which is exact.
    #[vop1(op = 4)] #[with(dpp, gfx = "8,9")]
    #[does(src0: i32, vdst = MODE.round(src0))]
    VCvtF64I32(Unary<F64, B32>),
    /// Converts an unsigned word to a double, which is exact.
    #[vop1(op = 22)] #[with(dpp, gfx = "8,9")]
    #[does(vdst = MODE.round(src0))]
    VCvtF64U32(Unary<F64, B32>),
    /// Truncates a double to a signed word, saturating.
    #[vop1(op = 3)] #[without(clamp, gfx = "6,7")]
    #[does(vdst: i32, vdst = src0.get() as i32)]
    VCvtI32F64(Unary<B32, F64>),
    /// Truncates a double to an unsigned word, saturating.
    #[vop1(op = 21)] #[without(clamp, gfx = "6,7")]
    #[does(vdst = src0.get() as u32)]
    VCvtU32F64(Unary<B32, F64>),
}
