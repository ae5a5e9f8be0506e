#[features]
pub enum Feature {
    Multiply,
}

#[subtargets(key = rev, unit = 16, features = Feature, registers = Implicit)]
#[registers(CARRY)]
pub enum Cpu {
    #[target("1")]
    Old,
    #[target("2", features(Multiply))]
    New,
}
