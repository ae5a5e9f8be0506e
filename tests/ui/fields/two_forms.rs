use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    Add { rd: Reg, #[forms] first: Form, #[forms] second: Form },
}

fn main() {}
