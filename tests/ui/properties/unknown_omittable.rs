use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[omittable(carry)]
    Add(Binary),
}

fn main() {}
