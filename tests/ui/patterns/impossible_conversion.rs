use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[select(sext.i16.i32(ra), rb = ra)]
    Add(Binary),
}

fn main() {}
