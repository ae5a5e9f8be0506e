use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[outputs(result)]
    Add(Binary),
}

fn main() {}
