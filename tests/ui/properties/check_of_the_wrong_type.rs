use toy::*;

pub fn is_sound(_: &Untyped) -> u32 {
    0
}

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[check(is_sound)]
    Add(Binary),
}

fn main() {}
