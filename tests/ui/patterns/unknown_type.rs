use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[data(int)]
    Add(Binary),
}

fn main() {}
