use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[syntax("{rd+1}, {rd}")]
    Add(Binary),
}

fn main() {}
