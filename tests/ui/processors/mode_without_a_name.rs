use toy::*;

#[features]
pub enum Extra {
    Vector,
    Wide,
}

#[subtargets(key = cpu, features = Extra)]
#[mode(Wide, off = "narrow")]
pub enum Cpu {
    #[target("1")]
    First,
}

fn main() {}
