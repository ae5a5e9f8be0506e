use toy::*;

#[operand(Toy, bits = 2)]
pub enum Mode {
    #[code(0, "up")]
    Up,
    Down,
}

fn main() {}
