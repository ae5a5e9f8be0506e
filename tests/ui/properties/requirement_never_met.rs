use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[requires(Wide)]
    Add(Binary),
}

fn main() {}
