use toy::*;

#[isa(Toy)]
#[patterns(Binary)]
pub enum Ops {
    #[rrr(op = 1)]
    Add(Binary),
}

fn main() {}
