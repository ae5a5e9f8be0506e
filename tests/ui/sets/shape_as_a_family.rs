use toy::*;

#[isa_set(Toy)]
pub enum Instruction {
    Alu(Binary),
}

fn main() {}
