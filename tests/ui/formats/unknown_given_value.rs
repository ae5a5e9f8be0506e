use toy::*;

#[format(Toy)]
#[layout(bits = "00 op:30", given = "size=0")]
#[layout(bits = "01 op:30", given = "size=1")]
pub struct sized {}

#[isa(Toy)]
pub enum Ops {
    #[sized(op = 1, size = 2)]
    Clear,
}

fn main() {}
