use toy::*;

#[operand(Toy, bits = 4, modifier)]
pub struct Value(pub u8);

fn main() {}
