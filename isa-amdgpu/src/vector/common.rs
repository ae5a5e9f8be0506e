//! The lists of operands that many vector operations share. `D` is the result's data, and the other
//! parameters are the sources'.

use crate::define::*;

/// No operands.
#[shape(Gfx)]
#[without(dst_sel, dst_unused, src0_sel)]
#[rustfmt::skip]
pub struct Nullary { #[forms] pub form: Form }

/// One source.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct Unary<D, A = D> { pub vdst: VReg<D>, pub src0: Src0<A>, #[forms] pub form: Form }

/// Two sources.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct Binary<D, A = D, B = A> {
    pub vdst: VReg<D>, pub src0: Src0<A>, pub src1: VSrc<B>, #[forms] pub form: Form,
}

/// Two sources that count in reverse order, so that the right-hand side can be a constant in the short form.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct Reversed<D, A = D> { pub vdst: VReg<D>, pub src0: VSrc<A>, pub src1: VSrc<D>, #[forms] pub form: Form }

/// Three sources.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct Ternary<D, A = D, B = A, C = D> {
    pub vdst: VReg<D>, pub src0: Src0<A>, pub src1: VSrc<B>, pub src2: VSrc<C>, #[forms] pub form: Form,
}

/// Two sources, whose product is added to the destination.
#[shape(Gfx)]
#[tied(vdst)] #[flags(ConvertibleTo3Addr)] #[without(Sdwa)]
#[rustfmt::skip]
pub struct Accumulate<D, A = D> { pub vdst: VReg<D>, pub src0: Src0<A>, pub src1: VSrc<A>, #[forms] pub form: Form }

/// `src0 * literal + src1`.
#[shape(Gfx)]
#[check(rules::constant_bus_with_literal)]
#[rustfmt::skip]
pub struct TimesLiteral<T> { pub vdst: VReg<T>, pub src0: Src0<T>, pub literal: Literal<T>, pub src1: VReg<T> }

/// `src0 * src1 + literal`.
#[shape(Gfx)]
#[check(rules::constant_bus_with_literal)]
#[rustfmt::skip]
pub struct PlusLiteral<T> { pub vdst: VReg<T>, pub src0: Src0<T>, pub src1: VReg<T>, pub literal: Literal<T> }

/// Two words, and a carry out of each lane. `S` is the type of the first source.
#[shape(Gfx)]
#[omittable(carry, gfx = "9")]
#[rustfmt::skip]
pub struct CarryOut<S = Src0<B32>> {
    pub vdst: VReg<B32>, pub carry: LaneMask, pub src0: S, pub src1: VSrc<B32>, #[forms] pub form: Form,
}

/// Two words, and a carry into and out of each lane. `S` is the type of the first source.
#[shape(Gfx)]
#[check(rules::constant_bus)] #[omittable(carry, carry_in, gfx = "10..")]
#[rustfmt::skip]
pub struct CarryInOut<S = Src0<B32>> {
    pub vdst: VReg<B32>, pub carry: LaneMask, pub src0: S, pub src1: VSrc<B32>, pub carry_in: LaneMask,
    #[forms] pub form: Form,
}

/// Three sources, and a carry or a flag out of each lane.
#[shape(Gfx)]
#[without(dpp)]
#[rustfmt::skip]
pub struct TernaryCarry<D, A = D> {
    pub vdst: VReg<D>, pub carry: LaneMask, pub src0: Src0<A>, pub src1: VSrc<A>, pub src2: VSrc<D>,
    #[forms] pub form: Form,
}

/// Two sources, and a mask that picks one for each lane.
#[shape(Gfx)]
#[check(rules::constant_bus)] #[omittable(mask)]
#[rustfmt::skip]
pub struct Choice<T> {
    pub vdst: VReg<T>, pub src0: Src0<T>, pub src1: VSrc<T>, pub mask: LaneMask, #[forms] pub form: Form,
}

/// Two sources, and one bit of result for each lane.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct Comparison<A, B = A> { pub sdst: LaneMask, pub src0: Src0<A>, pub src1: VSrc<B>, #[forms] pub form: Form }

/// Two sources of two values each. `S` is the type of the first source.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct PackedBinary<T, S = Src0<T>> {
    pub vdst: VReg<T>, pub src0: S, pub src1: VSrc<T>,
    pub op_sel: PerSource, pub op_sel_hi: PerSource<7>, pub neg_lo: PerSource, pub neg_hi: PerSource, pub clamp: Clamp,
}

