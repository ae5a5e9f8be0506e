//! Arithmetic on 64-bit floats, and conversions to and from them.

use crate::define::*;

/// An operation on 64-bit floats.
#[isa(Gfx)]
#[flags(MayRaiseFPException)]
#[uses(MODE)]
#[with(clamp, omod)]
#[without(Sdwa, dpp)]
#[with(dpp, gfx = "Cdna2")]
#[sched(DoubleAdd)]
#[select(divergent)] #[data(f64)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Double {
    // Sums and products

    /// Adds two doubles, rounding as MODE says.
    #[vop3(op = 0x164, gfx = "6,7,10")] #[vop3(op = 0x280, gfx = "8,9")] #[vop3(op = 0x327, gfx = "11")]
    #[vop2(op = 0x2, gfx = "12")] #[flags(Commutable)] #[select(fadd(src0, src1))]
    VAddF64(Binary<F64>),
    /// Multiplies two doubles, rounding as MODE says.
    #[vop3(op = 0x165, gfx = "6,7,10")] #[vop3(op = 0x281, gfx = "8,9")] #[vop3(op = 0x328, gfx = "11")]
    #[vop2(op = 0x6, gfx = "12")] #[flags(Commutable)] #[select(fmul(src0, src1))]
    VMulF64(Binary<F64>),
    /// Multiplies and adds with one rounding.
    #[vop3(op = 0x14c, gfx = "6,7,10")] #[vop3(op = 0x1cc, gfx = "8,9")] #[vop3(op = 0x214, gfx = "11..")]
    #[flags(Commutable)] #[select(fma(src0, src1, src2), priority = 2)]
    VFmaF64(Ternary<F64>),
    /// Adds a product to the destination, with one rounding.
    #[vop2(op = 0x4, gfx = "Cdna2")] #[flags(Commutable)] #[select(fma(src0, src1, vdst), priority = 1)]
    VFmacF64(Accumulate<F64>),
    /// Multiplies by two to the power of an integer.
    #[vop3(op = 0x168, gfx = "6,7,10")] #[vop3(op = 0x284, gfx = "8,9")] #[vop3(op = 0x32b, gfx = "11..")]
    VLdexpF64(Binary<F64, F64, B32>),

    // The steps of an exact division

    /// Scales a numerator or denominator away from the limits, and marks the lanes that need scaling back.
    #[vop3b(op = 0x16e, gfx = "6,7,10")] #[vop3b(op = 0x1e1, gfx = "8,9")] #[vop3b(op = 0x2fd, gfx = "11..")]
    #[with(omod)] #[sched(DoubleStep)]
    VDivScaleF64(TernaryCarry<F64>),
    /// Multiplies and adds, then scales back the lanes that VCC marks.
    #[vop3(op = 0x170, gfx = "6,7,10")] #[vop3(op = 0x1e3, gfx = "8,9")] #[vop3(op = 0x238, gfx = "11..")]
    #[flags(Commutable)] #[uses(VCC)] #[check(rules::constant_bus_with_vcc)] #[sched(DoubleStep)]
    VDivFmasF64(Ternary<F64>),
    /// Corrects a quotient for zeros, infinities and NaNs in the original operands.
    #[vop3(op = 0x160, gfx = "6,7,10")] #[vop3(op = 0x1df, gfx = "8,9")] #[vop3(op = 0x228, gfx = "11..")]
    VDivFixupF64(Ternary<F64>),

    // Minima and maxima

    /// Picks the smaller double, and a number before a NaN.
    #[vop3(op = 0x166, gfx = "6,7,10")] #[vop3(op = 0x282, gfx = "8,9")] #[vop3(op = 0x329, gfx = "11")]
    #[vop2(op = 0xd, gfx = "12")] #[rename("v_min_num_f64", gfx = "12")] #[flags(Commutable)]
    #[select(minnum(src0, src1))]
    VMinF64(Binary<F64>),
    /// Picks the larger double, and a number before a NaN.
    #[vop3(op = 0x167, gfx = "6,7,10")] #[vop3(op = 0x283, gfx = "8,9")] #[vop3(op = 0x32a, gfx = "11")]
    #[vop2(op = 0xe, gfx = "12")] #[rename("v_max_num_f64", gfx = "12")] #[flags(Commutable)]
    #[select(maxnum(src0, src1))]
    VMaxF64(Binary<F64>),
    /// Picks the smaller double, or a NaN if there is one.
    #[vop3(op = 0x341, gfx = "12")] #[flags(Commutable)] #[select(minimum(src0, src1))]
    VMinimumF64(Binary<F64>),
    /// Picks the larger double, or a NaN if there is one.
    #[vop3(op = 0x342, gfx = "12")] #[flags(Commutable)] #[select(maximum(src0, src1))]
    VMaximumF64(Binary<F64>),

    // Rounding and taking apart

    /// Rounds towards zero to a whole number.
    #[vop1(op = 0x17, gfx = "7..")] #[select(trunc(src0))]
    VTruncF64(Unary<F64>),
    /// Rounds up to a whole number.
    #[vop1(op = 0x18, gfx = "7..")] #[select(ceil(src0))]
    VCeilF64(Unary<F64>),
    /// Rounds down to a whole number.
    #[vop1(op = 0x1a, gfx = "7..")] #[select(floor(src0))]
    VFloorF64(Unary<F64>),
    /// Rounds to the nearest whole number, and to the even one at a tie.
    #[vop1(op = 0x19, gfx = "7..")] #[select(roundeven(src0))] #[select(rint(src0))]
    VRndneF64(Unary<F64>),
    /// Keeps what lies above the floor, which is never negative.
    #[vop1(op = 0x3e, gfx = "6,7,10..")] #[vop1(op = 0x32, gfx = "8,9")]
    VFractF64(Unary<F64>),
    /// Keeps the signed mantissa, scaled to between a half and one.
    #[vop1(op = 0x3d, gfx = "6,7,10..")] #[vop1(op = 0x31, gfx = "8,9")]
    VFrexpMantF64(Unary<F64>),
    /// Gives the exponent that goes with a mantissa between a half and one.
    #[vop1(op = 0x3c, gfx = "6,7,10..")] #[vop1(op = 0x30, gfx = "8,9")] #[without(clamp, gfx = "6,7")]
    VFrexpExpI32F64(Unary<B32, F64>),

    // Approximations

    /// Approximates the reciprocal, as the start of an iteration.
    #[vop1(op = 0x2f, gfx = "6,7,10..")] #[vop1(op = 0x25, gfx = "8,9")] #[sched(DoubleTranscendental)]
    VRcpF64(Unary<F64>),
    /// Approximates the reciprocal, with the largest double in place of infinity.
    #[vop1(op = 0x30, gfx = "6,7")] #[sched(DoubleStep)]
    VRcpClampF64(Unary<F64>),
    /// Approximates the square root.
    #[vop1(op = 0x34, gfx = "6,7,10..")] #[vop1(op = 0x28, gfx = "8,9")] #[sched(DoubleTranscendental)]
    VSqrtF64(Unary<F64>),
    /// Approximates the reciprocal of the square root.
    #[vop1(op = 0x31, gfx = "6,7,10..")] #[vop1(op = 0x26, gfx = "8,9")] #[sched(DoubleTranscendental)]
    VRsqF64(Unary<F64>),
    /// Approximates the reciprocal square root, with the largest double in place of infinity.
    #[vop1(op = 0x32, gfx = "6,7")] #[sched(DoubleStep)]
    VRsqClampF64(Unary<F64>),
    /// Looks up 53 bits of 2/π that suit an angle's exponent, to reduce it exactly.
    #[vop3(op = 0x174, gfx = "6,7,10")] #[vop3(op = 0x292, gfx = "8,9")] #[vop3(op = 0x32f, gfx = "11..")]
    #[sched(DoubleStep)]
    VTrigPreopF64(Binary<F64, F64, B32>),

    // Conversions

    /// Widens a float, which is exact.
    #[vop1(op = 0x10)] #[with(dpp, gfx = "8,9")] #[sched(DoubleConvert)] #[select(fpext.f64.f32(src0))]
    VCvtF64F32(Unary<F64, F32>),
    /// Narrows a double, rounding as MODE says.
    #[vop1(op = 0xf)] #[sched(DoubleConvert)] #[select(fptrunc.f32(src0))]
    VCvtF32F64(Unary<F32, F64>),
    /// Converts a signed word to a double, which is exact.
    #[vop1(op = 0x4)] #[with(dpp, gfx = "8,9")] #[sched(DoubleConvert)] #[select(sitofp.f64.i32(src0))]
    VCvtF64I32(Unary<F64, B32>),
    /// Converts an unsigned word to a double, which is exact.
    #[vop1(op = 0x16)] #[with(dpp, gfx = "8,9")] #[sched(DoubleConvert)] #[select(uitofp.f64.i32(src0))]
    VCvtF64U32(Unary<F64, B32>),
    /// Truncates a double to a signed word, saturating.
    #[vop1(op = 0x3)] #[without(clamp, gfx = "6,7")] #[sched(DoubleConvert)] #[select(fptosi.i32.f64(src0))]
    VCvtI32F64(Unary<B32, F64>),
    /// Truncates a double to an unsigned word, saturating.
    #[vop1(op = 0x15)] #[without(clamp, gfx = "6,7")] #[sched(DoubleConvert)] #[select(fptoui.i32.f64(src0))]
    VCvtU32F64(Unary<B32, F64>),
}
