use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[tied(rc)]
    Add(Binary),
}

fn main() {}
