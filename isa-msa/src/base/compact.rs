//! The compact branches of release 6, which take effect at once.
//!
//! After one with `ForbiddenSlot`, the next instruction must not be a branch. Up to four of them share an opcode, and
//! differ in whether their register fields are zero, equal or ascending.

use crate::define::*;

/// Branches without a delay slot.
#[isa_core::isa(Mips)]
#[rustfmt::skip]
#[non_exhaustive]
#[flags(Branch, Terminator, ForbiddenSlot)]
#[sched(Jump)]
pub enum Compact {
    // Always taken

    /// Jumps by up to 128 MiB.
    #[far_branch(op = 0x32, r = "6")] #[flags(Barrier, !ForbiddenSlot)]
    Bc { offset: Displacement },
    /// Calls a function up to 128 MiB away.
    #[far_branch(op = 0x3a, r = "6")] #[flags(Call, Barrier, !ForbiddenSlot)] #[defs(RA)] #[sched(Call)]
    Balc { offset: Displacement },
    /// Jumps to a register plus a sign-extended offset in bytes.
    #[compact_zero(op = 0x36, r = "6")] #[flags(Barrier, IndirectBranch, !ForbiddenSlot)] #[flow(through_register)]
    #[overlaps(Beqzc)] #[alias("jrc {rs}", offset = 0, print)]
    Jic { rs: Gpr, offset: Bits16 },
    /// Calls a register plus a sign-extended offset in bytes.
    #[compact_zero(op = 0x3e, r = "6")] #[flags(Call, IndirectBranch, !Terminator, !ForbiddenSlot)] #[defs(RA)]
    #[overlaps(Bnezc)] #[alias("jalrc {rs}", offset = 0, print)] #[sched(Call)]
    Jialc { rs: Gpr, offset: Bits16 },

    // One register against zero

    /// Branches by up to 4 MiB if `rs == 0`.
    #[long_branch(op = 0x36, r = "6")] #[check(nonzero, decode)]
    Beqzc(Test),
    /// Branches by up to 4 MiB if `rs != 0`.
    #[long_branch(op = 0x3e, r = "6")] #[check(nonzero, decode)]
    Bnezc(Test),
    /// Branches if `rs <= 0`.
    #[compact_zero(op = 0x16, r = "6")] #[check(nonzero, decode)] #[overlaps(Bgezc, Bgec)]
    Blezc(Test),
    /// Branches if `rs >= 0`.
    #[compact_twice(op = 0x16, r = "6")] #[check(nonzero, decode)] #[overlaps(Bgec)]
    Bgezc(Test),
    /// Branches if `rs > 0`.
    #[compact_zero(op = 0x17, r = "6")] #[check(nonzero, decode)] #[overlaps(Bltzc, Bltc)]
    Bgtzc(Test),
    /// Branches if `rs < 0`.
    #[compact_twice(op = 0x17, r = "6")] #[check(nonzero, decode)] #[overlaps(Bltc)]
    Bltzc(Test),

    // Two registers

    /// Branches if `rs >= rt`, signed.
    #[branch(op = 0x16, r = "6")] #[check(distinct, decode)]
    Bgec(Comparison),
    /// Branches if `rs < rt`, signed.
    #[branch(op = 0x17, r = "6")] #[check(distinct, decode)]
    Bltc(Comparison),
    /// Branches if `rs >= rt`, unsigned.
    #[branch(op = 0x06, r = "6")] #[check(distinct, decode)] #[overlaps(Branch::Blez)]
    Bgeuc(Comparison),
    /// Branches if `rs < rt`, unsigned.
    #[branch(op = 0x07, r = "6")] #[check(distinct, decode)] #[overlaps(Branch::Bgtz)]
    Bltuc(Comparison),

    // Two registers whose order is part of the opcode. Text may give them either way round

    /// Branches if `rs == rt`.
    #[branch(op = 0x08, r = "6")] #[check(ascending, decode)] #[overlaps(Bovc)]
    #[alias("beqc {rt}, {rs}, {offset}")]
    Beqc(Comparison),
    /// Branches if `rs != rt`.
    #[branch(op = 0x18, r = "6")] #[check(ascending, decode)] #[overlaps(Bnvc)]
    #[alias("bnec {rt}, {rs}, {offset}")]
    Bnec(Comparison),
    /// Branches if the signed sum of two words overflows.
    #[branch(op = 0x08, r = "6")] #[check(descending, decode)] #[alias("bovc {rt}, {rs}, {offset}")]
    Bovc(Comparison),
    /// Branches unless the signed sum of two words overflows.
    #[branch(op = 0x18, r = "6")] #[check(descending, decode)] #[alias("bnvc {rt}, {rs}, {offset}")]
    Bnvc(Comparison),

    // Conditional calls, which set `$ra` whether or not they are taken

    /// Calls if `rs == 0`.
    #[compact_zero(op = 0x08, r = "6")] #[check(nonzero, decode)] #[defs(RA)] #[flow(calls)]
    #[overlaps(Beqc, Bovc)] #[sched(Call)]
    Beqzalc(Test),
    /// Calls if `rs != 0`.
    #[compact_zero(op = 0x18, r = "6")] #[check(nonzero, decode)] #[defs(RA)] #[flow(calls)]
    #[overlaps(Bnec, Bnvc)] #[sched(Call)]
    Bnezalc(Test),
    /// Calls if `rs <= 0`.
    #[compact_zero(op = 0x06, r = "6")] #[check(nonzero, decode)] #[defs(RA)] #[flow(calls)]
    #[overlaps(Branch::Blez, Bgezalc, Bgeuc)] #[sched(Call)]
    Blezalc(Test),
    /// Calls if `rs >= 0`.
    #[compact_twice(op = 0x06, r = "6")] #[check(nonzero, decode)] #[defs(RA)] #[flow(calls)]
    #[overlaps(Branch::Blez, Bgeuc)] #[sched(Call)]
    Bgezalc(Test),
    /// Calls if `rs > 0`.
    #[compact_zero(op = 0x07, r = "6")] #[check(nonzero, decode)] #[defs(RA)] #[flow(calls)]
    #[overlaps(Branch::Bgtz, Bltzalc, Bltuc)] #[sched(Call)]
    Bgtzalc(Test),
    /// Calls if `rs < 0`.
    #[compact_twice(op = 0x07, r = "6")] #[check(nonzero, decode)] #[defs(RA)] #[flow(calls)]
    #[overlaps(Branch::Bgtz, Bltuc)] #[sched(Call)]
    Bltzalc(Test),
}
