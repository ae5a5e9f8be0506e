//! Registers and numbers.

use isa_core::{Cause, Decoding, Encoding, Info, Operand, Parser, Site, Text, operand};

use crate::Rv;

/// An integer register, by its number. It prints with its name in the calling convention.
#[operand(Rv, bits = 5, register = 32, what = "a register")]
#[code(0, "zero")] #[code(1, "ra")] #[code(2, "sp")] #[code(3, "gp")] #[code(4, "tp")]
#[code(5..=7, "t{}", value = 5)] #[code(28..=31, "t{}", first = 3, value = 28)]
#[code(8..=9, "s{}", value = 8)] #[code(18..=27, "s{}", first = 2, value = 18)] #[code(8, "fp")]
#[code(10..=17, "a{}", value = 10)]
#[code(0..=31, "x{}")]
#[rustfmt::skip]
pub struct Reg(pub u8);

/// A signed constant.
#[operand(Rv, signed)]
pub struct Imm(pub i32);

/// An unsigned constant.
#[operand(Rv)]
pub struct Uimm(pub u32);

/// The number of places to shift by.
#[operand(Rv, bits = 5)]
pub struct Shift(pub u8);

/// Any 32 bits, written with or without a sign.
#[operand(Rv, bits = 32, signed, wraps)]
pub struct Word(pub i32);

/// The distance to a branch's target.
#[operand(Rv, signed, relative)]
pub struct Distance(pub i32);

/// The accesses that a fence orders: input, output, reads and writes.
#[operand(Rv, bits = 4, what = "letters from `iorw`")]
#[code(0, "0")] #[code(1, "w")] #[code(2, "r")] #[code(3, "rw")]
#[code(4, "o")] #[code(5, "ow")] #[code(6, "or")] #[code(7, "orw")]
#[code(8, "i")] #[code(9, "iw")] #[code(10, "ir")] #[code(11, "irw")]
#[code(12, "io")] #[code(13, "iow")] #[code(14, "ior")] #[code(15, "iorw")]
#[rustfmt::skip]
pub struct Accesses(pub u8);

/// The 20 upper bits that `c.lui` loads. Its six bits are sign-extended, but it is written without a sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Upper(pub u32);

impl Operand for Upper {
    const INFO: Info = Info::new("Upper", 6);

    fn from_raw(raw: u64) -> Self {
        Upper(raw as u32)
    }

    fn to_raw(self) -> u64 {
        self.0.into()
    }

    fn decode(code: u32, _: &mut Decoding<'_>) -> Option<Self> {
        Some(Upper(if code < 32 { code } else { code | 0xfffe0 }))
    }

    fn encode(self, _: &mut Encoding<'_>) -> Result<u32, Cause> {
        match self.0 {
            0..=31 | 0xfffe0..=0xfffff => Ok(self.0 & 63),
            _ => Err(Cause::Invalid("it must be from 1 to 31, or from 0xfffe0 to 0xfffff")),
        }
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        out.decimal(self.0);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        input.integer_in(0..=0xfffff).map(|value| Upper(value as u32))
    }

    fn constant(self, _: Site<'_>) -> Option<i64> {
        Some(self.0.into())
    }
}
