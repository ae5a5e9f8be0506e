//! The operands, the layouts, and a shape for each addressing mode. A mode says what `M`, the operand, is.
#![allow(missing_docs, reason = "a mode's one field needs no words of its own")]

use isa_core::{format, operand, shape};

use crate::Cpu;

/// A constant, with or without a sign.
#[operand(Cpu, bits = 8, wraps, hex)]
pub struct Constant(pub u8);

/// An address in the first 256 bytes.
#[operand(Cpu, bits = 8, hex)]
pub struct Byte(pub u8);

/// Any address of data.
#[operand(Cpu, bits = 16, hex)]
pub struct Word(pub u16);

/// Any address of code.
#[operand(Cpu, bits = 16, hex, address)]
pub struct Code(pub u16);

/// An address of code, as its distance from the next instruction.
#[operand(Cpu, bits = 8, signed, relative, address, from = 2)]
pub struct Near(pub i8);

/// An opcode alone.
#[format(Cpu, bits = "op:8")]
pub struct implied {}

/// An opcode and a byte.
#[format(Cpu, bits = "op:8 | address/value:8")]
pub struct byte {}

/// An opcode and two bytes, the low one first.
#[format(Cpu, bits = "op:8 | address:16")]
pub struct word {}

/// The operand is A.
#[shape(Cpu)]
#[syntax("{?a}")] #[alias("{} a", print)] #[uses(A)] #[defs(A)]
#[place(M = A)]
#[rustfmt::skip]
pub struct Accumulator {}

/// The operand is a constant.
#[shape(Cpu)]
#[syntax("#{value}")]
#[place(M = value)]
#[rustfmt::skip]
pub struct Immediate { pub value: Constant }

/// The operand is in the first 256 bytes.
#[shape(Cpu)]
#[place(M = Cell::zero_page(address))]
#[rustfmt::skip]
pub struct ZeroPage { pub address: Byte }

/// The same, with X added to the address.
#[shape(Cpu)]
#[syntax("{address},x")] #[uses(X)]
#[place(M = Cell::zero_page(address + X))]
#[rustfmt::skip]
pub struct ZeroPageX { pub address: Byte }

/// The same, with Y added to the address.
#[shape(Cpu)]
#[syntax("{address},y")] #[uses(Y)]
#[place(M = Cell::zero_page(address + Y))]
#[rustfmt::skip]
pub struct ZeroPageY { pub address: Byte }

/// The operand is anywhere. `a:` asks for this mode where a shorter one would do.
#[shape(Cpu)]
#[alias("{} a:{address}", print, check(address < 0x100))] #[alias("{} a:{address}")]
#[place(M = Cell(address))]
#[rustfmt::skip]
pub struct Absolute { pub address: Word }

/// The same, with X added to the address.
#[shape(Cpu)]
#[syntax("{address},x")] #[uses(X)]
#[alias("{} a:{address},x", print, check(address < 0x100))] #[alias("{} a:{address},x")]
#[place(M = Cell::indexed(address, X))]
#[rustfmt::skip]
pub struct AbsoluteX { pub address: Word }

/// The same, with Y added to the address.
#[shape(Cpu)]
#[syntax("{address},y")] #[uses(Y)]
#[alias("{} a:{address},y", print, check(address < 0x100))] #[alias("{} a:{address},y")]
#[place(M = Cell::indexed(address, Y))]
#[rustfmt::skip]
pub struct AbsoluteY { pub address: Word }

/// The operand's address is in a table of pointers, which X indexes.
#[shape(Cpu)]
#[syntax("({address},x)")] #[uses(X)]
#[place(M = Cell(pointer(self.memory, address + X)?))]
#[rustfmt::skip]
pub struct IndirectX { pub address: Byte }

/// The operand's address is a pointer plus Y.
#[shape(Cpu)]
#[syntax("({address}),y")] #[uses(Y)]
#[place(M = Cell::indexed(pointer(self.memory, address)?, Y))]
#[rustfmt::skip]
pub struct IndirectY { pub address: Byte }
