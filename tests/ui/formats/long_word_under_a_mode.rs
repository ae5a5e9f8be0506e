use toy::*;

#[features]
pub enum Mode {
    Big,
}

#[subtargets(key = rev, unit = 16, features = Mode, byte_order = Big)]
#[mode(Big, on = "big")]
pub enum Cpu {
    #[target("1", features(Big))]
    One,
}

#[format(Cpu, bits = "op:8 a:24")]
pub struct long {}

fn main() {}
