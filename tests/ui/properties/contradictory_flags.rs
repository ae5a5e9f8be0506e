use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[flags(MayStore, Rematerializable)]
    Add(Binary),
}

fn main() {}
