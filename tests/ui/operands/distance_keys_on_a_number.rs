use toy::*;

#[operand(Toy, bits = 4, from = 2, align = 4, step = 2)]
pub struct Value(pub u8);

fn main() {}
