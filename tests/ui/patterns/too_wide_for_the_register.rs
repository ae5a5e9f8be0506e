use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[select(add.i64(ra, rb))]
    Add(Binary),
}

fn main() {}
