use toy::*;

#[subtargets(key = rev, flags = Flag)]
#[target_flags(Privileged)]
pub enum Cpu {
    #[target("1")]
    One,
}

pub fn is_privileged(instruction: &Untyped) -> bool {
    instruction.description().has(Flag::Priviledged)
}

fn main() {}
