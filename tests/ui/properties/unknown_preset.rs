use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[preset(rc = 1)]
    Add(Binary),
}

fn main() {}
