use toy::*;

#[operand(Toy, bits = 4)]
#[code(0..16, "r{}")]
pub struct Value(pub u8);

fn main() {}
