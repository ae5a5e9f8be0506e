use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[select(addd.i32(ra, rb))]
    Add(Binary),
}

fn main() {}
