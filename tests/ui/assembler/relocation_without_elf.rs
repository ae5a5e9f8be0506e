use isa_core::*;

#[subtargets(key = rev)]
#[data_relocation(R_32 = 1, bytes = 4)]
pub enum Cpu {
    #[target("1")]
    One,
}

fn main() {}
