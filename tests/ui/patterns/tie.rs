use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[select(and.i32(ra, not(rb)))]
    AndNot(Binary),
    #[rrr(op = 2)]
    #[select(and.i32(not(ra), rb))]
    NotAnd(Binary),
}

fn main() {}
