use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[each(size: B, H, W)] #[twin(size)]
    #[rrr(op = size)]
    Add(Binary),
}

fn main() {}
