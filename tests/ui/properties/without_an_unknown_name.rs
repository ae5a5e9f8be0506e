use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[without(rc)]
    Add(Binary),
}

fn main() {}