/// Three sources, of which at least the first two hold several values.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct PackedTernary<D, A = D> {
    pub vdst: VReg<D>, pub src0: Src0<A>, pub src1: VSrc<A>, pub src2: VSrc<D>,
    pub op_sel: PerSource, pub op_sel_hi: PerSource<7>, pub neg_lo: PerSource, pub neg_hi: PerSource, pub clamp: Clamp,
    #[forms] pub form: PackedForm,
}

/// Three floats. One that has its bit of `op_sel_hi` set is the half that `op_sel` picks; the others have 32 bits.
#[shape(Gfx)]
#[with(neg, abs)] #[check(rules::dpp_second_source)]
#[rustfmt::skip]
pub struct Mixed {
    pub vdst: VReg<F32>, pub src0: Src0<Whole<F16>>, pub src1: VSrc<Whole<F16>>, pub src2: VSrc<Whole<F16>>,
    pub op_sel: PerSource, pub op_sel_hi: PerSource, pub clamp: Clamp, #[forms] pub form: PackedForm,
}

/// Three words, of which the first two hold bytes or nibbles.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct NarrowDot {
    pub vdst: VReg<B32>, pub src0: Src0<B32>, pub src1: VSrc<B32>, pub src2: VSrc<B32>,
    pub neg_lo: PerSource, pub neg_hi: PerSource, pub clamp: Clamp,
}

/// A scalar source and a scalar result, for what only the vector unit can compute.
#[shape(Gfx)]
#[sched(UniformTranscendental)]
#[rustfmt::skip]
pub struct Uniform<T> { pub sdst: SDst32, pub src0: SSrc<T>, pub clamp: Clamp, pub omod: Omod }

/// One source, which is a vector register.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct FromRegister { pub vdst: VReg<B32>, pub src0: VReg<B32>, #[forms] pub form: Form }

/// A register to read from other lanes, and two scalars that name a lane for each of sixteen.
#[shape(Gfx)]
#[tied(vdst)] #[flags(Convergent)]
#[rustfmt::skip]
pub struct Permutation { pub vdst: VReg<B32>, pub src0: VReg<B32>, pub src1: SSrc32, pub src2: SSrc32, pub fetch: Fetch }

/// A register to read from other lanes, and one that names the lane.
#[shape(Gfx)]
#[tied(vdst)] #[flags(Convergent)]
#[rustfmt::skip]
pub struct VaryingPermutation { pub vdst: VReg<B32>, pub src0: VReg<B32>, pub src1: VReg<B32>, pub fetch: Fetch }

/// Two registers that exchange lanes.
#[shape(Gfx)]
#[tied(vdst, src0)] #[flags(Convergent)] #[without(Sdwa, dpp)]
#[rustfmt::skip]
pub struct RowSwap {
    pub vdst: VReg<B32>, pub src0: VReg<B32>, pub bound_ctrl: BoundCtrl, pub fi: FetchInactive,
    #[forms] pub form: Form,
}

/// Two floats, and one bit of result for each lane.
#[shape(Gfx)]
#[flags(MayRaiseFPException)] #[uses(MODE)] #[with(clamp, gfx = "8..")]
#[rustfmt::skip]
pub struct FloatComparison<T> { pub sdst: LaneMask, pub src0: Src0<T>, pub src1: VSrc<T>, #[forms] pub form: Form }

/// Three sources, of which the first comes from another lane, and a truth table.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct TableWithDpp<T> {
    pub vdst: VReg<T>, pub src0: VSrc<T>, pub src1: VSrc<T>, pub src2: VSrc<T>, pub bitop3: TruthTable,
    #[forms] pub form: Form,
}

/// Three sources that each hold two integers.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct PackedIntegers {
    pub vdst: VReg<B32>, pub src0: VSrc<B32>, pub src1: VSrc<B32>, pub src2: VSrc<B32>,
    pub op_sel: PerSource, pub op_sel_hi: PerSource<7>, pub clamp: Clamp,
}

/// As [`Mixed`], with bf16 values for halves.
#[shape(Gfx)]
#[with(neg, abs)] #[check(rules::dpp_second_source)]
#[rustfmt::skip]
pub struct MixedBfloat {
    pub vdst: VReg<F32>, pub src0: VSrc<Whole<Bf16>>, pub src1: VSrc<Whole<Bf16>>, pub src2: VSrc<Whole<Bf16>>,
    pub op_sel: PerSource, pub op_sel_hi: PerSource, pub clamp: Clamp, #[forms] pub form: PackedForm,
}
