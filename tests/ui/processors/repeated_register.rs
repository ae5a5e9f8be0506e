use toy::*;

#[subtargets(key = cpu)]
#[registers(CARRY, CARRY)]
pub enum Cpu {
    #[target("1")]
    First,
}

fn main() {}
