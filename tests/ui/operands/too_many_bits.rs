use toy::*;

#[operand(Toy, bits = 65)]
pub struct Value(pub u64);

fn main() {}
