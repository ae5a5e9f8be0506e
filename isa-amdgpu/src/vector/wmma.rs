//! Products of matrices that a whole wave holds, on RDNA 3 and 4. Each is `D = A * B + C`.

use super::wmma_shapes::{at_most_two_keys, narrow_keys, only_factors_negated, wide_keys};
use crate::define::*;

/// A product of 16 by 16 matrices on gfx11, where each sixteen lanes hold their own copy of both factors.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::matrix::Wave))]
#[flags(WMMA, Convergent)]
#[uses(MODE)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum ReplicatedWmma {
    /// Multiplies halves, and adds floats.
    #[vop3p(op = 64, gfx = "11")] #[without(op_sel, op_sel_hi, clamp)]
    #[does(Rows, vdst = self.replicated_wmma(src0.of(Half), src1.of(Half), src2.of(Single), None))]
    VWmmaF32_16x16x16F16(Replicated<F32, 8>),
    /// Multiplies bf16 values, and adds floats.
    #[vop3p(op = 65, gfx = "11")] #[without(op_sel, op_sel_hi, clamp)]
    #[does(Rows, vdst = self.replicated_wmma(src0.of(Bfloat), src1.of(Bfloat), src2.of(Single), None))]
    VWmmaF32_16x16x16Bf16(Replicated<F32, 8>),
    /// Multiplies and adds halves. The sums take the half of each register that `op_sel` picks.
    #[vop3p(op = 66, gfx = "11")] #[without(clamp)] #[tied(vdst)]
    #[does(Rows, vdst = self.replicated_wmma(src0.of(Half), src1.of(Half), src2.of(Half), Some(vdst)))]
    VWmmaF16_16x16x16F16(Replicated<PkF16, 8>),
    /// Multiplies and adds bf16 values. The sums take the half of each register that `op_sel` picks.
    #[vop3p(op = 67, gfx = "11")] #[without(clamp)] #[tied(vdst)]
    #[does(Rows, vdst = self.replicated_wmma(src0.of(Bfloat), src1.of(Bfloat), src2.of(Bfloat), Some(vdst)))]
    VWmmaBf16_16x16x16Bf16(Replicated<B32, 8>),
    /// Multiplies bytes, and adds words; `neg_lo` makes a factor signed.
    #[vop3p(op = 68, gfx = "11")] #[without(op_sel, op_sel_hi)]
    #[does(Rows, vdst = self.replicated_wmma(src0.of(AnyInt8), src1.of(AnyInt8), src2.of(Int32), None))]
    VWmmaI32_16x16x16Iu8(Replicated<B32, 4>),
    /// Multiplies nibbles, and adds words; `neg_lo` makes a factor signed.
    #[vop3p(op = 69, gfx = "11")] #[without(op_sel, op_sel_hi)]
    #[does(Rows, vdst = self.replicated_wmma(src0.of(AnyInt4), src1.of(AnyInt4), src2.of(Int32), None))]
    VWmmaI32_16x16x16Iu4(Replicated<B32, 2>),
}

