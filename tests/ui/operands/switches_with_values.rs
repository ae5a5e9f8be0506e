use toy::*;

#[operand(Toy, bits = 4, signed = 1, wraps = 1, hex = 1, relative = 1)]
pub struct Value(pub i8);

fn main() {}
