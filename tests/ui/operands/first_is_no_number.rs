use toy::*;

#[operand(Toy, bits = 4)]
#[code(0..=3, "r{}", first = "r4")]
pub struct Value(pub u8);

fn main() {}
