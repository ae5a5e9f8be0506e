use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[each(état: Plain as _, Other)]
    #[rrr(op = état)]
    État { rd: Reg, ra: Reg, rb: Reg },
}

fn main() {}
