use toy::*;

#[operand(Toy, bits = 4)]
#[code(4..=7, "t{}", value = "four")]
pub struct Value(pub u8);

fn main() {}
