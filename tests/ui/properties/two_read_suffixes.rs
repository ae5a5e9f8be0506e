use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[suffix("_short", "_long")]
    Add(Binary),
}

fn main() {}
