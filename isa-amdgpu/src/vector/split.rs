//! A pair of operations, as two ordinary ones.

use super::dual::Dual;
use super::{Bitwise, Double, Float, Integer, Move, Packed, WideDual};
use crate::Instruction;
use crate::define::*;

impl Dual {
    /// Its two operations, as instructions of their own that the same processor has, except for the dot products on
    /// gfx12.5. Both read their sources before either writes its result.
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
                (ordinary(SecondOp::FmaakF32, [*vdst, *src0, *src1], Rest::short(literal)), second)
            }
            Dual::VDualFmamkF32 { vdst, src0, literal, src1, second } => {
                (ordinary(SecondOp::FmamkF32, [*vdst, *src0, *src1], Rest::short(literal)), second)
            }
            Dual::VDualMovB32 { vdst, src0, second } => {
                (Move::VMovB32(Unary { vdst, src0: (*src0).into(), form: Form::E32 }).into(), second)
            }
        };
        let operands = [Second::vector(second.vdst), *second.src0, Second::vector(second.src1)];
        [first, ordinary(second.op, operands, Rest::short(Literal::new(second.literal)))]
    }
}

impl<T> DualBinary<T> {
    fn halves(self, op: SecondOp) -> (Instruction, Second) {
        (ordinary(op, [*self.vdst, *self.src0, *self.src1], Rest::short(Literal::new(0))), self.second)
    }
}

impl WideDual {
    /// Its two operations, as [`Dual::split`] gives them, but in the long form.
    pub fn split(self) -> [Instruction; 2] {
        let form = Form::PLAIN_E64;
        let (first, second) = match self {
            WideDual::VDualFmacF32(operands) => operands.halves(SecondOp::FmacF32),
            WideDual::VDualMulF32(operands) => operands.halves(SecondOp::MulF32),
            WideDual::VDualMulDx9ZeroF32(operands) => operands.halves(SecondOp::MulDx9ZeroF32),
            WideDual::VDualAddF32(operands) => operands.halves(SecondOp::AddF32),
            WideDual::VDualSubF32(operands) => operands.halves(SecondOp::SubF32),
            WideDual::VDualSubrevF32(operands) => operands.halves(SecondOp::SubrevF32),
            WideDual::VDualMaxNumF32(operands) => operands.halves(SecondOp::MaxF32),
            WideDual::VDualMinNumF32(operands) => operands.halves(SecondOp::MinF32),
            WideDual::VDualDot2accF32F16(operands) => operands.halves(SecondOp::Dot2accF32F16),
            WideDual::VDualDot2accF32Bf16(operands) => operands.halves(SecondOp::Dot2accF32Bf16),
            WideDual::VDualAddNcU32(operands) => operands.halves(SecondOp::AddNcU32),
            WideDual::VDualSubNcU32(operands) => operands.halves(SecondOp::SubNcU32),
            WideDual::VDualLshlrevB32(operands) => operands.halves(SecondOp::LshlrevB32),
            WideDual::VDualLshrrevB32(operands) => operands.halves(SecondOp::LshrrevB32),
            WideDual::VDualAshrrevI32(operands) => operands.halves(SecondOp::AshrrevI32),
            WideDual::VDualAddF64(operands) => operands.doubles(Double::VAddF64),
            WideDual::VDualMulF64(operands) => operands.doubles(Double::VMulF64),
            WideDual::VDualMaxNumF64(operands) => operands.doubles(Double::VMaxF64),
            WideDual::VDualMinNumF64(operands) => operands.doubles(Double::VMinF64),
            WideDual::VDualFmaF32(operands) => (Float::VFmaF32(operands.first()).into(), operands.second),
            WideDual::VDualFmaF64(operands) => (Double::VFmaF64(operands.first()).into(), operands.second),
            WideDual::VDualMovB32 { vdst, src0, second } => {
                (Move::VMovB32(Unary { vdst, src0: (*src0).into(), form }).into(), second)
            }
            WideDual::VDualCndmaskB32 { vdst, src0, src1, mask, second } => {
                (ordinary(SecondOp::CndmaskB32, [*vdst, *src0, *src1], Rest::long(Some(*mask))), second)
            }
        };
        let [src0, src1, third] = second.sources();
        let [src0, src1] = [src0, src1].map(|source| source.unwrap_or(ZERO));
        let bitop3 = if let Third::Table(table) = second.third { table } else { TruthTable(0) };
        [first, ordinary(second.op, [Second::vector(second.vdst), src0, src1], Rest { bitop3, ..Rest::long(third) })]
    }
}

