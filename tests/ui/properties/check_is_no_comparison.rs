use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[check(3)]
    Add(Binary),
}

fn main() {}
