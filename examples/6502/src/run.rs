//! The state that the operations' `#[does]` run on.

use core::fmt;

use isa_core::Target;
use isa_core::semantics::{self, Context, Fault, Memory, Platform, Read, Start, Step, Unit, Write};

use crate::modes::{Byte, Code, Constant, Near, Word};
use crate::{Cpu, Instruction};

/// The registers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Registers {
    /// The accumulator.
    pub a: u8,
    /// An index.
    pub x: u8,
    /// The other index.
    pub y: u8,
    /// The stack pointer, into the second page.
    pub s: u8,
    /// The flags.
    pub p: u8,
    /// The address of the instruction that runs next.
    pub pc: u16,
}

const STACK: u16 = 0x100;
const RESET_VECTOR: u16 = 0xfffc;
const INTERRUPT_VECTOR: u16 = 0xfffe;
/// The two bits that are set in the flags on the stack, and that the register lacks.
const PUSHED_ONLY: u8 = 0x30;

impl semantics::Cpu for Registers {
    type Instruction = Instruction;

    const PLATFORM: Platform = Platform::Bare { size: 1 << 16, console: 0xfff0, exit: 0xfff1 };

    fn start(_: Target<Cpu>, start: Start, memory: &mut dyn Memory) -> Self {
        let reset = pointer(memory, RESET_VECTOR).ok().filter(|&address| address != 0);
        Registers { s: 0xfd, p: 0x04, pc: reset.unwrap_or(start.entry as u16), ..Registers::default() }
    }

    fn target(&self) -> Target<Cpu> {
        Cpu::Mos6502.into()
    }

    fn pc(&self) -> u64 {
        self.pc.into()
    }

    fn execute(&mut self, step: &Step<Self>, memory: &mut dyn Memory) -> Result<(), Fault> {
        let own = self.pc;
        self.pc = own.wrapping_add(step.size() as u16);
        step.run(self, memory).inspect_err(|_| self.pc = own)
    }

