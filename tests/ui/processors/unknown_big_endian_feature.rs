use toy::*;

#[features]
pub enum Extra {
    Vector,
    Wide,
}

#[subtargets(key = cpu, features = Extra, big_endian = Big)]
pub enum Cpu {
    #[target("1")]
    First,
}

fn main() {}
