use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    Add { rd: Reg, ra: Reg, #[needs(rc)] rb: Reg },
}

fn main() {}
