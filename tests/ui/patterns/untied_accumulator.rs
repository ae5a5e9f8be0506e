use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[select(add.i32(rd, mul(ra, rb)))]
    Add(Binary),
}

fn main() {}
