use toy::*;

#[format(Toy)]
#[layout(rev = "1")]
pub struct mine {}

fn main() {}
