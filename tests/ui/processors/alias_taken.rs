use toy::*;

#[subtargets(key = cpu)]
pub enum Cpu {
    #[target("1", alias("mini"))]
    First,
    #[target("2", alias("mini"))]
    Second,
}

fn main() {}
