use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1, rev = "1 & Vector")]
    Add(Binary),
}

fn main() {}
