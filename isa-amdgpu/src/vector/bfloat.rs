//! Arithmetic on bf16 values, each of which is the upper half of a float.

use crate::define::*;

/// An operation on bf16 values.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::vector::Frame))]
#[only(gfx = "12.5")]
#[uses(MODE)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Bfloat {
    // Approximations
    #[group(flags(MayRaiseFPException), with(op_sel), sched(Transcendental))]

    /// Approximates the reciprocal.
    #[vop1(op = 121)]
    #[does(vdst = src0.recip())]
    VRcpBf16(Unary<Bf16>),
    /// Approximates the square root.
    #[vop1(op = 122)]
    #[does(vdst = src0.sqrt())]
    VSqrtBf16(Unary<Bf16>),
    /// Approximates the reciprocal of the square root.
    #[vop1(op = 123)]
    #[does(vdst = src0.rsqrt())]
    VRsqBf16(Unary<Bf16>),
    /// Approximates two to the power of a value.
    #[vop1(op = 125)]
    #[does(vdst = src0.exp2())]
    VExpBf16(Unary<Bf16>),
    /// Approximates the logarithm to base two.
    #[vop1(op = 124)]
    #[does(vdst = src0.log2())]
    VLogBf16(Unary<Bf16>),
    /// Approximates the sine of an angle in revolutions.
    #[vop1(op = 126)]
    #[does(vdst = src0.sin_turns())]
    VSinBf16(Unary<Bf16>),
    /// Approximates the cosine of an angle in revolutions.
    #[vop1(op = 127)]
    #[does(vdst = src0.cos_turns())]
    VCosBf16(Unary<Bf16>),
    /// Approximates the hyperbolic tangent.
    #[vop1(op = 74)]
    #[does(vdst = src0.tanh())]
    VTanhBf16(Unary<Bf16>),

    // Pairs
    #[group(flags(Commutable))]

    /// Adds two pairs.
    #[vop3p(op = 35)]
    #[does(Each<Bf16>, vdst = src0 + src1)]
    VPkAddBf16(PackedBinary<PkBf16>),
    /// Multiplies two pairs.
    #[vop3p(op = 42)]
    #[does(Each<Bf16>, vdst = src0 * src1)]
    VPkMulBf16(PackedBinary<PkBf16>),
    /// Multiplies and adds pairs, each with one rounding.
    #[vop3p(op = 17)] #[without(dpp)]
    #[does(Each<Bf16>, vdst = src0.mul_add(src1, src2))]
    VPkFmaBf16(PackedTernary<PkBf16>),
    /// Picks the smaller value in each half, and a number before a NaN.
    #[vop3p(op = 43)]
    #[does(Each<Bf16>, vdst = src0.min(src1))]
    VPkMinNumBf16(PackedBinary<PkBf16>),
    /// Picks the larger value in each half, and a number before a NaN.
    #[vop3p(op = 44)]
    #[does(Each<Bf16>, vdst = src0.max(src1))]
    VPkMaxNumBf16(PackedBinary<PkBf16>),

    // Mixed precisions

    /// Multiplies and adds floats or bf16 values with one rounding, to a float.
    #[vop3p(op = 61)]
    #[does(Widened<Bf16>, vdst: F32, vdst = src0.mul_add(src1, src2))]
    VFmaMixF32Bf16(MixedBfloat),
    /// Multiplies and adds floats or bf16 values with one rounding, into the destination's lower half.
    #[vop3p(op = 62)] #[tied(vdst)]
    #[does(Widened<Bf16>, vdst: Lower<Bf16>, vdst = src0.mul_add(src1, src2).convert())]
    VFmaMixloBf16(MixedBfloat),
    /// Multiplies and adds floats or bf16 values with one rounding, into the destination's upper half.
    #[vop3p(op = 63)] #[tied(vdst)]
    #[does(Widened<Bf16>, vdst: Upper<Bf16>, vdst = src0.mul_add(src1, src2).convert())]
    VFmaMixhiBf16(MixedBfloat),
}
