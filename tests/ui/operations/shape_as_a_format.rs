use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[Binary(op = 1)]
    Add(Binary),
}

fn main() {}
