//! The registers, and how control moves from one instruction to the next.

use core::fmt;

use isa_core::semantics::{Cpu, Fault, Memory, Start, Step, SystemCall};
use isa_core::{Flags, Target};

use super::control::{ABS_2008, NAN_2008};
use crate::define::Gpr;
use crate::{Feature, Flag, Instruction, Mips};

/// The state that a user program sees.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Core {
    /// The general registers. The first must stay zero. A 32-bit processor keeps their values sign-extended.
    pub general: [i64; 32],
    /// The vector registers, from the least significant byte. The first 8 bytes are a floating-point register; without
    /// the mode `fp64`, the first 4.
    pub vectors: [[u8; 16]; 32],
    /// HI.
    pub hi: i64,
    /// LO.
    pub lo: i64,
    /// FCSR, with the condition codes.
    pub fcsr: u32,
    /// MSACSR.
    pub msacsr: u32,
    /// What `rdhwr` reads as `$29`.
    pub thread_pointer: i64,
    /// The address of the instruction that runs next.
    pub pc: u64,
    pub(super) target: Target<Mips>,
    /// The bits that an address has.
    address_mask: u64,
    slot: Slot,
    /// Where the running branch leads, if it is taken.
    taken: Option<u64>,
    /// The address that `ll` watches.
    pub(super) watched: Option<u64>,
    /// The lanes of a result, which replace a register only when all are there.
    pub(super) result: [u8; 16],
    pub(super) destination: u8,
}

/// What the last instruction means for the next.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Slot {
    None,
    /// After it, control goes to this address.
    Delay(u64),
    Forbidden,
}

impl Core {
    /// A processor with zeros in its registers, at address zero.
    pub fn new(target: impl Into<Target<Mips>>) -> Self {
        let target = target.into();
        Core {
            general: [0; 32],
            vectors: [[0; 16]; 32],
            hi: 0,
            lo: 0,
            fcsr: if target.has(Feature::Nan2008) { NAN_2008 | ABS_2008 } else { 0 },
            msacsr: 0,
            thread_pointer: 0,
            pc: 0,
            target,
            address_mask: if target.has(Feature::Gp64) { u64::MAX } else { u32::MAX.into() },
            slot: Slot::None,
            taken: None,
            watched: None,
            result: [0; 16],
            destination: 0,
        }
    }

    /// The address that a register's value stands for.
    #[inline]
    pub(super) fn address(&self, value: i64) -> u64 {
        value.cast_unsigned() & self.address_mask
    }

    /// A number as a register of this processor holds it.
    #[inline]
    pub(crate) fn native(&self, value: i64) -> i64 {
        if self.address_mask == u64::MAX { value } else { (value as i32).into() }
    }

    /// Takes the running branch.
    #[inline]
    pub(crate) fn jump(&mut self, to: i64) {
        self.taken = Some(self.address(to));
    }

    #[inline]
    fn advance(&mut self) {
        self.pc = match core::mem::replace(&mut self.slot, Slot::None) {
            Slot::Delay(then) => then,
            _ => self.after(1),
        };
    }

    #[inline]
    fn after(&self, instructions: u64) -> u64 {
        self.pc.wrapping_add(4 * instructions) & self.address_mask
    }

    fn branch(&mut self, step: &Step<Self>, memory: &mut dyn Memory) -> Result<(), Fault> {
        match self.slot {
            Slot::None => step.run(self, memory)?,
            Slot::Delay(_) => return Err(Fault::Trap("a branch cannot stand in a delay slot")),
            Slot::Forbidden => return Err(Fault::Trap("a branch cannot stand in a forbidden slot")),
        }
        (self.pc, self.slot) = match (self.taken.take(), step.flags().contains(Flags::DelaySlot)) {
            (Some(to), true) => (self.after(1), Slot::Delay(to)),
            (Some(to), false) => (to, Slot::None),
            (None, true) if step.instruction().description().has(Flag::Likely) => (self.after(2), Slot::None),
            (None, true) => (self.after(1), Slot::Delay(self.after(2))),
            (None, false) => (self.after(1), Slot::Forbidden),
        };
        Ok(())
    }
}

impl Cpu for Core {
    type Instruction = Instruction;

    fn start(target: Target<Mips>, start: Start, memory: &mut dyn Memory) -> Self {
        let mut core = Core::new(super::linux::in_modes_of_file(target, start, memory));
        core.pc = start.entry;
        core.general[usize::from(Gpr::SP.0)] = start.stack.cast_signed();
        core
    }

    fn target(&self) -> Target<Mips> {
        self.target
    }

    #[inline]
    fn pc(&self) -> u64 {
        self.pc
    }

    #[inline]
    fn execute(&mut self, step: &Step<Self>, memory: &mut dyn Memory) -> Result<(), Fault> {
        let outcome = if step.flags().contains(Flags::Branch) || step.flags().contains(Flags::Call) {
            self.branch(step, memory)
        } else {
            step.run(self, memory).map(|()| self.advance())
        };
        outcome.map_err(|fault| match fault {
            Fault::SystemCall => {
                self.advance();
                fault
            }
            Fault::NoSemantics => Fault::Trap("it needs privileges, coprocessor 2 or a compressed instruction set"),
            _ => fault,
        })
    }

    fn registers(&self, each: &mut dyn FnMut(fmt::Arguments<'_>, u128)) {
        for (number, &value) in (0..).zip(&self.general) {
            each(format_args!("{}", Gpr::CODES.register(number, &self.target).name()), self.address(value).into());
        }
        for (number, &bytes) in self.vectors.iter().enumerate() {
            each(format_args!("$w{number}"), u128::from_le_bytes(bytes));
        }
        each(format_args!("$hi"), self.address(self.hi).into());
        each(format_args!("$lo"), self.address(self.lo).into());
        each(format_args!("$fcsr"), self.fcsr.into());
        each(format_args!("$msacsr"), self.msacsr.into());
    }

    fn system_call(&mut self) -> SystemCall {
        super::linux::request(self)
    }

    fn answer(&mut self, result: Result<u64, u16>) {
        super::linux::answer(self, result);
    }
}
