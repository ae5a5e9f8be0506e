//! Hardware registers, messages and the stack of forks.

use isa_core::semantics::Fault;

use super::Wave;
use crate::define::*;
use crate::run::number::real::{Precision, Real};
use crate::run::wave::{PRIVATE_BASE, Row, SHARED_BASE, VGPR_MSB_SHIFT};

/// In MODE: how many sides of forks are stacked.
const FORK_DEPTH_SHIFT: u32 = 29;

fn mask(field: HwReg) -> u32 {
    u32::MAX.unbounded_shr(32_u32.saturating_sub(field.size.into())).unbounded_shl(field.offset.into())
}

fn named(field: HwReg) -> Result<HwRegister, Fault> {
    match field.id {
        HwRegId::Named(register) => Ok(register),
        HwRegId::Number(_) => Err(Fault::Trap("this hardware register is unknown")),
    }
}

impl Wave {
    /// Time is the count of the wave's instructions.
    pub(crate) fn clock(&self) -> u64 {
        self.steps
    }

    /// A number as a float, rounded as MODE says.
    pub(crate) fn round<P: Precision>(&self, value: impl Into<f64>) -> Real<P> {
        self.float_mode().round(value)
    }

    /// Those that tell where the wave runs, or what has gone wrong, are zero.
    fn hardware_register(&self, register: HwRegister) -> u32 {
        match register {
            HwRegister::Mode => self.mode,
            HwRegister::Status => {
                let scc = self.scc() && self.target.generation() < 12;
                u32::from(scc) | u32::from(self.exec() == 0) << 9 | u32::from(self.vcc() == 0) << 10
            }
            HwRegister::StatePriv => u32::from(self.scc()) << 9,
            HwRegister::MemoryBases => (SHARED_BASE >> 32 | PRIVATE_BASE >> 48) as u32,
            HwRegister::ScratchBaseLo => self.scalar(Scalar::FlatScratchLo),
            HwRegister::ScratchBaseHi => self.scalar(Scalar::FlatScratchHi),
            HwRegister::ShaderCyclesLo => self.clock() as u32,
            HwRegister::ShaderCyclesHi => (self.clock() >> 32) as u32,
            other => self.kept[other.raw() as usize % 64],
        }
    }

    pub(crate) fn get(&self, field: HwReg) -> Result<u32, Fault> {
        Ok((self.hardware_register(named(field)?) & mask(field)).unbounded_shr(field.offset.into()))
    }

    pub(crate) fn set(&mut self, field: HwReg, bits: u32) -> Result<(), Fault> {
        let register = named(field)?;
        let value =
            self.hardware_register(register) & !mask(field) | bits.unbounded_shl(field.offset.into()) & mask(field);
        match register {
            HwRegister::Mode => self.mode = value,
            HwRegister::ScratchBaseLo => self.set_scalar(Scalar::FlatScratchLo, value),
            HwRegister::ScratchBaseHi => self.set_scalar(Scalar::FlatScratchHi, value),
            other => self.kept[other.raw() as usize % 64] = value,
        }
        Ok(())
    }

    /// `bits` has two for each of three sources and then for the result. In MODE, the result's come first.
    pub(crate) fn set_vgpr_msb(&mut self, bits: u32) {
        self.mode = self.mode & !(0xff << VGPR_MSB_SHIFT) | u32::from((bits as u8).rotate_left(2)) << VGPR_MSB_SHIFT;
    }

    /// Gives the answer, if the message has one.
    pub(crate) fn send(&self, message: SendMsg) -> Result<u64, Fault> {
        match message {
            SendMsg::Named { message: Message::DeallocateVgprs, .. } => Ok(0),
            SendMsg::Named { message: Message::GetRealTime, .. } => Ok(self.clock()),
            _ => Err(Fault::Trap("there is no hardware that would take this message")),
        }
    }

    /// Tells whether the wave can have so many vector registers, which it then has.
    pub(crate) fn allocate_vgprs(&mut self, count: u32) -> bool {
        let is_granted = count <= 256;
        if is_granted {
            self.files[0].resize(count.max(1).next_multiple_of(16) as usize, Row::ZERO);
        }
        is_granted
    }

    fn fork_depth(&self) -> u32 {
        self.mode >> FORK_DEPTH_SHIFT
    }

    /// Runs the side with fewer lanes first, and stacks the other in four of the first scalar registers.
    pub(crate) fn fork(&mut self, taking: u64, target: u64) {
        let taken = (self.exec() & taking, target);
        let untaken = (self.exec() & !taking, self.pc);
        let is_whole = taken.0 == 0 || untaken.0 == 0;
        let skips = if is_whole { untaken.0 != 0 } else { untaken.0.count_ones() < taken.0.count_ones() };
        let [(lanes, pc), later] = if skips { [untaken, taken] } else { [taken, untaken] };
        if !is_whole {
            for (index, word) in [later.0, later.0 >> 32, later.1, later.1 >> 32].into_iter().enumerate() {
                self.set_word(4 * self.fork_depth() as u8, index, word as u32);
            }
            self.mode = self.mode.wrapping_add(1 << FORK_DEPTH_SHIFT);
        }
        self.set_exec(lanes);
        self.pc = pc;
    }

    pub(crate) fn join(&mut self, depth: u32) {
        if self.fork_depth() != depth {
            self.mode = self.mode.wrapping_sub(1 << FORK_DEPTH_SHIFT);
            let first = 4 * self.fork_depth() as u8;
            self.set_exec(self.pair(first));
            self.pc = self.pair(first + 2);
        }
    }
}
