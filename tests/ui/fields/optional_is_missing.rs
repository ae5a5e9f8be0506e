use toy::*;

#[format(Toy)]
#[layout(bits = "op:28 rd:4", rev = "1")]
#[layout(bits = "op:20 rd:4 ra:4 rb:4", rev = "2")]
pub struct mine {}

#[isa(Toy)]
pub enum Ops {
    #[mine(op = 1)]
    Add { rd: Reg, ra: Reg, #[optional] rb: Reg },
}

fn main() {}
