//! The operands that stand for places in memory.

use isa_core::{Cause, Decoding, Encoding, Info, Operand, Parser, Site, Text, operand};

use crate::Mips;

/// What a load or store adds to its base, in bytes. It has 16 bits, or 9 or 11 in some encodings of release 6.
#[operand(Mips, signed)]
pub struct Offset(pub i16);

/// A branch's distance in bytes from its own address, so that 4 leads to the next instruction.
#[operand(Mips, signed, scale = 4, bias = 4, relative)]
pub struct Displacement(pub i32);

/// The low 28 bits of the address that a jump leads to. The others are those of its delay slot's address.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct JumpTarget(pub u32);

impl JumpTarget {
    const MASK: u64 = (1 << 28) - 1;

    fn new(offset: i64) -> Result<Self, Cause> {
        aligned(offset, 0, 1 << 28, 4).map(|offset| JumpTarget(offset as u32))
    }

    fn region(address: u64) -> u64 {
        address.wrapping_add(4) & !Self::MASK
    }
}

impl Operand for JumpTarget {
    const INFO: Info = Info::new("JumpTarget", 26);

    fn from_raw(raw: u64) -> Self {
        JumpTarget(raw as u32)
    }

    fn to_raw(self) -> u64 {
        self.0.into()
    }

    fn decode(code: u32, _cx: &mut Decoding<'_>) -> Option<Self> {
        Some(JumpTarget(code << 2))
    }

    fn encode(self, _cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        Self::new(self.0.into()).map(|target| target.0 >> 2)
    }

    fn print(self, out: &mut Text, _site: Site<'_>) {
        out.decimal(self.0);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        Self::new(input.deferrable()?.unwrap_or(0))
    }

    fn constant(self, _site: Site<'_>) -> Option<i64> {
        Some(self.0.into())
    }

    fn branch_target(self, address: u64) -> Option<u64> {
        Some(Self::region(address) | u64::from(self.0))
    }

    fn resolve(self, value: i64, address: u64, _site: Site<'_>) -> Result<Self, Cause> {
        match value.cast_unsigned() ^ Self::region(address) {
            offset @ ..=Self::MASK => Self::new(offset.cast_signed()),
            _ => Err(Cause::Invalid("a jump cannot leave the 256 MiB that hold its delay slot")),
        }
    }
}

/// The distance in bytes, up to 1 MiB either way, to data that is aligned to `SIZE`. It counts from the
/// instruction's address, rounded down to a multiple of `SIZE`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PcOffset<const SIZE: u32>(pub i32);

impl<const SIZE: u32> PcOffset<SIZE> {
    const BITS: u32 = 21 - SIZE.ilog2();

    fn new(distance: i64) -> Result<Self, Cause> {
        aligned(distance, -(1 << 20), 1 << 20, SIZE).map(|distance| PcOffset(distance as i32))
    }
}

impl<const SIZE: u32> Operand for PcOffset<SIZE> {
    const INFO: Info = Info::new("PcOffset", Self::BITS as u8).relative();

    fn from_raw(raw: u64) -> Self {
        PcOffset(raw as i32)
    }

    fn to_raw(self) -> u64 {
        i64::from(self.0).cast_unsigned()
    }

    fn decode(code: u32, _cx: &mut Decoding<'_>) -> Option<Self> {
        Some(PcOffset((code << (32 - Self::BITS)).cast_signed() >> 11))
    }

    fn encode(self, _cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        Self::new(self.0.into()).map(|offset| offset.0.cast_unsigned() << 11 >> (32 - Self::BITS))
    }

    fn print(self, out: &mut Text, _site: Site<'_>) {
        out.decimal(self.0);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        Self::new(input.deferrable()?.unwrap_or(0))
    }

    fn constant(self, _site: Site<'_>) -> Option<i64> {
        Some(self.0.into())
    }

    fn resolve(self, value: i64, address: u64, _site: Site<'_>) -> Result<Self, Cause> {
        Self::new(value.wrapping_sub_unsigned(address - address % u64::from(SIZE)))
    }
}

/// Accepts a multiple of `step` from `min` up to, and not including, `end`.
fn aligned(value: i64, min: i64, end: i64, step: u32) -> Result<i64, Cause> {
    if !(min..end).contains(&value) {
        Err(Cause::OutOfRange { min, max: end - i64::from(step) })
    } else if value % i64::from(step) != 0 {
        Err(Cause::Misaligned(step))
    } else {
        Ok(value)
    }
}
