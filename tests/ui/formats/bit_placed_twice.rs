use toy::*;

#[format(Toy)]
#[layout(bits = "op:24 imm[3:0] imm[6:3]")]
pub struct mine {}

fn main() {}
