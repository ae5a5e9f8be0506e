//! Conversions to and from floats of eight, six and four bits.

use crate::define::*;

/// A conversion between a tiny float and a larger one. The result's type comes first in its name.
///
/// The `scalef32` operations also scale by the power of two in their last source, and those with `sr` round by
/// the random bits in their second. `op_sel` picks the bytes that are read or written.
#[isa(Gfx)]
#[each(eight: Fp8 "E4M3", Bf8 "E5M2")]
#[each(six: Fp6 "E2M3", Bf6 "E3M2")]
#[each(wide: F16 "halves", Bf16 "brain floats")]
#[uses(MODE)]
#[with(op_sel, gfx = "Cdna")]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Minifloat {
    // Eight bits

    /// Widens one {eight} byte to a float.
    #[each(eight)] #[vop1(op = 0x54 + eight, gfx = "Cdna & Fp8Conversions")] #[vop1(op = 0x6c + eight, gfx = "12")]
    #[with(clamp, omod, gfx = "9")] #[without(op_sel, sext, dst_sel, dst_unused)] #[preset(dst_sel = 6)]
    #[sched(Convert)]
    VCvtF32Eight { vdst: VReg<F32>, src0: Src0<B32>, #[optional] source_byte: SourceByte, #[forms] form: Form },
    /// Widens two {eight} bytes to floats.
    #[each(eight)] #[vop1(op = 0x56 + eight, gfx = "Cdna & Fp8Conversions")] #[vop1(op = 0x6e + eight, gfx = "12")]
    #[with(clamp, omod, gfx = "9")] #[without(op_sel, sext, dst_sel, dst_unused)] #[preset(dst_sel = 6)]
    #[with(op_sel, gfx = "12")] #[without(dpp, gfx = "12")] #[sched(Convert)]
    VCvtPkF32Eight(Unary<Two<F32>, Narrowed<B32, Modifiable<F16, false>>>),
    /// Narrows two floats to {eight} bytes, in one half of the destination.
    #[each(eight)] #[vop3(op = 0x2a2 + eight, gfx = "Cdna & Fp8Conversions")] #[vop3(op = 0x369 + eight, gfx = "12")]
    #[with(op_sel)] #[tied(vdst)] #[sched(Convert)]
    VCvtPkEightF32(Binary<B16, F32>),
    /// Narrows a float to one {eight} byte of the destination, rounding by the second source's random bits.
    #[each(eight)] #[vop3(op = 0x2a4 + eight, gfx = "Cdna & Fp8Conversions")] #[vop3(op = 0x36b + eight, gfx = "12")]
    #[tied(vdst)] #[sched(Convert)]
    VCvtSrEightF32 {
        vdst: VReg<B32>, src0: Src0<F32>, src1: VSrc<B32>, #[optional] #[hidden] byte: OddByte,
        #[optional] byte_sel: Setting, #[forms] form: Form,
    },

    // Eight bits, scaled

    /// Widens one {eight} byte to a float.
    #[each(eight)] #[vop3(op = 0x23b + eight, gfx = "Cdna4")]
    VCvtScalef32F32Eight(Binary<F32, B32, F32>),
    /// Widens one {eight} byte to a half.
    #[each(eight)] #[vop3(op = 0x24a + eight, gfx = "Cdna4")] #[tied(vdst)]
    VCvtScalef32F16Eight(Binary<F16, B32, F32>),
    /// Widens two {eight} bytes to floats.
    #[each(eight)] #[vop3(op = 0x239 + eight, gfx = "Cdna4")]
    VCvtScalef32PkF32Eight(Binary<Two<F32>, B32, F32>),
    /// Widens two {eight} bytes to {wide}.
    #[each(wide)] #[each(eight)] #[vop3(op = 0x248 + 0x21 * wide + eight, gfx = "Cdna4")]
    VCvtScalef32PkWideEight(Binary<Two<wide>, B32, F32>),
    /// Narrows two floats to {eight} bytes.
    #[each(eight)] #[vop3(op = 0x235 + eight, gfx = "Cdna4")] #[tied(vdst)]
    VCvtScalef32PkEightF32(Ternary<B32, F32, F32, F32>),
    /// Narrows two {wide} to {eight} bytes.
    #[each(eight)] #[each(wide)] #[vop3(op = 0x240 + 4 * wide + eight, gfx = "Cdna4")] #[tied(vdst)]
    VCvtScalef32PkEightWide(Binary<B32, Two<wide>, F32>),
    /// Narrows a float to an {eight} byte, rounding at random.
    #[each(eight)] #[vop3(op = 0x237 + eight, gfx = "Cdna4")] #[tied(vdst)]
    VCvtScalef32SrEightF32(Ternary<B32, F32, B32, F32>),
    /// Narrows one of two {wide} to an {eight} byte, rounding at random.
    #[each(eight)] #[each(wide)] #[vop3(op = 0x242 + 4 * wide + eight, gfx = "Cdna4")] #[tied(vdst)]
    VCvtScalef32SrEightWide(Ternary<B32, wide, B32, F32>),

    // Four bits, scaled

    /// Widens the two E2M1 values in a byte to floats.
    #[vop3(op = 0x23f, gfx = "Cdna4")]
    VCvtScalef32PkF32Fp4(Binary<Two<F32>, B32, F32>),
    /// Widens the two E2M1 values in a byte to {wide}.
    #[each(wide)] #[vop3(op = 0x250 + wide, gfx = "Cdna4")]
    VCvtScalef32PkWideFp4(Binary<Two<wide>, B32, F32>),
    /// Narrows two floats to E2M1 values in one byte.
    #[vop3(op = 0x23d, gfx = "Cdna4")] #[tied(vdst)]
    VCvtScalef32PkFp4F32(Ternary<B32, F32, F32, F32>),
    /// Narrows two {wide} to E2M1 values in one byte.
    #[each(wide)] #[vop3(op = 0x24c + wide, gfx = "Cdna4")] #[tied(vdst)]
    VCvtScalef32PkFp4Wide {
        vdst: VReg<B32>, src0: Src0<Two<wide>>, src1: VSrc<F32>, #[hidden] byte: OddByte, #[forms] form: Form,
    },
    /// Narrows two floats to E2M1 values in one byte, rounding at random.
    #[vop3(op = 0x23e, gfx = "Cdna4")] #[tied(vdst)]
    VCvtScalef32SrPkFp4F32 {
        vdst: VReg<B32>, src0: VReg<Two<F32>>, src1: VSrc<B32>, src2: VSrc<F32>, #[forms] form: Form,
    },
    /// Narrows two {wide} to E2M1 values in one byte, rounding at random.
    #[each(wide)] #[vop3(op = 0x24e + wide, gfx = "Cdna4")] #[tied(vdst)]
    VCvtScalef32SrPkFp4Wide(Ternary<B32, Two<wide>, B32, F32>),

    // Six bits, scaled: 32 values in six registers

    /// Widens 32 {six} values to floats.
    #[each(six)] #[vop3(op = 0x256 + six, gfx = "Cdna4")]
    VCvtScalef32Pk32F32Six(Block<32, 6>),
    /// Widens 32 {six} values to {wide}.
    #[each(wide)] #[each(six)] #[vop3(op = 0x260 + 2 * six + wide, gfx = "Cdna4")]
    VCvtScalef32Pk32WideSix(Block<16, 6>),
    /// Narrows 32 {wide} to {six} values.
    #[each(six)] #[each(wide)] #[vop3(op = 0x258 + 2 * six + wide, gfx = "Cdna4")]
    VCvtScalef32Pk32SixWide(Block<6, 16>),
    /// Narrows two sets of 16 floats to {six} values, taking from each in turn.
    #[each(six)] #[vop3(op = 0x252 + six, gfx = "Cdna4")]
    VCvtScalef32_2xpk16SixF32 { vdst: VReg<Regs<B32, 6>>, src0: VReg<B512>, src1: VReg<B512>, src2: VSrc<B32> },
    /// Narrows 32 floats to {six} values, rounding at random.
    #[each(six)] #[vop3(op = 0x254 + six, gfx = "Cdna4")]
    VCvtScalef32SrPk32SixF32(RandomBlock<32>),
    /// Narrows 32 {wide} to {six} values, rounding at random.
    #[each(six)] #[each(wide)] #[vop3(op = 0x25c + 2 * six + wide, gfx = "Cdna4")]
    VCvtScalef32SrPk32SixWide(RandomBlock<16>),
}

/// `S` registers that are converted to `D` registers, and a scale.
#[shape(Gfx)]
#[without(op_sel)]
#[rustfmt::skip]
pub struct Block<const D: u8, const S: u8> {
    pub vdst: VReg<Regs<B32, D>>, pub src0: VReg<Regs<B32, S>>, pub src1: VSrc<B32>,
}

/// `S` registers that are converted to six, random bits, and a scale.
#[shape(Gfx)]
#[without(op_sel)]
#[rustfmt::skip]
pub struct RandomBlock<const S: u8> {
    pub vdst: VReg<Regs<B32, 6>>, pub src0: VReg<Regs<B32, S>>, pub src1: VSrc<B32>, pub src2: VSrc<B32>,
}
