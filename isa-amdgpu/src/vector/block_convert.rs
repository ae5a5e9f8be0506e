//! Scaled conversions of eight or sixteen values at once, to and from floats of eight, six and four bits.

use crate::define::*;

/// A conversion of a block of values that share a scale. The result's type comes first in its name.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::vector::Frame))]
#[only(gfx = "12.5")]
#[non_exhaustive]
#[rustfmt::skip]
pub enum BlockConvert {
    // Widening

    /// Widens eight E4M3 values to floats.
    #[vop3_scale(op = 682)]
    #[does(vdst: [F32; 8], src0: [Fp8; 8], src1: Across, vdst = self.widened(src0, src1, scale_sel))]
    VCvtScalePk8F32Fp8(Widening<8, 2>),
    /// Widens eight E4M3 values to halves.
    #[vop3_scale(op = 680)]
    #[does(vdst: [F16; 8], src0: [Fp8; 8], src1: Across, vdst = self.widened(src0, src1, scale_sel))]
    VCvtScalePk8F16Fp8(Widening<4, 2>),
    /// Widens eight E4M3 values to bf16 values.
    #[vop3_scale(op = 681)]
    #[does(vdst: [Bf16; 8], src0: [Fp8; 8], src1: Across, vdst = self.widened(src0, src1, scale_sel))]
    VCvtScalePk8Bf16Fp8(Widening<4, 2>),
    /// Widens eight E5M2 values to floats.
    #[vop3_scale(op = 685)]
    #[does(vdst: [F32; 8], src0: [Bf8; 8], src1: Across, vdst = self.widened(src0, src1, scale_sel))]
    VCvtScalePk8F32Bf8(Widening<8, 2>),
    /// Widens eight E5M2 values to halves.
    #[vop3_scale(op = 683)]
    #[does(vdst: [F16; 8], src0: [Bf8; 8], src1: Across, vdst = self.widened(src0, src1, scale_sel))]
    VCvtScalePk8F16Bf8(Widening<4, 2>),
    /// Widens eight E5M2 values to bf16 values.
    #[vop3_scale(op = 684)]
    #[does(vdst: [Bf16; 8], src0: [Bf8; 8], src1: Across, vdst = self.widened(src0, src1, scale_sel))]
    VCvtScalePk8Bf16Bf8(Widening<4, 2>),
    /// Widens eight E2M1 values to floats.
    #[vop3_scale(op = 673)]
    #[does(vdst: [F32; 8], src0: [Fp4; 8], src1: Across, vdst = self.widened(src0, src1, scale_sel))]
    VCvtScalePk8F32Fp4(Widening<8, 1>),
    /// Widens eight E2M1 values to halves.
    #[vop3_scale(op = 671)]
    #[does(vdst: [F16; 8], src0: [Fp4; 8], src1: Across, vdst = self.widened(src0, src1, scale_sel))]
    VCvtScalePk8F16Fp4(Widening<4, 1>),
    /// Widens eight E2M1 values to bf16 values.
    #[vop3_scale(op = 672)]
    #[does(vdst: [Bf16; 8], src0: [Fp4; 8], src1: Across, vdst = self.widened(src0, src1, scale_sel))]
    VCvtScalePk8Bf16Fp4(Widening<4, 1>),
    /// Widens sixteen E2M3 values to floats.
    #[vop3_scale(op = 713)]
    #[does(vdst: [F32; 16], src0: [Fp6; 16], src1: Across, vdst = self.widened(src0, src1, scale_sel))]
    VCvtScalePk16F32Fp6(Widening<16, 3>),
    /// Widens sixteen E2M3 values to halves.
    #[vop3_scale(op = 711)]
    #[does(vdst: [F16; 16], src0: [Fp6; 16], src1: Across, vdst = self.widened(src0, src1, scale_sel))]
    VCvtScalePk16F16Fp6(Widening<8, 3>),
    /// Widens sixteen E2M3 values to bf16 values.
    #[vop3_scale(op = 712)]
    #[does(vdst: [Bf16; 16], src0: [Fp6; 16], src1: Across, vdst = self.widened(src0, src1, scale_sel))]
    VCvtScalePk16Bf16Fp6(Widening<8, 3>),
    /// Widens sixteen E3M2 values to floats.
    #[vop3_scale(op = 716)]
    #[does(vdst: [F32; 16], src0: [Bf6; 16], src1: Across, vdst = self.widened(src0, src1, scale_sel))]
    VCvtScalePk16F32Bf6(Widening<16, 3>),
    /// Widens sixteen E3M2 values to halves.
    #[vop3_scale(op = 714)]
    #[does(vdst: [F16; 16], src0: [Bf6; 16], src1: Across, vdst = self.widened(src0, src1, scale_sel))]
    VCvtScalePk16F16Bf6(Widening<8, 3>),
    /// Widens sixteen E3M2 values to bf16 values.
    #[vop3_scale(op = 715)]
    #[does(vdst: [Bf16; 16], src0: [Bf6; 16], src1: Across, vdst = self.widened(src0, src1, scale_sel))]
    VCvtScalePk16Bf16Bf6(Widening<8, 3>),

