use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1, rev = "1,,2")]
    Add(Binary),
}

fn main() {}
