use toy::*;

#[isa(Toy)]
#[each(size: B, H, W)]
pub enum Ops {
    #[each(size: B, Q)]
    #[rrr(op = size)]
    Add(Binary),
}

fn main() {}
