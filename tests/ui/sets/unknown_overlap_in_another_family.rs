use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[overlaps(More::Subtract)]
    Add(Binary),
}

#[isa(Toy)]
pub enum More {
    #[rrr(op = 2)]
    Sub(Binary),
}

#[isa_set(Toy)]
pub enum All {
    Ops(Ops),
    More(More),
}

fn main() {}
