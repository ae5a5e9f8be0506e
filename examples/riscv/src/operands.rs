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
