use toy::*;

#[operand(Toy, values = [1, 2])]
pub struct Value(pub u8);

fn main() {}
