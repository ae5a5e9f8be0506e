use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[line("{?{}} {rd}")]
    Add(Binary),
}

fn main() {}
