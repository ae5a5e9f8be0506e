//! RISC-V's RV32IMC, defined with the public API of `isa-core`. The crate's README is a tutorial that walks through it.
#![no_std]

mod base;
mod compressed;
pub mod formats;
pub mod operands;

pub use base::{Base, Multiply};
pub use compressed::Compressed;
use isa_core::{features, isa_set, subtargets};

/// The extensions of the base.
#[features]
pub enum Extension {
    /// Multiplication and division.
    M,
    /// Instructions of 16 bits.
    C,
}

/// The processors, by their extensions.
#[subtargets(key = rv, features = Extension, unit = 16)]
#[registers(RA = operands::Reg(1))]
#[rustfmt::skip]
pub enum Rv {
    /// The base alone.
    #[target("32")] Rv32i,
    /// With multiplication.
    #[target(extends = Rv32i, features(M))] Rv32im,
    /// With short instructions.
    #[target(extends = Rv32i, features(C))] Rv32ic,
    /// With both.
    #[target(extends = Rv32im, features(C))] Rv32imc,
}

/// Any instruction of RV32IMC.
#[isa_set(Rv)]
pub enum Instruction {
    /// RV32I.
    Base(Base),
    /// The M extension.
    Multiply(Multiply),
    /// The C extension.
    Compressed(Compressed),
}
