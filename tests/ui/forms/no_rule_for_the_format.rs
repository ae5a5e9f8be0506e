use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rri(op = 1)]
    Load { rd: Reg, imm: Byte, #[forms] form: Form },
}

fn main() {}