impl<T> WideBinary<T> {
    fn halves(self, op: SecondOp) -> (Instruction, WideSecond) {
        (ordinary(op, [*self.vdst, *self.src0, *self.src1], Rest::long(None)), self.second)
    }
}

impl WideBinary<F64> {
    fn doubles(self, operation: fn(Binary<F64>) -> Double) -> (Instruction, WideSecond) {
        let (src0, src1) = ((*self.src0).into(), (*self.src1).into());
        (operation(Binary { vdst: self.vdst, src0, src1, form: Form::PLAIN_E64 }).into(), self.second)
    }
}

impl<T: Data> WideTernary<T> {
    fn first(self) -> Ternary<T> {
        let src0 = (*self.src0).into();
        let src1 = (*self.src1).into();
        let src2 = (*self.src2).into();
        Ternary { vdst: self.vdst, src0, src1, src2, form: Form::PLAIN_E64 }
    }
}

const ZERO: Source = Source::new(Place::Scalar(Scalar::Int(0)));

/// What only some operations take, beside a result and two sources.
struct Rest {
    form: Form,
    /// An addend or a mask.
    third: Source,
    literal: Literal<F32>,
    bitop3: TruthTable,
}

impl Rest {
    fn short(literal: Literal<F32>) -> Self {
        Rest { form: Form::E32, third: Source::new(Place::Scalar(Scalar::VccLo)), literal, bitop3: TruthTable(0) }
    }

    fn long(third: Option<Source>) -> Self {
        Rest { form: Form::PLAIN_E64, third: third.unwrap_or(ZERO), literal: Literal::new(0), bitop3: TruthTable(0) }
    }
}

fn ordinary(op: SecondOp, [vdst, src0, src1]: [Source; 3], Rest { form, third, literal, bitop3 }: Rest) -> Instruction {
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
        SecondOp::CndmaskB32 => Move::VCndmaskB32(operands!(Choice { mask: third.into(), form })).into(),
        SecondOp::MaxF32 => Float::VMaxF32(operands!(Binary { form })).into(),
        SecondOp::MinF32 => Float::VMinF32(operands!(Binary { form })).into(),
        SecondOp::Dot2accF32F16 => Packed::VDot2F32F16(dot_product!()).into(),
        SecondOp::Dot2accF32Bf16 => Packed::VDot2F32Bf16(dot_product!()).into(),
        SecondOp::AddNcU32 => Integer::VAddU32(operands!(Binary { form })).into(),
        SecondOp::LshlrevB32 => Bitwise::VLshlrevB32(operands!(Reversed { form })).into(),
        SecondOp::AndB32 => Bitwise::VAndB32(operands!(Binary { form })).into(),
        SecondOp::Bitop2B32 => {
            Bitwise::VBitop3B32 { vdst: vdst.into(), src0: src0.into(), src1: src1.into(), src2: ZERO.into(), bitop3 }
                .into()
        }
        SecondOp::FmaF32 => Float::VFmaF32(operands!(Ternary { src2: third.into(), form })).into(),
        SecondOp::SubNcU32 => Integer::VSubU32(operands!(Binary { form })).into(),
        SecondOp::LshrrevB32 => Bitwise::VLshrrevB32(operands!(Reversed { form })).into(),
        SecondOp::AshrrevI32 => Bitwise::VAshrrevI32(operands!(Reversed { form })).into(),
        SecondOp::MaxI32 => Integer::VMaxI32(operands!(Binary { form })).into(),
        SecondOp::MinI32 => Integer::VMinI32(operands!(Binary { form })).into(),
    }
}
