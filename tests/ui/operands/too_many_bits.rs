use toy::*;

#[operand(Toy, bits = 33)]
pub struct Value(pub u64);

fn main() {}
