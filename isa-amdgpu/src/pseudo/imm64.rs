//! The constant that only a pseudo can hold.

use isa_core::{Cause, Info, Operand, Parser, Site, Text};

/// Any 64 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Imm64(pub i64);

impl Operand for Imm64 {
    const INFO: Info = Info::new("Imm64", 64);

    fn from_raw(raw: u64) -> Self {
        Imm64(raw.cast_signed())
    }

    fn to_raw(self) -> u64 {
        self.0.cast_unsigned()
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        out.hex(self.0);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        input.real().map_or_else(|| input.integer(), |real| Ok(real.to_bits().cast_signed())).map(Imm64)
    }

    fn constant(self, _: Site<'_>) -> Option<i64> {
        Some(self.0)
    }
}
