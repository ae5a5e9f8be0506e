use toy::*;

#[operand(Toy, bits = 4, keyword = "shift", default = "none")]
pub struct Value(pub u8);

fn main() {}