    // Narrowing
    #[group(uses(MODE))]

    /// Narrows eight floats to E4M3 values.
    #[vop3(op = 707)]
    #[does(vdst: [Fp8; 8], src0: [F32; 8], src1: F32, vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32Pk8Fp8F32(Block<2, 8>),
    /// Narrows eight halves to E4M3 values.
    #[vop3(op = 708)]
    #[does(vdst: [Fp8; 8], src0: [F16; 8], src1: F32, vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32Pk8Fp8F16(Block<2, 4>),
    /// Narrows eight bf16 values to E4M3 values.
    #[vop3(op = 692)]
    #[does(vdst: [Fp8; 8], src0: [Bf16; 8], src1: F32, vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32Pk8Fp8Bf16(Block<2, 4>),
    /// Narrows eight floats to E5M2 values.
    #[vop3(op = 709)]
    #[does(vdst: [Bf8; 8], src0: [F32; 8], src1: F32, vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32Pk8Bf8F32(Block<2, 8>),
    /// Narrows eight halves to E5M2 values.
    #[vop3(op = 710)]
    #[does(vdst: [Bf8; 8], src0: [F16; 8], src1: F32, vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32Pk8Bf8F16(Block<2, 4>),
    /// Narrows eight bf16 values to E5M2 values.
    #[vop3(op = 693)]
    #[does(vdst: [Bf8; 8], src0: [Bf16; 8], src1: F32, vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32Pk8Bf8Bf16(Block<2, 4>),
    /// Narrows eight floats to E2M1 values.
    #[vop3(op = 688)]
    #[does(vdst: [Fp4; 8], src0: [F32; 8], src1: F32, vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32Pk8Fp4F32(Block<1, 8>),
    /// Narrows eight halves to E2M1 values.
    #[vop3(op = 691)]
    #[does(vdst: [Fp4; 8], src0: [F16; 8], src1: F32, vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32Pk8Fp4F16(Block<1, 4>),
    /// Narrows eight bf16 values to E2M1 values.
    #[vop3(op = 696)]
    #[does(vdst: [Fp4; 8], src0: [Bf16; 8], src1: F32, vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32Pk8Fp4Bf16(Block<1, 4>),
    /// Narrows sixteen floats to E2M3 values.
    #[vop3(op = 717)]
    #[does(vdst: [Fp6; 16], src0: [F32; 16], src1: F32, vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32Pk16Fp6F32(Block<3, 16>),
    /// Narrows sixteen halves to E2M3 values.
    #[vop3(op = 719)]
    #[does(vdst: [Fp6; 16], src0: [F16; 16], src1: F32, vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32Pk16Fp6F16(Block<3, 8>),
    /// Narrows sixteen bf16 values to E2M3 values.
    #[vop3(op = 721)]
    #[does(vdst: [Fp6; 16], src0: [Bf16; 16], src1: F32, vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32Pk16Fp6Bf16(Block<3, 8>),
    /// Narrows sixteen floats to E3M2 values.
    #[vop3(op = 718)]
    #[does(vdst: [Bf6; 16], src0: [F32; 16], src1: F32, vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32Pk16Bf6F32(Block<3, 16>),
    /// Narrows sixteen halves to E3M2 values.
    #[vop3(op = 720)]
    #[does(vdst: [Bf6; 16], src0: [F16; 16], src1: F32, vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32Pk16Bf6F16(Block<3, 8>),
    /// Narrows sixteen bf16 values to E3M2 values.
    #[vop3(op = 722)]
    #[does(vdst: [Bf6; 16], src0: [Bf16; 16], src1: F32, vdst = src0.map(|it| it.scaled_down(src1.scale())))]
    VCvtScalef32Pk16Bf6Bf16(Block<3, 8>),

    // Narrowing, by the random bits in the second source

