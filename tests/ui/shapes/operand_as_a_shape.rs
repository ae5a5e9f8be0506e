use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    Add(Reg),
}

fn main() {}
