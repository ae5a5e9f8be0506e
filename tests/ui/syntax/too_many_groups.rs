use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    #[syntax("{rd}{,a}{,b}{,c}{,d}{,e}{,f}{,g}{,h}{,i}")]
    Add(Binary),
}

fn main() {}
