use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1, rb = 16)]
    Move { rd: Reg, ra: Reg },
}

fn main() {}
