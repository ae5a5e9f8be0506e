#![deny(deprecated)]
use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    Move { rd: Reg, ra: Reg },
}

fn main() {}
