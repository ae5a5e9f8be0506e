use toy::*;

#[operand(Toy, bits = 2)]
#[code(0, "a")]
#[code(1, "a")]
pub struct Value(pub u8);

fn main() {}
