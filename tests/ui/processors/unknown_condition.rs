use toy::*;

#[features]
pub enum Mode {
    Big,
}

#[subtargets(key = rev, features = Mode, conditions(Small))]
pub enum Cpu {
    #[target("1")]
    One,
}

fn main() {}
