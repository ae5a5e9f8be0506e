//! Counts to wait for, and the instructions that do.

use isa_core::{Subtarget, Untyped};

use crate::define::*;
use crate::scalar::{Sopk, Sopp};
use crate::timing::Counter;
use crate::{Flag, names};

/// Each with its name from gfx12 on.
const COUNTERS: [(Counter, &str); 9] = [
    (Counter::Load, "loadcnt"),
    (Counter::Store, "storecnt"),
    (Counter::Sample, "samplecnt"),
    (Counter::Ray, "bvhcnt"),
    (Counter::Export, "expcnt"),
    (Counter::Lds, "dscnt"),
    (Counter::Scalar, "kmcnt"),
    (Counter::Copy, "asynccnt"),
    (Counter::Translation, "xcnt"),
];

/// The count that a counter's field takes for "do not wait".
pub fn most(counter: Counter, target: &Subtarget) -> u8 {
    match (counter, target.generation()) {
        (Counter::Export | Counter::Ray, _) => 7,
        (Counter::Load, ..=8) | (Counter::Lds, ..=9) => 15,
        (Counter::Scalar, _) => 31,
        _ => 63,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Waits([Option<u8>; COUNTERS.len()]);

impl Waits {
    /// The same counters, down to zero.
    pub fn for_all(self) -> Self {
        Waits(self.0.map(|count| count.and(Some(0))))
    }

    pub fn of(instruction: &Untyped) -> Self {
        let description = instruction.description();
        if description.has(Flag::VINTERP) {
            let count = instruction.downcast(names::WAIT_EXP).map(|WaitExp(count)| count);
            return Self::of_fields(&[(Counter::Export, count.unwrap_or(0).into())], instruction.target());
        } else if !description.has(Flag::SALU) {
            return Self::default();
        }
        let target = instruction.target();
        let one = |counter, Simm16(bits)| Self::of_fields(&[(counter, bits)], target);
        let with_lds = |counter, Simm16(bits)| Self::of_fields(&[(counter, bits >> 8), (Counter::Lds, bits)], target);
        // With a register, the count is not known.
        let is_constant = instruction.downcast(names::SRC0).map(Source::place) == Some(Place::Scalar(Scalar::Null));
        match (instruction.typed(), instruction.typed().filter(|_| is_constant)) {
            (Some(Sopp::SWaitcnt { counters }), _) if target.generation() < 12 => {
                let all =
                    [(Counter::Load, counters.vm), (Counter::Export, counters.exp), (Counter::Lds, counters.lgkm)];
                all.into_iter().filter_map(|(counter, count)| Some((counter, count?))).collect()
            }
            (Some(Sopp::SWaitcnt { .. } | Sopp::SWaitIdle), _) => Waits([Some(0); COUNTERS.len()]),
            (Some(Sopp::SWaitLoadcnt { imm }), _) | (_, Some(Sopk::SWaitcntVmcnt { imm, .. })) => {
                one(Counter::Load, imm)
            }
            (Some(Sopp::SWaitStorecnt { imm }), _) | (_, Some(Sopk::SWaitcntVscnt { imm, .. })) => {
                one(Counter::Store, imm)
            }
            (Some(Sopp::SWaitExpcnt { imm }), _) | (_, Some(Sopk::SWaitcntExpcnt { imm, .. })) => {
                one(Counter::Export, imm)
            }
            (Some(Sopp::SWaitDscnt { imm }), _) | (_, Some(Sopk::SWaitcntLgkmcnt { imm, .. })) => {
                one(Counter::Lds, imm)
            }
            (Some(Sopp::SWaitSamplecnt { imm }), _) => one(Counter::Sample, imm),
            (Some(Sopp::SWaitBvhcnt { imm }), _) => one(Counter::Ray, imm),
            (Some(Sopp::SWaitKmcnt { imm }), _) => one(Counter::Scalar, imm),
            (Some(Sopp::SWaitAsynccnt { imm }), _) => one(Counter::Copy, imm),
            (Some(Sopp::SWaitXcnt { imm }), _) => one(Counter::Translation, imm),
            (Some(Sopp::SWaitLoadcntDscnt { imm }), _) => with_lds(Counter::Load, imm),
            (Some(Sopp::SWaitStorecntDscnt { imm }), _) => with_lds(Counter::Store, imm),
            _ => Self::default(),
        }
    }

    fn of_fields(fields: &[(Counter, u16)], target: &Subtarget) -> Self {
        let counts = fields.iter().map(|&(counter, bits)| (counter, bits as u8 & most(counter, target)));
        counts.filter(|&(counter, count)| count < most(counter, target)).collect()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn count(&self, counter: Counter) -> Option<u8> {
        self.0[counter as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = (Counter, u8)> {
        COUNTERS.iter().filter_map(|&(counter, _)| Some((counter, self.count(counter)?)))
    }

    /// Waits for `count` or less.
    pub fn tighten(&mut self, counter: Counter, count: u8) {
        self.0[counter as usize] = Some(self.count(counter).map_or(count, |old| old.min(count)));
    }

    /// A counter as the processor's assembly names it.
    pub fn name(counter: Counter, target: &Subtarget) -> &'static str {
        match counter {
            Counter::Load if target.generation() < 12 => "vmcnt",
            Counter::Lds if target.generation() < 12 => "lgkmcnt",
            _ => COUNTERS[counter as usize].1,
        }
    }

    /// The fewest instructions for it. No register ever waits for [`Counter::Store`].
    pub fn text(mut self, target: &Subtarget) -> Vec<String> {
        if target.generation() < 12 {
            let items = self.iter().map(|(counter, count)| format!(" {}({count})", Self::name(counter, target)));
            return vec![format!("s_waitcnt{}", items.collect::<String>())];
        }
        let mut all = Vec::new();
        if let (Some(loads), Some(lds)) = (self.count(Counter::Load), self.count(Counter::Lds)) {
            all.push(format!("s_wait_loadcnt_dscnt {}", u16::from_be_bytes([loads, lds])));
            (self.0[Counter::Load as usize], self.0[Counter::Lds as usize]) = (None, None);
        }
        all.extend(self.iter().map(|(counter, count)| format!("s_wait_{} {count}", Self::name(counter, target))));
        all
    }
}

impl FromIterator<(Counter, u8)> for Waits {
    fn from_iter<I: IntoIterator<Item = (Counter, u8)>>(counts: I) -> Self {
        let mut waits = Self::default();
        counts.into_iter().for_each(|(counter, count)| waits.tighten(counter, count));
        waits
    }
}
