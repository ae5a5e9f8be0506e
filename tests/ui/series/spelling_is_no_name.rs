use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[each(size: B as 8)]
    #[rrr(op = 1)]
    Add(Binary),
}

fn main() {}
