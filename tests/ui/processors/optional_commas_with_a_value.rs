use toy::*;

#[subtargets(key = cpu, optional_commas = 3)]
pub enum Cpu {
    #[target("1")]
    First,
}

fn main() {}
