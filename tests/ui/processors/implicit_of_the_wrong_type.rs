use toy::*;

#[subtargets(key = cpu, implicit = main)]
pub enum Cpu {
    #[target("1")]
    First,
}

fn main() {}
