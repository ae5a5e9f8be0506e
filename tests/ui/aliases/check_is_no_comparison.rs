use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[alias("move {rd}, {ra}", rb = 0, check(rd + 1))]
    Add(Binary),
}

fn main() {}
