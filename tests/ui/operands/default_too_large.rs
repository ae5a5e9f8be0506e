use toy::*;

#[operand(Toy, bits = 4, keyword = "shift", default = 16)]
pub struct Value(pub u8);

fn main() {}
