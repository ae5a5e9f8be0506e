use toy::*;

#[format(Toy)]
#[layout(bits = "op:28 =rd:4")]
pub struct mine {}

fn main() {}
