use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[flags(Pseudo)]
    Add(Binary),
}

fn main() {}
