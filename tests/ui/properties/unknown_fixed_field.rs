use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[fixed(spare = 0)]
    #[rrr(op = 1)]
    Add(Binary),
}

fn main() {}
