//! The operands of RDNA's matrix products, and their rules.

use isa_core::{Error, Untyped};

use super::rules::negates_only;
use crate::define::*;
use crate::names;
use crate::refusal::refuse;

/// The addend of a wave's matrix product: registers, or one constant for every element.
pub type Addend<T> = Location<T, { class::VGPR | class::INLINE }>;

/// Two factors of `N` registers, and an addend of `T`s.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct Replicated<T, const N: u8> {
    pub vdst: VReg<Regs<T, 8, 4>>, pub src0: VReg<Regs<B32, N>>, pub src1: VReg<Regs<B32, N>>,
    pub src2: Addend<Regs<T, 8, 4>>,
    pub op_sel: PerSource, pub op_sel_hi: PerSource<7>, pub neg_lo: PerSource, pub neg_hi: PerSource, pub clamp: Clamp,
}

/// Two factors and an addend.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct Dense<D, A> {
    pub vdst: VReg<D>, pub src0: VReg<A>, pub src1: VReg<A>, pub src2: Addend<D>,
    pub neg_lo: PerSource, pub neg_hi: PerSource, pub clamp: Clamp,
}

/// A sparse factor and a dense one. `index_key` picks the part of `index` that counts.
#[shape(Gfx)]
#[tied(vdst)] #[check(only_factors_negated)] #[check(narrow_keys)]
#[rustfmt::skip]
pub struct Sparse<D, A, B> {
    pub vdst: VReg<D>, pub src0: VReg<A>, pub src1: VReg<B>, pub index: VReg<B32>, pub index_key: Setting,
    pub neg_lo: PerSource, pub neg_hi: PerSource, pub clamp: Clamp,
}

pub(super) fn only_factors_negated(instruction: &Untyped) -> Result<(), Error> {
    negates_only(instruction, 0b011, "it applies only to the two factors")
}

pub(super) fn narrow_keys(instruction: &Untyped) -> Result<(), Error> {
    keys(instruction, 2, 4)
}

pub(super) fn at_most_two_keys(instruction: &Untyped) -> Result<(), Error> {
    keys(instruction, 2, 2)
}

pub(super) fn wide_keys(instruction: &Untyped) -> Result<(), Error> {
    keys(instruction, 1, 2)
}

/// The index register holds this many sets of indices in each wave size.
fn keys(instruction: &Untyped, wave32: u8, wave64: u8) -> Result<(), Error> {
    let count = if instruction.target().has(Feature::Wave64) { wave64 } else { wave32 };
    let rule = "the index register holds fewer sets of indices";
    refuse(instruction, names::INDEX_KEY, rule, |Setting(key)| key >= count)
}
