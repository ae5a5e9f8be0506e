//! The operands of gfx12.5's matrix products, and their rules.

use isa_core::{Error, Untyped};

use super::modifiers::SOURCES;
use crate::define::*;
use crate::names;
use crate::refusal::refuse;

/// Says that the next product has the same first factor.
#[operand(Gfx, switch = "matrix_a_reuse", off = "nomatrix_a_reuse")]
pub struct ReuseA(pub bool);

/// Says that the next product has the same second factor.
#[operand(Gfx, switch = "matrix_b_reuse", off = "nomatrix_b_reuse")]
pub struct ReuseB(pub bool);

/// The type of a factor's values.
#[operand(Gfx, bits = 3, keyword = "{}", what = "`MATRIX_FMT_FP8`, `_BF8`, `_FP6`, `_BF6` or `_FP4`")]
#[non_exhaustive]
#[rustfmt::skip]
pub enum MatrixFormat {
    /// E4M3.
    #[code(0, "MATRIX_FMT_FP8")] Fp8,
    /// E5M2.
    #[code(1, "MATRIX_FMT_BF8")] Bf8,
    /// E2M3.
    #[code(2, "MATRIX_FMT_FP6")] Fp6,
    /// E3M2.
    #[code(3, "MATRIX_FMT_BF6")] Bf6,
    /// E2M1.
    #[code(4, "MATRIX_FMT_FP4")] Fp4,
}

impl MatrixFormat {
    /// How many registers a lane's 64 values take.
    pub fn registers(self) -> u8 {
        match self {
            MatrixFormat::Fp8 | MatrixFormat::Bf8 => 16,
            MatrixFormat::Fp6 | MatrixFormat::Bf6 => 12,
            MatrixFormat::Fp4 => 8,
        }
    }
}

/// Which sixteen lanes hold a factor's scales.
#[operand(Gfx, bits = 1, keyword = "{}", what = "`MATRIX_SCALE_ROW0` or `MATRIX_SCALE_ROW1`")]
#[code(0..=1, "MATRIX_SCALE_ROW{}")]
pub struct ScaleRow(pub u8);

/// The type of a factor's scales.
#[operand(Gfx, bits = 2, keyword = "{}", what = "`MATRIX_SCALE_FMT_E8`, `_E5M3` or `_E4M3`")]
#[non_exhaustive]
#[rustfmt::skip]
pub enum ScaleFormat {
    /// A power of two.
    #[code(0, "MATRIX_SCALE_FMT_E8")] E8,
    /// An unsigned float with five bits of exponent.
    #[code(1, "MATRIX_SCALE_FMT_E5M3")] E5m3,
    /// A float with four bits of exponent.
    #[code(2, "MATRIX_SCALE_FMT_E4M3")] E4m3,
}

/// The scales of a factor, a byte each: registers, or an inline constant.
pub type Scale<T> = Location<T, { class::VGPR | class::SCALAR | class::INLINE }>;

/// Two factors of `A` registers, a result `D` and an addend `C`.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct DeepDense<D, const A: u8, C = D> {
    pub vdst: VReg<D>, pub src0: VReg<Regs<B32, A>>, pub src1: VReg<Regs<B32, A>>, pub src2: Addend<C>,
    pub reuse_a: ReuseA, pub reuse_b: ReuseB, pub neg_lo: PerSource, pub neg_hi: PerSource, pub clamp: Clamp,
}

/// A sparse factor and a dense one, added to `N` registers. `index_key` picks the half of `index` that counts.
#[shape(Gfx)]
#[tied(vdst)] #[check(only_factors_negated)]
#[rustfmt::skip]
pub struct DeepSparse<const N: u8, I> {
    pub vdst: VReg<Regs<B32, N>>, pub src0: VReg<B256>, pub src1: VReg<B512>, pub index: VReg<I>, pub index_key: Setting,
    pub reuse_a: ReuseA, pub reuse_b: ReuseB, pub neg_lo: PerSource, pub neg_hi: PerSource, pub clamp: Clamp,
}

/// Two factors that take as many registers as their types call for, and an addend.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct TypedProduct {
    pub vdst: VReg<Regs<F32, 8>>, pub src0: VReg<Varying>, pub src1: VReg<Varying>, pub src2: Addend<Regs<F32, 8>>,
    pub matrix_a_fmt: MatrixFormat, pub matrix_b_fmt: MatrixFormat, pub neg_lo: PerSource, pub neg_hi: PerSource,
}

/// As [`TypedProduct`], with scales.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct ScaledTypedProduct<S> {
    pub vdst: VReg<Regs<F32, 8>>, pub src0: VReg<Varying>, pub src1: VReg<Varying>, pub src2: Addend<Regs<F32, 8>>,
    pub scale0: Scale<S>, pub scale1: Scale<S>, pub matrix_a_fmt: MatrixFormat, pub matrix_b_fmt: MatrixFormat,
    pub matrix_a_scale: ScaleRow, pub matrix_b_scale: ScaleRow,
    pub matrix_a_scale_fmt: ScaleFormat, pub matrix_b_scale_fmt: ScaleFormat, pub reuse_a: ReuseA, pub reuse_b: ReuseB,
    pub neg_lo: PerSource, pub neg_hi: PerSource,
}

/// Two factors of 4-bit floats, and an addend.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct Fp4Product {
    pub vdst: VReg<Regs<F32, 16>>, pub src0: VReg<B512>, pub src1: VReg<B256>, pub src2: Addend<Regs<F32, 16>>,
    pub neg_lo: PerSource, pub neg_hi: PerSource,
}

/// As [`Fp4Product`], with scales.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct ScaledFp4Product<S> {
    pub vdst: VReg<Regs<F32, 16>>, pub src0: VReg<B512>, pub src1: VReg<B256>, pub src2: Addend<Regs<F32, 16>>,
    pub scale0: Scale<S>, pub scale1: Scale<S>,
    pub matrix_a_scale: ScaleRow, pub matrix_b_scale: ScaleRow,
    pub matrix_a_scale_fmt: ScaleFormat, pub matrix_b_scale_fmt: ScaleFormat, pub reuse_a: ReuseA, pub reuse_b: ReuseB,
    pub neg_lo: PerSource, pub neg_hi: PerSource,
}

/// The scales of both factors.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct Scales<S> {
    pub scale0: Scale<S>, pub scale1: Scale<S>,
    pub matrix_a_scale: ScaleRow, pub matrix_b_scale: ScaleRow,
    pub matrix_a_scale_fmt: ScaleFormat, pub matrix_b_scale_fmt: ScaleFormat, pub reuse_a: ReuseA, pub reuse_b: ReuseB,
}

pub(super) fn factor_sizes(instruction: &mut Untyped) -> bool {
    [(SOURCES[0], names::MATRIX_A_FMT), (SOURCES[1], names::MATRIX_B_FMT)].into_iter().all(|(factor, format)| {
        let operands = instruction.downcast::<Source>(factor).zip(instruction.downcast::<MatrixFormat>(format));
        operands
            .is_some_and(|(source, format)| instruction.replace(factor, source.with_count(format.registers())).is_ok())
    })
}

/// A factor of whole floats has no upper half to negate.
pub(super) fn only_addend_absolute(instruction: &Untyped) -> Result<(), Error> {
    refuse(instruction, names::NEG_HI, "it applies only to the addend", |PerSource::<0>(bits)| bits & !0b100 != 0)
}
