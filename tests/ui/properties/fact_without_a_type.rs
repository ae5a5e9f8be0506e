use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[fact(4 + 1)]
    Add(Binary),
}

fn main() {}
