use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[rrr(op = 2, rev = "2")]
    Add(Binary),
}

fn main() {}
