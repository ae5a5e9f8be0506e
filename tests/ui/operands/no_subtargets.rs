use toy::*;

#[operand(bits = 4)]
pub struct Value(pub u8);

fn main() {}
