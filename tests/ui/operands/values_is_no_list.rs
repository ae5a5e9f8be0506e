use toy::*;

#[operand(Toy, bits = 2, values = 3)]
pub struct Value(pub u8);

fn main() {}
