use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[psuedo]
    Add(Binary),
}

fn main() {}
