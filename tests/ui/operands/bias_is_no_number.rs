use toy::*;

#[operand(Toy, bits = 4, bias = "one")]
pub struct Value(pub u8);

fn main() {}
