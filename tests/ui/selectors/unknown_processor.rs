use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1, rev = "toy22")]
    Add(Binary),
}

fn main() {}
