use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[expand(Ops::Add(Binary { rd, ra, rb }))]
    Add(Binary),
}

fn main() {}
