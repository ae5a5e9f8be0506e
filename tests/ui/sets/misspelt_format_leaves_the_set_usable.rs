use isa_core::{InstructionSet, Typed};
use toy::*;

#[isa(Toy)]
pub enum Ops {
    #[rrrr(op = 1)]
    Add(Binary),
}

#[isa_set(Toy)]
pub enum All {
    Ops(Ops),
}

fn main() {
    let add = Ops::Add(Binary { rd: Reg(1), ra: Reg(2), rb: Reg(3) });
    assert_eq!(All::parse(Toy::Toy1, "add r1, r2, r3").unwrap(), add.into());
    add.encode(Toy::Toy1).unwrap();
}
