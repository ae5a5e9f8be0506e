use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[syntax("{,{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}{rd}}")]
    Add(Binary),
}

fn main() {}
