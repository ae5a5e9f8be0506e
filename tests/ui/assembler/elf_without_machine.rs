use isa_core::*;

#[subtargets(key = rev)]
#[elf(class = 32)]
pub enum Cpu {
    #[target("1")]
    One,
}

fn main() {}
