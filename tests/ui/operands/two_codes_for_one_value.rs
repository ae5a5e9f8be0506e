use toy::*;

#[operand(Toy, bits = 2)]
pub enum Mode {
    #[code(0, "up")]
    #[code(1, "up", rev = "2")]
    Up,
}

fn main() {}
