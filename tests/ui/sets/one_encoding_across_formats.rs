use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 0x31)]
    Add(Binary),
    #[rri(op = 1)]
    Load { rd: Reg, imm: Byte },
}

fn main() {}
