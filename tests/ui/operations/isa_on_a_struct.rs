use toy::*;

#[isa(Toy)]
pub struct Ops {}

fn main() {}
