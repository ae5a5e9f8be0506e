use toy::*;

#[format(Toy, bits = "op:28 rd:4")]
#[outputs(rs)]
pub struct mine {}

fn main() {}
