//! FCSR and MSACSR, which have the same fields, and the registers that show them.

use isa_core::semantics::{Context, Fault, Read, Write};

use super::Core;
use crate::Feature;
use crate::define::{Fcc, FloatControl, Hardware, VectorControl};

pub const ROUNDING: u32 = 3;
/// The lowest bits of three fields, each with a bit for every exception.
const FLAGS_AT: u32 = 2;
const ENABLES_AT: u32 = 7;
const CAUSE_AT: u32 = 12;
const FLAGS: u32 = 0x1f << FLAGS_AT;
const ENABLES: u32 = 0x1f << ENABLES_AT;
/// It has a sixth bit, for an unimplemented operation, which always traps.
pub const CAUSE: u32 = 0x3f << CAUSE_AT;
const UNIMPLEMENTED: u8 = 0x20;
/// In MSACSR: an enabled exception marks its lane, and does not trap.
pub const NON_TRAPPING: u32 = 1 << 18;
pub const NAN_2008: u32 = 1 << 18;
pub const ABS_2008: u32 = 1 << 19;
pub const FLUSH: u32 = 1 << 24;
const CONDITIONS: u32 = 0xfe80_0000;
const COMMON: u32 = ROUNDING | FLAGS | ENABLES | CAUSE | FLUSH;

/// The exceptions that trap.
#[inline]
pub fn enabled(status: u32) -> u8 {
    ((status & ENABLES) >> ENABLES_AT) as u8 | UNIMPLEMENTED
}

/// Notes exceptions as the cause, and as flags unless one traps.
#[inline]
pub fn signal(status: &mut u32, raised: u8) -> Result<(), Fault> {
    *status |= u32::from(raised) << CAUSE_AT;
    check_cause(*status)?;
    *status |= u32::from(raised) << FLAGS_AT;
    Ok(())
}

#[inline]
fn check_cause(status: u32) -> Result<(), Fault> {
    match ((status & CAUSE) >> CAUSE_AT) as u8 & enabled(status) {
        0 => Ok(()),
        _ => Err(Fault::Trap("it raises a floating-point exception that is enabled")),
    }
}

impl Fcc {
    fn mask(self) -> u32 {
        if self.0 == 0 { 1 << 23 } else { 1 << (24 + self.0 % 8) }
    }

    pub(super) fn set(self, core: &mut Core, holds: bool) {
        core.fcsr = (core.fcsr & !self.mask()) | if holds { self.mask() } else { 0 };
    }
}

impl<V: super::views::View> Read<Core, V> for Fcc {
    type Value = bool;

    fn read(&self, cx: &mut Context<'_, Core>) -> Result<bool, Fault> {
        Ok(cx.fcsr & self.mask() != 0)
    }
}

const NO_SUCH_REGISTER: Fault = Fault::Trap("a user program has no such register");

impl Read<Core, u32> for FloatControl {
    type Value = u32;

    fn read(&self, cx: &mut Context<'_, Core>) -> Result<u32, Fault> {
        /// The formats S, D, W and L, registers of 64 bits, and IEEE 754-2008.
        const ABILITIES: u32 = 0x00f3_0000;
        const PAIRED_SINGLE: u32 = 1 << 18;
        let status = cx.fcsr;
        Ok(match *self {
            Self::IMPLEMENTATION if cx.target.has(Feature::PairedSingle) => ABILITIES | PAIRED_SINGLE,
            Self::IMPLEMENTATION => ABILITIES,
            Self::CONDITIONS => (status >> 24 & 0xfe) | (status >> 23 & 1),
            Self::EXCEPTIONS => status & (CAUSE | FLAGS),
            Self::ENABLES => (status & (ENABLES | ROUNDING)) | (status & FLUSH) >> 22,
            Self::STATUS => status,
            _ => return Err(NO_SUCH_REGISTER),
        })
    }
}

impl Write<Core, u32> for FloatControl {
    fn write(&self, cx: &mut Context<'_, Core>, value: u32) -> Result<(), Fault> {
        let (fields, value) = match *self {
            Self::CONDITIONS => (CONDITIONS, (value & 0xfe) << 24 | (value & 1) << 23),
            Self::EXCEPTIONS => (CAUSE | FLAGS, value),
            Self::ENABLES => (ENABLES | ROUNDING | FLUSH, (value & !FLUSH) | (value << 22 & FLUSH)),
            Self::STATUS => (COMMON | CONDITIONS, value),
            _ => return Err(NO_SUCH_REGISTER),
        };
        let fields = if cx.target.generation() < 6 { fields } else { fields & !CONDITIONS };
        cx.fcsr = (cx.fcsr & !fields) | (value & fields);
        check_cause(cx.fcsr)
    }
}

const MSAIR: VectorControl = VectorControl(0);
const MSACSR: VectorControl = VectorControl(1);

impl Read<Core, u32> for VectorControl {
    type Value = u32;

    fn read(&self, cx: &mut Context<'_, Core>) -> Result<u32, Fault> {
        match *self {
            MSAIR => Ok(0),
            MSACSR => Ok(cx.msacsr),
            _ => Err(NO_SUCH_REGISTER),
        }
    }
}

impl Write<Core, u32> for VectorControl {
    fn write(&self, cx: &mut Context<'_, Core>, value: u32) -> Result<(), Fault> {
        match *self {
            MSAIR => return Ok(()),
            MSACSR => cx.msacsr = value & (COMMON | NON_TRAPPING),
            _ => return Err(NO_SUCH_REGISTER),
        }
        check_cause(cx.msacsr)
    }
}

impl Read<Core> for Hardware {
    type Value = i64;

    fn read(&self, cx: &mut Context<'_, Core>) -> Result<i64, Fault> {
        match self.0 {
            // The core's number, and the step of `synci`, where zero says that none is needed.
            0 | 1 => Ok(0),
            2 | 3 => Err(Fault::Trap("cycles are not counted")),
            29 => Ok(cx.thread_pointer),
            _ => Err(NO_SUCH_REGISTER),
        }
    }
}
