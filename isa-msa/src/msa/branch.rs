//! Branches on vectors. Each has a delay slot.

use crate::define::*;

/// Branches on vectors.
#[isa_core::isa(Mips)]
#[rustfmt::skip]
#[non_exhaustive]
#[each(df: B, H, W, D)] #[mnemonic("{}.{df}")] #[check(msa_is_on)]
#[flags(Branch, Terminator, DelaySlot, UnmodeledSideEffects)]
#[sched(VectorLogic)]
pub enum Branch {
    /// Branches if at least one lane is zero.
    #[each(df)] #[vector_branch(op = 0x18 + df)]
    Bz(VectorTest),
    /// Branches if no lane is zero.
    #[each(df)] #[vector_branch(op = 0x1c + df)]
    Bnz(VectorTest),
    /// Branches if all 128 bits are clear.
    #[each(df: V = 0)] #[vector_branch(op = 0x0b)]
    Bz(VectorTest),
    /// Branches if any bit is set.
    #[each(df: V = 0)] #[vector_branch(op = 0x0f)]
    Bnz(VectorTest),
}
