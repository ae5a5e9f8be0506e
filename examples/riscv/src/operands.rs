//! Registers and numbers.

use isa_core::operand;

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
#[operand(Rv, bits = 4, letters = "iorw", what = "letters from `iorw`")]
#[code(0, "0")]
pub struct Accesses(pub u8);

/// The 20 upper bits that `c.lui` loads.
#[operand(Rv, bits = 6, sign_extends = 20)]
pub struct Upper(pub u32);

/// The distance to any address, which the text gives.
#[operand(Rv, bits = 32, signed, wraps, relative, address)]
pub struct Far(pub i32);

/// The register that always reads as zero.
pub const ZERO: Reg = Reg(0);
/// The return address.
pub const RA: Reg = Reg(1);

impl Distance {
    /// The distance to the same place from so many bytes further on.
    pub(crate) fn after(self, bytes: i32) -> Self {
        Distance(self.0.saturating_sub(bytes))
    }
}

impl Far {
    pub(crate) fn high(self) -> Uimm {
        Uimm(high(self.0.into()) as u32)
    }

    pub(crate) fn low(self) -> Imm {
        Imm(low(self.0.into()) as i32)
    }
}

/// The upper 20 bits of a word. They make up for a negative lower part.
pub(crate) fn high(value: i64) -> i64 {
    (value.wrapping_add(0x800) >> 12) & 0xfffff
}

/// The lower 12 bits, with their sign.
pub(crate) fn low(value: i64) -> i64 {
    (value << 52) >> 52
}
