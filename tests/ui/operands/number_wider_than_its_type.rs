use toy::*;

#[operand(Toy, bits = 12)]
pub struct Value(pub u8);

fn main() {}
