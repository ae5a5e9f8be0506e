use toy::*;

#[format(Toy)]
#[layout(bits = "op:32 | a:32 | b:32 | c:32 | d:32")]
pub struct mine {}

fn main() {}
