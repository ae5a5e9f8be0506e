use toy::*;

#[features]
pub enum Extra {
    Vector,
    Wide,
}

#[subtargets(key = cpu, features = Extra)]
pub enum Cpu {
    #[target("1", features(Vektor), without(Wid))]
    First,
}

fn main() {}
