use toy::*;

#[isa(Toy)]
pub enum First {
    #[rrr(op = 1)]
    #[select(add.i32(ra, rb))]
    Add(Binary),
}

#[isa(Toy)]
pub enum Second {
    #[rrr(op = 2)]
    #[select(add.i32(ra, rb))]
    Sum(Binary),
}

#[isa_set(Toy)]
pub enum All {
    First(First),
    Second(Second),
}

fn main() {}
