use toy::*;

#[isa(Toy)]
pub enum Ops {
    Add(Binary),
}

fn main() {}
