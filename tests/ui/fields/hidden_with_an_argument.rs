use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    Add { rd: Reg, ra: Reg, #[hidden(yes)] rb: Reg },
}

fn main() {}
