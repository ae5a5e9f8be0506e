use toy::*;

#[subtargets(key = cpu)]
#[target_flags(MayLoad)]
pub enum Cpu {
    #[target("1")]
    First,
}

fn main() {}
