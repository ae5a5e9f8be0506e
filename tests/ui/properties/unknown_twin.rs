use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[twin(Sub)]
    Add(Binary),
}

fn main() {}
