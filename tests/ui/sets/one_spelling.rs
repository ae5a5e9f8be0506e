use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    Add(Binary),
    #[rrr(op = 2)]
    #[mnemonic("add")]
    Plus(Binary),
}

fn main() {}
