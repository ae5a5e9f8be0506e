use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[each(size)]
    #[rrr(op = size)]
    Add(Binary),
}

fn main() {}
