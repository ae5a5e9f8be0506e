use toy::*;

pub const ADD: u32 = 1;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = ADD)]
    Add(Binary),
}

fn main() {}
