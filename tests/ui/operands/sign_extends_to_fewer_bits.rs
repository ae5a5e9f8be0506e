use toy::*;

#[operand(Toy, bits = 8, sign_extends = 6)]
pub struct Page(pub u32);

fn main() {}
