//! The MIPS SIMD Architecture (MSA), and the integer and floating-point base that it stands on.
//!
//! ```
//! use isa_msa::define::{Binary, Vector};
//! use isa_msa::{Instruction, InstructionSet, Mips, Typed, msa};
//!
//! # fn main() -> Result<(), isa_core::Error> {
//! let add = msa::Arithmetic::AddvW(Binary { wd: Vector(1), ws: Vector(2), wt: Vector(3) });
//! assert_eq!(*add.encode(Mips::Mips32r5)?, [0x4e, 0x10, 0x43, 0x78]);
//! assert_eq!(Instruction::parse(Mips::Mips32r5, "addv.w $w1, $w2, $w3")?, add.into());
//! # Ok(())
//! # }
//! ```
//!
//! # The manual
//!
//! These pages are generated from the definitions. Search them for a mnemonic, such as `addv.w`, or start here:
//!
//! - [`Instruction`] lists the families. Each has its opcode map, and an entry for each operation.
//! - [`Mips`] compares the processors, their modes and their latencies.
//! - [`define`] has the bit layouts, such as [`r3`](struct@define::r3), and the operand types.
//!
//! The feature `select`, which is on by default, adds the patterns for instruction selection. The feature `run` adds
//! the emulator, in the module of that name.
#![cfg_attr(not(feature = "asm"), no_std)]

#[cfg(feature = "asm")]
pub mod asm;
pub mod base;
mod codegen;
pub mod msa;
#[cfg(feature = "select")]
mod patterns;
#[cfg(feature = "run")]
pub mod run;
mod target;

pub use codegen::AnyRegister;
pub use isa_core::{self, InstructionSet, Processor, Typed};
pub use target::{Class, Feature, Flag, Implicit, Mips};

/// What a family of instructions is written with: formats, shapes and operand types. Import it with `*`.
pub mod define {
    pub use isa_core::{format, forms, isa, isa_set, operand, patterns, shape};

    pub(crate) use crate::base::hooks::*;
    pub use crate::base::{addresses::*, bit_range::*, formats::*, numbers::*, registers::*, shapes::*};
    pub use crate::msa::{formats::*, operands::*, shapes::*};
    pub use crate::target::{Feature, Mips};
}

/// Any instruction of MSA or of the base.
#[isa_core::isa_set(Mips, operands = names)]
#[non_exhaustive]
pub enum Instruction {
    /// Integer arithmetic, logic and moves.
    Integer(base::Integer),
    /// Shifts and bit manipulation.
    Bitwise(base::Bitwise),
    /// Integer multiplication and division.
    Multiply(base::Multiply),
    /// Loads and stores.
    Memory(base::Memory),
    /// Jumps, and branches with a delay slot.
    Branch(base::Branch),
    /// Branches without a delay slot.
    Compact(base::Compact),
    /// Scalar floating-point computation.
    Float(base::Float),
    /// Moves of floating-point registers.
    FloatMove(base::FloatMove),
    /// Traps, barriers, coprocessor moves and privileged instructions.
    System(base::System),
    /// Integer arithmetic and comparisons on vectors.
    VectorArithmetic(msa::Arithmetic),
    /// Logic, shifts and bit operations on vectors.
    VectorBitwise(msa::Bitwise),
    /// Floating-point operations on vectors.
    VectorFloat(msa::Float),
    /// Fixed-point operations on vectors.
    VectorFixed(msa::Fixed),
    /// Loads, stores, moves and permutations of vectors.
    VectorTransfer(msa::Transfer),
    /// Branches on vectors.
    VectorBranch(msa::Branch),
    /// Operations on vectors that expand to others.
    VectorPseudo(msa::Pseudo),
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
