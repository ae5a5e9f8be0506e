use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[each(size: B, H)]
    #[rrr(op = 1)]
    Add(Binary),
}

fn main() {}
