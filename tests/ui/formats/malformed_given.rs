use toy::*;

#[format(Toy)]
#[layout(bits = "op:32", given = "carry")]
pub struct mine {}

fn main() {}
