use toy::*;

#[format(Toy, bits = "op:8 rd:4")]
pub struct narrow {}

fn main() {}
