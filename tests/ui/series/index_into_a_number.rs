use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[each(size: B = 1, H)]
    #[rrr(op = size[0])]
    Add(Binary),
}

fn main() {}
