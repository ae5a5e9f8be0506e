//! What the cases with semantics run on.

use isa_core::semantics::{Context, Fault, Read, Unit, Write};

use crate::{Toy, operand};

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
