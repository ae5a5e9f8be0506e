use toy::*;

#[operand(Toy, off = "nofast")]
pub struct Value(pub bool);

fn main() {}
