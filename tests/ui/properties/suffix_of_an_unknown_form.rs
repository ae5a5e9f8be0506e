use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[suffix(Lung = "_l")]
    Add { rd: Reg, ra: Reg, rb: Reg, #[forms] form: Form },
}

fn main() {}
