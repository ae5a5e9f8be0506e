use toy::*;

#[isa(Toy)]
pub enum Alu {
    #[rrr(op = 0x31)]
    Add(Binary),
}

#[isa(Toy)]
pub enum Moves {
    #[rri(op = 1, rev = "2")]
    Load { rd: Reg, imm: Byte },
}

#[isa_set(Toy)]
pub enum Instruction {
    Alu(Alu),
    Moves(Moves),
}

fn main() {}
