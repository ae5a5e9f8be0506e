use toy::*;

#[operand(Toy, bits = 4, hex_from = "ten")]
pub struct Value(pub u8);

fn main() {}
