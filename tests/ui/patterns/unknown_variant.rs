use toy::*;

#[patterns(Toy)]
pub enum Trees {
    #[select(add.i32(ra, rb))]
    Addd,
}

#[isa(Toy)]
#[patterns(Trees)]
pub enum Ops {
    #[rrr(op = 1)]
    Add(Binary),
}

fn main() {}
