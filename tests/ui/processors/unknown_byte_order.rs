use toy::*;

#[subtargets(key = rev, byte_order = bigg)]
pub enum Cpu {
    #[target("1")]
    One,
}

fn main() {}
