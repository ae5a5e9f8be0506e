use toy::*;

#[operand(Toy, bits = 2, touches = others)]
#[code(0..=3, "c{}")]
pub struct Control(pub u8);

fn main() {}
