//! The state that the operations' `#[does]` run on, and how a program calls Linux.

use core::fmt;

use isa_core::Target;
use isa_core::semantics::{Context, Cpu, Fault, Memory, Natural, Read, Start, Step, SystemCall, Unit, Write};

use crate::operands::{Distance, Imm, Reg, Shift, Uimm, Upper};
use crate::{Instruction, Rv};

/// One thread of execution.
#[derive(Clone, Debug)]
pub struct Hart {
    /// The registers. The first must stay zero.
    pub x: [u32; 32],
    /// The address of the instruction that runs next.
    pub pc: u32,
    next: u32,
    target: Target<Rv>,
}

const SP: usize = 2;
const A0: usize = 10;
const A7: usize = 17;

impl Cpu for Hart {
    type Instruction = Instruction;

    fn start(target: Target<Rv>, start: Start, _: &mut dyn Memory) -> Self {
        let mut x = [0; 32];
        x[SP] = start.stack as u32;
        Hart { x, pc: start.entry as u32, next: 0, target }
    }

    fn target(&self) -> Target<Rv> {
        self.target
    }

    fn pc(&self) -> u64 {
        self.pc.into()
    }

    fn execute(&mut self, step: &Step<Self>, memory: &mut dyn Memory) -> Result<(), Fault> {
        self.next = self.pc.wrapping_add(step.size() as u32);
        let outcome = step.run(self, memory);
        if matches!(outcome, Ok(()) | Err(Fault::SystemCall)) {
            self.pc = self.next;
        }
        outcome
    }

    fn registers(&self, each: &mut dyn FnMut(fmt::Arguments<'_>, u128)) {
        for (number, &value) in (0..).zip(&self.x) {
            each(format_args!("{}", Reg::CODES.register(number, &self.target).name()), value.into());
        }
    }

    fn system_call(&mut self) -> SystemCall {
        SystemCall::generic(self.x[A7].into(), core::array::from_fn(|index| self.x[A0 + index].into()))
    }

    fn answer(&mut self, result: Result<u64, u16>) {
        self.x[A0] = result.map_or_else(|error| u32::from(error).wrapping_neg(), |value| value as u32);
    }
}

impl<V> Unit<V> for Hart {}

/// A type as which a statement sees its names. Without one they are `u32`.
pub trait View {
    /// Their type.
    type Value;

    /// The low bits of a word.
    fn narrowed(word: u32) -> Self::Value;
    /// A value, extended to a word.
    fn widened(value: Self::Value) -> u32;
}

macro_rules! views {
    ($($view:ty = $value:ty),*) => {$(
        impl View for $view {
            type Value = $value;

            fn narrowed(word: u32) -> $value {
                word as $value
            }

            fn widened(value: $value) -> u32 {
                value as u32
            }
        }
    )*};
}

views!(Natural = u32, i32 = i32, i16 = i16, u16 = u16, i8 = i8, u8 = u8);

impl<V: View> Read<Hart, V> for Reg {
    type Value = V::Value;

    fn read(&self, cx: &mut Context<'_, Hart>) -> Result<V::Value, Fault> {
        Ok(V::narrowed(cx.x[usize::from(self.0 % 32)]))
    }
}

impl<V: View> Write<Hart, V> for Reg {
    fn write(&self, cx: &mut Context<'_, Hart>, value: V::Value) -> Result<(), Fault> {
        cx.x[usize::from(self.0 % 32)] = V::widened(value);
        cx.x[0] = 0;
        Ok(())
    }
}

macro_rules! constants {
    ($($constant:ty),*) => {$(
        impl<V: View> Read<Hart, V> for $constant {
            type Value = V::Value;

            fn read(&self, _: &mut Context<'_, Hart>) -> Result<V::Value, Fault> {
                Ok(V::narrowed(self.0 as u32))
            }
        }
    )*};
}

constants!(Imm, Uimm, Upper, Shift, Distance);

/// The memory at an address.
pub struct Cell(pub u32);

impl<V: View> Read<Hart, V> for Cell {
    type Value = V::Value;

    fn read(&self, cx: &mut Context<'_, Hart>) -> Result<V::Value, Fault> {
        let mut bytes = [0; 4];
        cx.memory.read(self.0.into(), &mut bytes[..size_of::<V::Value>()])?;
        Ok(V::narrowed(u32::from_le_bytes(bytes)))
    }
}

impl<V: View> Write<Hart, V> for Cell {
    fn write(&self, cx: &mut Context<'_, Hart>, value: V::Value) -> Result<(), Fault> {
        cx.memory.write(self.0.into(), &V::widened(value).to_le_bytes()[..size_of::<V::Value>()])
    }
}

/// The instruction's own address.
pub struct PC;

impl<V: View> Read<Hart, V> for PC {
    type Value = V::Value;

    fn read(&self, cx: &mut Context<'_, Hart>) -> Result<V::Value, Fault> {
        Ok(V::narrowed(cx.pc))
    }
}

/// The address of the instruction that follows. A jump assigns to it.
#[allow(clippy::upper_case_acronyms)]
pub struct NEXT;

impl<V: View> Read<Hart, V> for NEXT {
    type Value = V::Value;

    fn read(&self, cx: &mut Context<'_, Hart>) -> Result<V::Value, Fault> {
        Ok(V::narrowed(cx.next))
    }
}

impl<V: View> Write<Hart, V> for NEXT {
    fn write(&self, cx: &mut Context<'_, Hart>, value: V::Value) -> Result<(), Fault> {
        cx.next = V::widened(value);
        Ok(())
    }
}

/// The high word of a product.
pub fn high_product(left: impl Into<i64>, right: impl Into<i64>) -> u32 {
    (left.into().wrapping_mul(right.into()) >> 32) as u32
}

/// Hands control to the operating system.
pub fn system_call() -> Result<(), Fault> {
    Err(Fault::SystemCall)
}

/// Stops the run.
pub fn trap(cause: &'static str) -> Result<(), Fault> {
    Err(Fault::Trap(cause))
}
