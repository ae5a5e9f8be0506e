use toy::machine::*;
use toy::*;

#[isa(Toy)]
#[runs(Core)]
pub enum Ops {
    #[rrr(op = 1)] #[does(rd = ra + rc)]
    Add { rd: X, ra: X, rb: X },
    #[rrr(op = 2)] #[does(rd = ra < rb)]
    Less { rd: X, ra: X, rb: X },
    #[rrr(op = 3)] #[does(rd = ra + CARRY)]
    AddCarry { rd: X, ra: X, rb: X },
}

fn main() {}
