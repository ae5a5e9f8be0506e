//! Jumps and branches with a delay slot: the next instruction runs before control moves.
//!
//! A call leaves the address after the slot in `$ra`, whether or not it is taken. A `Likely` branch skips its slot
//! when it is not taken.

use crate::define::*;

/// Jumps, and branches with a delay slot.
#[isa_core::isa(Mips)]
#[cfg_attr(feature = "run", runs(crate::run::prelude::Core))]
#[rustfmt::skip]
#[non_exhaustive]
#[flags(Branch, Terminator, DelaySlot)]
#[sched(Jump)]
pub enum Branch {
    // Jumps

    /// Jumps within the current 256 MiB.
    #[jump(op = 0x02)] #[flags(Barrier)]
    #[does(self.jump(in_region(PC, target)))]
    J { target: JumpTarget },
    /// Jumps to the address in a register. With `$ra`, that is a return.
    #[jump_register(op = 0x08, rd = 0, hb = 0, r = "..=5")] #[jump_register(op = 0x09, rd = 0, hb = 0, r = "6")]
    #[flags(Barrier, IndirectBranch)] #[flow(through_register)] #[overlaps(Jalr)] #[alias("j {rs}")]
    #[does(self.jump(rs))]
    Jr { rs: Gpr },
    /// Jumps as `jr`, once earlier changes to the processor's state have taken effect.
    #[jump_register(op = 0x08, rd = 0, hb = 1, r = "..=5")] #[jump_register(op = 0x09, rd = 0, hb = 1, r = "6")]
    #[flags(Barrier, IndirectBranch, UnmodeledSideEffects)] #[flow(through_register)] #[overlaps(JalrHb)]
    #[mnemonic("jr.hb")]
    #[does(self.jump(rs))]
    JrHb { rs: Gpr },

    // Calls

    /// Calls a function within the current 256 MiB.
    #[jump(op = 0x03)] #[flags(Call, !Branch, !Terminator)] #[defs(RA)] #[sched(Call)]
    #[does(RA = PC + 8; self.jump(in_region(PC, target)))]
    Jal { target: JumpTarget },
    /// Calls as `jal`, and switches to the compressed instruction set.
    #[jump(op = 0x1d, r = "..=5")] #[flags(Call, !Branch, !Terminator)] #[defs(RA)]
    Jalx { target: JumpTarget },
    /// Calls the address in `rs`, and leaves the return address in `rd`.
    #[jump_register(op = 0x09, hb = 0)] #[flags(Call, !Branch, !Terminator)] #[flow(through_register)]
    #[alias("jalr {rs}", rd = 31, print)] #[alias("jr {rs}", rd = 0, print)] #[alias("jal {rs}", rd = 31)]
    #[alias("jal {rd}, {rs}")] #[sched(Call)]
    #[does(rd = PC + 8; self.jump(rs))]
    Jalr { rd: Gpr, rs: Gpr },
    /// Calls as `jalr`, once earlier changes to the processor's state have taken effect.
    #[jump_register(op = 0x09, hb = 1)] #[flags(Call, !Branch, !Terminator, UnmodeledSideEffects)]
    #[flow(through_register)] #[mnemonic("jalr.hb")] #[alias("jalr.hb {rs}", rd = 31, print)] #[check(restartable)]
    #[sched(Call)]
    #[does(rd = PC + 8; self.jump(rs))]
    JalrHb { rd: Gpr, rs: Gpr },
    /// Calls a function nearby. Release 5 has it as a case of `bgezal`.
    #[regimm(op = 0x11, rs = 0, r = "6")] #[flags(Call, Barrier)] #[defs(RA)]
    #[does(RA = PC + 8; self.jump(PC + offset))]
    Bal { offset: Displacement },
    /// Sets `$ra` as a call would, and goes nowhere.
    #[regimm(op = 0x10, rs = 0, offset = 0, r = "6")] #[defs(RA)] #[flow(untaken_if_equal)]
    #[does(RA = PC + 8)]
    Nal,
    /// Calls if `rs >= 0`.
    #[regimm(op = 0x11, r = "..=5")] #[flags(Call, !Branch, !Terminator)] #[defs(RA)]
    #[alias("bal {offset}", rs = 0, print)] #[sched(Call)]
    #[does(RA = PC + 8; if rs >= 0 { self.jump(PC + offset) })]
    Bgezal(Test),
    /// Calls if `rs < 0`.
    #[regimm(op = 0x10, r = "..=5")] #[flags(Call, !Branch, !Terminator)] #[defs(RA)] #[flow(untaken_if_equal)]
    #[alias("nal", rs = 0, offset = 4)]
    #[does(RA = PC + 8; if rs < 0 { self.jump(PC + offset) })]
    Bltzal(Test),
    /// Calls if `rs >= 0`, and skips the slot otherwise.
    #[regimm(op = 0x13, r = "..=5")] #[flags(Call, Likely, !Branch, !Terminator)] #[defs(RA)] #[sched(Call)]
    #[does(RA = PC + 8; if rs >= 0 { self.jump(PC + offset) })]
    Bgezall(Test),
    /// Calls if `rs < 0`, and skips the slot otherwise.
    #[regimm(op = 0x12, r = "..=5")] #[flags(Call, Likely, !Branch, !Terminator)] #[defs(RA)] #[sched(Call)]
    #[does(RA = PC + 8; if rs < 0 { self.jump(PC + offset) })]
    Bltzall(Test),

