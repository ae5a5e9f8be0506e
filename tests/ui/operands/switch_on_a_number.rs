use toy::*;

#[operand(Toy, bits = 4, switch = "fast")]
pub struct Value(pub u8);

fn main() {}
