use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[pseudo]
    #[expand("add r0, r1, r2")]
    Add(Binary),
}

fn main() {}
