//! The 6502, with all 151 documented opcodes, in the syntax of ca65.
#![no_std]

pub mod modes;
mod operations;
mod run;

use isa_core::{isa_set, subtargets};
pub use operations::{Control, Data, Implied};
pub use run::Registers;

/// The one processor. `P` holds the flags, and `S` is the stack pointer.
#[subtargets(key = cpu, unit = 8)]
#[registers(A, X, Y, S, P)]
#[dialect(comment = ";", ignore_case, hex = "$", binary = "%", here = "*", indirect_parentheses)]
#[dialect(word = 16, byte_strings, padding("nop"), flat)]
#[operator("<", value = |word| word & 0xff)]
#[operator(">", value = |word| (word >> 8) & 0xff)]
#[directive(".addr", means = ".word")]
#[directive(".res", means = ".space")]
#[directive(".asciiz", means = ".asciz")]
pub enum Cpu {
    /// The original, made in NMOS.
    #[target("1", name = "6502")]
    Mos6502,
}

/// Any instruction of the 6502.
#[isa_set(Cpu)]
pub enum Instruction {
    /// The operations that have several addressing modes.
    Data(Data),
    /// Branches, jumps and returns.
    Control(Control),
    /// The operations on registers alone, and on the stack.
    Implied(Implied),
}
