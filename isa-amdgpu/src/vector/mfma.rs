//! Products of matrices on CDNA's matrix unit. Each is `D = A * B + C`, for one or several blocks at once.

use isa_core::{Name, Untyped};

use super::modifiers::SOURCES;
use crate::define::*;

/// A matrix product. Its name gives the result's type, the dimensions M, N and K, and the factors' type.
///
/// `cbsz` and `abid` share one block of `A` among several, and `blgp` moves `B` between groups of lanes. In the
/// sparse products, `A` holds two of every four values, and an index says which.
#[isa(Gfx)]
#[each(pair:
    Bf8bf8 as Bf8Bf8 "E5M2 by E5M2", Bf8fp8 as Bf8Fp8 "E5M2 by E4M3",
    Fp8bf8 as Fp8Bf8 "E4M3 by E5M2", Fp8fp8 as Fp8Fp8 "E4M3 by E4M3",
)]
#[each(half: F16 "halves", Bf16 "brain floats")]
#[uses(MODE)]
#[sched(Passes8)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Mfma {
    // Floats

    /// Multiplies floats in two blocks at once.
    #[mai(op = 0x40)] #[rename("v_mfma_f32_32x32x1_2b_f32", gfx = "Cdna3")] #[sched(Passes16)]
    VMfmaF32_32x32x1f32(Product<F32, 32, 1>),
    /// Multiplies floats in four blocks at once.
    #[mai(op = 0x41)] #[rename("v_mfma_f32_16x16x1_4b_f32", gfx = "Cdna3")]
    VMfmaF32_16x16x1f32(Product<F32, 16, 1>),
    /// Multiplies floats in sixteen blocks at once.
    #[mai(op = 0x42)] #[rename("v_mfma_f32_4x4x1_16b_f32", gfx = "Cdna3")] #[sched(Passes2)]
    VMfmaF32_4x4x1f32(Product<F32, 4, 1>),
    /// Multiplies one block of floats.
    #[mai(op = 0x44)] #[rename("v_mfma_f32_32x32x2_f32", gfx = "Cdna3")] #[sched(Passes16)]
    VMfmaF32_32x32x2f32(Product<F32, 16, 1>),
    /// Multiplies one block of floats.
    #[mai(op = 0x45)] #[rename("v_mfma_f32_16x16x4_f32", gfx = "Cdna3")]
    VMfmaF32_16x16x4f32(Product<F32, 4, 1>),
    /// Multiplies one block of floats that are cut to ten bits of mantissa.
    #[mai(op = 0x3e, gfx = "gfx942")] #[rename("v_mfma_f32_16x16x8_xf32", gfx = "Cdna3")] #[sched(Passes4)]
    VMfmaF32_16x16x8xf32(Product<F32, 4, 2>),
    /// Multiplies one block of floats that are cut to ten bits of mantissa.
    #[mai(op = 0x3f, gfx = "gfx942")] #[rename("v_mfma_f32_32x32x4_xf32", gfx = "Cdna3")]
    VMfmaF32_32x32x4xf32(Product<F32, 16, 2>),

    // Doubles

    /// Multiplies one block of doubles.
    #[mai(op = 0x6e, gfx = "Cdna2")] #[rename("v_mfma_f64_16x16x4_f64", gfx = "Cdna3")]
    #[sched(Passes16, gfx = "Cdna4")]
    VMfmaF64_16x16x4f64(DoubleProduct<8>),
    /// Multiplies doubles in four blocks at once.
    #[mai(op = 0x6f, gfx = "Cdna2")] #[rename("v_mfma_f64_4x4x4_4b_f64", gfx = "Cdna3")] #[sched(Passes4)]
    VMfmaF64_4x4x4f64(DoubleProduct<2>),

    // Sixteen bits

    /// Multiplies halves in two blocks at once.
    #[mai(op = 0x48)] #[rename("v_mfma_f32_32x32x4_2b_f16", gfx = "Cdna3")] #[sched(Passes16)]
    VMfmaF32_32x32x4f16(Product<F32, 32, 2>),
    /// Multiplies halves in four blocks at once.
    #[mai(op = 0x49)] #[rename("v_mfma_f32_16x16x4_4b_f16", gfx = "Cdna3")]
    VMfmaF32_16x16x4f16(Product<F32, 16, 2>),
    /// Multiplies halves in sixteen blocks at once.
    #[mai(op = 0x4a)] #[rename("v_mfma_f32_4x4x4_16b_f16", gfx = "Cdna3")] #[sched(Passes2)]
    VMfmaF32_4x4x4f16(Product<F32, 4, 2>),
    /// Multiplies one block of halves.
    #[mai(op = 0x4c)] #[rename("v_mfma_f32_32x32x8_f16", gfx = "Cdna3")] #[sched(Passes16, gfx = "!Cdna3")]
    VMfmaF32_32x32x8f16(Product<F32, 16, 2>),
    /// Multiplies one block of halves.
    #[mai(op = 0x4d)] #[rename("v_mfma_f32_16x16x16_f16", gfx = "Cdna3")] #[sched(Passes4, gfx = "Cdna3")]
    VMfmaF32_16x16x16f16(Product<F32, 4, 2>),
    /// Multiplies brain floats, two to a lane, in two blocks at once.
    #[mai(op = 0x68, gfx = "Cdna & !Cdna3")] #[sched(Passes16)]
    VMfmaF32_32x32x2bf16(Product<F32, 32, 1>),
    /// Multiplies brain floats, two to a lane, in four blocks at once.
    #[mai(op = 0x69, gfx = "Cdna & !Cdna3")]
    VMfmaF32_16x16x2bf16(Product<F32, 16, 1>),
    /// Multiplies brain floats, two to a lane, in sixteen blocks at once.
    #[mai(op = 0x6b, gfx = "Cdna & !Cdna3")] #[sched(Passes2)]
    VMfmaF32_4x4x2bf16(Product<F32, 4, 1>),
    /// Multiplies one block of brain floats, two to a lane.
    #[mai(op = 0x6c, gfx = "Cdna & !Cdna3")] #[sched(Passes16)]
    VMfmaF32_32x32x4bf16(Product<F32, 16, 1>),
    /// Multiplies one block of brain floats, two to a lane.
    #[mai(op = 0x6d, gfx = "Cdna & !Cdna3")]
    VMfmaF32_16x16x8bf16(Product<F32, 4, 1>),
    /// Multiplies brain floats in two blocks at once.
    #[mai(op = 0x63, gfx = "Cdna2 & !Cdna3")] #[mai(op = 0x5d, gfx = "Cdna3")]
    #[rename("v_mfma_f32_32x32x4_2b_bf16", gfx = "Cdna3")]
    #[alias("v_mfma_f32_32x32x4bf16", gfx = "Cdna3")] #[sched(Passes16)]
    VMfmaF32_32x32x4bf16_1k(Product<F32, 32, 2>),
    /// Multiplies brain floats in four blocks at once.
    #[mai(op = 0x64, gfx = "Cdna2 & !Cdna3")] #[mai(op = 0x5e, gfx = "Cdna3")]
    #[rename("v_mfma_f32_16x16x4_4b_bf16", gfx = "Cdna3")]
    #[alias("v_mfma_f32_16x16x4bf16", gfx = "Cdna3")]
    VMfmaF32_16x16x4bf16_1k(Product<F32, 16, 2>),
    /// Multiplies brain floats in sixteen blocks at once.
    #[mai(op = 0x65, gfx = "Cdna2 & !Cdna3")] #[mai(op = 0x5f, gfx = "Cdna3")]
    #[rename("v_mfma_f32_4x4x4_16b_bf16", gfx = "Cdna3")]
    #[alias("v_mfma_f32_4x4x4bf16", gfx = "Cdna3")] #[sched(Passes2)]
    VMfmaF32_4x4x4bf16_1k(Product<F32, 4, 2>),
    /// Multiplies one block of brain floats.
    #[mai(op = 0x66, gfx = "Cdna2 & !Cdna3")] #[mai(op = 0x60, gfx = "Cdna3")]
    #[rename("v_mfma_f32_32x32x8_bf16", gfx = "Cdna3")]
    #[alias("v_mfma_f32_32x32x8bf16", gfx = "Cdna3")] #[sched(Passes16, gfx = "!Cdna3")]
    VMfmaF32_32x32x8bf16_1k(Product<F32, 16, 2>),
    /// Multiplies one block of brain floats.
    #[mai(op = 0x67, gfx = "Cdna2 & !Cdna3")] #[mai(op = 0x61, gfx = "Cdna3")]
    #[rename("v_mfma_f32_16x16x16_bf16", gfx = "Cdna3")]
    #[alias("v_mfma_f32_16x16x16bf16", gfx = "Cdna3")] #[sched(Passes4, gfx = "Cdna3")]
    VMfmaF32_16x16x16bf16_1k(Product<F32, 4, 2>),
    /// Multiplies one block of {half}, eight to a lane.
    #[each(half: F16 = 0x54, Bf16 = 0x35)] #[mai(op = half, gfx = "Cdna4")]
    #[alias("v_mfma_f32_16x16x32{half}")] #[sched(Passes4)]
    VMfmaF32_16x16x32Half(Product<F32, 4, 4>),
    /// Multiplies one block of {half}, eight to a lane.
    #[each(half: F16 = 0x55, Bf16 = 0x37)] #[mai(op = half, gfx = "Cdna4")]
    #[alias("v_mfma_f32_32x32x16{half}")]
    VMfmaF32_32x32x16Half(Product<F32, 16, 4>),

    // Signed bytes

    /// Multiplies bytes in two blocks at once.
    #[mai(op = 0x50)] #[rename("v_mfma_i32_32x32x4_2b_i8", gfx = "Cdna3")] #[sched(Passes16)]
    VMfmaI32_32x32x4i8(Product<B32, 32, 1>),
    /// Multiplies bytes in four blocks at once.
    #[mai(op = 0x51)] #[rename("v_mfma_i32_16x16x4_4b_i8", gfx = "Cdna3")]
    VMfmaI32_16x16x4i8(Product<B32, 16, 1>),
    /// Multiplies bytes in sixteen blocks at once.
    #[mai(op = 0x52)] #[rename("v_mfma_i32_4x4x4_16b_i8", gfx = "Cdna3")] #[sched(Passes2)]
    VMfmaI32_4x4x4i8(Product<B32, 4, 1>),
    /// Multiplies one block of bytes.
    #[mai(op = 0x54, gfx = "Cdna & !Cdna3")] #[sched(Passes16)]
    VMfmaI32_32x32x8i8(Product<B32, 16, 1>),
    /// Multiplies one block of bytes.
    #[mai(op = 0x55, gfx = "Cdna & !Cdna3")]
    VMfmaI32_16x16x16i8(Product<B32, 4, 1>),
    /// Multiplies one block of bytes, eight to a lane.
    #[mai(op = 0x56, gfx = "Cdna3")] #[rename("v_mfma_i32_32x32x16_i8", gfx = "Cdna3")]
    VMfmaI32_32x32x16i8(Product<B32, 16, 2>),
    /// Multiplies one block of bytes, eight to a lane.
    #[mai(op = 0x57, gfx = "Cdna3")] #[rename("v_mfma_i32_16x16x32_i8", gfx = "Cdna3")] #[sched(Passes4)]
    VMfmaI32_16x16x32i8(Product<B32, 4, 2>),
    /// Multiplies one block of bytes, sixteen to a lane.
    #[mai(op = 0x36, gfx = "Cdna4")]
    #[alias("v_mfma_i32_16x16x64i8")] #[sched(Passes4)]
    VMfmaI32_16x16x64I8(Product<B32, 4, 4>),
    /// Multiplies one block of bytes, sixteen to a lane.
    #[mai(op = 0x38, gfx = "Cdna4")]
    #[alias("v_mfma_i32_32x32x32i8")]
    VMfmaI32_32x32x32I8(Product<B32, 16, 4>),

    // Tiny floats

    /// Multiplies one block of 8-bit floats, {pair}.
    #[each(pair)] #[mai(op = 0x70 + pair, gfx = "Fp8Matrices")] #[sched(Passes4)]
    VMfmaF32_16x16x32Pair(Product<F32, 4, 2>),
    /// Multiplies one block of 8-bit floats, {pair}.
    #[each(pair)] #[mai(op = 0x74 + pair, gfx = "Fp8Matrices")]
    VMfmaF32_32x32x16Pair(Product<F32, 16, 2>),
    /// Multiplies floats of eight, six or four bits, whose types `cbsz` and `blgp` give.
    #[mai(op = 0x2d, gfx = "Cdna4")] #[sched(PassesByFormat)]
    VMfmaF32_16x16x128F8f6f4(TinyProduct<4>),
    /// Multiplies floats of eight, six or four bits, whose types `cbsz` and `blgp` give.
    #[mai(op = 0x2e, gfx = "Cdna4")] #[sched(PassesByFormat)]
    VMfmaF32_32x32x64F8f6f4(TinyProduct<16>),
    /// Multiplies floats of eight, six or four bits, each matrix scaled by a power of two.
    #[mai_scaled(op = 0x2d)] #[overlaps(VMfmaLdScaleB32)] #[sched(PassesByFormat)]
    VMfmaScaleF32_16x16x128F8f6f4(ScaledProduct<4>),
    /// Multiplies floats of eight, six or four bits, each matrix scaled by a power of two.
    #[mai_scaled(op = 0x2e)] #[overlaps(VMfmaLdScaleB32)] #[sched(PassesByFormat)]
    VMfmaScaleF32_32x32x64F8f6f4(ScaledProduct<16>),
    /// Loads the scales for the product that follows. It is the first half of a scaled product.
    #[vop3p(op = 0x2c, gfx = "Cdna4")] #[flags(MAI)] #[sched(Valu)]
    VMfmaLdScaleB32 { src0: VSrc<B32>, src1: VSrc<B32>, op_sel: PerSource, op_sel_hi: PerSource<7> },

    // Sparse, adding in place

    /// Multiplies {half}.
    #[each(half)] #[mai(op = 0x62 + 4 * half, gfx = "Cdna3")]
    #[alias("v_smfmac_f32_16x16x32{half}")] #[sched(Passes4)]
    VSmfmacF32_16x16x32Half(SparseProduct<4, 2, 4>),
    /// Multiplies {half}.
    #[each(half)] #[mai(op = 0x64 + 4 * half, gfx = "Cdna3")]
    #[alias("v_smfmac_f32_32x32x16{half}")]
    VSmfmacF32_32x32x16Half(SparseProduct<16, 2, 4>),
    /// Multiplies {half}, in rows twice as long.
    #[each(half: F16 = 0x5a, Bf16 = 0x39)] #[mai(op = half, gfx = "Cdna4")]
    #[alias("v_smfmac_f32_16x16x64{half}")] #[sched(Passes4)]
    VSmfmacF32_16x16x64Half(SparseProduct<4, 4, 8>),
    /// Multiplies {half}, in rows twice as long.
    #[each(half: F16 = 0x5b, Bf16 = 0x46)] #[mai(op = half, gfx = "Cdna4")]
    #[alias("v_smfmac_f32_32x32x32{half}")]
    VSmfmacF32_32x32x32Half(SparseProduct<16, 4, 8>),
    /// Multiplies signed bytes.
    #[mai(op = 0x6a, gfx = "Cdna3")]
    #[alias("v_smfmac_i32_16x16x64i8")] #[sched(Passes4)]
    VSmfmacI32_16x16x64I8(SparseProduct<4, 2, 4>),
    /// Multiplies signed bytes.
    #[mai(op = 0x6c, gfx = "Cdna3")]
    #[alias("v_smfmac_i32_32x32x32i8")]
    VSmfmacI32_32x32x32I8(SparseProduct<16, 2, 4>),
    /// Multiplies signed bytes, in rows twice as long.
    #[mai(op = 0x3a, gfx = "Cdna4")]
    #[alias("v_smfmac_i32_16x16x128i8")] #[sched(Passes4)]
    VSmfmacI32_16x16x128I8(SparseProduct<4, 4, 8>),
    /// Multiplies signed bytes, in rows twice as long.
    #[mai(op = 0x47, gfx = "Cdna4")]
    #[alias("v_smfmac_i32_32x32x64i8")]
    VSmfmacI32_32x32x64I8(SparseProduct<16, 4, 8>),
    /// Multiplies 8-bit floats, {pair}.
    #[each(pair)] #[mai(op = 0x78 + pair, gfx = "Fp8Matrices")]
    #[alias("v_smfmac_f32_16x16x64{pair}")] #[sched(Passes4)]
    VSmfmacF32_16x16x64Pair(SparseProduct<4, 2, 4>),
    /// Multiplies 8-bit floats, {pair}.
    #[each(pair)] #[mai(op = 0x7c + pair, gfx = "Fp8Matrices")]
    #[alias("v_smfmac_f32_32x32x32{pair}")]
    VSmfmacF32_32x32x32Pair(SparseProduct<16, 2, 4>),
    /// Multiplies 8-bit floats, {pair}, in rows twice as long.
    #[each(pair: Bf8bf8 = 0x3b, Bf8fp8 = 0x3c, Fp8bf8 = 0x3d, Fp8fp8 = 0x43)] #[mai(op = pair, gfx = "Cdna4")]
    #[alias("v_smfmac_f32_16x16x128{pair}")] #[sched(Passes4)]
    VSmfmacF32_16x16x128Pair(SparseProduct<4, 4, 8>),
    /// Multiplies 8-bit floats, {pair}, in rows twice as long.
    #[each(pair: Bf8bf8 = 0x4b, Bf8fp8 = 0x4e, Fp8bf8 = 0x4f, Fp8fp8 = 0x53)] #[mai(op = pair, gfx = "Cdna4")]
    #[alias("v_smfmac_f32_32x32x64{pair}")]
    VSmfmacF32_32x32x64Pair(SparseProduct<16, 4, 8>),
}

