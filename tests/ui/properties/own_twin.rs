use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[twin(Add)]
    Add(Binary),
}

fn main() {}
