//! Traps, barriers, coprocessor registers, and what only a kernel may do.

use crate::define::*;

/// Traps, barriers, coprocessor moves and privileged instructions.
#[isa_core::isa(Mips)]
#[cfg_attr(feature = "run", runs(crate::run::prelude::Core))]
#[rustfmt::skip]
#[non_exhaustive]
#[flags(UnmodeledSideEffects)]
#[sched(Trap)]
pub enum System {
    // Exceptions. A code means nothing to the processor: a handler reads it from the instruction

    /// Asks the operating system for a service.
    #[coded(major = 0x00, op = 0x0c)] #[alias("syscall", code = 0, print)]
    #[does(system_call()?)]
    Syscall { code: Code },
    /// Raises the breakpoint exception.
    #[breakpoint(op = 0x0d)] #[flags(Trap)] #[alias("break", code = 0, subcode = 0, print)]
    #[alias("break {code}", subcode = 0, print)]
    #[does(trap("the program stops at a breakpoint")?)]
    Break { code: Code, subcode: Code },
    /// Enters the hardware debugger.
    #[coded(major = 0x1c, op = 0x3f, r = "..=5")] #[coded(major = 0x00, op = 0x0e, r = "6")] #[flags(Trap)]
    #[alias("sdbbp", code = 0, print)]
    #[does(trap("the program calls a debugger")?)]
    Sdbbp { code: Code },
    /// Raises the exception of a reserved instruction.
    #[regimm(op = 0x17, rs = 0, r = "6")] #[flags(Trap)] #[alias("sigrie", code = 0, print)]
    #[does(trap("the program signals a reserved instruction")?)]
    Sigrie { code: Code },

    // Conditional traps

    /// Traps if `rs == rt`.
    #[trap(op = 0x34)]
    #[does(trap_if(rs == rt, code)?)]
    Teq(TrapTest),
    /// Traps if `rs != rt`.
    #[trap(op = 0x36)]
    #[does(trap_if(rs != rt, code)?)]
    Tne(TrapTest),
    /// Traps if `rs >= rt`, signed.
    #[trap(op = 0x30)]
    #[does(trap_if(rs >= rt, code)?)]
    Tge(TrapTest),
    /// Traps if `rs >= rt`, unsigned.
    #[trap(op = 0x31)]
    #[does(rs: u64, rt: u64, trap_if(rs >= rt, code)?)]
    Tgeu(TrapTest),
    /// Traps if `rs < rt`, signed.
    #[trap(op = 0x32)]
    #[does(trap_if(rs < rt, code)?)]
    Tlt(TrapTest),
    /// Traps if `rs < rt`, unsigned.
    #[trap(op = 0x33)]
    #[does(rs: u64, rt: u64, trap_if(rs < rt, code)?)]
    Tltu(TrapTest),
    /// Traps if `rs == imm`.
    #[regimm(op = 0x0c, r = "..=5")]
    #[does(trap_if(rs == imm, 0)?)]
    Teqi { rs: Gpr, imm: Simm16 },
    /// Traps if `rs != imm`.
    #[regimm(op = 0x0e, r = "..=5")]
    #[does(trap_if(rs != imm, 0)?)]
    Tnei { rs: Gpr, imm: Simm16 },
    /// Traps if `rs >= imm`, signed.
    #[regimm(op = 0x08, r = "..=5")]
    #[does(trap_if(rs >= imm, 0)?)]
    Tgei { rs: Gpr, imm: Simm16 },
    /// Sign-extends the constant, then traps if `rs >= imm`, unsigned.
    #[regimm(op = 0x09, r = "..=5")]
    #[does(u64, trap_if(rs >= imm, 0)?)]
    Tgeiu { rs: Gpr, imm: Simm16 },
    /// Traps if `rs < imm`, signed.
    #[regimm(op = 0x0a, r = "..=5")]
    #[does(trap_if(rs < imm, 0)?)]
    Tlti { rs: Gpr, imm: Simm16 },
    /// Sign-extends the constant, then traps if `rs < imm`, unsigned.
    #[regimm(op = 0x0b, r = "..=5")]
    #[does(u64, trap_if(rs < imm, 0)?)]
    Tltiu { rs: Gpr, imm: Simm16 },

    // Ordering and waiting

    /// Orders memory accesses. Kind 0 completes all earlier ones before any later one.
    #[barrier(op = 0x0f)] #[alias("sync", kind = 0, print)] #[sched(Store)]
    #[does({})]
    Sync { kind: Uimm5 },
    /// Does nothing, and takes a cycle to itself.
    #[hint(op = 1)] #[overlaps(Bitwise::Sll)]
    #[does({})]
    Ssnop,
    /// Waits until earlier changes to the processor's state have taken effect.
    #[hint(op = 3)] #[overlaps(Bitwise::Sll)] #[sched(WriteSystem)]
    #[does({})]
    Ehb,
    /// Waits until the address that `ll` watches is written.
    #[hint(op = 5)] #[overlaps(Bitwise::Sll)] #[sched(WriteSystem)]
    #[does({})]
    Pause,
    /// Sleeps until an interrupt.
    #[cop0(op = 0x20)] #[sched(WriteSystem)]
    Wait,

