use toy::*;

#[format(Toy)]
#[layout(bits = "op:24 imm[3:0] imm[8:5]")]
pub struct mine {}

fn main() {}