/// The addend of a matrix product: registers of the result's file, or one constant for every element.
pub type Accumulator<T> = Location<T, { class::VGPR | class::AGPR | class::INLINE }>;

/// Two factors of `A` registers, and an addend of `N` registers of `T`s.
#[shape(Gfx)]
#[check(rules::addend_apart_or_in_place)] #[check(rules::no_constant_addend, gfx = "!Cdna2")]
#[rustfmt::skip]
pub struct Product<T, const N: u8, const A: u8> {
    pub vdst: AvReg<Regs<T, N>>, pub src0: AvReg<Regs<B32, A>>, pub src1: AvReg<Regs<B32, A>>,
    pub src2: Accumulator<Regs<T, N>>, pub cbsz: Setting, pub abid: Setting, pub blgp: Setting,
}

/// Two doubles for each lane, and an addend of `N` registers. From CDNA 3 on, `neg` takes the place of `blgp`.
#[shape(Gfx)]
#[check(rules::addend_apart_or_in_place)] #[without(neg, gfx = "!Cdna3")] #[without(blgp, gfx = "Cdna3")]
#[rustfmt::skip]
pub struct DoubleProduct<const N: u8> {
    pub vdst: AvReg<Regs<F64, N>>, pub src0: AvReg<F64>, pub src1: AvReg<F64>, pub src2: Accumulator<Regs<F64, N>>,
    pub cbsz: Setting, pub abid: Setting, pub blgp: Setting, pub neg: PerSource,
}

