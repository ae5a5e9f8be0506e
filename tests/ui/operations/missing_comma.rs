use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    Add(Binary)
    #[rrr(op = 2)]
    Sub(Binary),
}

#[isa_set(Toy)]
pub enum All {
    Ops(Ops),
}

fn main() {}
