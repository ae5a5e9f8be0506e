use toy::*;

#[operand(Toy, bits = 4)]
#[code(0..=8, "l{}")]
pub struct Low(pub u8);

#[operand(Toy, bits = 4)]
#[code(8..=15, "h{}")]
pub struct High(pub u8);

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    Down { rd: Reg, ra: Reg, rb: Low },
    #[rrr(op = 1)]
    Up { rd: Reg, ra: Reg, rb: High },
}

fn main() {}
