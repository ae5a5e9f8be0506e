use toy::*;

#[isa(Toy)]
#[group(flags(MayLoad))]
pub enum Ops {
    #[rrr(op = 1)]
    Add(Binary),
}

fn main() {}
