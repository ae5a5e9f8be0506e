use toy::*;

#[format(Toy)]
#[layout(bits = "01 op:30 rd:4")]
pub struct mine {}

fn main() {}
