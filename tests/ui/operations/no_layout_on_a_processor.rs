use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[long(op = 1, rev = "1")]
    Add(Binary),
}

fn main() {}
