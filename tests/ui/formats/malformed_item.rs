use toy::*;

#[format(Toy)]
#[layout(bits = "op:24 rd-8")]
pub struct mine {}

fn main() {}
