use toy::*;

#[operand(Toy, bits = 4, keyword = "shift", always, required)]
pub struct Value(pub u8);

fn main() {}
