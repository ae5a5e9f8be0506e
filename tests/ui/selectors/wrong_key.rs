use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1, gfx = "1")]
    Add(Binary),
}

fn main() {}
