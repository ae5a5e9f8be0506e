use toy::*;

#[operand(Toy, bits = 4, register = "r")]
#[code(0..=15, "r{}")]
pub struct Value(pub u8);

fn main() {}
