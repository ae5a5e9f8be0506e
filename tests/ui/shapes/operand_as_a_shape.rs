use toy::*;

#[operand(Toy, bits = 4)]
pub struct Nibble(pub u8);

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    Add(Nibble),
}

#[isa_set(Toy)]
pub enum Instruction {
    Ops(Ops),
}

fn main() {}
