use toy::*;

#[isa(Toy)]
pub enum Alu {
    #[rrr(op = 1)]
    Add(Binary),
}

#[isa(Toy)]
pub enum Moves {
    #[rrr(op = 2)]
    Add(Binary),
}

#[isa_set(Toy)]
pub enum Instruction {
    Alu(Alu),
    Moves(Moves),
}

fn main() {}
