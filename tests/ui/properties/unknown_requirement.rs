use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[requires(Vektor)]
    Add(Binary),
}

fn main() {}
