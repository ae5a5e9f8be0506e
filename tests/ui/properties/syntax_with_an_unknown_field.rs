use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[syntax("{rd}, [{base}]")]
    Add(Binary),
}

fn main() {}
