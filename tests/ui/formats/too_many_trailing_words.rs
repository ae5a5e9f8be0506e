use toy::*;

#[format(Toy)]
#[layout(bits = "op:32", then = [extra; 5])]
pub struct mine {}

fn main() {}
