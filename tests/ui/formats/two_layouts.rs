use toy::*;

#[format(Toy)]
#[layout(bits = "0 op:31")]
#[layout(bits = "1 op:31", rev = "2")]
pub struct mine {}

fn main() {}
