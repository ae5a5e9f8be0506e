use toy::*;

#[subtargets(key = cpu)]
pub enum Cpu {
    #[target("one")]
    First,
}

fn main() {}
