use toy::*;

#[format(Toy)]
#[layout(bits = "op:32")]
pub struct mine;

fn main() {}
