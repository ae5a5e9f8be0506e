use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr]
    Add(Binary),
}

fn main() {}
