use toy::*;

#[operand(Toy, bits = 2, values = [1, 2], scale = 2)]
pub struct Value(pub u8);

fn main() {}
