use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[mnemonic("add.{rd}")]
    #[rename("sum.{ra}")]
    Add(Binary),
}

fn main() {}
