use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1, rev = "Vektor")]
    Add(Binary),
}

fn main() {}
