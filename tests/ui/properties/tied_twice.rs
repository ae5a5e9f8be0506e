use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[tied(rd, rd)]
    Add(Binary),
}

fn main() {}
