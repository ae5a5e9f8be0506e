use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[overlaps(Nothing)]
    Add(Binary),
}

fn main() {}
