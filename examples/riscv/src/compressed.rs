//! The instructions of 16 bits.

use isa_core::isa;

use crate::base::link;
use crate::formats::*;
use crate::operands::*;
use crate::{Base, Rv};

/// Short forms of the commonest instructions. Most have one register that is both a source and the destination.
#[isa(Rv)]
#[runs(crate::run::Hart)]
#[only(rv = "C")]
#[mnemonic("c.{}")]
#[outputs(rd)]
#[place(MEM = Cell(rs1 + imm))]
#[place(LINK = Reg(1))]
#[rustfmt::skip]
pub enum Compressed {
    /// Copies a register.
    #[cr(op = 8)] #[check(rs2 != 0)] #[flags(MoveReg)]
    #[does(rd = rs2)]
    Mv { rd: Reg, rs2: Reg },
    /// Adds a register to `rd`.
    #[cr(op = 9)] #[check(rs2 != 0)] #[tied(rd)]
    #[does(rd += rs2)]
    Add { rd: Reg, rs2: Reg },
    /// Subtracts a register from `rd`.
    #[ca(op = 0)] #[tied(rd)]
    #[does(rd -= rs2)]
    Sub { rd: Reg, rs2: Reg },
    /// Flips the bits of `rd` that are set in a register.
    #[ca(op = 1)] #[tied(rd)]
    #[does(rd ^= rs2)]
    Xor { rd: Reg, rs2: Reg },
    /// Sets the bits of `rd` that are set in a register.
    #[ca(op = 2)] #[tied(rd)]
    #[does(rd |= rs2)]
    Or { rd: Reg, rs2: Reg },
    /// Keeps the bits of `rd` that are set in a register.
    #[ca(op = 3)] #[tied(rd)]
    #[does(rd &= rs2)]
    And { rd: Reg, rs2: Reg },

    /// Loads a constant.
    #[ci(op = 2, quadrant = 1)] #[flags(MoveImm)]
    #[does(rd = imm)]
    Li { rd: Reg, imm: Imm },
    /// Loads the upper 20 bits, and clears the others.
    #[ci(op = 3, quadrant = 1)] #[check(rd != 2)] #[check(imm != 0)] #[flags(MoveImm)]
    #[does(rd = imm << 12)]
    Lui { rd: Reg, imm: Upper },
    /// Adds a constant to `rd`.
    #[ci(op = 0, quadrant = 1)] #[tied(rd)]
    #[does(rd += imm)]
    Addi { rd: Reg, imm: Imm },
    /// Does nothing. A constant other than zero is a hint to the processor.
    #[ci(op = 0, quadrant = 1, rd = 0)] #[overlaps(Addi)] #[alias("c.nop", imm = 0, print)]
    #[does({})]
    Nop { imm: Imm },
    /// Moves the stack pointer by a multiple of 16.
    #[ci_stack] #[check(imm != 0)] #[tied(rd)] #[overlaps(Lui)]
    #[does(rd += imm)]
    Addi16sp { rd: Reg, imm: Imm },
    /// Gives the address of a word on the stack.
    #[ciw] #[check(imm != 0)]
    #[does(rd = rs1 + imm)]
    Addi4spn { rd: Reg, rs1: Reg, imm: Uimm },
    /// Shifts `rd` left.
    #[ci(op = 0, quadrant = 2)] #[tied(rd)]
    #[does(rd <<= imm)]
    Slli { rd: Reg, imm: Shift },
    /// Shifts `rd` right, filling with zeros.
    #[cb_constant(op = 0)] #[tied(rd)]
    #[does(rd >>= imm)]
    Srli { rd: Reg, imm: Shift },
    /// Shifts `rd` right, keeping the sign.
    #[cb_constant(op = 1)] #[tied(rd)]
    #[does(i32, rd >>= imm)]
    Srai { rd: Reg, imm: Shift },
    /// Keeps the bits of `rd` that are set in a constant.
    #[cb_constant(op = 2)] #[tied(rd)]
    #[does(rd &= imm)]
    Andi { rd: Reg, imm: Imm },

    /// Loads a word.
    #[cl(op = 2)] #[flags(MayLoad)] #[syntax("{rd}, {imm}({rs1})")]
    #[does(rd = MEM)]
    Lw { rd: Reg, rs1: Reg, imm: Uimm },
    /// Stores a word.
    #[cl(op = 6)] #[flags(MayStore)] #[syntax("{rs2}, {imm}({rs1})")]
    #[does(MEM = rs2)]
    Sw { rs2: Reg, rs1: Reg, imm: Uimm },
    /// Loads a word from the stack.
    #[ci_load] #[check(rd != 0)] #[flags(MayLoad)] #[syntax("{rd}, {imm}({rs1})")]
    #[does(rd = MEM)]
    Lwsp { rd: Reg, rs1: Reg, imm: Uimm },
    /// Stores a word on the stack.
    #[css] #[flags(MayStore)] #[syntax("{rs2}, {imm}({rs1})")]
    #[does(MEM = rs2)]
    Swsp { rs2: Reg, rs1: Reg, imm: Uimm },

    /// Branches if a register is zero.
    #[cb(op = 6)] #[relax(Base::Beq { rs1, rs2: ZERO, to })]
    #[relax(Compressed::Bnez { rs1, to: Distance(6) }, Base::Jal { rd: ZERO, to: to.after(2) })]
    #[does(if rs1 == 0 { NEXT = PC + to })]
    Beqz { rs1: Reg, to: Distance },
    /// Branches if a register is not zero.
    #[cb(op = 7)] #[relax(Base::Bne { rs1, rs2: ZERO, to })]
    #[relax(Compressed::Beqz { rs1, to: Distance(6) }, Base::Jal { rd: ZERO, to: to.after(2) })]
    #[does(if rs1 != 0 { NEXT = PC + to })]
    Bnez { rs1: Reg, to: Distance },
    /// Jumps.
    #[cj(op = 5)] #[flags(Branch, Barrier, Terminator)] #[relax(Base::Jal { rd: ZERO, to })]
    #[does(NEXT = PC + to)]
    J { to: Distance },
    /// Calls, and leaves the return address in `ra`.
    #[cj(op = 1)] #[flags(Call)] #[defs(RA)] #[relax(Base::Jal { rd: RA, to })]
    #[does(LINK = NEXT; NEXT = PC + to)]
    Jal { to: Distance },
    /// Jumps to the address in a register.
    #[cr(op = 8, rs2 = 0)] #[check(rs1 != 0)] #[overlaps(Mv)] #[flags(IndirectBranch, Barrier, Terminator)] #[flow(link)]
    #[does(NEXT = rs1 & !1)]
    Jr { rs1: Reg },
    /// Calls the address in a register, and leaves the return address in `ra`.
    #[cr(op = 9, rs2 = 0)] #[check(rs1 != 0)] #[overlaps(Add)] #[flags(Call)] #[defs(RA)]
    #[does(LINK = NEXT; NEXT = rs1 & !1)]
    Jalr { rs1: Reg },
    /// Hands control to a debugger.
    #[cr(op = 9, rs1 = 0, rs2 = 0)] #[overlaps(Add, Jalr)] #[flags(UnmodeledSideEffects)]
    #[does(trap("the program stops at a breakpoint")?)]
    Ebreak,
    /// Always traps: memory that is all zeros is no program.
    #[ci(op = 0, quadrant = 0, rd = 0, imm = 0)] #[overlaps(Addi4spn)] #[flags(Trap)]
    #[does(trap("the program traps")?)]
    Unimp,
}
