//! The commands of `isa`, for RISC-V.

use isa_cli::input::elf::Elf;
use isa_riscv::{Instruction, Rv};

struct Riscv;

impl isa_cli::Architecture for Riscv {
    type Instruction = Instruction;

    const ELF_MACHINE: Option<u16> = Some(243);

    fn processor_of(_: &Elf<'_>) -> Option<Rv> {
        Some(Rv::Rv32imc)
    }
}

fn main() -> std::process::ExitCode {
    isa_cli::Program::new("isa-riscv", env!("CARGO_PKG_VERSION")).with::<Riscv>().run()
}
