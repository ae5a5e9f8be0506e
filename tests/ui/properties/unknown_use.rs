use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[uses(CARY)]
    Add(Binary),
}

fn main() {}
