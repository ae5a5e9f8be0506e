use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[flags(Comutable, Privilged)]
    Add(Binary),
}

fn main() {}
