use toy::*;

pub fn negate(register: Reg) -> Option<Reg> {
    Some(register)
}

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[alias("sub {rd}, {ra}, {rb}", rb = negate(rb), print)]
    Add(Binary),
}

fn main() {}
