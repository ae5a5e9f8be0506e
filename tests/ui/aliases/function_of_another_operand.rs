use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[alias("flip {rd}, {ra}, {rb}", rb = invert(ra))]
    Add(Binary),
}

fn main() {}
