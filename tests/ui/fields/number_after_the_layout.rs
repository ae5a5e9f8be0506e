use toy::*;

#[format(Toy, bits = "op:32", then = extra)]
pub struct mine {}

#[isa(Toy)]
pub enum Ops {
    #[mine(op = 1)]
    Load { extra: Byte },
}

fn main() {}
