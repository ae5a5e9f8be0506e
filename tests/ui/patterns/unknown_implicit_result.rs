use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[select(icmp.eq.i32(ra, rb), into = CARY)]
    Add(Binary),
}

fn main() {}
