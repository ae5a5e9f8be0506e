use toy::*;

#[operand(Toy, bits = 4)]
pub struct Value {
    pub number: u8,
}

fn main() {}
