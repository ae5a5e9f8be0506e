//! A pair of operations, as two ordinary ones.

use super::dual::Dual;
use super::{Bitwise, Float, Integer, Move, Packed};
use crate::Instruction;
use crate::define::*;

impl Dual {
    /// Its two operations, as instructions of their own that every processor with pairs has. Both read their sources
    /// before either writes its result.
    ///
    /// ```
    /// use isa_amdgpu::{Gfx::Gfx1100, Instruction, InstructionSet, Typed};
    ///
    /// let text = "v_dual_mul_f32 v0, v1, v2 :: v_dual_mov_b32 v1, v0";
    /// let Instruction::Dual(pair) = Instruction::parse(Gfx1100, text)? else { unreachable!() };
    /// let halves = pair.split().map(|half| half.display(Gfx1100).to_string());
    /// assert_eq!(halves, ["v_mul_f32_e32 v0, v1, v2", "v_mov_b32_e32 v1, v0"]);
    /// # Ok::<(), isa_amdgpu::isa_core::Error>(())
    /// ```
    pub fn split(self) -> [Instruction; 2] {
        let (first, second) = match self {
            Dual::VDualFmacF32(operands) => operands.halves(SecondOp::FmacF32),
            Dual::VDualMulF32(operands) => operands.halves(SecondOp::MulF32),
            Dual::VDualAddF32(operands) => operands.halves(SecondOp::AddF32),
            Dual::VDualSubF32(operands) => operands.halves(SecondOp::SubF32),
            Dual::VDualSubrevF32(operands) => operands.halves(SecondOp::SubrevF32),
            Dual::VDualMulDx9ZeroF32(operands) => operands.halves(SecondOp::MulDx9ZeroF32),
            Dual::VDualCndmaskB32(operands) => operands.halves(SecondOp::CndmaskB32),
            Dual::VDualMaxF32(operands) => operands.halves(SecondOp::MaxF32),
            Dual::VDualMinF32(operands) => operands.halves(SecondOp::MinF32),
            Dual::VDualDot2accF32F16(operands) => operands.halves(SecondOp::Dot2accF32F16),
            Dual::VDualDot2accF32Bf16(operands) => operands.halves(SecondOp::Dot2accF32Bf16),
            Dual::VDualFmaakF32 { vdst, src0, src1, literal, second } => {
                (ordinary(SecondOp::FmaakF32, [*vdst, *src0, *src1], literal), second)
            }
            Dual::VDualFmamkF32 { vdst, src0, literal, src1, second } => {
                (ordinary(SecondOp::FmamkF32, [*vdst, *src0, *src1], literal), second)
            }
            Dual::VDualMovB32 { vdst, src0, second } => {
                (Move::VMovB32(Unary { vdst, src0: (*src0).into(), form: Form::E32 }).into(), second)
            }
        };
        let operands = [Second::vector(second.vdst), *second.src0, Second::vector(second.src1)];
        [first, ordinary(second.op, operands, Literal::new(second.literal))]
    }
}

impl<T> DualBinary<T> {
    fn halves(self, op: SecondOp) -> (Instruction, Second) {
        (ordinary(op, [*self.vdst, *self.src0, *self.src1], Literal::new(0)), self.second)
    }
}

fn ordinary(op: SecondOp, [vdst, src0, src1]: [Source; 3], literal: Literal<F32>) -> Instruction {
    let form = Form::E32;
    // Each shape has its own types for the same three operands.
    macro_rules! operands {
        ($shape:ident { $($more:tt)* }) => {
            $shape { vdst: vdst.into(), src0: src0.into(), src1: src1.into(), $($more)* }
        };
    }
    let (none, all) = (PerSource::default(), PerSource::default());
    macro_rules! dot_product {
        () => {
            operands!(PackedTernary {
                src2: vdst.into(),
                op_sel: none,
                op_sel_hi: all,
                neg_lo: none,
                neg_hi: none,
                clamp: Clamp(false),
                form: PackedForm::E64,
            })
        };
    }
    match op {
        SecondOp::FmacF32 => Float::VFmacF32(operands!(Accumulate { form })).into(),
        SecondOp::FmaakF32 => Float::VFmaakF32(operands!(PlusLiteral { literal })).into(),
        SecondOp::FmamkF32 => Float::VFmamkF32(operands!(TimesLiteral { literal })).into(),
        SecondOp::MulF32 => Float::VMulF32(operands!(Binary { form })).into(),
        SecondOp::AddF32 => Float::VAddF32(operands!(Binary { form })).into(),
        SecondOp::SubF32 => Float::VSubF32(operands!(Binary { form })).into(),
        SecondOp::SubrevF32 => Float::VSubrevF32(operands!(Reversed { form })).into(),
        SecondOp::MulDx9ZeroF32 => Float::VMulLegacyF32(operands!(Binary { form })).into(),
        SecondOp::MovB32 => Move::VMovB32(Unary { vdst: vdst.into(), src0: src0.into(), form }).into(),
        SecondOp::CndmaskB32 => Move::VCndmaskB32(operands!(Choice { mask: Scalar::VccLo.into(), form })).into(),
        SecondOp::MaxF32 => Float::VMaxF32(operands!(Binary { form })).into(),
        SecondOp::MinF32 => Float::VMinF32(operands!(Binary { form })).into(),
        SecondOp::Dot2accF32F16 => Packed::VDot2F32F16(dot_product!()).into(),
        SecondOp::Dot2accF32Bf16 => Packed::VDot2F32Bf16(dot_product!()).into(),
        SecondOp::AddNcU32 => Integer::VAddU32(operands!(Binary { form })).into(),
        SecondOp::LshlrevB32 => Bitwise::VLshlrevB32(operands!(Reversed { form })).into(),
        SecondOp::AndB32 => Bitwise::VAndB32(operands!(Binary { form })).into(),
    }
}