    /// Narrows eight floats to E4M3 values, rounding at random.
    #[vop3(op = 664)]
    #[does(vdst: [Fp8; 8], src0: [F32; 8], src2: F32, vdst = narrow_pairs_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPk8Fp8F32(RandomNarrowing<2, 8>),
    /// Narrows eight halves to E4M3 values, rounding at random.
    #[vop3(op = 703)]
    #[does(vdst: [Fp8; 8], src0: [F16; 8], src2: F32, vdst = narrow_pairs_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPk8Fp8F16(RandomNarrowing<2, 4>),
    /// Narrows eight bf16 values to E4M3 values, rounding at random.
    #[vop3(op = 704)]
    #[does(vdst: [Fp8; 8], src0: [Bf16; 8], src2: F32, vdst = narrow_pairs_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPk8Fp8Bf16(RandomNarrowing<2, 4>),
    /// Narrows eight floats to E5M2 values, rounding at random.
    #[vop3(op = 665)]
    #[does(vdst: [Bf8; 8], src0: [F32; 8], src2: F32, vdst = narrow_pairs_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPk8Bf8F32(RandomNarrowing<2, 8>),
    /// Narrows eight halves to E5M2 values, rounding at random.
    #[vop3(op = 705)]
    #[does(vdst: [Bf8; 8], src0: [F16; 8], src2: F32, vdst = narrow_pairs_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPk8Bf8F16(RandomNarrowing<2, 4>),
    /// Narrows eight bf16 values to E5M2 values, rounding at random.
    #[vop3(op = 706)]
    #[does(vdst: [Bf8; 8], src0: [Bf16; 8], src2: F32, vdst = narrow_pairs_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPk8Bf8Bf16(RandomNarrowing<2, 4>),
    /// Narrows eight floats to E2M1 values, rounding at random.
    #[vop3(op = 663)]
    #[does(vdst: [Fp4; 8], src0: [F32; 8], src2: F32, vdst = narrow_pairs_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPk8Fp4F32(RandomNarrowing<1, 8>),
    /// Narrows eight halves to E2M1 values, rounding at random.
    #[vop3(op = 697)]
    #[does(vdst: [Fp4; 8], src0: [F16; 8], src2: F32, vdst = narrow_pairs_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPk8Fp4F16(RandomNarrowing<1, 4>),
    /// Narrows eight bf16 values to E2M1 values, rounding at random.
    #[vop3(op = 700)]
    #[does(vdst: [Fp4; 8], src0: [Bf16; 8], src2: F32, vdst = narrow_pairs_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPk8Fp4Bf16(RandomNarrowing<1, 4>),
    /// Narrows sixteen floats to E2M3 values, rounding at random.
    #[vop3(op = 723)]
    #[does(vdst: [Fp6; 16], src0: [F32; 16], src2: F32, vdst = narrow_pairs_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPk16Fp6F32(RandomNarrowing<3, 16>),
    /// Narrows sixteen halves to E2M3 values, rounding at random.
    #[vop3(op = 725)]
    #[does(vdst: [Fp6; 16], src0: [F16; 16], src2: F32, vdst = narrow_pairs_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPk16Fp6F16(RandomNarrowing<3, 8>),
    /// Narrows sixteen bf16 values to E2M3 values, rounding at random.
    #[vop3(op = 727)]
    #[does(vdst: [Fp6; 16], src0: [Bf16; 16], src2: F32, vdst = narrow_pairs_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPk16Fp6Bf16(RandomNarrowing<3, 8>),
    /// Narrows sixteen floats to E3M2 values, rounding at random.
    #[vop3(op = 724)]
    #[does(vdst: [Bf6; 16], src0: [F32; 16], src2: F32, vdst = narrow_pairs_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPk16Bf6F32(RandomNarrowing<3, 16>),
    /// Narrows sixteen halves to E3M2 values, rounding at random.
    #[vop3(op = 726)]
    #[does(vdst: [Bf6; 16], src0: [F16; 16], src2: F32, vdst = narrow_pairs_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPk16Bf6F16(RandomNarrowing<3, 8>),
    /// Narrows sixteen bf16 values to E3M2 values, rounding at random.
    #[vop3(op = 728)]
    #[does(vdst: [Bf6; 16], src0: [Bf16; 16], src2: F32, vdst = narrow_pairs_randomly(src0, src2.scale(), src1))]
    VCvtScalef32SrPk16Bf6Bf16(RandomNarrowing<3, 8>),
}

/// `S` registers that are converted to `D` registers, and a word of scales that `scale_sel` picks from.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct Widening<const D: u8, const S: u8> {
    pub vdst: VReg<Regs<B32, D>>, pub src0: VReg<Regs<B32, S>>, pub src1: VSrc<B32>, pub scale_sel: Setting,
}

/// `S` registers that are converted to `D` registers, random bits, and a scale.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct RandomNarrowing<const D: u8, const S: u8> {
    pub vdst: VReg<Regs<B32, D>>, pub src0: VReg<Regs<B32, S>>, pub src1: VSrc<B32>, pub src2: VSrc<B32>,
}
