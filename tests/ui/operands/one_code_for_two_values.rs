use toy::*;

#[operand(Toy, bits = 2)]
pub enum Mode {
    #[code(0, "up")]
    Up,
    #[code(0, "down", rev = "2")]
    Down,
}

fn main() {}
