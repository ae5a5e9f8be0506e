use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[each(size: B = [1, 2], H)]
    #[rrr(op = size[2])]
    Add(Binary),
}

fn main() {}
