use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[preset(rb = 16)]
    Add { rd: Reg, ra: Reg },
}

fn main() {}
