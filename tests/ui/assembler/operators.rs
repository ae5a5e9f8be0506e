use isa_core::*;

#[subtargets(key = rev)]
#[operator(relative)]
#[operator("%a", relative, paired)]
#[operator("a b")]
#[operator("#a")]
#[operator("%A")]
pub enum Cpu {
    #[target("1")]
    One,
}

fn main() {}
