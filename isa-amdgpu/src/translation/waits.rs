//! Waits, between processors that count memory accesses differently.

use isa_core::{Error, Subtarget, Translation};

use crate::define::*;
use crate::scalar::{Sopk, Sopp};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Counters {
    /// `vmcnt` counts loads and stores.
    Shared,
    /// Stores have `vscnt`.
    StoresApart,
    /// Samples, rays, LDS and scalar loads each have their own too.
    Split,
}

impl Counters {
    fn of(target: &Subtarget) -> Self {
        match target.generation() {
            ..=9 => Counters::Shared,
            10 | 11 => Counters::StoresApart,
            _ => Counters::Split,
        }
    }
}

/// How many accesses of each kind may stay under way. A count says nothing of a counter that sees only some of the
/// same accesses, so that one must reach zero.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Wait {
    loads: Option<u8>,
    stores: Option<u8>,
    exports: Option<u8>,
    /// LDS, scalar memory and messages.
    others: Option<u8>,
}

const ALL: Option<u8> = Some(0);

impl Wait {
    /// What the instruction waits for, if it is a wait and the new processor has other counters.
    pub fn of(translation: &Translation<'_>) -> Option<Self> {
        let (old, none) = (translation.original(), Wait::default());
        let from = Counters::of(old.target());
        if from == Counters::of(translation.target()) {
            return None;
        }
        if let Some(sopk) = old.typed() {
            return match sopk {
                Sopk::SWaitcntVmcnt { .. } => Some(Wait { loads: ALL, ..none }),
                Sopk::SWaitcntVscnt { .. } => Some(Wait { stores: ALL, ..none }),
                Sopk::SWaitcntExpcnt { .. } => Some(Wait { exports: ALL, ..none }),
                Sopk::SWaitcntLgkmcnt { .. } => Some(Wait { others: ALL, ..none }),
                _ => None,
            };
        }
        Some(match old.typed()? {
            Sopp::SWaitcnt { counters: Waitcnt { vm, exp: exports, lgkm: others, .. } } => match from {
                Counters::Shared => Wait { loads: vm.and(ALL), stores: vm.and(ALL), exports, others },
                Counters::StoresApart => Wait { loads: vm, stores: None, exports, others },
                // Here it ignores its operand.
                Counters::Split => Wait { loads: ALL, stores: ALL, exports: ALL, others: ALL },
            },
            Sopp::SWaitLoadcnt { .. } | Sopp::SWaitSamplecnt { .. } | Sopp::SWaitBvhcnt { .. } => {
                Wait { loads: ALL, ..none }
            }
            Sopp::SWaitStorecnt { .. } => Wait { stores: ALL, ..none },
            Sopp::SWaitExpcnt { .. } => Wait { exports: ALL, ..none },
            Sopp::SWaitDscnt { .. } | Sopp::SWaitKmcnt { .. } => Wait { others: ALL, ..none },
            Sopp::SWaitLoadcntDscnt { .. } => Wait { loads: ALL, others: ALL, ..none },
            Sopp::SWaitStorecntDscnt { .. } => Wait { stores: ALL, others: ALL, ..none },
            _ => return None,
        })
    }

    pub fn push(self, translation: &mut Translation<'_>) -> Result<(), Error> {
        let Wait { loads, stores, exports, others } = self;
        let waitcnt = |vm| Sopp::SWaitcnt { counters: Waitcnt { vm, exp: exports, lgkm: others, spare: 0 } };
        match Counters::of(translation.target()) {
            Counters::Shared => translation.push(waitcnt(stores.or(loads))),
            Counters::StoresApart if stores.is_none() => translation.push(waitcnt(loads)),
            Counters::StoresApart => {
                if loads.or(exports).or(others).is_some() {
                    translation.push(waitcnt(loads))?;
                }
                translation.push(Sopk::SWaitcntVscnt { src0: Scalar::Null.into(), imm: Simm16(0) })
            }
            Counters::Split => {
                let imm = Simm16(0);
                let has_graphics = !super::is_gfx12_5(translation.target());
                let images = loads.filter(|_| has_graphics);
                let waits = [
                    loads.map(|_| Sopp::SWaitLoadcnt { imm }),
                    images.map(|_| Sopp::SWaitSamplecnt { imm }),
                    images.map(|_| Sopp::SWaitBvhcnt { imm }),
                    stores.map(|_| Sopp::SWaitStorecnt { imm }),
                    exports.filter(|_| has_graphics).map(|count| Sopp::SWaitExpcnt { imm: Simm16(count.into()) }),
                    others.map(|_| Sopp::SWaitDscnt { imm }),
                    others.map(|_| Sopp::SWaitKmcnt { imm }),
                ];
                if waits.iter().all(Option::is_none) {
                    return translation.push(Sopp::SNop { imm: Count(0) });
                }
                waits.into_iter().flatten().try_for_each(|wait| translation.push(wait))
            }
        }
    }
}
