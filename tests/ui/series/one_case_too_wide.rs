use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[each(size: B, H, W = 0x40)]
    #[rrr(op = size)]
    Add(Binary),
}

fn main() {}
