//! Conversions to and from floats of eight, six and four bits.

use crate::define::*;

/// A conversion between a tiny float and a larger one. The result's type comes first in its name.
///
/// The `scalef32` operations also scale by the power of two in their last source, and those with `sr` round by
/// the random bits in their second. `op_sel` picks the bytes that are read or written. On gfx12.5, `clamp` on a
/// conversion between floats and E4M3 makes the bytes unsigned E5M3.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::vector::Frame))]
#[uses(MODE)]
#[with(op_sel, gfx = "Cdna")]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Minifloat {
    // Eight bits, widened
    #[group(
        with(clamp, omod, gfx = "9"), without(op_sel, sext, dst_sel, dst_unused), fixed(dst_sel = 6, ignored),
        sched(Convert),
    )]

    /// Widens one E4M3 byte to a float.
    #[vop1(op = 84, gfx = "Cdna & Fp8Conversions")] #[vop1(op = 108, gfx = "12")] #[with(clamp, gfx = "12.5")]
    #[does(src0: Fp8, vdst = src0.convert())]
    VCvtF32Fp8 { vdst: VReg<F32>, src0: Src0<B32>, source_byte: SourceByte, #[forms] form: Form },
    /// Widens one E5M2 byte to a float.
    #[vop1(op = 85, gfx = "Cdna & Fp8Conversions")] #[vop1(op = 109, gfx = "12")]
    #[does(src0: Bf8, vdst = src0.convert())]
    VCvtF32Bf8 { vdst: VReg<F32>, src0: Src0<B32>, source_byte: SourceByte, #[forms] form: Form },
    /// Widens two E4M3 bytes to floats.
    #[vop1(op = 86, gfx = "Cdna & Fp8Conversions")] #[vop1(op = 110, gfx = "12")]
    #[with(op_sel, gfx = "12")] #[without(dpp, gfx = "12")]
    #[does(src0: [Fp8; 2], vdst = src0.map(|it| it.convert()))]
    VCvtPkF32Fp8(Unary<Two<F32>, Narrowed<B32, Modifiable<F16, false>>>),
    /// Widens two E5M2 bytes to floats.
    #[vop1(op = 87, gfx = "Cdna & Fp8Conversions")] #[vop1(op = 111, gfx = "12")]
    #[with(op_sel, gfx = "12")] #[without(dpp, gfx = "12")]
    #[does(src0: [Bf8; 2], vdst = src0.map(|it| it.convert()))]
    VCvtPkF32Bf8(Unary<Two<F32>, Narrowed<B32, Modifiable<F16, false>>>),

    // Eight bits, narrowed
    #[group(tied(vdst), sched(Convert))]

    /// Narrows two floats to E4M3 bytes, in one half of the destination.
    #[vop3(op = 674, gfx = "Cdna & Fp8Conversions")] #[vop3(op = 873, gfx = "12")] #[with(op_sel)]
    #[with(clamp, gfx = "12.5")]
    #[does(vdst: [Fp8; 2], vdst = [src0.convert(), src1.convert()])]
    VCvtPkFp8F32(Binary<B16, F32>),
    /// Narrows two floats to E5M2 bytes, in one half of the destination.
    #[vop3(op = 675, gfx = "Cdna & Fp8Conversions")] #[vop3(op = 874, gfx = "12")] #[with(op_sel)]
    #[does(vdst: [Bf8; 2], vdst = [src0.convert(), src1.convert()])]
    VCvtPkBf8F32(Binary<B16, F32>),
    /// Narrows a float to one E4M3 byte of the destination, rounding by the second source's random bits.
    #[vop3(op = 676, gfx = "Cdna & Fp8Conversions")] #[vop3(op = 875, gfx = "12")] #[with(clamp, gfx = "12.5")]
    #[does(vdst: Fp8, vdst = src0.stochastic(src1))]
    VCvtSrFp8F32 {
        vdst: VReg<B32>, src0: Src0<F32>, src1: VSrc<B32>, byte: OddByte,
        byte_sel: Setting, #[forms] form: Form,
    },
    /// Narrows a float to one E5M2 byte of the destination, rounding by the second source's random bits.
    #[vop3(op = 677, gfx = "Cdna & Fp8Conversions")] #[vop3(op = 876, gfx = "12")]
    #[does(vdst: Bf8, vdst = src0.stochastic(src1))]
    VCvtSrBf8F32 {
        vdst: VReg<B32>, src0: Src0<F32>, src1: VSrc<B32>, byte: OddByte,
        byte_sel: Setting, #[forms] form: Form,
    },

    // Eight bits, to and from halves
    #[group(only(gfx = "12.5"), with(op_sel))]

    /// Widens one E4M3 byte to a half.
    #[vop1(op = 119)] #[without(byte_sel)]
    #[does(src0: Fp8, vdst = src0.convert())]
    VCvtF16Fp8 { vdst: VReg<F16>, src0: ByteSource, #[forms] form: ByteForm },
    /// Widens one E5M2 byte to a half.
    #[vop1(op = 120)] #[without(byte_sel)]
    #[does(src0: Bf8, vdst = src0.convert())]
    VCvtF16Bf8 { vdst: VReg<F16>, src0: ByteSource, #[forms] form: ByteForm },
    /// Widens two E4M3 bytes to halves.
    #[vop1(op = 117)] #[suffix(E32 = "", E64 = "")]
    #[does(src0: [Fp8; 2], vdst = src0.map(|it| it.convert()))]
    VCvtPkF16Fp8(Unary<PkF16, B16>),
    /// Widens two E5M2 bytes to halves.
    #[vop1(op = 118)] #[suffix(E32 = "", E64 = "")]
    #[does(src0: [Bf8; 2], vdst = src0.map(|it| it.convert()))]
    VCvtPkF16Bf8(Unary<PkF16, B16>),
    /// Narrows two halves to E4M3 bytes, in one half of the destination.
    #[vop3(op = 882)] #[with(clamp)]
    #[does(vdst: [Fp8; 2], vdst = src0.map(|it| it.convert()))]
    VCvtPkFp8F16 { vdst: VReg<B16>, src0: NoInline<PkF16>, #[forms] form: Form },
    /// Narrows two halves to E5M2 bytes, in one half of the destination.
    #[vop3(op = 883)] #[with(clamp)]
    #[does(vdst: [Bf8; 2], vdst = src0.map(|it| it.convert()))]
    VCvtPkBf8F16 { vdst: VReg<B16>, src0: NoInline<PkF16>, #[forms] form: Form },
    /// Narrows a half to one E4M3 byte of the destination, rounding by the second source's random bits.
    #[vop3(op = 884)] #[tied(vdst)] #[without(source_byte)]
    #[does(vdst: Fp8, vdst = src0.stochastic(src1))]
    VCvtSrFp8F16 { vdst: ByteDestination, src0: Src0<F16>, src1: VSrc<B32>, #[forms] form: ByteForm },
    /// Narrows a half to one E5M2 byte of the destination, rounding by the second source's random bits.
    #[vop3(op = 885)] #[tied(vdst)] #[without(source_byte)]
    #[does(vdst: Bf8, vdst = src0.stochastic(src1))]
    VCvtSrBf8F16 { vdst: ByteDestination, src0: Src0<F16>, src1: VSrc<B32>, #[forms] form: ByteForm },

    // Eight bits, scaled
    #[group()]

    /// Widens one E4M3 byte to a float.
    #[vop3(op = 571, gfx = "Cdna4")]
    #[does(src0: Fp8, vdst = src0.scaled_up(src1.scale()))]
    VCvtScalef32F32Fp8(Binary<F32, B32, F32>),
    /// Widens one E5M2 byte to a float.
    #[vop3(op = 572, gfx = "Cdna4")]
    #[does(src0: Bf8, vdst = src0.scaled_up(src1.scale()))]
    VCvtScalef32F32Bf8(Binary<F32, B32, F32>),
    /// Widens one E4M3 byte to a half.
    #[vop3(op = 586, gfx = "Cdna4")] #[tied(vdst)]
    #[does(src0: Fp8, vdst = src0.scaled_up(src1.scale()))]
    VCvtScalef32F16Fp8(Binary<F16, B32, F32>),
    /// Widens one E5M2 byte to a half.
    #[vop3(op = 587, gfx = "Cdna4")] #[tied(vdst)]
    #[does(src0: Bf8, vdst = src0.scaled_up(src1.scale()))]
    VCvtScalef32F16Bf8(Binary<F16, B32, F32>),
    /// Widens two E4M3 bytes to floats.
    #[vop3(op = 569, gfx = "Cdna4")]
    #[does(src0: [Fp8; 2], vdst = src0.map(|it| it.scaled_up(src1.scale())))]
    VCvtScalef32PkF32Fp8(Binary<Two<F32>, B32, F32>),
    /// Widens two E5M2 bytes to floats.
    #[vop3(op = 570, gfx = "Cdna4")]
    #[does(src0: [Bf8; 2], vdst = src0.map(|it| it.scaled_up(src1.scale())))]
    VCvtScalef32PkF32Bf8(Binary<Two<F32>, B32, F32>),
    /// Widens two E4M3 bytes to halves.
    #[vop3(op = 584, gfx = "Cdna4")]
    #[does(src0: [Fp8; 2], vdst = src0.map(|it| it.scaled_up(src1.scale())))]
    VCvtScalef32PkF16Fp8(Binary<Two<F16>, B32, F32>),
    /// Widens two E5M2 bytes to halves.
    #[vop3(op = 585, gfx = "Cdna4")]
    #[does(src0: [Bf8; 2], vdst = src0.map(|it| it.scaled_up(src1.scale())))]
    VCvtScalef32PkF16Bf8(Binary<Two<F16>, B32, F32>),
    /// Widens two E4M3 bytes to bf16 values.
    #[vop3(op = 617, gfx = "Cdna4")]
    #[does(src0: [Fp8; 2], vdst = src0.map(|it| it.scaled_up(src1.scale())))]
    VCvtScalef32PkBf16Fp8(Binary<Two<Bf16>, B32, F32>),
    /// Widens two E5M2 bytes to bf16 values.
    #[vop3(op = 618, gfx = "Cdna4")]
    #[does(src0: [Bf8; 2], vdst = src0.map(|it| it.scaled_up(src1.scale())))]
    VCvtScalef32PkBf16Bf8(Binary<Two<Bf16>, B32, F32>),
    /// Narrows two floats to E4M3 bytes.
    #[vop3(op = 565, gfx = "Cdna4")] #[tied(vdst)]
    #[does(vdst: [Fp8; 2], vdst = [src0, src1].map(|it| it.scaled_down(src2.scale())))]
    VCvtScalef32PkFp8F32(Ternary<B32, F32, F32, F32>),
    /// Narrows two floats to E5M2 bytes.
    #[vop3(op = 566, gfx = "Cdna4")] #[tied(vdst)]
    #[does(vdst: [Bf8; 2], vdst = [src0, src1].map(|it| it.scaled_down(src2.scale())))]
    VCvtScalef32PkBf8F32(Ternary<B32, F32, F32, F32>),
    /// Narrows two halves to E4M3 bytes.
    #[vop3(op = 576, gfx = "Cdna4")] #[tied(vdst)]
    #[does(vdst: [Fp8; 2], vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32PkFp8F16(Binary<B32, Two<F16>, F32>),
    /// Narrows two bf16 values to E4M3 bytes.
    #[vop3(op = 580, gfx = "Cdna4")] #[tied(vdst)]
    #[does(vdst: [Fp8; 2], vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32PkFp8Bf16(Binary<B32, Two<Bf16>, F32>),
    /// Narrows two halves to E5M2 bytes.
    #[vop3(op = 577, gfx = "Cdna4")] #[tied(vdst)]
    #[does(vdst: [Bf8; 2], vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32PkBf8F16(Binary<B32, Two<F16>, F32>),
    /// Narrows two bf16 values to E5M2 bytes.
    #[vop3(op = 581, gfx = "Cdna4")] #[tied(vdst)]
    #[does(vdst: [Bf8; 2], vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32PkBf8Bf16(Binary<B32, Two<Bf16>, F32>),
    /// Narrows a float to an E4M3 byte, rounding at random.
    #[vop3(op = 567, gfx = "Cdna4")] #[tied(vdst)]
    #[does(vdst: Fp8, vdst = src0.scaled_randomly(src2.scale(), src1))]
    VCvtScalef32SrFp8F32(Ternary<B32, F32, B32, F32>),
    /// Narrows a float to an E5M2 byte, rounding at random.
    #[vop3(op = 568, gfx = "Cdna4")] #[tied(vdst)]
    #[does(vdst: Bf8, vdst = src0.scaled_randomly(src2.scale(), src1))]
    VCvtScalef32SrBf8F32(Ternary<B32, F32, B32, F32>),
    /// Narrows a half to an E4M3 byte, rounding at random.
    #[vop3(op = 578, gfx = "Cdna4")] #[tied(vdst)]
    #[does(vdst: Fp8, vdst = src0.scaled_randomly(src2.scale(), src1))]
    VCvtScalef32SrFp8F16(Ternary<B32, F16, B32, F32>),
    /// Narrows a bf16 value to an E4M3 byte, rounding at random.
    #[vop3(op = 582, gfx = "Cdna4")] #[tied(vdst)]
    #[does(vdst: Fp8, vdst = src0.scaled_randomly(src2.scale(), src1))]
    VCvtScalef32SrFp8Bf16(Ternary<B32, Bf16, B32, F32>),
    /// Narrows a half to an E5M2 byte, rounding at random.
    #[vop3(op = 579, gfx = "Cdna4")] #[tied(vdst)]
    #[does(vdst: Bf8, vdst = src0.scaled_randomly(src2.scale(), src1))]
    VCvtScalef32SrBf8F16(Ternary<B32, F16, B32, F32>),
    /// Narrows a bf16 value to an E5M2 byte, rounding at random.
    #[vop3(op = 583, gfx = "Cdna4")] #[tied(vdst)]
    #[does(vdst: Bf8, vdst = src0.scaled_randomly(src2.scale(), src1))]
    VCvtScalef32SrBf8Bf16(Ternary<B32, Bf16, B32, F32>),

    // Four bits, scaled

    /// Widens the two E2M1 values in a byte to floats.
    #[vop3(op = 575, gfx = "Cdna4")]
    #[does(src0: [Fp4; 2], vdst = src0.map(|it| it.scaled_up(src1.scale())))]
    VCvtScalef32PkF32Fp4(Binary<Two<F32>, B32, F32>),
    /// Widens the two E2M1 values in a byte to halves.
    #[vop3(op = 592, gfx = "Cdna4")]
    #[does(src0: [Fp4; 2], vdst = src0.map(|it| it.scaled_up(src1.scale())))]
    VCvtScalef32PkF16Fp4(Binary<Two<F16>, B32, F32>),
    /// Widens the two E2M1 values in a byte to bf16 values.
    #[vop3(op = 593, gfx = "Cdna4")]
    #[does(src0: [Fp4; 2], vdst = src0.map(|it| it.scaled_up(src1.scale())))]
    VCvtScalef32PkBf16Fp4(Binary<Two<Bf16>, B32, F32>),
    /// Narrows two floats to E2M1 values in one byte.
    #[vop3(op = 573, gfx = "Cdna4")] #[tied(vdst)]
    #[does(vdst: [Fp4; 2], vdst = [src0, src1].map(|it| it.scaled_down(src2.scale())))]
    VCvtScalef32PkFp4F32(Ternary<B32, F32, F32, F32>),
    /// Narrows two halves to E2M1 values in one byte.
    #[vop3(op = 588, gfx = "Cdna4")] #[tied(vdst)]
    #[does(vdst: [Fp4; 2], vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32PkFp4F16 {
        vdst: VReg<B32>, src0: Src0<Two<F16>>, src1: VSrc<F32>, byte: OddByte, #[forms] form: Form,
    },
    /// Narrows two bf16 values to E2M1 values in one byte.
    #[vop3(op = 589, gfx = "Cdna4")] #[tied(vdst)]
    #[does(vdst: [Fp4; 2], vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32PkFp4Bf16 {
        vdst: VReg<B32>, src0: Src0<Two<Bf16>>, src1: VSrc<F32>, byte: OddByte, #[forms] form: Form,
    },
    /// Narrows two floats to E2M1 values in one byte, rounding at random.
    #[vop3(op = 574, gfx = "Cdna4")] #[tied(vdst)]
    #[does(vdst: [Fp4; 2], vdst = narrow_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPkFp4F32 {
        vdst: VReg<B32>, src0: VReg<Two<F32>>, src1: VSrc<B32>, src2: VSrc<F32>, #[forms] form: Form,
    },
    /// Narrows two halves to E2M1 values in one byte, rounding at random.
    #[vop3(op = 590, gfx = "Cdna4")] #[tied(vdst)]
    #[does(vdst: [Fp4; 2], vdst = narrow_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPkFp4F16(Ternary<B32, Two<F16>, B32, F32>),
    /// Narrows two bf16 values to E2M1 values in one byte, rounding at random.
    #[vop3(op = 591, gfx = "Cdna4")] #[tied(vdst)]
    #[does(vdst: [Fp4; 2], vdst = narrow_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPkFp4Bf16(Ternary<B32, Two<Bf16>, B32, F32>),

    // Six bits, scaled: 32 values in six registers

    /// Widens 32 E2M3 values to floats.
    #[vop3(op = 598, gfx = "Cdna4")]
    #[does(vdst: [F32; 32], src0: [Fp6; 32], src1: F32, vdst = src0.map(|it| it.scaled_up(src1.scale())))]
    VCvtScalef32Pk32F32Fp6(Block<32, 6>),
    /// Widens 32 E3M2 values to floats.
    #[vop3(op = 599, gfx = "Cdna4")]
    #[does(vdst: [F32; 32], src0: [Bf6; 32], src1: F32, vdst = src0.map(|it| it.scaled_up(src1.scale())))]
    VCvtScalef32Pk32F32Bf6(Block<32, 6>),
    /// Widens 32 E2M3 values to halves.
    #[vop3(op = 608, gfx = "Cdna4")]
    #[does(vdst: [F16; 32], src0: [Fp6; 32], src1: F32, vdst = src0.map(|it| it.scaled_up(src1.scale())))]
    VCvtScalef32Pk32F16Fp6(Block<16, 6>),
    /// Widens 32 E3M2 values to halves.
    #[vop3(op = 610, gfx = "Cdna4")]
    #[does(vdst: [F16; 32], src0: [Bf6; 32], src1: F32, vdst = src0.map(|it| it.scaled_up(src1.scale())))]
    VCvtScalef32Pk32F16Bf6(Block<16, 6>),
    /// Widens 32 E2M3 values to bf16 values.
    #[vop3(op = 609, gfx = "Cdna4")]
    #[does(vdst: [Bf16; 32], src0: [Fp6; 32], src1: F32, vdst = src0.map(|it| it.scaled_up(src1.scale())))]
    VCvtScalef32Pk32Bf16Fp6(Block<16, 6>),
    /// Widens 32 E3M2 values to bf16 values.
    #[vop3(op = 611, gfx = "Cdna4")]
    #[does(vdst: [Bf16; 32], src0: [Bf6; 32], src1: F32, vdst = src0.map(|it| it.scaled_up(src1.scale())))]
    VCvtScalef32Pk32Bf16Bf6(Block<16, 6>),
    /// Narrows 32 halves to E2M3 values.
    #[vop3(op = 600, gfx = "Cdna4")]
    #[does(vdst: [Fp6; 32], src0: [F16; 32], src1: F32, vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32Pk32Fp6F16(Block<6, 16>),
    /// Narrows 32 bf16 values to E2M3 values.
    #[vop3(op = 601, gfx = "Cdna4")]
    #[does(vdst: [Fp6; 32], src0: [Bf16; 32], src1: F32, vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32Pk32Fp6Bf16(Block<6, 16>),
    /// Narrows 32 halves to E3M2 values.
    #[vop3(op = 602, gfx = "Cdna4")]
    #[does(vdst: [Bf6; 32], src0: [F16; 32], src1: F32, vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32Pk32Bf6F16(Block<6, 16>),
    /// Narrows 32 bf16 values to E3M2 values.
    #[vop3(op = 603, gfx = "Cdna4")]
    #[does(vdst: [Bf6; 32], src0: [Bf16; 32], src1: F32, vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32Pk32Bf6Bf16(Block<6, 16>),
    /// Narrows two sets of 16 floats to E2M3 values, taking from each in turn.
    #[vop3(op = 594, gfx = "Cdna4")]
    #[does([F32; 16], vdst: [Fp6; 32], src2: F32, vdst = interleave(src0, src1).map(|it| it.scaled_down(src2.scale())))]
    VCvtScalef32_2xpk16Fp6F32 { vdst: VReg<Regs<B32, 6>>, src0: VReg<B512>, src1: VReg<B512>, src2: VSrc<B32> },
    /// Narrows two sets of 16 floats to E3M2 values, taking from each in turn.
    #[vop3(op = 595, gfx = "Cdna4")]
    #[does([F32; 16], vdst: [Bf6; 32], src2: F32, vdst = interleave(src0, src1).map(|it| it.scaled_down(src2.scale())))]
    VCvtScalef32_2xpk16Bf6F32 { vdst: VReg<Regs<B32, 6>>, src0: VReg<B512>, src1: VReg<B512>, src2: VSrc<B32> },
    /// Narrows 32 floats to E2M3 values, rounding at random.
    #[vop3(op = 596, gfx = "Cdna4")]
    #[does(vdst: [Fp6; 32], src0: [F32; 32], src2: F32, vdst = narrow_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPk32Fp6F32(RandomBlock<32>),
    /// Narrows 32 floats to E3M2 values, rounding at random.
    #[vop3(op = 597, gfx = "Cdna4")]
    #[does(vdst: [Bf6; 32], src0: [F32; 32], src2: F32, vdst = narrow_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPk32Bf6F32(RandomBlock<32>),
    /// Narrows 32 halves to E2M3 values, rounding at random.
    #[vop3(op = 604, gfx = "Cdna4")]
    #[does(vdst: [Fp6; 32], src0: [F16; 32], src2: F32, vdst = narrow_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPk32Fp6F16(RandomBlock<16>),
    /// Narrows 32 bf16 values to E2M3 values, rounding at random.
    #[vop3(op = 605, gfx = "Cdna4")]
    #[does(vdst: [Fp6; 32], src0: [Bf16; 32], src2: F32, vdst = narrow_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPk32Fp6Bf16(RandomBlock<16>),
    /// Narrows 32 halves to E3M2 values, rounding at random.
    #[vop3(op = 606, gfx = "Cdna4")]
    #[does(vdst: [Bf6; 32], src0: [F16; 32], src2: F32, vdst = narrow_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPk32Bf6F16(RandomBlock<16>),
    /// Narrows 32 bf16 values to E3M2 values, rounding at random.
    #[vop3(op = 607, gfx = "Cdna4")]
    #[does(vdst: [Bf6; 32], src0: [Bf16; 32], src2: F32, vdst = narrow_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPk32Bf6Bf16(RandomBlock<16>),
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
