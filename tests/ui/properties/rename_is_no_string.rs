use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[rename(plus)]
    Add(Binary),
}

fn main() {}
