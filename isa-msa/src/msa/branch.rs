//! Branches on vectors. Each has a delay slot.

use crate::define::*;

/// Branches on vectors.
#[isa_core::isa(Mips)]
#[cfg_attr(feature = "run", runs(crate::run::prelude::Core))]
#[rustfmt::skip]
#[non_exhaustive]
#[each(df: B, H, W, D)] #[mnemonic("{}.{df}")] #[check(msa_is_on)]
#[flags(Branch, Terminator, DelaySlot, UnmodeledSideEffects)]
#[sched(VectorLogic)]
pub enum Branch {
    /// Branches if at least one lane is zero.
    #[each(df)] #[vector_branch(op = 0x18 + df)]
    #[does(wt: All<df>, if wt.has_zero() { self.jump(PC + offset) })]
    Bz(VectorTest),
    /// Branches if no lane is zero.
    #[each(df)] #[vector_branch(op = 0x1c + df)]
    #[does(wt: All<df>, if !wt.has_zero() { self.jump(PC + offset) })]
    Bnz(VectorTest),
    /// Branches if all 128 bits are clear.
    #[each(df: V = 0)] #[vector_branch(op = 0x0b)]
    #[does(wt: u128, if wt == 0 { self.jump(PC + offset) })]
    Bz(VectorTest),
    /// Branches if any bit is set.
    #[each(df: V = 0)] #[vector_branch(op = 0x0f)]
    #[does(wt: u128,if wt != 0 { self.jump(PC + offset) })]
    Bnz(VectorTest),
}
