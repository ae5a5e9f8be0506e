use toy::{isa, subtargets};

#[subtargets(key = rev)]
#[model(Alu(Simple = 1))]
pub enum Cpu {
    #[target("1")]
    One,
}

#[isa(Cpu)]
pub enum Ops {
    #[pseudo]
    #[sched(Simpel)]
    Nop,
}

fn main() {}
