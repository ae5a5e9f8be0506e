use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[pseudo]
    Many {
        a: Reg, b: Reg, c: Reg, d: Reg, e: Reg, f: Reg, g: Reg, h: Reg, i: Reg,
        j: Reg, k: Reg, l: Reg, m: Reg, n: Reg, o: Reg, p: Reg, q: Reg,
    },
}

fn main() {}
