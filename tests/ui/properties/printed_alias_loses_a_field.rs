use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[alias("move {rd}, {ra}", print)]
    Add(Binary),
}

fn main() {}
