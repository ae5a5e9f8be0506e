use toy::*;

#[subtargets(key = rev)]
#[dialect(hex = "h")]
pub enum Cpu {
    #[target("1")]
    One,
}

fn main() {}
