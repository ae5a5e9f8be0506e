use toy::*;

#[patterns(Toy)]
pub enum Trees {
    #[flags(Commutable)]
    Add,
}

#[isa(Toy)]
#[patterns(Trees)]
pub enum Ops {
    #[rrr(op = 1)]
    Add(Binary),
}

fn main() {}
