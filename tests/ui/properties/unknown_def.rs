use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[defs(STATUS)]
    Add(Binary),
}

fn main() {}
