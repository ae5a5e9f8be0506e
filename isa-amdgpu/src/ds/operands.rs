//! The operands that only LDS has.

use isa_core::{Cause, Info, Operand, Parser, Register, Role, Site, Style, Text, operand};

pub use super::swizzle::Swizzle;
use crate::Gfx;
use crate::operand::data::B32;
use crate::operand::{SReg, Scalar};

/// Bytes that are added to the address.
#[operand(Gfx, bits = 16, keyword = "offset")]
pub struct DsOffset(pub u16);

/// Where the first of two accesses is, in elements from the address; in blocks of 64 with `st64`.
#[operand(Gfx, bits = 8, keyword = "offset0")]
pub struct Offset0(pub u8);

/// Where the second of two accesses is, in the same units.
#[operand(Gfx, bits = 8, keyword = "offset1")]
pub struct Offset1(pub u8);

/// Whether the access goes to GDS, in the range that M0 gives.
///
/// It is written `gds`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Gds(pub bool);

impl Operand for Gds {
    const INFO: Info = Info::new("Gds", 1).style(Style::Optional).plain();

    fn from_raw(raw: u64) -> Self {
        Gds(raw != 0)
    }

    fn to_raw(self) -> u64 {
        self.0.into()
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        out.push(if self.0 { "gds" } else { "nogds" });
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        let found = [("gds", true), ("nogds", false)].into_iter().find(|(word, _)| input.eat_word(word));
        found.map(|(_, on)| Gds(on)).ok_or(Cause::Expected("gds"))
    }

    fn registers(self, site: Site<'_>, each: &mut dyn FnMut(Register, Role)) {
        if self.0 {
            SReg::<B32>::from(Scalar::M0).registers(site, each);
        }
    }
}
