use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    Add(Binary),
    #[rrr(op = 1, rev = "2")]
    Sub(Binary),
}

fn main() {}
