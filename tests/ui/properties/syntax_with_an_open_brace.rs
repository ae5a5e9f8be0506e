use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[syntax("{rd}, {ra")]
    Add(Binary),
}

fn main() {}
