use toy::*;

#[format(Toy)]
#[layout(bits = "11 op:6 _:12 rd:4 ra:4 rb:4")]
#[tied(rx)]
pub struct updating {}

#[format(Toy)]
#[layout(bits = "11 op:6 _:12 rd:4 ra:4 rb:4")]
#[check(rd != ry)]
pub struct distinct {}

fn main() {}
