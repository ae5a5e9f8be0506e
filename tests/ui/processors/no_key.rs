use toy::*;

#[subtargets(unit = 32)]
pub enum Cpu {
    #[target("1")]
    First,
}

fn main() {}