    fn registers(&self, each: &mut dyn FnMut(fmt::Arguments<'_>, u128)) {
        for (name, value) in [("A", self.a), ("X", self.x), ("Y", self.y), ("S", self.s), ("P", self.p)] {
            each(format_args!("{name}"), value.into());
        }
    }
}

impl Unit for Registers {}

type Running<'a> = Context<'a, Registers>;

/// Defines a place by how it is read and written.
macro_rules! places {
    ($($(#[$doc:meta])* $name:ident: $type:ty = |$it:ident, $value:ident| $read:expr, $write:expr;)*) => {$(
        $(#[$doc])*
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        pub struct $name;

        impl Read<Registers> for $name {
            type Value = $type;

            fn read(&self, $it: &mut Running<'_>) -> Result<$type, Fault> {
                Ok($read)
            }
        }

        impl Write<Registers> for $name {
            fn write(&self, $it: &mut Running<'_>, $value: $type) -> Result<(), Fault> {
                $write;
                Ok(())
            }
        }
    )*};
}

places! {
    /// The accumulator.
    A: u8 = |it, value| it.a, it.a = value;
    /// An index.
    X: u8 = |it, value| it.x, it.x = value;
    /// The other index.
    Y: u8 = |it, value| it.y, it.y = value;
    /// The stack pointer.
    S: u8 = |it, value| it.s, it.s = value;
    /// All flags, as the stack holds them.
    P: u8 = |it, value| it.p | PUSHED_ONLY, it.p = value & !PUSHED_ONLY;
    /// The address of the instruction that follows.
    PC: u16 = |it, value| it.pc, it.pc = value;
    /// The carry.
    C: bool = |it, value| it.flag(0), it.set_flag(0, value);
    /// Whether the result was zero.
    Z: bool = |it, value| it.flag(1), it.set_flag(1, value);
    /// Whether interrupts are kept out.
    I: bool = |it, value| it.flag(2), it.set_flag(2, value);
    /// Whether arithmetic is decimal.
    D: bool = |it, value| it.flag(3), it.set_flag(3, value);
    /// Whether the signed result overflowed.
    V: bool = |it, value| it.flag(6), it.set_flag(6, value);
    /// Whether the result was negative.
    N: bool = |it, value| it.flag(7), it.set_flag(7, value);
    /// The top of the stack: a write pushes, and a read pulls.
    TOP: u8 = |it, value| pull(it)?, push(it, value)?;
    /// The same for an address, whose high byte is pushed first.
    TOP_ADDRESS: u16 = |it, value| u16::from_le_bytes([pull(it)?, pull(it)?]), push_address(it, value)?;
}

impl Registers {
    fn flag(&self, bit: u8) -> bool {
        self.p >> bit & 1 != 0
    }

    fn set_flag(&mut self, bit: u8, value: bool) {
        self.p = self.p & !(1 << bit) | u8::from(value) << bit;
    }
}

fn push(cx: &mut Running<'_>, value: u8) -> Result<(), Fault> {
    Cell(STACK + u16::from(cx.s)).write(cx, value)?;
    cx.s = cx.s.wrapping_sub(1);
    Ok(())
}

fn push_address(cx: &mut Running<'_>, address: u16) -> Result<(), Fault> {
    address.to_be_bytes().into_iter().try_for_each(|byte| push(cx, byte))
}

fn pull(cx: &mut Running<'_>) -> Result<u8, Fault> {
    cx.s = cx.s.wrapping_add(1);
    Cell(STACK + u16::from(cx.s)).read(cx)
}

macro_rules! constants {
    ($($constant:ty = $type:ty),*) => {$(
        impl Read<Registers> for $constant {
            type Value = $type;

            fn read(&self, _: &mut Running<'_>) -> Result<$type, Fault> {
                Ok(self.0 as $type)
            }
        }
    )*};
}

constants!(Constant = u8, Byte = u8, Word = u16, Code = u16, Near = u16);

/// The memory at an address.
pub struct Cell(pub u16);

impl Cell {
    /// One of the first 256 bytes.
    pub fn zero_page(address: u8) -> Self {
        Cell(address.into())
    }

    /// A byte of a table.
    pub fn indexed(address: u16, index: u8) -> Self {
        Cell(address.wrapping_add(index.into()))
    }
}

impl Read<Registers> for Cell {
    type Value = u8;

    fn read(&self, cx: &mut Running<'_>) -> Result<u8, Fault> {
        let mut byte = [0];
        cx.memory.read(self.0.into(), &mut byte)?;
        Ok(byte[0])
    }
}

impl Write<Registers> for Cell {
    fn write(&self, cx: &mut Running<'_>, value: u8) -> Result<(), Fault> {
        cx.memory.write(self.0.into(), &[value])
    }
}

/// The address that memory holds. Its two bytes come from the same page, even at a page's end.
pub fn pointer(memory: &mut dyn Memory, address: impl Into<u16>) -> Result<u16, Fault> {
    let [low, page] = address.into().to_le_bytes();
    let mut bytes = [0; 2];
    for (byte, offset) in bytes.chunks_mut(1).zip([low, low.wrapping_add(1)]) {
        memory.read(u16::from_le_bytes([offset, page]).into(), byte)?;
    }
    Ok(u16::from_le_bytes(bytes))
}

/// Where `brk` leads. Without a handler it stops the run, since a stray jump into empty memory ends at one.
pub fn interrupt_handler(memory: &mut dyn Memory) -> Result<u16, Fault> {
    let handler = Some(pointer(memory, INTERRUPT_VECTOR)?).filter(|&address| address != 0);
    handler.ok_or(Fault::Trap("there is no handler at $fffe; a program ends with a store to $fff1"))
}

/// What N and Z say of a result.
pub fn sign(result: u8) -> (bool, bool) {
    (result >= 0x80, result == 0)
}

/// A result, then the flags C, V, and N with Z.
pub type Sum = (u8, bool, bool, (bool, bool));

fn binary_sum(left: u8, right: u8, carry: bool) -> Sum {
    let (sum, carries) = left.carrying_add(right, carry);
    (sum, carries, (left ^ sum) & (right ^ sum) >= 0x80, sign(sum))
}

/// In decimal, Z is that of the binary sum, and N and V are set before the high digit is corrected.
pub fn sum(left: u8, right: u8, carry: bool, is_decimal: bool) -> Sum {
    let binary @ (.., (_, is_zero)) = binary_sum(left, right, carry);
    if !is_decimal {
        return binary;
    }
    let low = (left & 15) + (right & 15) + u8::from(carry);
    let low_digit = if low > 9 { (low + 6) & 15 } else { low };
    let (sum, carries, overflows, (is_negative, _)) = binary_sum(left & 0xf0 | 15, right & 0xf0, low > 9);
    let sum = sum & 0xf0 | low_digit;
    let carries = carries || sum >= 0xa0;
    (if carries { sum.wrapping_add(0x60) } else { sum }, carries, overflows, (is_negative, is_zero))
}

/// In decimal, all flags are those of the binary difference.
pub fn difference(left: u8, right: u8, carry: bool, is_decimal: bool) -> Sum {
    let (mut result, carries, overflows, sign) = binary_sum(left, !right, carry);
    if is_decimal && (left & 15) < (right & 15) + u8::from(!carry) {
        result = result & 0xf0 | result.wrapping_sub(6) & 15;
    }
    if is_decimal && !carries {
        result = result.wrapping_sub(0x60);
    }
    (result, carries, overflows, sign)
}
