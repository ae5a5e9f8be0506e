use toy::machine::*;
use toy::*;

#[isa(Toy)]
#[runs(Core)]
pub enum Ops {
    #[rrr(op = 1)] #[place(MEM = ra + rb)] #[does(rd = MEM)]
    Load { rd: X, ra: X, rb: X },
}

fn main() {}
