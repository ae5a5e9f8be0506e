//! The parts of the `isa` command, as a library that is generic over an instruction set.

pub mod asm;
mod explain;
pub mod input;
pub mod lines;
pub mod output;
