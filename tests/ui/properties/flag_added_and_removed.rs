use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[flags(Add, !Add)]
    Add(Binary),
}

fn main() {}
