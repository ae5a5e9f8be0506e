use toy::machine::*;
use toy::*;

#[isa(Toy)]
#[runs(Core)]
pub enum Ops {
    #[rrr(op = 1)] #[does(rb: i32, rd = ra)]
    Copy { rd: X, ra: X, rb: X },
}

fn main() {}
