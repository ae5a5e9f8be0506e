use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[syntax("{rd}, {}")]
    Add(Binary),
}

fn main() {}
