use toy::*;

#[subtargets(key = rev)]
#[dialect(hex = "#")]
pub enum Cpu {
    #[target("1")]
    One,
}

fn main() {}
