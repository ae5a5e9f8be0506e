use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[check(rc != 0)]
    Add(Binary),
}

fn main() {}
