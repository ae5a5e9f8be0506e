//! The parts of the `isa` command, as a library.

pub mod input;
pub mod output;
