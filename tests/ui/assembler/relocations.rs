use isa_core::*;

#[subtargets(key = rev, unit = 16)]
#[elf(machine = 1, class = 32)]
pub enum Cpu {
    #[target("1")]
    One,
}

#[operand(Cpu)]
pub struct Byte(pub u8);

#[format(Cpu, bits = "op:8 imm:8")]
pub struct short {}

#[format(Cpu, bits = "op:8 imm:8")]
#[relocation(im, R_8 = 1)]
pub struct other {}

#[isa(Cpu)]
pub enum Misspelt {
    #[short(op = 1)]
    #[relocation(im, R_8 = 1)]
    Load { imm: Byte },
}

#[isa(Cpu)]
pub enum Unnamed {
    #[short(op = 1)]
    #[relocation("%lo")]
    Load { imm: Byte },
}

fn main() {}
