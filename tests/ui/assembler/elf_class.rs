use isa_core::*;

#[subtargets(key = rev)]
#[elf(machine = 1, class = 16)]
pub enum Cpu {
    #[target("1")]
    One,
}

fn main() {}
