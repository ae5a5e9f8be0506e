use toy::*;

#[operand(Toy, bits = 3, letters = "rwr")]
pub struct Rights(pub u8);

fn main() {}
