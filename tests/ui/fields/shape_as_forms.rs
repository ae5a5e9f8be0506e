use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    Add { rd: Reg, #[forms] form: Binary },
}

fn main() {}
