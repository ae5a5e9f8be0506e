//! The compact branches of release 6, which take effect at once.
//!
//! After one with `ForbiddenSlot`, the next instruction must not be a branch. Up to four of them share an opcode, and
//! differ in whether their register fields are zero, equal or ascending.

use crate::define::*;

/// Branches without a delay slot.
#[isa_core::isa(Mips)]
#[cfg_attr(feature = "run", runs(crate::run::prelude::Core))]
#[rustfmt::skip]
#[non_exhaustive]
#[flags(Branch, Terminator, ForbiddenSlot)]
#[sched(Jump)]
pub enum Compact {
    // Always taken

    /// Jumps by up to 128 MiB.
    #[far_branch(op = 0x32, r = "6")] #[flags(Barrier, !ForbiddenSlot)]
    #[does(self.jump(PC + offset))]
    Bc { offset: Displacement },
    /// Calls a function up to 128 MiB away.
    #[far_branch(op = 0x3a, r = "6")] #[flags(Call, Barrier, !ForbiddenSlot)] #[defs(RA)] #[sched(Call)]
    #[does(RA = PC + 4; self.jump(PC + offset))]
    Balc { offset: Displacement },
    /// Jumps to a register plus a sign-extended offset in bytes.
    #[compact_zero(op = 0x36, r = "6")] #[flags(Barrier, IndirectBranch, !ForbiddenSlot)] #[flow(through_register)]
    #[overlaps(Beqzc)] #[alias("jrc {rs}", offset = 0, print)]
    #[does(offset: i16, self.jump(rs + i64::from(offset)))]
    Jic { rs: Gpr, offset: Bits16 },
    /// Calls a register plus a sign-extended offset in bytes.
    #[compact_zero(op = 0x3e, r = "6")] #[flags(Call, IndirectBranch, !Terminator, !ForbiddenSlot)] #[defs(RA)]
    #[overlaps(Bnezc)] #[alias("jalrc {rs}", offset = 0, print)] #[sched(Call)]
    #[does(offset: i16, RA = PC + 4; self.jump(rs + i64::from(offset)))]
    Jialc { rs: Gpr, offset: Bits16 },

    // One register against zero

    /// Branches by up to 4 MiB if `rs == 0`.
    #[long_branch(op = 0x36, r = "6")] #[check(nonzero, decode)]
    #[does(if rs == 0 { self.jump(PC + offset) })]
    Beqzc(Test),
    /// Branches by up to 4 MiB if `rs != 0`.
    #[long_branch(op = 0x3e, r = "6")] #[check(nonzero, decode)]
    #[does(if rs != 0 { self.jump(PC + offset) })]
    Bnezc(Test),
    /// Branches if `rs <= 0`.
    #[compact_zero(op = 0x16, r = "6")] #[check(nonzero, decode)] #[overlaps(Bgezc, Bgec)]
    #[does(if rs <= 0 { self.jump(PC + offset) })]
    Blezc(Test),
    /// Branches if `rs >= 0`.
    #[compact_twice(op = 0x16, r = "6")] #[check(nonzero, decode)] #[overlaps(Bgec)]
    #[does(if rs >= 0 { self.jump(PC + offset) })]
    Bgezc(Test),
    /// Branches if `rs > 0`.
    #[compact_zero(op = 0x17, r = "6")] #[check(nonzero, decode)] #[overlaps(Bltzc, Bltc)]
    #[does(if rs > 0 { self.jump(PC + offset) })]
    Bgtzc(Test),
    /// Branches if `rs < 0`.
    #[compact_twice(op = 0x17, r = "6")] #[check(nonzero, decode)] #[overlaps(Bltc)]
    #[does(if rs < 0 { self.jump(PC + offset) })]
    Bltzc(Test),

    // Two registers

