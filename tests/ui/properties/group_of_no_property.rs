use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[group("fast", flag(MayLoad))]
    Add(Binary),
}

fn main() {}
