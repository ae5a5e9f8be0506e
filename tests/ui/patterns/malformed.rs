use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[select(add.i32(ra, rb * 2))]
    Add(Binary),
}

fn main() {}