    // Branches on general registers

    /// Branches if `rs == rt`.
    #[branch(op = 0x04)] #[flow(taken_if_equal)] #[alias("b {offset}", rs = 0, rt = 0, print)]
    #[alias("beqz {rs}, {offset}", rt = 0, print)]
    #[does(if rs == rt { self.jump(PC + offset) })]
    Beq(Comparison),
    /// Branches if `rs != rt`.
    #[branch(op = 0x05)] #[alias("bnez {rs}, {offset}", rt = 0, print)]
    #[does(if rs != rt { self.jump(PC + offset) })]
    Bne(Comparison),
    /// Branches if `rs <= 0`.
    #[branch(op = 0x06, rt = 0)] #[flow(taken_if_equal)]
    #[does(if rs <= 0 { self.jump(PC + offset) })]
    Blez(Test),
    /// Branches if `rs > 0`.
    #[branch(op = 0x07, rt = 0)]
    #[does(if rs > 0 { self.jump(PC + offset) })]
    Bgtz(Test),
    /// Branches if `rs < 0`.
    #[regimm(op = 0x00)]
    #[does(if rs < 0 { self.jump(PC + offset) })]
    Bltz(Test),
    /// Branches if `rs >= 0`.
    #[regimm(op = 0x01)] #[flow(taken_if_equal)]
    #[does(if rs >= 0 { self.jump(PC + offset) })]
    Bgez(Test),
    /// Branches if `rs == rt`, and skips the slot otherwise.
    #[branch(op = 0x14, r = "..=5")] #[flags(Likely)] #[flow(taken_if_equal)]
    #[alias("beqzl {rs}, {offset}", rt = 0, print)]
    #[does(if rs == rt { self.jump(PC + offset) })]
    Beql(Comparison),
    /// Branches if `rs != rt`, and skips the slot otherwise.
    #[branch(op = 0x15, r = "..=5")] #[flags(Likely)] #[alias("bnezl {rs}, {offset}", rt = 0, print)]
    #[does(if rs != rt { self.jump(PC + offset) })]
    Bnel(Comparison),
    /// Branches if `rs <= 0`, and skips the slot otherwise.
    #[branch(op = 0x16, rt = 0, r = "..=5")] #[flags(Likely)] #[flow(taken_if_equal)]
    #[does(if rs <= 0 { self.jump(PC + offset) })]
    Blezl(Test),
    /// Branches if `rs > 0`, and skips the slot otherwise.
    #[branch(op = 0x17, rt = 0, r = "..=5")] #[flags(Likely)]
    #[does(if rs > 0 { self.jump(PC + offset) })]
    Bgtzl(Test),
    /// Branches if `rs < 0`, and skips the slot otherwise.
    #[regimm(op = 0x02, r = "..=5")] #[flags(Likely)]
    #[does(if rs < 0 { self.jump(PC + offset) })]
    Bltzl(Test),
    /// Branches if `rs >= 0`, and skips the slot otherwise.
    #[regimm(op = 0x03, r = "..=5")] #[flags(Likely)] #[flow(taken_if_equal)]
    #[does(if rs >= 0 { self.jump(PC + offset) })]
    Bgezl(Test),

    // Branches on coprocessors

    /// Branches if a floating-point condition is false.
    #[flag_branch(op = 0, r = "..=5")] #[sched(FloatCondition)]
    #[does(if !cc { self.jump(PC + offset) })]
    Bc1f(FlagTest),
    /// Branches if a floating-point condition is true.
    #[flag_branch(op = 1, r = "..=5")] #[sched(FloatCondition)]
    #[does(if cc { self.jump(PC + offset) })]
    Bc1t(FlagTest),
    /// Branches if a floating-point condition is false, and skips the slot otherwise.
    #[flag_branch(op = 2, r = "..=5")] #[flags(Likely)] #[sched(FloatCondition)]
    #[does(if !cc { self.jump(PC + offset) })]
    Bc1fl(FlagTest),
    /// Branches if a floating-point condition is true, and skips the slot otherwise.
    #[flag_branch(op = 3, r = "..=5")] #[flags(Likely)] #[sched(FloatCondition)]
    #[does(if cc { self.jump(PC + offset) })]
    Bc1tl(FlagTest),
    /// Branches if the lowest bit of a floating-point register is clear.
    #[cop_branch(cop = 1, op = 0x09, r = "6")] #[sched(FloatCondition)]
    #[does(if ft & 1 == 0 { self.jump(PC + offset) })]
    Bc1eqz { ft: Fpr, offset: Displacement },
    /// Branches if the lowest bit of a floating-point register is set.
    #[cop_branch(cop = 1, op = 0x0d, r = "6")] #[sched(FloatCondition)]
    #[does(if ft & 1 != 0 { self.jump(PC + offset) })]
    Bc1nez { ft: Fpr, offset: Displacement },
    /// Branches if a condition of coprocessor 2 is false.
    #[cop_branch(cop = 2, op = 0x09, r = "6")]
    Bc2eqz { ct: Cop2, offset: Displacement },
    /// Branches if a condition of coprocessor 2 is true.
    #[cop_branch(cop = 2, op = 0x0d, r = "6")]
    Bc2nez { ct: Cop2, offset: Displacement },
}
