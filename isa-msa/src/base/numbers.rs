//! The constants of the base.

use isa_core::operand;

use crate::Mips;

/// A number from 0 to 31.
#[operand(Mips, bits = 5)]
pub struct Uimm5(pub u8);

/// A number from -32768 to 32767.
#[operand(Mips, bits = 16, signed)]
pub struct Simm16(pub i16);

/// A number from 0 to 65535.
#[operand(Mips, bits = 16)]
pub struct Uimm16(pub u16);

/// Sixteen bits, which print unsigned and may be written with a sign.
#[operand(Mips, bits = 16, wraps)]
pub struct Bits16(pub u16);

/// A shift count from 1 to 4.
#[operand(Mips, bits = 2, bias = 1)]
pub struct Scale(pub u8);

/// A number of bytes, less than the operation's width.
#[operand(Mips)]
pub struct ByteCount(pub u8);

/// Picks one of the eight registers that share a number.
#[operand(Mips, bits = 3)]
pub struct Select(pub u8);

/// A number for an exception's handler, of 10, 16 or 20 bits.
#[operand(Mips)]
pub struct Code(pub u32);
