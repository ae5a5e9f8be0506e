use toy::*;

#[format(Toy, bits = "op:64")]
pub struct mine {}

#[isa(Toy)]
pub enum Ops {
    #[mine(op = 1 << 40)]
    Stop,
}

fn main() {}
