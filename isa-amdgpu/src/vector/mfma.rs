//! Products of matrices on CDNA's matrix unit. Each is `D = A * B + C`, for one or several blocks at once.

use super::mfma_shapes::factor_sizes;
use crate::define::*;

/// A matrix product. Its name gives the result's type, the dimensions M, N and K, and the factors' type.
///
/// `cbsz` and `abid` share one block of `A` among several, and `blgp` moves `B` between groups of lanes. In the
/// sparse products, `A` holds two of every four values, and an index says which.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::matrix::Wave))]
#[uses(MODE)]
#[sched(Passes8)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Mfma {
    // Floats

    /// Multiplies floats in two blocks at once.
    #[mai(op = 64)] #[rename("v_mfma_f32_32x32x1_2b_f32", gfx = "Cdna3")] #[sched(Passes16)]
    #[fact(Special::SingleMatrix)]
    #[does(Rows, vdst = self.mfma(32, src0.of(Single), src1.of(Single), src2.of(Single)))]
    VMfmaF32_32x32x1f32(Product<F32, 32, 1>),
    /// Multiplies floats in four blocks at once.
    #[mai(op = 65)] #[rename("v_mfma_f32_16x16x1_4b_f32", gfx = "Cdna3")] #[fact(Special::SingleMatrix)]
    #[does(Rows, vdst = self.mfma(16, src0.of(Single), src1.of(Single), src2.of(Single)))]
    VMfmaF32_16x16x1f32(Product<F32, 16, 1>),
    /// Multiplies floats in sixteen blocks at once.
    #[mai(op = 66)] #[rename("v_mfma_f32_4x4x1_16b_f32", gfx = "Cdna3")] #[sched(Passes2)]
    #[fact(Special::SingleMatrix)]
    #[does(Rows, vdst = self.mfma(4, src0.of(Single), src1.of(Single), src2.of(Single)))]
    VMfmaF32_4x4x1f32(Product<F32, 4, 1>),
    /// Multiplies one block of floats.
    #[mai(op = 68)] #[rename("v_mfma_f32_32x32x2_f32", gfx = "Cdna3")] #[sched(Passes16)]
    #[fact(Special::SingleMatrix)]
    #[does(Rows, vdst = self.mfma(32, src0.of(Single), src1.of(Single), src2.of(Single)))]
    VMfmaF32_32x32x2f32(Product<F32, 16, 1>),
    /// Multiplies one block of floats.
    #[mai(op = 69)] #[rename("v_mfma_f32_16x16x4_f32", gfx = "Cdna3")] #[fact(Special::SingleMatrix)]
    #[does(Rows, vdst = self.mfma(16, src0.of(Single), src1.of(Single), src2.of(Single)))]
    VMfmaF32_16x16x4f32(Product<F32, 4, 1>),
    /// Multiplies one block of floats that are cut to ten bits of mantissa.
    #[mai(op = 62, gfx = "gfx942")] #[rename("v_mfma_f32_16x16x8_xf32", gfx = "Cdna3")] #[sched(Passes4)]
    #[does(Rows, vdst = self.mfma(16, src0.of(ShortSingle), src1.of(ShortSingle), src2.of(Single)))]
    VMfmaF32_16x16x8xf32(Product<F32, 4, 2>),
    /// Multiplies one block of floats that are cut to ten bits of mantissa.
    #[mai(op = 63, gfx = "gfx942")] #[rename("v_mfma_f32_32x32x4_xf32", gfx = "Cdna3")]
    #[does(Rows, vdst = self.mfma(32, src0.of(ShortSingle), src1.of(ShortSingle), src2.of(Single)))]
    VMfmaF32_32x32x4xf32(Product<F32, 16, 2>),

    // Doubles

    /// Multiplies one block of doubles.
    #[mai(op = 110, gfx = "Cdna2")] #[rename("v_mfma_f64_16x16x4_f64", gfx = "Cdna3")] #[sched(Passes16, gfx = "Cdna4")]
    #[fact(Special::DoubleMatrix)]
    #[does(Rows, vdst = self.mfma(16, src0.of(Double), src1.of(Double), src2.of(Double)))]
    VMfmaF64_16x16x4f64(DoubleProduct<8>),
    /// Multiplies doubles in four blocks at once.
    #[mai(op = 111, gfx = "Cdna2")] #[rename("v_mfma_f64_4x4x4_4b_f64", gfx = "Cdna3")] #[sched(Passes4)]
    #[fact(Special::DoubleMatrix)]
    #[does(Rows, vdst = self.mfma(4, src0.of(Double), src1.of(Double), src2.of(Double)))]
    VMfmaF64_4x4x4f64(DoubleProduct<2>),

    // Sixteen bits

    /// Multiplies halves in two blocks at once.
    #[mai(op = 72)] #[rename("v_mfma_f32_32x32x4_2b_f16", gfx = "Cdna3")] #[sched(Passes16)]
    #[does(Rows, vdst = self.mfma(32, src0.of(Half), src1.of(Half), src2.of(Single)))]
    VMfmaF32_32x32x4f16(Product<F32, 32, 2>),
    /// Multiplies halves in four blocks at once.
    #[mai(op = 73)] #[rename("v_mfma_f32_16x16x4_4b_f16", gfx = "Cdna3")]
    #[does(Rows, vdst = self.mfma(16, src0.of(Half), src1.of(Half), src2.of(Single)))]
    VMfmaF32_16x16x4f16(Product<F32, 16, 2>),
    /// Multiplies halves in sixteen blocks at once.
    #[mai(op = 74)] #[rename("v_mfma_f32_4x4x4_16b_f16", gfx = "Cdna3")] #[sched(Passes2)]
    #[does(Rows, vdst = self.mfma(4, src0.of(Half), src1.of(Half), src2.of(Single)))]
    VMfmaF32_4x4x4f16(Product<F32, 4, 2>),
    /// Multiplies one block of halves.
    #[mai(op = 76)] #[rename("v_mfma_f32_32x32x8_f16", gfx = "Cdna3")] #[sched(Passes16, gfx = "!Cdna3")]
    #[does(Rows, vdst = self.mfma(32, src0.of(Half), src1.of(Half), src2.of(Single)))]
    VMfmaF32_32x32x8f16(Product<F32, 16, 2>),
    /// Multiplies one block of halves.
    #[mai(op = 77)] #[rename("v_mfma_f32_16x16x16_f16", gfx = "Cdna3")] #[sched(Passes4, gfx = "Cdna3")]
    #[does(Rows, vdst = self.mfma(16, src0.of(Half), src1.of(Half), src2.of(Single)))]
    VMfmaF32_16x16x16f16(Product<F32, 4, 2>),
    /// Multiplies bf16 values, two to a lane, in two blocks at once.
    #[mai(op = 104, gfx = "Cdna & !Cdna3")] #[sched(Passes16)]
    #[does(Rows, vdst = self.mfma(32, src0.of(Bfloat), src1.of(Bfloat), src2.of(Single)))]
    VMfmaF32_32x32x2bf16(Product<F32, 32, 1>),
    /// Multiplies bf16 values, two to a lane, in four blocks at once.
    #[mai(op = 105, gfx = "Cdna & !Cdna3")]
    #[does(Rows, vdst = self.mfma(16, src0.of(Bfloat), src1.of(Bfloat), src2.of(Single)))]
    VMfmaF32_16x16x2bf16(Product<F32, 16, 1>),
    /// Multiplies bf16 values, two to a lane, in sixteen blocks at once.
    #[mai(op = 107, gfx = "Cdna & !Cdna3")] #[sched(Passes2)]
    #[does(Rows, vdst = self.mfma(4, src0.of(Bfloat), src1.of(Bfloat), src2.of(Single)))]
    VMfmaF32_4x4x2bf16(Product<F32, 4, 1>),
    /// Multiplies one block of bf16 values, two to a lane.
    #[mai(op = 108, gfx = "Cdna & !Cdna3")] #[sched(Passes16)]
    #[does(Rows, vdst = self.mfma(32, src0.of(Bfloat), src1.of(Bfloat), src2.of(Single)))]
    VMfmaF32_32x32x4bf16(Product<F32, 16, 1>),
    /// Multiplies one block of bf16 values, two to a lane.
    #[mai(op = 109, gfx = "Cdna & !Cdna3")]
    #[does(Rows, vdst = self.mfma(16, src0.of(Bfloat), src1.of(Bfloat), src2.of(Single)))]
    VMfmaF32_16x16x8bf16(Product<F32, 4, 1>),
    /// Multiplies bf16 values in two blocks at once.
    #[mai(op = 99, gfx = "Cdna2 & !Cdna3")] #[mai(op = 93, gfx = "Cdna3")]
    #[rename("v_mfma_f32_32x32x4_2b_bf16", gfx = "Cdna3")] #[alias("v_mfma_f32_32x32x4bf16", gfx = "Cdna3")]
    #[sched(Passes16)]
    #[does(Rows, vdst = self.mfma(32, src0.of(Bfloat), src1.of(Bfloat), src2.of(Single)))]
    VMfmaF32_32x32x4bf16_1k(Product<F32, 32, 2>),
    /// Multiplies bf16 values in four blocks at once.
    #[mai(op = 100, gfx = "Cdna2 & !Cdna3")] #[mai(op = 94, gfx = "Cdna3")]
    #[rename("v_mfma_f32_16x16x4_4b_bf16", gfx = "Cdna3")] #[alias("v_mfma_f32_16x16x4bf16", gfx = "Cdna3")]
    #[does(Rows, vdst = self.mfma(16, src0.of(Bfloat), src1.of(Bfloat), src2.of(Single)))]
    VMfmaF32_16x16x4bf16_1k(Product<F32, 16, 2>),
    /// Multiplies bf16 values in sixteen blocks at once.
    #[mai(op = 101, gfx = "Cdna2 & !Cdna3")] #[mai(op = 95, gfx = "Cdna3")]
    #[rename("v_mfma_f32_4x4x4_16b_bf16", gfx = "Cdna3")] #[alias("v_mfma_f32_4x4x4bf16", gfx = "Cdna3")]
    #[sched(Passes2)]
    #[does(Rows, vdst = self.mfma(4, src0.of(Bfloat), src1.of(Bfloat), src2.of(Single)))]
    VMfmaF32_4x4x4bf16_1k(Product<F32, 4, 2>),
    /// Multiplies one block of bf16 values.
    #[mai(op = 102, gfx = "Cdna2 & !Cdna3")] #[mai(op = 96, gfx = "Cdna3")]
    #[rename("v_mfma_f32_32x32x8_bf16", gfx = "Cdna3")] #[alias("v_mfma_f32_32x32x8bf16", gfx = "Cdna3")]
    #[sched(Passes16, gfx = "!Cdna3")]
    #[does(Rows, vdst = self.mfma(32, src0.of(Bfloat), src1.of(Bfloat), src2.of(Single)))]
    VMfmaF32_32x32x8bf16_1k(Product<F32, 16, 2>),
    /// Multiplies one block of bf16 values.
    #[mai(op = 103, gfx = "Cdna2 & !Cdna3")] #[mai(op = 97, gfx = "Cdna3")]
    #[rename("v_mfma_f32_16x16x16_bf16", gfx = "Cdna3")] #[alias("v_mfma_f32_16x16x16bf16", gfx = "Cdna3")]
    #[sched(Passes4, gfx = "Cdna3")]
    #[does(Rows, vdst = self.mfma(16, src0.of(Bfloat), src1.of(Bfloat), src2.of(Single)))]
    VMfmaF32_16x16x16bf16_1k(Product<F32, 4, 2>),
    /// Multiplies one block of halves, eight to a lane.
    #[mai(op = 84, gfx = "Cdna4")] #[alias("v_mfma_f32_16x16x32f16")] #[sched(Passes4)]
    #[does(Rows, vdst = self.mfma(16, src0.of(Half), src1.of(Half), src2.of(Single)))]
    VMfmaF32_16x16x32F16(Product<F32, 4, 4>),
    /// Multiplies one block of bf16 values, eight to a lane.
    #[mai(op = 53, gfx = "Cdna4")] #[alias("v_mfma_f32_16x16x32bf16")] #[sched(Passes4)]
    #[does(Rows, vdst = self.mfma(16, src0.of(Bfloat), src1.of(Bfloat), src2.of(Single)))]
    VMfmaF32_16x16x32Bf16(Product<F32, 4, 4>),
    /// Multiplies one block of halves, eight to a lane.
    #[mai(op = 85, gfx = "Cdna4")] #[alias("v_mfma_f32_32x32x16f16")]
    #[does(Rows, vdst = self.mfma(32, src0.of(Half), src1.of(Half), src2.of(Single)))]
    VMfmaF32_32x32x16F16(Product<F32, 16, 4>),
    /// Multiplies one block of bf16 values, eight to a lane.
    #[mai(op = 55, gfx = "Cdna4")] #[alias("v_mfma_f32_32x32x16bf16")]
    #[does(Rows, vdst = self.mfma(32, src0.of(Bfloat), src1.of(Bfloat), src2.of(Single)))]
    VMfmaF32_32x32x16Bf16(Product<F32, 16, 4>),

    // Signed bytes

    /// Multiplies bytes in two blocks at once.
    #[mai(op = 80)] #[rename("v_mfma_i32_32x32x4_2b_i8", gfx = "Cdna3")] #[sched(Passes16)]
    #[does(Rows, vdst = self.mfma(32, src0.of(Int8), src1.of(Int8), src2.of(Int32)))]
    VMfmaI32_32x32x4i8(Product<B32, 32, 1>),
    /// Multiplies bytes in four blocks at once.
    #[mai(op = 81)] #[rename("v_mfma_i32_16x16x4_4b_i8", gfx = "Cdna3")]
    #[does(Rows, vdst = self.mfma(16, src0.of(Int8), src1.of(Int8), src2.of(Int32)))]
    VMfmaI32_16x16x4i8(Product<B32, 16, 1>),
    /// Multiplies bytes in sixteen blocks at once.
    #[mai(op = 82)] #[rename("v_mfma_i32_4x4x4_16b_i8", gfx = "Cdna3")] #[sched(Passes2)]
    #[does(Rows, vdst = self.mfma(4, src0.of(Int8), src1.of(Int8), src2.of(Int32)))]
    VMfmaI32_4x4x4i8(Product<B32, 4, 1>),
    /// Multiplies one block of bytes.
    #[mai(op = 84, gfx = "Cdna & !Cdna3")] #[sched(Passes16)]
    #[does(Rows, vdst = self.mfma(32, src0.of(Int8), src1.of(Int8), src2.of(Int32)))]
    VMfmaI32_32x32x8i8(Product<B32, 16, 1>),
    /// Multiplies one block of bytes.
    #[mai(op = 85, gfx = "Cdna & !Cdna3")]
    #[does(Rows, vdst = self.mfma(16, src0.of(Int8), src1.of(Int8), src2.of(Int32)))]
    VMfmaI32_16x16x16i8(Product<B32, 4, 1>),
    /// Multiplies one block of bytes, eight to a lane.
    #[mai(op = 86, gfx = "Cdna3")] #[rename("v_mfma_i32_32x32x16_i8", gfx = "Cdna3")]
    #[does(Rows, vdst = self.mfma(32, src0.of(Int8), src1.of(Int8), src2.of(Int32)))]
    VMfmaI32_32x32x16i8(Product<B32, 16, 2>),
    /// Multiplies one block of bytes, eight to a lane.
    #[mai(op = 87, gfx = "Cdna3")] #[rename("v_mfma_i32_16x16x32_i8", gfx = "Cdna3")] #[sched(Passes4)]
    #[does(Rows, vdst = self.mfma(16, src0.of(Int8), src1.of(Int8), src2.of(Int32)))]
    VMfmaI32_16x16x32i8(Product<B32, 4, 2>),
    /// Multiplies one block of bytes, sixteen to a lane.
    #[mai(op = 54, gfx = "Cdna4")] #[alias("v_mfma_i32_16x16x64i8")] #[sched(Passes4)]
    #[does(Rows, vdst = self.mfma(16, src0.of(Int8), src1.of(Int8), src2.of(Int32)))]
    VMfmaI32_16x16x64I8(Product<B32, 4, 4>),
    /// Multiplies one block of bytes, sixteen to a lane.
    #[mai(op = 56, gfx = "Cdna4")] #[alias("v_mfma_i32_32x32x32i8")]
    #[does(Rows, vdst = self.mfma(32, src0.of(Int8), src1.of(Int8), src2.of(Int32)))]
    VMfmaI32_32x32x32I8(Product<B32, 16, 4>),

    // Tiny floats

    /// Multiplies one block of 8-bit floats, E5M2 by E5M2.
    #[mai(op = 112, gfx = "Fp8Matrices")] #[sched(Passes4)]
    #[does(Rows, vdst = self.mfma(16, src0.of(E5m2), src1.of(E5m2), src2.of(Single)))]
    VMfmaF32_16x16x32Bf8Bf8(Product<F32, 4, 2>),
    /// Multiplies one block of 8-bit floats, E5M2 by E4M3.
    #[mai(op = 113, gfx = "Fp8Matrices")] #[sched(Passes4)]
    #[does(Rows, vdst = self.mfma(16, src0.of(E5m2), src1.of(E4m3), src2.of(Single)))]
    VMfmaF32_16x16x32Bf8Fp8(Product<F32, 4, 2>),
    /// Multiplies one block of 8-bit floats, E4M3 by E5M2.
    #[mai(op = 114, gfx = "Fp8Matrices")] #[sched(Passes4)]
    #[does(Rows, vdst = self.mfma(16, src0.of(E4m3), src1.of(E5m2), src2.of(Single)))]
    VMfmaF32_16x16x32Fp8Bf8(Product<F32, 4, 2>),
    /// Multiplies one block of 8-bit floats, E4M3 by E4M3.
    #[mai(op = 115, gfx = "Fp8Matrices")] #[sched(Passes4)]
    #[does(Rows, vdst = self.mfma(16, src0.of(E4m3), src1.of(E4m3), src2.of(Single)))]
    VMfmaF32_16x16x32Fp8Fp8(Product<F32, 4, 2>),
    /// Multiplies one block of 8-bit floats, E5M2 by E5M2.
    #[mai(op = 116, gfx = "Fp8Matrices")]
    #[does(Rows, vdst = self.mfma(32, src0.of(E5m2), src1.of(E5m2), src2.of(Single)))]
    VMfmaF32_32x32x16Bf8Bf8(Product<F32, 16, 2>),
    /// Multiplies one block of 8-bit floats, E5M2 by E4M3.
    #[mai(op = 117, gfx = "Fp8Matrices")]
    #[does(Rows, vdst = self.mfma(32, src0.of(E5m2), src1.of(E4m3), src2.of(Single)))]
    VMfmaF32_32x32x16Bf8Fp8(Product<F32, 16, 2>),
    /// Multiplies one block of 8-bit floats, E4M3 by E5M2.
    #[mai(op = 118, gfx = "Fp8Matrices")]
    #[does(Rows, vdst = self.mfma(32, src0.of(E4m3), src1.of(E5m2), src2.of(Single)))]
    VMfmaF32_32x32x16Fp8Bf8(Product<F32, 16, 2>),
    /// Multiplies one block of 8-bit floats, E4M3 by E4M3.
    #[mai(op = 119, gfx = "Fp8Matrices")]
    #[does(Rows, vdst = self.mfma(32, src0.of(E4m3), src1.of(E4m3), src2.of(Single)))]
    VMfmaF32_32x32x16Fp8Fp8(Product<F32, 16, 2>),
    /// Multiplies floats of eight, six or four bits, whose types `cbsz` and `blgp` give.
    #[mai(op = 45, gfx = "Cdna4")] #[sched(PassesByFormat)]
    #[does(Rows, vdst = self.tiny_mfma(16, src0.of(cbsz), src1.of(blgp), src2.of(Single), None))]
    VMfmaF32_16x16x128F8f6f4(TinyProduct<4>),
    /// Multiplies floats of eight, six or four bits, whose types `cbsz` and `blgp` give.
    #[mai(op = 46, gfx = "Cdna4")] #[sched(PassesByFormat)]
    #[does(Rows, vdst = self.tiny_mfma(32, src0.of(cbsz), src1.of(blgp), src2.of(Single), None))]
    VMfmaF32_32x32x64F8f6f4(TinyProduct<16>),
    /// Multiplies floats of eight, six or four bits, each matrix scaled by a power of two.
    #[mai_scaled(op = 45)] #[overlaps(VMfmaLdScaleB32)] #[sched(PassesByFormat)]
    #[does(Rows, vdst = self.tiny_mfma(16, src0.of(cbsz), src1.of(blgp), src2.of(Single), Some([scale0, scale1])))]
    VMfmaScaleF32_16x16x128F8f6f4(ScaledProduct<4>),
    /// Multiplies floats of eight, six or four bits, each matrix scaled by a power of two.
    #[mai_scaled(op = 46)] #[overlaps(VMfmaLdScaleB32)] #[sched(PassesByFormat)]
    #[does(Rows, vdst = self.tiny_mfma(32, src0.of(cbsz), src1.of(blgp), src2.of(Single), Some([scale0, scale1])))]
    VMfmaScaleF32_32x32x64F8f6f4(ScaledProduct<16>),
    /// Loads the scales for the product that follows. It is the first half of a scaled product.
    #[vop3p(op = 44, gfx = "Cdna4")] #[flags(MAI)] #[sched(Valu)]
    VMfmaLdScaleB32 { src0: VSrc<B32>, src1: VSrc<B32>, op_sel: PerSource, op_sel_hi: PerSource<7> },

    // Sparse, adding in place

    /// Multiplies a sparse matrix of halves by a dense one.
    #[mai(op = 98, gfx = "Cdna3")] #[alias("v_smfmac_f32_16x16x32f16")] #[sched(Passes4)]
    #[does(Rows, vdst = self.sparse_mfma(16, src0.of(Half), src1.of(Half), index, vdst.of(Single)))]
    VSmfmacF32_16x16x32F16(SparseProduct<4, 2, 4>),
    /// Multiplies a sparse matrix of bf16 values by a dense one.
    #[mai(op = 102, gfx = "Cdna3")] #[alias("v_smfmac_f32_16x16x32bf16")] #[sched(Passes4)]
    #[does(Rows, vdst = self.sparse_mfma(16, src0.of(Bfloat), src1.of(Bfloat), index, vdst.of(Single)))]
    VSmfmacF32_16x16x32Bf16(SparseProduct<4, 2, 4>),
    /// Multiplies a sparse matrix of halves by a dense one.
    #[mai(op = 100, gfx = "Cdna3")] #[alias("v_smfmac_f32_32x32x16f16")]
    #[does(Rows, vdst = self.sparse_mfma(32, src0.of(Half), src1.of(Half), index, vdst.of(Single)))]
    VSmfmacF32_32x32x16F16(SparseProduct<16, 2, 4>),
    /// Multiplies a sparse matrix of bf16 values by a dense one.
    #[mai(op = 104, gfx = "Cdna3")] #[alias("v_smfmac_f32_32x32x16bf16")]
    #[does(Rows, vdst = self.sparse_mfma(32, src0.of(Bfloat), src1.of(Bfloat), index, vdst.of(Single)))]
    VSmfmacF32_32x32x16Bf16(SparseProduct<16, 2, 4>),
    /// Multiplies a sparse matrix of halves by a dense one, in rows twice as long.
    #[mai(op = 90, gfx = "Cdna4")] #[alias("v_smfmac_f32_16x16x64f16")] #[sched(Passes4)]
    #[does(Rows, vdst = self.sparse_mfma(16, src0.of(Half), src1.of(Half), index, vdst.of(Single)))]
    VSmfmacF32_16x16x64F16(SparseProduct<4, 4, 8>),
    /// Multiplies a sparse matrix of bf16 values by a dense one, in rows twice as long.
    #[mai(op = 57, gfx = "Cdna4")] #[alias("v_smfmac_f32_16x16x64bf16")] #[sched(Passes4)]
    #[does(Rows, vdst = self.sparse_mfma(16, src0.of(Bfloat), src1.of(Bfloat), index, vdst.of(Single)))]
    VSmfmacF32_16x16x64Bf16(SparseProduct<4, 4, 8>),
    /// Multiplies a sparse matrix of halves by a dense one, in rows twice as long.
    #[mai(op = 91, gfx = "Cdna4")] #[alias("v_smfmac_f32_32x32x32f16")]
    #[does(Rows, vdst = self.sparse_mfma(32, src0.of(Half), src1.of(Half), index, vdst.of(Single)))]
    VSmfmacF32_32x32x32F16(SparseProduct<16, 4, 8>),
    /// Multiplies a sparse matrix of bf16 values by a dense one, in rows twice as long.
    #[mai(op = 70, gfx = "Cdna4")] #[alias("v_smfmac_f32_32x32x32bf16")]
    #[does(Rows, vdst = self.sparse_mfma(32, src0.of(Bfloat), src1.of(Bfloat), index, vdst.of(Single)))]
    VSmfmacF32_32x32x32Bf16(SparseProduct<16, 4, 8>),
    /// Multiplies a sparse matrix of signed bytes by a dense one.
    #[mai(op = 106, gfx = "Cdna3")] #[alias("v_smfmac_i32_16x16x64i8")] #[sched(Passes4)]
    #[does(Rows, vdst = self.sparse_mfma(16, src0.of(Int8), src1.of(Int8), index, vdst.of(Int32)))]
    VSmfmacI32_16x16x64I8(SparseProduct<4, 2, 4>),
    /// Multiplies a sparse matrix of signed bytes by a dense one.
    #[mai(op = 108, gfx = "Cdna3")] #[alias("v_smfmac_i32_32x32x32i8")]
    #[does(Rows, vdst = self.sparse_mfma(32, src0.of(Int8), src1.of(Int8), index, vdst.of(Int32)))]
    VSmfmacI32_32x32x32I8(SparseProduct<16, 2, 4>),
    /// Multiplies a sparse matrix of signed bytes by a dense one, in rows twice as long.
    #[mai(op = 58, gfx = "Cdna4")] #[alias("v_smfmac_i32_16x16x128i8")] #[sched(Passes4)]
    #[does(Rows, vdst = self.sparse_mfma(16, src0.of(Int8), src1.of(Int8), index, vdst.of(Int32)))]
    VSmfmacI32_16x16x128I8(SparseProduct<4, 4, 8>),
    /// Multiplies a sparse matrix of signed bytes by a dense one, in rows twice as long.
    #[mai(op = 71, gfx = "Cdna4")] #[alias("v_smfmac_i32_32x32x64i8")]
    #[does(Rows, vdst = self.sparse_mfma(32, src0.of(Int8), src1.of(Int8), index, vdst.of(Int32)))]
    VSmfmacI32_32x32x64I8(SparseProduct<16, 4, 8>),
    /// Multiplies a sparse matrix of 8-bit floats by a dense one, E5M2 by E5M2.
    #[mai(op = 120, gfx = "Fp8Matrices")] #[alias("v_smfmac_f32_16x16x64bf8bf8")] #[sched(Passes4)]
    #[does(Rows, vdst = self.sparse_mfma(16, src0.of(E5m2), src1.of(E5m2), index, vdst.of(Single)))]
    VSmfmacF32_16x16x64Bf8Bf8(SparseProduct<4, 2, 4>),
    /// Multiplies a sparse matrix of 8-bit floats by a dense one, E5M2 by E4M3.
    #[mai(op = 121, gfx = "Fp8Matrices")] #[alias("v_smfmac_f32_16x16x64bf8fp8")] #[sched(Passes4)]
    #[does(Rows, vdst = self.sparse_mfma(16, src0.of(E5m2), src1.of(E4m3), index, vdst.of(Single)))]
    VSmfmacF32_16x16x64Bf8Fp8(SparseProduct<4, 2, 4>),
    /// Multiplies a sparse matrix of 8-bit floats by a dense one, E4M3 by E5M2.
    #[mai(op = 122, gfx = "Fp8Matrices")] #[alias("v_smfmac_f32_16x16x64fp8bf8")] #[sched(Passes4)]
    #[does(Rows, vdst = self.sparse_mfma(16, src0.of(E4m3), src1.of(E5m2), index, vdst.of(Single)))]
    VSmfmacF32_16x16x64Fp8Bf8(SparseProduct<4, 2, 4>),
    /// Multiplies a sparse matrix of 8-bit floats by a dense one, E4M3 by E4M3.
    #[mai(op = 123, gfx = "Fp8Matrices")] #[alias("v_smfmac_f32_16x16x64fp8fp8")] #[sched(Passes4)]
    #[does(Rows, vdst = self.sparse_mfma(16, src0.of(E4m3), src1.of(E4m3), index, vdst.of(Single)))]
    VSmfmacF32_16x16x64Fp8Fp8(SparseProduct<4, 2, 4>),
    /// Multiplies a sparse matrix of 8-bit floats by a dense one, E5M2 by E5M2.
    #[mai(op = 124, gfx = "Fp8Matrices")] #[alias("v_smfmac_f32_32x32x32bf8bf8")]
    #[does(Rows, vdst = self.sparse_mfma(32, src0.of(E5m2), src1.of(E5m2), index, vdst.of(Single)))]
    VSmfmacF32_32x32x32Bf8Bf8(SparseProduct<16, 2, 4>),
    /// Multiplies a sparse matrix of 8-bit floats by a dense one, E5M2 by E4M3.
    #[mai(op = 125, gfx = "Fp8Matrices")] #[alias("v_smfmac_f32_32x32x32bf8fp8")]
    #[does(Rows, vdst = self.sparse_mfma(32, src0.of(E5m2), src1.of(E4m3), index, vdst.of(Single)))]
    VSmfmacF32_32x32x32Bf8Fp8(SparseProduct<16, 2, 4>),
    /// Multiplies a sparse matrix of 8-bit floats by a dense one, E4M3 by E5M2.
    #[mai(op = 126, gfx = "Fp8Matrices")] #[alias("v_smfmac_f32_32x32x32fp8bf8")]
    #[does(Rows, vdst = self.sparse_mfma(32, src0.of(E4m3), src1.of(E5m2), index, vdst.of(Single)))]
    VSmfmacF32_32x32x32Fp8Bf8(SparseProduct<16, 2, 4>),
    /// Multiplies a sparse matrix of 8-bit floats by a dense one, E4M3 by E4M3.
    #[mai(op = 127, gfx = "Fp8Matrices")] #[alias("v_smfmac_f32_32x32x32fp8fp8")]
    #[does(Rows, vdst = self.sparse_mfma(32, src0.of(E4m3), src1.of(E4m3), index, vdst.of(Single)))]
    VSmfmacF32_32x32x32Fp8Fp8(SparseProduct<16, 2, 4>),
    /// Multiplies a sparse matrix of 8-bit floats by a dense one, E5M2 by E5M2, in rows twice as long.
    #[mai(op = 59, gfx = "Cdna4")] #[alias("v_smfmac_f32_16x16x128bf8bf8")] #[sched(Passes4)]
    #[does(Rows, vdst = self.sparse_mfma(16, src0.of(E5m2), src1.of(E5m2), index, vdst.of(Single)))]
    VSmfmacF32_16x16x128Bf8Bf8(SparseProduct<4, 4, 8>),
    /// Multiplies a sparse matrix of 8-bit floats by a dense one, E5M2 by E4M3, in rows twice as long.
    #[mai(op = 60, gfx = "Cdna4")] #[alias("v_smfmac_f32_16x16x128bf8fp8")] #[sched(Passes4)]
    #[does(Rows, vdst = self.sparse_mfma(16, src0.of(E5m2), src1.of(E4m3), index, vdst.of(Single)))]
    VSmfmacF32_16x16x128Bf8Fp8(SparseProduct<4, 4, 8>),
    /// Multiplies a sparse matrix of 8-bit floats by a dense one, E4M3 by E5M2, in rows twice as long.
    #[mai(op = 61, gfx = "Cdna4")] #[alias("v_smfmac_f32_16x16x128fp8bf8")] #[sched(Passes4)]
    #[does(Rows, vdst = self.sparse_mfma(16, src0.of(E4m3), src1.of(E5m2), index, vdst.of(Single)))]
    VSmfmacF32_16x16x128Fp8Bf8(SparseProduct<4, 4, 8>),
    /// Multiplies a sparse matrix of 8-bit floats by a dense one, E4M3 by E4M3, in rows twice as long.
    #[mai(op = 67, gfx = "Cdna4")] #[alias("v_smfmac_f32_16x16x128fp8fp8")] #[sched(Passes4)]
    #[does(Rows, vdst = self.sparse_mfma(16, src0.of(E4m3), src1.of(E4m3), index, vdst.of(Single)))]
    VSmfmacF32_16x16x128Fp8Fp8(SparseProduct<4, 4, 8>),
    /// Multiplies a sparse matrix of 8-bit floats by a dense one, E5M2 by E5M2, in rows twice as long.
    #[mai(op = 75, gfx = "Cdna4")] #[alias("v_smfmac_f32_32x32x64bf8bf8")]
    #[does(Rows, vdst = self.sparse_mfma(32, src0.of(E5m2), src1.of(E5m2), index, vdst.of(Single)))]
    VSmfmacF32_32x32x64Bf8Bf8(SparseProduct<16, 4, 8>),
    /// Multiplies a sparse matrix of 8-bit floats by a dense one, E5M2 by E4M3, in rows twice as long.
    #[mai(op = 78, gfx = "Cdna4")] #[alias("v_smfmac_f32_32x32x64bf8fp8")]
    #[does(Rows, vdst = self.sparse_mfma(32, src0.of(E5m2), src1.of(E4m3), index, vdst.of(Single)))]
    VSmfmacF32_32x32x64Bf8Fp8(SparseProduct<16, 4, 8>),
    /// Multiplies a sparse matrix of 8-bit floats by a dense one, E4M3 by E5M2, in rows twice as long.
    #[mai(op = 79, gfx = "Cdna4")] #[alias("v_smfmac_f32_32x32x64fp8bf8")]
    #[does(Rows, vdst = self.sparse_mfma(32, src0.of(E4m3), src1.of(E5m2), index, vdst.of(Single)))]
    VSmfmacF32_32x32x64Fp8Bf8(SparseProduct<16, 4, 8>),
    /// Multiplies a sparse matrix of 8-bit floats by a dense one, E4M3 by E4M3, in rows twice as long.
    #[mai(op = 83, gfx = "Cdna4")] #[alias("v_smfmac_f32_32x32x64fp8fp8")]
    #[does(Rows, vdst = self.sparse_mfma(32, src0.of(E4m3), src1.of(E4m3), index, vdst.of(Single)))]
    VSmfmacF32_32x32x64Fp8Fp8(SparseProduct<16, 4, 8>),
}