    // Registers outside the core

    /// Reads a hardware register that user code may see, such as the thread pointer, `$29`.
    #[hardware(op = 0x3b)] #[outputs(rt)] #[alias("rdhwr {rt}, {rd}", sel = 0, print)]
    #[does(rt = rd)]
    Rdhwr { rt: Gpr, rd: Hardware, sel: Select },
    /// Reads a word from a system control register.
    #[cop_move(cop = 0, op = 0)] #[outputs(rt)] #[flags(Privileged)] #[sched(ReadSystem)]
    Mfc0(Banked<Cop0>),
    /// Reads a doubleword from a system control register.
    #[cop_move(cop = 0, op = 1)] #[outputs(rt)] #[flags(Privileged)] #[only(r = "Gp64")] #[sched(ReadSystem)]
    Dmfc0(Banked<Cop0>),
    /// Writes a word to a system control register.
    #[cop_move(cop = 0, op = 4)] #[outputs(rd)] #[flags(Privileged)] #[sched(WriteSystem)]
    Mtc0(Banked<Cop0>),
    /// Writes a doubleword to a system control register.
    #[cop_move(cop = 0, op = 5)] #[outputs(rd)] #[flags(Privileged)] #[only(r = "Gp64")] #[sched(WriteSystem)]
    Dmtc0(Banked<Cop0>),
    /// Reads a word from coprocessor 2.
    #[cop_move(cop = 2, op = 0)] #[outputs(rt)] #[sched(Coprocessor2)]
    Mfc2(Banked<Cop2>),
    /// Reads a doubleword from coprocessor 2.
    #[cop_move(cop = 2, op = 1)] #[outputs(rt)] #[only(r = "Gp64")] #[sched(Coprocessor2)]
    Dmfc2(Banked<Cop2>),
    /// Writes a word to coprocessor 2.
    #[cop_move(cop = 2, op = 4)] #[outputs(rd)] #[sched(Coprocessor2)]
    Mtc2(Banked<Cop2>),
    /// Writes a doubleword to coprocessor 2.
    #[cop_move(cop = 2, op = 5)] #[outputs(rd)] #[only(r = "Gp64")] #[sched(Coprocessor2)]
    Dmtc2(Banked<Cop2>),

    // Interrupts and threads. `rt` takes the control register as it was before

    /// Turns interrupts off.
    #[switch(rd = 12, op = 0x00)] #[alias("di", rt = 0, print)] #[sched(WriteSystem)]
    Di { rt: Gpr },
    /// Turns interrupts on.
    #[switch(rd = 12, op = 0x20)] #[alias("ei", rt = 0, print)] #[sched(WriteSystem)]
    Ei { rt: Gpr },
    /// Halts the core's other virtual processors.
    #[switch(rd = 0, op = 0x24, r = "6")] #[alias("dvp", rt = 0)] #[sched(WriteSystem)]
    Dvp { rt: Gpr },
    /// Lets the core's other virtual processors run.
    #[switch(rd = 0, op = 0x04, r = "6")] #[alias("evp", rt = 0)] #[sched(WriteSystem)]
    Evp { rt: Gpr },

    // Leaving a handler, with no delay slot

    /// Resumes the interrupted code, and makes its pending `sc` fail.
    #[cop0(op = 0x18)] #[flow(returns)]
    Eret,
    /// Resumes the interrupted code, and lets its pending `sc` succeed.
    #[cop0(op = 0x58, r = "5..")] #[flow(returns)]
    Eretnc,
    /// Leaves the hardware debugger.
    #[cop0(op = 0x1f)] #[flow(returns)]
    Deret,

    // Address translation, through system control registers

    /// Looks for the TLB entry that matches EntryHi.
    #[cop0(op = 0x08)] #[sched(Tlb)]
    Tlbp,
    /// Reads the TLB entry that Index names.
    #[cop0(op = 0x01)] #[sched(Tlb)]
    Tlbr,
    /// Writes the TLB entry that Index names.
    #[cop0(op = 0x02)] #[sched(Tlb)]
    Tlbwi,
    /// Writes a TLB entry of the processor's choice.
    #[cop0(op = 0x06)] #[sched(Tlb)]
    Tlbwr,
    /// Marks the TLB entries of the current address space as invalid.
    #[cop0(op = 0x03, r = "3..")] #[sched(Tlb)]
    Tlbinv,
    /// Marks the TLB entries of every address space as invalid.
    #[cop0(op = 0x04, r = "3..")] #[sched(Tlb)]
    Tlbinvf,

    // The set of general registers that was in use before the exception

    /// Copies its register `rt` to `rd` of the current set.
    #[shadow(op = 0x0a)] #[outputs(rd)] #[sched(ReadSystem)]
    Rdpgpr { rd: Gpr, rt: Gpr },
    /// Copies `rt` of the current set to its register `rd`, which may be the same set.
    #[shadow(op = 0x0e)] #[tied(rd)] #[sched(WriteSystem)]
    Wrpgpr { rd: Gpr, rt: Gpr },
}
