use toy::*;

#[subtargets(key = cpu, crate = engine)]
pub enum Cpu {
    #[target("1")]
    First,
}

fn main() {}