/// Two factors whose types are in `cbsz` and `blgp`: E4M3, E5M2, E2M3, E3M2 or E2M1, counting from zero.
#[shape(Gfx)]
#[guard(factor_sizes)]
#[rustfmt::skip]
pub struct TinyProduct<const N: u8> {
    pub vdst: AvReg<Regs<F32, N>>, pub src0: AvReg<Varying>, pub src1: AvReg<Varying>,
    pub src2: Accumulator<Regs<F32, N>>, pub cbsz: Setting, pub blgp: Setting,
}

/// As [`TinyProduct`], with a scale for each factor. `op_sel_hi` and `op_sel` pick its byte.
#[shape(Gfx)]
#[guard(factor_sizes)]
#[rustfmt::skip]
pub struct ScaledProduct<const N: u8> {
    pub vdst: AvReg<Regs<F32, N>>, pub src0: AvReg<Varying>, pub src1: AvReg<Varying>,
    pub src2: Accumulator<Regs<F32, N>>, pub scale0: VReg<B32>, pub scale1: VReg<B32>,
    pub op_sel: PerSource, pub op_sel_hi: ScaleHalves, pub cbsz: Setting, pub blgp: Setting,
}

/// A sparse factor of `A` registers and a dense one of `B`, added to `N`. `cbsz` and `abid` pick from `index`.
#[shape(Gfx)]
#[tied(vdst)]
#[rustfmt::skip]
pub struct SparseProduct<const N: u8, const A: u8, const B: u8> {
    pub vdst: AvReg<Regs<B32, N>>, pub src0: AvReg<Regs<B32, A>>, pub src1: AvReg<Regs<B32, B>>, pub index: VReg<B32>,
    pub cbsz: Setting, pub abid: Setting,
}

/// A lane's 32 values take as many registers as each has bits.
fn factor_sizes(instruction: &mut Untyped) -> bool {
    [(SOURCES[0], const { Name::new("cbsz") }), (SOURCES[1], const { Name::new("blgp") })].into_iter().all(
        |(factor, format)| {
            let count = match instruction.get(format) {
                Some(Setting(2 | 3)) => 6,
                Some(Setting(4)) => 4,
                _ => 8,
            };
            let Some(site) = instruction.operand(factor) else { return false };
            let (index, source) = (site.description().index(), site.get::<Source>());
            instruction.set(index, source.with_count(count));
            source.number().checked_add(count - 1).is_some()
        },
    )
}
