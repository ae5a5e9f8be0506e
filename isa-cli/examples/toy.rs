//! The whole command line for an instruction set of your own:
//! `echo 'top: loop r1, top' | cargo run --example toy -- asm --mcpu=toy1 --show-encoding`.

use isa_core::{format, isa, isa_set, operand, subtargets};

#[subtargets(key = rev, unit = 16)]
enum Cpu {
    #[target("1")]
    Toy1,
}

#[operand(Cpu, bits = 4, register = 32)]
#[code(0..=15, "r{}")]
struct Reg(u8);

#[operand(Cpu, bits = 8)]
struct Byte(u8);

#[operand(Cpu, bits = 8, signed, scale = 2, relative)]
struct Distance(i16);

#[format(Cpu)]
#[layout(bits = "op:4 reg:4 value:8")]
struct short {}

#[isa(Cpu)]
enum Basic {
    /// Puts a constant in a register.
    #[short(op = 1)]
    #[outputs(reg)]
    Load { reg: Reg, value: Byte },
    /// Counts a register down, and jumps unless it reaches zero.
    #[short(op = 2)]
    #[tied(reg)]
    #[flags(Branch)]
    Loop { reg: Reg, value: Distance },
}

#[isa_set(Cpu)]
enum Instruction {
    Basic(Basic),
}

fn main() -> std::process::ExitCode {
    isa_cli::Program::new("toy", "1.0.0").with_set::<Instruction>().run()
}
