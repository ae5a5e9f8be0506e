use toy::*;

#[operand(Toy, bits = 1, values = [1, 2, 4])]
pub struct Value(pub u8);

fn main() {}
