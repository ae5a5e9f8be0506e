use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rri(op = 1)]
    #[alias("clr {rd}", imm = 300)]
    Load { rd: Reg, imm: Byte },
}

fn main() {}
