use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[mnemonic("Add it")]
    Add(Binary),
}

fn main() {}
