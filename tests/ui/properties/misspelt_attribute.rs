use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[flag(Add)]
    Add(Binary),
}

fn main() {}
