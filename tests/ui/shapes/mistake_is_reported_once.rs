use toy::*;

#[shape(Toy)]
#[flags(Comutable)]
pub struct Unary {
    pub rd: Reg,
    pub ra: Reg,
}

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    Neg(Unary),
    #[rrr(op = 2)]
    Not(Unary),
}

fn main() {}
