use toy::*;

#[features]
pub enum Mode {
    Big,
}

#[subtargets(key = rev, features = Mode, byte_order = big, big_endian = Big)]
pub enum Cpu {
    #[target("1")]
    One,
}

fn main() {}
