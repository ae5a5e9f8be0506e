use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[select(not.i32(ra))]
    Add(Binary),
}

fn main() {}
