use toy::*;

#[format(Toy)]
#[layout(bits = "op:32", than = literal)]
pub struct mine {}

fn main() {}
