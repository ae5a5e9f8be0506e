use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[reserved(rc = 0)]
    Add(Binary),
}

fn main() {}
