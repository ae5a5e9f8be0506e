use toy::*;

#[subtargets(key = rev)]
#[registers(LINK = 14)]
pub enum Cpu {
    #[target("1")]
    One,
}

fn main() {}
