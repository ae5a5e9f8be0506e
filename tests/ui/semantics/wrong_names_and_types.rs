use isa_core::semantics::{Context, Fault, Read, Unit, Write};
use toy::*;

pub struct Core;
impl Unit for Core {}

#[operand(Toy, bits = 4, register = 32)]
#[code(0..=15, "x{}")]
pub struct X(pub u8);

impl Read<Core> for X {
    type Value = u32;
    fn read(&self, _: &mut Context<'_, Core>) -> Result<u32, Fault> {
        Ok(0)
    }
}

impl Write<Core> for X {
    fn write(&self, _: &mut Context<'_, Core>, _: u32) -> Result<(), Fault> {
        Ok(())
    }
}

#[isa(Toy)]
#[runs(Core)]
pub enum Ops {
    #[rrr(op = 1)] #[does(rd = ra + rc)]
    Add { rd: X, ra: X, rb: X },
    #[rrr(op = 2)] #[does(rd = ra < rb)]
    Less { rd: X, ra: X, rb: X },
    #[rrr(op = 3)] #[does(rd = ra + CARRY)]
    AddCarry { rd: X, ra: X, rb: X },
}

fn main() {}
