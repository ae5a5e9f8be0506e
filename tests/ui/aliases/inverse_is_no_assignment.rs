use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rri(op = 1)]
    #[alias("dec {rd}, {imm}", imm = 255 - imm, print(imm))]
    Load { rd: Reg, imm: Byte },
}

fn main() {}
