use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[line("{rd} = {ra} + {rb}")]
    Add(Binary),
    #[rrr(op = 2)]
    #[line("{rd} = {ra} + {rb}")]
    Sum(Binary),
}

fn main() {}
