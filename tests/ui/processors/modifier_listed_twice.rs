use toy::*;

#[subtargets(key = cpu)]
#[modifiers(Clamp, Clamp)]
pub enum Cpu {
    #[target("1")]
    First,
}

fn main() {}
