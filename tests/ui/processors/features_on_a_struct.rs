use toy::*;

#[features]
pub struct Extras;

fn main() {}
