use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rri(op = 1)]
    #[syntax("{rd}, #{imm}")]
    Load { rd: Reg, imm: Byte },
}

fn main() {}
