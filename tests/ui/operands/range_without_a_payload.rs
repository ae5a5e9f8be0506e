use toy::*;

#[operand(Toy, bits = 2)]
pub enum Mode {
    #[code(0..=3, "mode{}")]
    Any,
}

fn main() {}
