use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[tied(note)]
    Add { rd: Reg, ra: Reg, #[text] note: Clamp },
}

fn main() {}
