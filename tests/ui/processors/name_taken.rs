use toy::*;

#[subtargets(key = cpu)]
pub enum Cpu {
    #[target("1")]
    First,
    #[target("2", name = "first")]
    Second,
}

fn main() {}
