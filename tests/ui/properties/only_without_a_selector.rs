use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[only(Vector)]
    Add(Binary),
}

fn main() {}
