use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rri(op = 1)]
    #[alias("sub {rd}, {imm}", imm: Byte)]
    Load { rd: Reg, imm: Byte },
}

fn main() {}
