use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1, rev = "3")]
    Add(Binary),
}

fn main() {}
