use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[alias("move {rd}, {rs}", rb = 0)]
    Add(Binary),
}

fn main() {}
