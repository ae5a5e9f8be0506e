use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[each(size: B, H)]
    #[rrr(op = size)]
    #[mnemonic("add.{width}")]
    Add(Binary),
}

fn main() {}
