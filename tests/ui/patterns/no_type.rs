use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[select(add(ra, rb))]
    Add(Binary),
}

fn main() {}
