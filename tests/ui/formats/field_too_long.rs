use toy::*;

#[format(Toy, bits = "op:31 value:65")]
pub struct mine {}

fn main() {}
