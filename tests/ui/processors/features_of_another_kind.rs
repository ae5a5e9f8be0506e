use toy::*;

#[subtargets(key = cpu, features = Binary)]
pub enum Cpu {
    #[target("1")]
    First,
}

fn main() {}
