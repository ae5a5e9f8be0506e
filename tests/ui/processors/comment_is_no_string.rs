use toy::*;

#[subtargets(key = cpu, comment = ';')]
pub enum Cpu {
    #[target("1")]
    First,
}

fn main() {}
