use toy::*;

#[subtargets(key = cpu)]
pub enum Cpu {
    #[target("1")]
    First,
    #[target(extends = Frist)]
    Second,
}

fn main() {}
