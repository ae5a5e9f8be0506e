use toy::*;

#[operand(Toy, list = Reg)]
pub struct Value(pub u8);

fn main() {}
