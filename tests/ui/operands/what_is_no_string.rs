use toy::*;

#[operand(Toy, bits = 4, what = 4)]
#[code(0..=15, "r{}")]
pub struct Value(pub u8);

fn main() {}
