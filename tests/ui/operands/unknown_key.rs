use toy::*;

#[operand(Toy, bits = 4, singed)]
pub struct Value(pub u8);

fn main() {}
