use toy::*;

#[subtargets(key = cpu, units = 32)]
pub enum Cpu {
    #[target("1")]
    First,
}

fn main() {}
