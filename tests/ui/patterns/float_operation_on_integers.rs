use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[select(fadd.i32(ra, rb))]
    Add(Binary),
}

fn main() {}
