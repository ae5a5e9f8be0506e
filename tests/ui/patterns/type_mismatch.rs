use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[select(add.i32(ra, mul.i16(rb, rb)))]
    Add(Binary),
}

fn main() {}
