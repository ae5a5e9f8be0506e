//! The products of matrices that gfx12.5 added. Each is `D = A * B + C`, and its name gives the rows of `A`, the columns
//! of `B`, and the depth of the sums.

use super::deep_wmma_shapes::{factor_sizes, only_addend_absolute};
use super::wmma_shapes::only_factors_negated;
use crate::define::*;

/// A product of matrices on gfx12.5. In the sparse ones, `A` holds two of every four values, and an index says which.
///
/// For the addend, `neg_hi` takes the absolute value.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::matrix::Wave))]
#[only(gfx = "12.5")]
#[flags(WMMA, Convergent)]
#[without(clamp)]
#[sched(Passes8)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum DeepWmma {
    // Dense, on floats of 32 and 16 bits

    /// Multiplies and adds floats.
    #[wmma(op = 93)] #[check(only_addend_absolute)] #[sched(Passes16)] #[fact(Special::SingleMatrix)]
    #[does(Rows, vdst = self.wmma(4, src0.of(Single), src1.of(Single), src2.of(Single)))]
    VWmmaF32_16x16x4F32(DeepDense<Regs<F32, 8>, 2>),
    /// Multiplies halves, and adds floats.
    #[wmma(op = 96)]
    #[does(Rows, vdst = self.wmma(32, src0.of(Half), src1.of(Half), src2.of(Single)))]
    VWmmaF32_16x16x32F16(DeepDense<Regs<F32, 8>, 8>),
    /// Multiplies and adds halves.
    #[wmma(op = 97)]
    #[does(Rows, vdst = self.wmma(32, src0.of(Half), src1.of(Half), src2.of(Half)))]
    VWmmaF16_16x16x32F16(DeepDense<Regs<PkF16, 4>, 8>),
    /// Multiplies bf16 values, and adds floats.
    #[wmma(op = 98)]
    #[does(Rows, vdst = self.wmma(32, src0.of(Bfloat), src1.of(Bfloat), src2.of(Single)))]
    VWmmaF32_16x16x32Bf16(DeepDense<Regs<F32, 8>, 8>),
    /// Multiplies and adds bf16 values.
    #[wmma(op = 99)]
    #[does(Rows, vdst = self.wmma(32, src0.of(Bfloat), src1.of(Bfloat), src2.of(Bfloat)))]
    VWmmaBf16_16x16x32Bf16(DeepDense<Regs<PkBf16, 4>, 8>),
    /// Multiplies bf16 values, adds floats, and narrows the sums to bf16.
    #[wmma(op = 100)]
    #[does(Rows, vdst = self.narrowing_wmma(32, src0.of(Bfloat), src1.of(Bfloat), src2.of(Single), Bfloat))]
    VWmmaBf16f32_16x16x32Bf16(DeepDense<Regs<PkBf16, 4>, 8, Regs<F32, 8>>),

    // Dense, on 8-bit floats
    #[group(check(rules::only_addend_negated))]

    /// Multiplies rows of 64 bytes, E4M3 by E4M3, and adds floats.
    #[wmma(op = 106)]
    #[does(Rows, vdst = self.wmma(64, src0.of(E4m3), src1.of(E4m3), src2.of(Single)))]
    VWmmaF32_16x16x64Fp8Fp8(DeepDense<Regs<F32, 8>, 8>),
    /// Multiplies rows of 64 bytes, E4M3 by E5M2, and adds floats.
    #[wmma(op = 107)]
    #[does(Rows, vdst = self.wmma(64, src0.of(E4m3), src1.of(E5m2), src2.of(Single)))]
    VWmmaF32_16x16x64Fp8Bf8(DeepDense<Regs<F32, 8>, 8>),
    /// Multiplies rows of 64 bytes, E5M2 by E4M3, and adds floats.
    #[wmma(op = 108)]
    #[does(Rows, vdst = self.wmma(64, src0.of(E5m2), src1.of(E4m3), src2.of(Single)))]
    VWmmaF32_16x16x64Bf8Fp8(DeepDense<Regs<F32, 8>, 8>),
    /// Multiplies rows of 64 bytes, E5M2 by E5M2, and adds floats.
    #[wmma(op = 109)]
    #[does(Rows, vdst = self.wmma(64, src0.of(E5m2), src1.of(E5m2), src2.of(Single)))]
    VWmmaF32_16x16x64Bf8Bf8(DeepDense<Regs<F32, 8>, 8>),
    /// Multiplies rows of 64 bytes, E4M3 by E4M3, and adds halves.
    #[wmma(op = 110)]
    #[does(Rows, vdst = self.wmma(64, src0.of(E4m3), src1.of(E4m3), src2.of(Half)))]
    VWmmaF16_16x16x64Fp8Fp8(DeepDense<Regs<PkF16, 4>, 8>),
    /// Multiplies rows of 64 bytes, E4M3 by E5M2, and adds halves.
    #[wmma(op = 111)]
    #[does(Rows, vdst = self.wmma(64, src0.of(E4m3), src1.of(E5m2), src2.of(Half)))]
    VWmmaF16_16x16x64Fp8Bf8(DeepDense<Regs<PkF16, 4>, 8>),
    /// Multiplies rows of 64 bytes, E5M2 by E4M3, and adds halves.
    #[wmma(op = 112)]
    #[does(Rows, vdst = self.wmma(64, src0.of(E5m2), src1.of(E4m3), src2.of(Half)))]
    VWmmaF16_16x16x64Bf8Fp8(DeepDense<Regs<PkF16, 4>, 8>),
    /// Multiplies rows of 64 bytes, E5M2 by E5M2, and adds halves.
    #[wmma(op = 113)]
    #[does(Rows, vdst = self.wmma(64, src0.of(E5m2), src1.of(E5m2), src2.of(Half)))]
    VWmmaF16_16x16x64Bf8Bf8(DeepDense<Regs<PkF16, 4>, 8>),
    /// Multiplies rows of 128 bytes, E4M3 by E4M3, and adds floats.
    #[wmma(op = 128)]
    #[does(Rows, vdst = self.wmma(128, src0.of(E4m3), src1.of(E4m3), src2.of(Single)))]
    VWmmaF32_16x16x128Fp8Fp8(DeepDense<Regs<F32, 8>, 16>),
    /// Multiplies rows of 128 bytes, E4M3 by E5M2, and adds floats.
    #[wmma(op = 129)]
    #[does(Rows, vdst = self.wmma(128, src0.of(E4m3), src1.of(E5m2), src2.of(Single)))]
    VWmmaF32_16x16x128Fp8Bf8(DeepDense<Regs<F32, 8>, 16>),
    /// Multiplies rows of 128 bytes, E5M2 by E4M3, and adds floats.
    #[wmma(op = 130)]
    #[does(Rows, vdst = self.wmma(128, src0.of(E5m2), src1.of(E4m3), src2.of(Single)))]
    VWmmaF32_16x16x128Bf8Fp8(DeepDense<Regs<F32, 8>, 16>),
    /// Multiplies rows of 128 bytes, E5M2 by E5M2, and adds floats.
    #[wmma(op = 131)]
    #[does(Rows, vdst = self.wmma(128, src0.of(E5m2), src1.of(E5m2), src2.of(Single)))]
    VWmmaF32_16x16x128Bf8Bf8(DeepDense<Regs<F32, 8>, 16>),
    /// Multiplies rows of 128 bytes, E4M3 by E4M3, and adds halves.
    #[wmma(op = 132)]
    #[does(Rows, vdst = self.wmma(128, src0.of(E4m3), src1.of(E4m3), src2.of(Half)))]
    VWmmaF16_16x16x128Fp8Fp8(DeepDense<Regs<PkF16, 4>, 16>),
    /// Multiplies rows of 128 bytes, E4M3 by E5M2, and adds halves.
    #[wmma(op = 133)]
    #[does(Rows, vdst = self.wmma(128, src0.of(E4m3), src1.of(E5m2), src2.of(Half)))]
    VWmmaF16_16x16x128Fp8Bf8(DeepDense<Regs<PkF16, 4>, 16>),
    /// Multiplies rows of 128 bytes, E5M2 by E4M3, and adds halves.
    #[wmma(op = 134)]
    #[does(Rows, vdst = self.wmma(128, src0.of(E5m2), src1.of(E4m3), src2.of(Half)))]
    VWmmaF16_16x16x128Bf8Fp8(DeepDense<Regs<PkF16, 4>, 16>),
    /// Multiplies rows of 128 bytes, E5M2 by E5M2, and adds halves.
    #[wmma(op = 135)]
    #[does(Rows, vdst = self.wmma(128, src0.of(E5m2), src1.of(E5m2), src2.of(Half)))]
    VWmmaF16_16x16x128Bf8Bf8(DeepDense<Regs<PkF16, 4>, 16>),

    // Dense, on floats of eight bits or fewer, and perhaps scaled

    /// Multiplies rows of 128 tiny floats whose types it names, and adds floats.
    #[wmma_typed(op = 51)] #[infer(factor_sizes)] #[sched(PassesByFormat)]
    #[does(Rows, vdst = self.tiny_wmma(src0.of(matrix_a_fmt), src1.of(matrix_b_fmt), src2.of(Single), None))]
    VWmmaF32_16x16x128F8f6f4(TypedProduct),
    /// Multiplies tiny floats whose types it names, with a scale for each 32 of them, and adds floats.
    #[wmma_scaled(op = 51, load = 53)] #[infer(factor_sizes)] #[sched(PassesByFormat)]
    #[overlaps(VWmmaLdScalePairedB32)]
    #[does(
        Rows,
        vdst = self.tiny_wmma(src0.of(matrix_a_fmt), src1.of(matrix_b_fmt), src2.of(Single), Some([scale0, scale1]))
    )]
    VWmmaScaleF32_16x16x128F8f6f4(ScaledTypedProduct<B32>),
    /// Multiplies tiny floats whose types it names, with a scale for each 16 of them, and adds floats.
    #[wmma_scaled(op = 51, load = 58)] #[infer(factor_sizes)] #[sched(PassesByFormat)]
    #[overlaps(VWmmaLdScale16PairedB64)]
    #[does(
        Rows,
        vdst = self.tiny_wmma(src0.of(matrix_a_fmt), src1.of(matrix_b_fmt), src2.of(Single), Some([scale0, scale1]))
    )]
    VWmmaScale16F32_16x16x128F8f6f4(ScaledTypedProduct<B64>),
    /// Multiplies 32 rows of 128 E2M1 values, and adds floats.
    #[wmma_typed(op = 136)]
    #[does(Rows, vdst = self.tiny_wmma(src0.of(E2m1), src1.of(E2m1), src2.of(Single), None))]
    VWmmaF32_32x16x128F4(Fp4Product),
    /// Multiplies 32 rows of E2M1 values, with a scale for each 32 of them, and adds floats.
    #[wmma_scaled(op = 136, load = 53)] #[overlaps(VWmmaLdScalePairedB32)]
    #[does(Rows, vdst = self.tiny_wmma(src0.of(E2m1), src1.of(E2m1), src2.of(Single), Some([scale0, scale1])))]
    VWmmaScaleF32_32x16x128F4(ScaledFp4Product<B32>),
    /// Multiplies 32 rows of E2M1 values, with a scale for each 16 of them, and adds floats.
    #[wmma_scaled(op = 136, load = 58)] #[overlaps(VWmmaLdScale16PairedB64)]
    #[does(Rows, vdst = self.tiny_wmma(src0.of(E2m1), src1.of(E2m1), src2.of(Single), Some([scale0, scale1])))]
    VWmmaScale16F32_32x16x128F4(ScaledFp4Product<B64>),

    // Scales on their own
    #[group(flags(!WMMA), sched(Valu))]

    /// Loads four scales in each lane for each factor of the next product.
    #[wmma_scales(op = 53)]
    VWmmaLdScalePairedB32(Scales<B32>),
    /// Loads eight scales in each lane for each factor of the next product.
    #[wmma_scales(op = 58)]
    VWmmaLdScale16PairedB64(Scales<B64>),

    // Sparse, on 16-bit floats
    #[group()]

    /// Multiplies halves, and adds to floats in place.
    #[wmma(op = 101)]
    #[does(Rows, vdst = self.sparse_wmma(64, src0.of(Half), src1.of(Half), index, vdst.of(Single)))]
    VSwmmacF32_16x16x64F16(DeepSparse<8, B32>),
    /// Multiplies halves, and adds to halves in place.
    #[wmma(op = 103)]
    #[does(Rows, vdst = self.sparse_wmma(64, src0.of(Half), src1.of(Half), index, vdst.of(Half)))]
    VSwmmacF16_16x16x64F16(DeepSparse<4, B32>),
    /// Multiplies bf16 values, and adds to floats in place.
    #[wmma(op = 102)]
    #[does(Rows, vdst = self.sparse_wmma(64, src0.of(Bfloat), src1.of(Bfloat), index, vdst.of(Single)))]
    VSwmmacF32_16x16x64Bf16(DeepSparse<8, B32>),
    /// Multiplies bf16 values, and adds to bf16 values in place.
    #[wmma(op = 104)]
    #[does(Rows, vdst = self.sparse_wmma(64, src0.of(Bfloat), src1.of(Bfloat), index, vdst.of(Bfloat)))]
    VSwmmacBf16_16x16x64Bf16(DeepSparse<4, B32>),
    /// Multiplies bf16 values, adds to floats in place, and narrows the sums to bf16.
    #[wmma(op = 105)]
    #[does(Rows, vdst = self.sparse_wmma(64, src0.of(Bfloat), src1.of(Bfloat), index, vdst.of(Single)))]
    VSwmmacBf16f32_16x16x64Bf16(DeepSparse<8, B32>),

    // Sparse, on 8-bit floats
    #[group(without(neg_lo, neg_hi))]

    /// Multiplies bytes, E4M3 by E4M3, and adds to floats in place.
    #[wmma(op = 115)]
    #[does(Rows, vdst = self.sparse_wmma(128, src0.of(E4m3), src1.of(E4m3), index, vdst.of(Single)))]
    VSwmmacF32_16x16x128Fp8Fp8(DeepSparse<8, B64>),
    /// Multiplies bytes, E4M3 by E5M2, and adds to floats in place.
    #[wmma(op = 116)]
    #[does(Rows, vdst = self.sparse_wmma(128, src0.of(E4m3), src1.of(E5m2), index, vdst.of(Single)))]
    VSwmmacF32_16x16x128Fp8Bf8(DeepSparse<8, B64>),
    /// Multiplies bytes, E5M2 by E4M3, and adds to floats in place.
    #[wmma(op = 117)]
    #[does(Rows, vdst = self.sparse_wmma(128, src0.of(E5m2), src1.of(E4m3), index, vdst.of(Single)))]
    VSwmmacF32_16x16x128Bf8Fp8(DeepSparse<8, B64>),
    /// Multiplies bytes, E5M2 by E5M2, and adds to floats in place.
    #[wmma(op = 118)]
    #[does(Rows, vdst = self.sparse_wmma(128, src0.of(E5m2), src1.of(E5m2), index, vdst.of(Single)))]
    VSwmmacF32_16x16x128Bf8Bf8(DeepSparse<8, B64>),
    /// Multiplies bytes, E4M3 by E4M3, and adds to halves in place.
    #[wmma(op = 119)]
    #[does(Rows, vdst = self.sparse_wmma(128, src0.of(E4m3), src1.of(E4m3), index, vdst.of(Half)))]
    VSwmmacF16_16x16x128Fp8Fp8(DeepSparse<4, B64>),
    /// Multiplies bytes, E4M3 by E5M2, and adds to halves in place.
    #[wmma(op = 120)]
    #[does(Rows, vdst = self.sparse_wmma(128, src0.of(E4m3), src1.of(E5m2), index, vdst.of(Half)))]
    VSwmmacF16_16x16x128Fp8Bf8(DeepSparse<4, B64>),
    /// Multiplies bytes, E5M2 by E4M3, and adds to halves in place.
    #[wmma(op = 121)]
    #[does(Rows, vdst = self.sparse_wmma(128, src0.of(E5m2), src1.of(E4m3), index, vdst.of(Half)))]
    VSwmmacF16_16x16x128Bf8Fp8(DeepSparse<4, B64>),
    /// Multiplies bytes, E5M2 by E5M2, and adds to halves in place.
    #[wmma(op = 122)]
    #[does(Rows, vdst = self.sparse_wmma(128, src0.of(E5m2), src1.of(E5m2), index, vdst.of(Half)))]
    VSwmmacF16_16x16x128Bf8Bf8(DeepSparse<4, B64>),

    // On integers
    #[group(with(clamp), without(neg_hi), check(only_factors_negated), sched(Passes16))]

    /// Multiplies bytes, and adds words; `neg_lo` makes a factor signed.
    #[wmma(op = 114)]
    #[does(Rows, vdst = self.wmma(64, src0.of(AnyInt8), src1.of(AnyInt8), src2.of(Int32)))]
    VWmmaI32_16x16x64Iu8(DeepDense<Regs<B32, 8>, 8>),
    /// Multiplies sparse bytes, and adds to words in place; `neg_lo` makes a factor signed.
    #[wmma(op = 123)]
    #[does(Rows, vdst = self.sparse_wmma(128, src0.of(AnyInt8), src1.of(AnyInt8), index, vdst.of(Int32)))]
    VSwmmacI32_16x16x128Iu8(DeepSparse<8, B64>),
}
