use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[pseudo]
    #[relax(if true)]
    Add(Binary),
}

fn main() {}
