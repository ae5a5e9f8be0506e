use toy::*;

#[isa_set(Toy)]
pub enum Instruction {
    Nothing,
}

fn main() {}
