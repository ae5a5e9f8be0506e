use isa_core::*;

#[subtargets(key = rev)]
#[dialect(word = 2)]
pub enum Cpu {
    #[target("1")]
    One,
}

fn main() {}
