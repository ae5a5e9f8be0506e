use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[select(add.i32(ra, rb), rb = 0)]
    Add(Binary),
}

fn main() {}
