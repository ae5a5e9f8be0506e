use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[pseudo(rev = "2")]
    Add(Binary),
}

fn main() {}