    /// Branches if `rs >= rt`, signed.
    #[branch(op = 0x16, r = "6")] #[check(distinct, decode)]
    #[does(if rs >= rt { self.jump(PC + offset) })]
    Bgec(Comparison),
    /// Branches if `rs < rt`, signed.
    #[branch(op = 0x17, r = "6")] #[check(distinct, decode)]
    #[does(if rs < rt { self.jump(PC + offset) })]
    Bltc(Comparison),
    /// Branches if `rs >= rt`, unsigned.
    #[branch(op = 0x06, r = "6")] #[check(distinct, decode)] #[overlaps(Branch::Blez)]
    #[does(rs: u64, rt: u64, if rs >= rt { self.jump(PC + offset) })]
    Bgeuc(Comparison),
    /// Branches if `rs < rt`, unsigned.
    #[branch(op = 0x07, r = "6")] #[check(distinct, decode)] #[overlaps(Branch::Bgtz)]
    #[does(rs: u64, rt: u64, if rs < rt { self.jump(PC + offset) })]
    Bltuc(Comparison),

    // Two registers whose order is part of the opcode. Text may give them either way round

    /// Branches if `rs == rt`.
    #[branch(op = 0x08, r = "6")] #[check(ascending, decode)] #[overlaps(Bovc)]
    #[alias("beqc {rt}, {rs}, {offset}")]
    #[does(if rs == rt { self.jump(PC + offset) })]
    Beqc(Comparison),
    /// Branches if `rs != rt`.
    #[branch(op = 0x18, r = "6")] #[check(ascending, decode)] #[overlaps(Bnvc)]
    #[alias("bnec {rt}, {rs}, {offset}")]
    #[does(if rs != rt { self.jump(PC + offset) })]
    Bnec(Comparison),
    /// Branches if the signed sum of two words overflows.
    #[branch(op = 0x08, r = "6")] #[check(descending, decode)] #[alias("bovc {rt}, {rs}, {offset}")]
    #[does(if overflows_word(rs, rt) { self.jump(PC + offset) })]
    Bovc(Comparison),
    /// Branches unless the signed sum of two words overflows.
    #[branch(op = 0x18, r = "6")] #[check(descending, decode)] #[alias("bnvc {rt}, {rs}, {offset}")]
    #[does(if !overflows_word(rs, rt) { self.jump(PC + offset) })]
    Bnvc(Comparison),

    // Conditional calls, which set `$ra` whether or not they are taken

    /// Calls if `rs == 0`.
    #[compact_zero(op = 0x08, r = "6")] #[check(nonzero, decode)] #[defs(RA)] #[flow(calls)]
    #[overlaps(Beqc, Bovc)] #[sched(Call)]
    #[does(RA = PC + 4; if rs == 0 { self.jump(PC + offset) })]
    Beqzalc(Test),
    /// Calls if `rs != 0`.
    #[compact_zero(op = 0x18, r = "6")] #[check(nonzero, decode)] #[defs(RA)] #[flow(calls)]
    #[overlaps(Bnec, Bnvc)] #[sched(Call)]
    #[does(RA = PC + 4; if rs != 0 { self.jump(PC + offset) })]
    Bnezalc(Test),
    /// Calls if `rs <= 0`.
    #[compact_zero(op = 0x06, r = "6")] #[check(nonzero, decode)] #[defs(RA)] #[flow(calls)]
    #[overlaps(Branch::Blez, Bgezalc, Bgeuc)] #[sched(Call)]
    #[does(RA = PC + 4; if rs <= 0 { self.jump(PC + offset) })]
    Blezalc(Test),
    /// Calls if `rs >= 0`.
    #[compact_twice(op = 0x06, r = "6")] #[check(nonzero, decode)] #[defs(RA)] #[flow(calls)]
    #[overlaps(Branch::Blez, Bgeuc)] #[sched(Call)]
    #[does(RA = PC + 4; if rs >= 0 { self.jump(PC + offset) })]
    Bgezalc(Test),
    /// Calls if `rs > 0`.
    #[compact_zero(op = 0x07, r = "6")] #[check(nonzero, decode)] #[defs(RA)] #[flow(calls)]
    #[overlaps(Branch::Bgtz, Bltzalc, Bltuc)] #[sched(Call)]
    #[does(RA = PC + 4; if rs > 0 { self.jump(PC + offset) })]
    Bgtzalc(Test),
    /// Calls if `rs < 0`.
    #[compact_twice(op = 0x07, r = "6")] #[check(nonzero, decode)] #[defs(RA)] #[flow(calls)]
    #[overlaps(Branch::Bgtz, Bltuc)] #[sched(Call)]
    #[does(RA = PC + 4;if rs < 0 { self.jump(PC + offset) })]
    Bltzalc(Test),
}
