use toy::*;

#[operand(Toy, bits = 4, keyword = offset)]
pub struct Value(pub u8);

fn main() {}
