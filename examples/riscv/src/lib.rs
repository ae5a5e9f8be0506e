//! RISC-V's RV32IMC, defined with the public API of `isa-core`. The crate's README is a tutorial that walks through it.
#![no_std]

mod base;
mod compressed;
pub mod formats;
pub mod operands;
mod pseudos;
mod run;

pub use base::{Base, Multiply};
pub use compressed::Compressed;
use isa_core::{features, isa_set, subtargets};
pub use pseudos::Pseudo;
pub use run::Hart;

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
#[dialect(padding("nop", "c.nop"), p2align, flat)]
#[directive(".option exact", ".option norvc", means = ".exact")]
#[directive(".option noexact", ".option rvc", means = ".noexact")]
#[directive(".option push", means = ".pushexact")]
#[directive(".option pop", means = ".popexact")]
#[directive(".attribute", ".option relax", ".option norelax", ".option nopic", ignored)]
#[operator("%hi", value = operands::high)]
#[operator("%lo", value = operands::low)]
#[operator("%pcrel_hi", relative, value = operands::high)]
#[operator("%pcrel_lo", paired, value = operands::low)]
#[operator("%got_pcrel_hi", relative)]
#[operator("%tls_ie_pcrel_hi", "%tls_gd_pcrel_hi", relative, thread_local)]
#[operator("%tprel_hi", "%tprel_lo", "%tprel_add", thread_local)]
#[elf(machine = 243, class = 32)]
#[elf(flags = 1, rv = "C")]
#[data_relocation(R_RISCV_32 = 1, bytes = 4)]
#[data_relocation(R_RISCV_64 = 2, bytes = 8)]
#[data_relocation(R_RISCV_32_PCREL = 57, bytes = 4, relative)]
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
#[isa_set(Rv, operands = names)]
pub enum Instruction {
    /// RV32I.
    Base(Base),
    /// The M extension.
    Multiply(Multiply),
    /// The C extension.
    Compressed(Compressed),
    /// What an assembler makes sequences of.
    Pseudo(Pseudo),
}
