use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    Add(Binary),
    #[pseudo]
    #[expand(Ops::Add(Binary { rd, ra: source, rb: rd }))]
    Double { rd: Reg },
}

fn main() {}
