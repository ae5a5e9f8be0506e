use toy::*;

#[operand(Toy, bits = 4, bits = 5)]
pub struct Value(pub u8);

fn main() {}
