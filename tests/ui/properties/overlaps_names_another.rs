use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    Add(Binary),
    #[rrr(op = 2)]
    Sub(Binary),
    #[rrr(op = 1, rb = 0)]
    #[overlaps(Sub)]
    Move { rd: Reg, ra: Reg },
}

fn main() {}
