use toy::*;

#[shape(Toy)]
pub struct Pair(pub Reg, pub Reg);

fn main() {}
