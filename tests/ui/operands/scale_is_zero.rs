use toy::*;

#[operand(Toy, bits = 4, scale = 0)]
pub struct Value(pub u8);

fn main() {}
