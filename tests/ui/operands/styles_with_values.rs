use toy::*;

#[operand(Toy, bits = 2, modifier = 1, always = 1, required = 1)]
#[code(0..=3, "mode{}")]
pub struct Value(pub u8);

fn main() {}
