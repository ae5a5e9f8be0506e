use toy::*;

#[format(Toy)]
pub struct mine {}

fn main() {}
