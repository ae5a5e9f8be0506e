use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[with(rc)]
    Add(Binary),
}

fn main() {}
