use toy::*;

#[subtargets(key = cpu)]
pub enum Cpu {
    #[target(name = "first")]
    First,
}

fn main() {}
