use toy::*;

#[format(Toy)]
#[layout(bits = "control:32", escape = "ra")]
pub struct mine {}

fn main() {}
