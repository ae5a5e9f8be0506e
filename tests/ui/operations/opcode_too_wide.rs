use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 0x40)]
    Add(Binary),
}

fn main() {}