/// A product of matrices on gfx12. In the sparse ones, `A` holds two of every four values, and an index says which.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::matrix::Wave))]
#[flags(WMMA, Convergent)]
#[uses(MODE)]
#[without(clamp)]
#[sched(Passes8, gfx = "12.5")]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Wmma {
    // Dense, on floats

    /// Multiplies halves, and adds floats.
    #[vop3p(op = 64, gfx = "12")]
    #[does(Rows, vdst = self.wmma(16, src0.of(Half), src1.of(Half), src2.of(Single)))]
    VWmmaF32_16x16x16F16(Dense<Regs<F32, 8, 4>, Regs<B32, 4, 2>>),
    /// Multiplies bf16 values, and adds floats.
    #[vop3p(op = 65, gfx = "12")]
    #[does(Rows, vdst = self.wmma(16, src0.of(Bfloat), src1.of(Bfloat), src2.of(Single)))]
    VWmmaF32_16x16x16Bf16(Dense<Regs<F32, 8, 4>, Regs<B32, 4, 2>>),
    /// Multiplies and adds halves.
    #[vop3p(op = 66, gfx = "12")]
    #[does(Rows, vdst = self.wmma(16, src0.of(Half), src1.of(Half), src2.of(Half)))]
    VWmmaF16_16x16x16F16(Dense<Regs<PkF16, 4, 2>, Regs<B32, 4, 2>>),
    /// Multiplies and adds bf16 values.
    #[vop3p(op = 67, gfx = "12")]
    #[does(Rows, vdst = self.wmma(16, src0.of(Bfloat), src1.of(Bfloat), src2.of(Bfloat)))]
    VWmmaBf16_16x16x16Bf16(Dense<Regs<B32, 4, 2>, Regs<B32, 4, 2>>),
    /// Multiplies 8-bit floats, E4M3 by E4M3, and adds floats.
    #[vop3p(op = 70, gfx = "12")] #[check(rules::only_addend_negated)]
    #[does(Rows, vdst = self.wmma(16, src0.of(E4m3), src1.of(E4m3), src2.of(Single)))]
    VWmmaF32_16x16x16Fp8Fp8(Dense<Regs<F32, 8, 4>, Regs<B32, 2, 1>>),
    /// Multiplies 8-bit floats, E4M3 by E5M2, and adds floats.
    #[vop3p(op = 71, gfx = "12")] #[check(rules::only_addend_negated)]
    #[does(Rows, vdst = self.wmma(16, src0.of(E4m3), src1.of(E5m2), src2.of(Single)))]
    VWmmaF32_16x16x16Fp8Bf8(Dense<Regs<F32, 8, 4>, Regs<B32, 2, 1>>),
    /// Multiplies 8-bit floats, E5M2 by E4M3, and adds floats.
    #[vop3p(op = 72, gfx = "12")] #[check(rules::only_addend_negated)]
    #[does(Rows, vdst = self.wmma(16, src0.of(E5m2), src1.of(E4m3), src2.of(Single)))]
    VWmmaF32_16x16x16Bf8Fp8(Dense<Regs<F32, 8, 4>, Regs<B32, 2, 1>>),
    /// Multiplies 8-bit floats, E5M2 by E5M2, and adds floats.
    #[vop3p(op = 73, gfx = "12")] #[check(rules::only_addend_negated)]
    #[does(Rows, vdst = self.wmma(16, src0.of(E5m2), src1.of(E5m2), src2.of(Single)))]
    VWmmaF32_16x16x16Bf8Bf8(Dense<Regs<F32, 8, 4>, Regs<B32, 2, 1>>),

    // Dense, on integers
    #[group(with(clamp), without(neg_hi), check(only_factors_negated), sched(Passes16, gfx = "12.5"))]

    /// Multiplies bytes, and adds words; `neg_lo` makes a factor signed.
    #[vop3p(op = 68, gfx = "12")]
    #[does(Rows, vdst = self.wmma(16, src0.of(AnyInt8), src1.of(AnyInt8), src2.of(Int32)))]
    VWmmaI32_16x16x16Iu8(Dense<Regs<B32, 8, 4>, Regs<B32, 2, 1>>),
    /// Multiplies nibbles, and adds words; `neg_lo` makes a factor signed.
    #[vop3p(op = 69, gfx = "12")]
    #[does(Rows, vdst = self.wmma(16, src0.of(AnyInt4), src1.of(AnyInt4), src2.of(Int32)))]
    VWmmaI32_16x16x16Iu4(Dense<Regs<B32, 8, 4>, B32>),
    /// Multiplies rows of 32 nibbles, and adds words; `neg_lo` makes a factor signed.
    #[vop3p(op = 74, gfx = "12")]
    #[does(Rows, vdst = self.wmma(32, src0.of(AnyInt4), src1.of(AnyInt4), src2.of(Int32)))]
    VWmmaI32_16x16x32Iu4(Dense<Regs<B32, 8, 4>, Regs<B32, 2, 1>>),

    // Sparse, on floats
    #[group()]

    /// Multiplies halves, and adds to floats in place.
    #[vop3p(op = 80, gfx = "12")]
    #[does(Rows, vdst = self.sparse_wmma(32, src0.of(Half), src1.of(Half), index, vdst.of(Single)))]
    VSwmmacF32_16x16x32F16(Sparse<Regs<F32, 8, 4>, Regs<B32, 4, 2>, Regs<B32, 8, 4>>),
    /// Multiplies bf16 values, and adds to floats in place.
    #[vop3p(op = 81, gfx = "12")]
    #[does(Rows, vdst = self.sparse_wmma(32, src0.of(Bfloat), src1.of(Bfloat), index, vdst.of(Single)))]
    VSwmmacF32_16x16x32Bf16(Sparse<Regs<F32, 8, 4>, Regs<B32, 4, 2>, Regs<B32, 8, 4>>),
    /// Multiplies halves, and adds to halves in place.
    #[vop3p(op = 82, gfx = "12")]
    #[does(Rows, vdst = self.sparse_wmma(32, src0.of(Half), src1.of(Half), index, vdst.of(Half)))]
    VSwmmacF16_16x16x32F16(Sparse<Regs<PkF16, 4, 2>, Regs<B32, 4, 2>, Regs<B32, 8, 4>>),
    /// Multiplies bf16 values, and adds to bf16 values in place.
    #[vop3p(op = 83, gfx = "12")]
    #[does(Rows, vdst = self.sparse_wmma(32, src0.of(Bfloat), src1.of(Bfloat), index, vdst.of(Bfloat)))]
    VSwmmacBf16_16x16x32Bf16(Sparse<Regs<B32, 4, 2>, Regs<B32, 4, 2>, Regs<B32, 8, 4>>),
    /// Multiplies 8-bit floats, E4M3 by E4M3, and adds to floats in place.
    #[vop3p(op = 87, gfx = "12")] #[without(neg_lo, neg_hi)]
    #[does(Rows, vdst = self.sparse_wmma(32, src0.of(E4m3), src1.of(E4m3), index, vdst.of(Single)))]
    VSwmmacF32_16x16x32Fp8Fp8(Sparse<Regs<F32, 8, 4>, Regs<B32, 2, 1>, Regs<B32, 4, 2>>),
    /// Multiplies 8-bit floats, E4M3 by E5M2, and adds to floats in place.
    #[vop3p(op = 88, gfx = "12")] #[without(neg_lo, neg_hi)]
    #[does(Rows, vdst = self.sparse_wmma(32, src0.of(E4m3), src1.of(E5m2), index, vdst.of(Single)))]
    VSwmmacF32_16x16x32Fp8Bf8(Sparse<Regs<F32, 8, 4>, Regs<B32, 2, 1>, Regs<B32, 4, 2>>),
    /// Multiplies 8-bit floats, E5M2 by E4M3, and adds to floats in place.
    #[vop3p(op = 89, gfx = "12")] #[without(neg_lo, neg_hi)]
    #[does(Rows, vdst = self.sparse_wmma(32, src0.of(E5m2), src1.of(E4m3), index, vdst.of(Single)))]
    VSwmmacF32_16x16x32Bf8Fp8(Sparse<Regs<F32, 8, 4>, Regs<B32, 2, 1>, Regs<B32, 4, 2>>),
    /// Multiplies 8-bit floats, E5M2 by E5M2, and adds to floats in place.
    #[vop3p(op = 90, gfx = "12")] #[without(neg_lo, neg_hi)]
    #[does(Rows, vdst = self.sparse_wmma(32, src0.of(E5m2), src1.of(E5m2), index, vdst.of(Single)))]
    VSwmmacF32_16x16x32Bf8Bf8(Sparse<Regs<F32, 8, 4>, Regs<B32, 2, 1>, Regs<B32, 4, 2>>),

    // Sparse, on integers
    #[group(with(clamp), without(neg_hi), sched(Passes16, gfx = "12.5"))]

    /// Multiplies bytes, and adds to words in place; `neg_lo` makes a factor signed.
    #[vop3p(op = 84, gfx = "12")]
    #[does(Rows, vdst = self.sparse_wmma(32, src0.of(AnyInt8), src1.of(AnyInt8), index, vdst.of(Int32)))]
    VSwmmacI32_16x16x32Iu8(Sparse<Regs<B32, 8, 4>, Regs<B32, 2, 1>, Regs<B32, 4, 2>>),
    /// Multiplies nibbles, and adds to words in place; `neg_lo` makes a factor signed.
    #[vop3p(op = 85, gfx = "12")] #[check(at_most_two_keys)]
    #[does(Rows, vdst = self.sparse_wmma(32, src0.of(AnyInt4), src1.of(AnyInt4), index, vdst.of(Int32)))]
    VSwmmacI32_16x16x32Iu4(Sparse<Regs<B32, 8, 4>, B32, Regs<B32, 2, 1>>),
    /// Multiplies rows of 64 nibbles, and adds to words in place; `neg_lo` makes a factor signed.
    #[vop3p(op = 86, gfx = "12")] #[check(wide_keys)]
    #[does(Rows, vdst = self.sparse_wmma(64, src0.of(AnyInt4), src1.of(AnyInt4), index, vdst.of(Int32)))]
    VSwmmacI32_16x16x64Iu4(Sparse<Regs<B32, 8, 4>, Regs<B32, 2, 1>, Regs<B32, 4, 2>>),
}
