use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[syntax("{rd:x}")]
    Add(Binary),
}

fn main() {}
