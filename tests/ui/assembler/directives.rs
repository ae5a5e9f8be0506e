use isa_core::*;

#[subtargets(key = rev)]
#[directive(ignored)]
#[directive(".a")]
#[directive(".b", means = ".byte", ignored)]
#[directive("c", ignored)]
pub enum Cpu {
    #[target("1")]
    One,
}

fn main() {}
