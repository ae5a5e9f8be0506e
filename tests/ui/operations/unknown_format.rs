use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrrr(op = 1)]
    Add(Binary),
}

fn main() {}
