use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rri(op = 1)]
    #[alias("dec {rd}, {by}", by: Byte, imm = 255 - by, print)]
    Load { rd: Reg, imm: Byte },
}

fn main() {}
