use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    Add { rd: Reg, ra: Reg, rb: Byte },
}

fn main() {}
