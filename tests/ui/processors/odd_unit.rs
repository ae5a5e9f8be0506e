use toy::*;

#[subtargets(key = cpu, unit = 24)]
pub enum Cpu {
    #[target("1")]
    First,
}

fn main() {}
