use toy::*;

pub fn unaffected(operands: Binary) -> [Ops; 2] {
    [Ops::Add(operands), Ops::Or(operands)]
}

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 0x40)]
    Add(Binary),
    #[rrr(op = 2, rev = "3")]
    Sub(Binary),
    #[rrr(op = 3)]
    #[flags(Comutable)]
    And(Binary),
    #[rrr(op = 4)]
    Or(Binary),
}

fn main() {}
