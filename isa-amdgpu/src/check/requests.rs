//! The registers that requests still own.
//!
//! If a request is not done, nor are those that were made after it and finish in order with it. So once a counter is
//! down to their number, it is done, whatever else the counter counts.

use isa_core::Subtarget;

use super::claims::{Claim, Claims, Need, NeededWaits, Origin};
use super::kinds::Kinds;
use super::registers::{ANY, Registers, SCALAR, Span, VCC, VECTOR};
use super::step::{Part, Step};
use super::waits::{Waits, most};
use crate::Feature;
use crate::timing::{Counter, Request};

#[derive(Clone, Debug, Default)]
pub struct Requests(Claims);

/// Whether two requests on one counter finish in the order in which they were made.
fn keep_order(earlier: Request, later: Request, target: &Subtarget) -> bool {
    let is_apart = |request: Request| request.is_export() || matches!(request, Request::Gds | Request::Parameter);
    earlier.is_in_order(target)
        && later.is_in_order(target)
        && (earlier == later || !is_apart(earlier) && !is_apart(later))
}

impl Claim {
    /// Whether `step` must wait before it uses the registers.
    fn holds_up(&self, step: &Step, target: &Subtarget) -> bool {
        let (registers, is_result) = (self.registers.into(), self.need == Need::Result);
        let follows_in_order = match self.counter {
            // From gfx12 on, loads are counted in order, but may write their registers in any.
            Counter::Load | Counter::Sample | Counter::Ray if target.generation() >= 12 => false,
            _ => {
                // What a flat access takes from LDS has a claim of its own.
                let is_from_memory = self.request == Request::Flat && self.counter == Counter::Load;
                let own = if is_from_memory { Request::Memory } else { self.request };
                is_result && step.request == Some(own) && own != Request::Flat && own.is_in_order(target)
            }
        };
        is_result && step.has(Part::READ, registers) || !follows_in_order && step.has(Part::WRITTEN, registers)
    }

    fn is_ended_by(&self, waits: &Waits, target: &Subtarget) -> bool {
        let is_reached = waits.count(self.counter).is_some_and(|count| count <= self.count(target));
        is_reached
            || self.counter == Counter::Translation
                && match self.request {
                    Request::Scalar => waits.count(Counter::Scalar) == Some(0),
                    _ => waits.count(Counter::Load).is_some_and(|count| count < self.others),
                }
    }
}

impl Requests {
    /// What a function may find under way, by the ABI.
    pub fn of_a_caller(target: &Subtarget) -> Self {
        let has_graphics = !target.has(Feature::Clusters);
        let is_split = target.generation() >= 12;
        let all = [
            (true, VECTOR, Need::Result, Counter::Load),
            (true, VECTOR, Need::Result, Counter::Lds),
            (true, SCALAR, Need::Result, if is_split { Counter::Scalar } else { Counter::Lds }),
            (has_graphics, VECTOR, Need::Source, Counter::Export),
            (has_graphics && is_split, VECTOR, Need::Result, Counter::Sample),
            (has_graphics && is_split, VECTOR, Need::Result, Counter::Ray),
        ];
        let claim = |(_, file, need, counter)| Claim::new(Span::from(file), need, counter, Request::Message, None);
        Requests(all.into_iter().filter(|it| it.0).map(claim).collect())
    }

    /// The claims that `step` runs into. A return runs into all that the ABI does not leave to the caller.
    pub fn in_the_way(&self, step: &Step, returns: bool, target: &Subtarget) -> impl Iterator<Item = &Claim> {
        let may_stay = |claim: &Claim| matches!(claim.counter, Counter::Store | Counter::Copy | Counter::Translation);
        // Up to gfx7, a scalar load that returns can leave a wrong value in the flag that tells whether VCC is zero.
        let reads_vccz = target.generation() <= 7 && step.kinds.contains(Kinds::BRANCH) && step.has(Part::READ, VCC);
        let all = (returns || reads_vccz).then(|| self.0.iter()).into_iter().flatten();
        let by_kind = all.filter(move |it| returns && !may_stay(it) || reads_vccz && it.request == Request::Scalar);
        let by_register = step.accesses.iter().flat_map(|access| self.0.on(access.registers.into()));
        by_register.filter(|claim| claim.holds_up(step, target)).chain(by_kind)
    }

    pub fn of_the_caller(&self) -> impl Iterator<Item = &Claim> {
        self.0.iter().filter(|claim| claim.origin == Origin::Caller)
    }

    /// Gives the latest copy to or from LDS that is under way, and forgets them all, so that each is reported once.
    pub fn take_copy(&mut self, needed: &mut NeededWaits) -> Option<Claim> {
        let without_registers = self.0.iter().take_while(|claim| claim.registers == Span::default());
        let copies = without_registers.filter(|claim| claim.need == Need::Lds);
        copies.clone().filter(|claim| claim.origin == Origin::Wait).for_each(|claim| needed.note(claim));
        let latest = copies.filter(|claim| claim.origin != Origin::Wait).min_by_key(|claim| claim.later).copied()?;
        self.0.remove(|claim| claim.need == Need::Lds);
        Some(latest)
    }

    pub fn wait(&mut self, waits: &Waits, target: &Subtarget) {
        self.0.remove(|claim| claim.is_ended_by(waits, target));
    }

    /// The same, but the claims that end are kept as ended in `line`, until another wait would have ended them too.
    pub fn wait_in(&mut self, line: usize, waits: &Waits, needed: &mut NeededWaits, target: &Subtarget) {
        let ending = self.0.iter().filter(|it| it.origin != Origin::Wait && it.is_ended_by(waits, target));
        let ended =
            ending.map(|it| Claim { origin: Origin::Wait, line: line as u32, allowed: it.count(target), ..*it });
        let ended = ended.collect();
        self.wait(waits, target);
        self.0.join(&ended, needed);
    }

    /// Ends the claims of translations that the hardware itself waits for: those of the other kind of access, and for a
    /// vector access all up to one whose source it overwrites.
    pub fn translate(&mut self, step: &Step, target: &Subtarget) {
        if !step.kinds.intersects(Kinds::SMEM | Kinds::VMEM) || !target.has(Feature::Clusters) {
            return;
        }
        let is_scalar = step.kinds.contains(Kinds::SMEM);
        self.0.remove(|it| it.counter == Counter::Translation && (it.request == Request::Scalar) != is_scalar);
        let translations = self.0.iter().filter(|it| it.counter == Counter::Translation && !is_scalar);
        let overwritten = translations.filter(|it| step.has(Part::WRITTEN, it.registers.into()));
        self.wait(&overwritten.map(|it| (it.counter, it.count(target))).collect(), target);
    }

    /// Takes note of the request that `step` makes.
    pub fn issue(&mut self, step: &Step, line: usize, target: &Subtarget) {
        let Some(request) = step.request else { return };
        let mut raise = |counter, part, file| self.raise(step, line, (counter, request), (part, file), target);
        match step.counter {
            Some(counter) if request.is_export() => raise(counter, Part::READ | Part::ACTIVE, ANY),
            Some(counter) => raise(counter, Part::WRITTEN, ANY),
            None => {}
        }
        match request {
            Request::Flat if step.counter.is_some() => raise(Counter::Lds, Part::WRITTEN, ANY),
            Request::Gds => raise(Counter::Export, Part::READ, VECTOR),
            // gfx6 sends the data of a store as it does an export.
            Request::Memory if target.generation() == 6 && step.kinds.contains(Kinds::STORE) => {
                raise(Counter::Export, Part::DATA, VECTOR);
            }
            _ => {}
        }
        if target.has(Feature::Clusters) && step.kinds.intersects(Kinds::SMEM | Kinds::VMEM) {
            raise(Counter::Translation, Part::READ | Part::ACTIVE, ANY);
        }
        if let Some(counter) = step.counter.filter(|_| step.kinds.contains(Kinds::LDS_COPY)) {
            self.0.insert(Claim::new(Span::default(), Need::Lds, counter, request, Some(line)));
        }
    }

    fn raise(
        &mut self,
        step: &Step,
        line: usize,
        (counter, request): (Counter, Request),
        (part, file): (Part, Registers),
        target: &Subtarget,
    ) {
        let loads = u8::from(counter == Counter::Translation && step.counter == Some(Counter::Load));
        let exports = u8::from(counter == Counter::Export);
        let most = most(counter, target);
        for claim in self.0.iter_mut().filter(|it| it.counter == counter) {
            let is_in_order = keep_order(claim.request, request, target);
            claim.later = (claim.later + u8::from(is_in_order)).min(most);
            claim.others = (claim.others + loads * u8::from(is_in_order) + exports).min(most);
        }
        // The wave stalls before this counter would overflow, and LLVM relies on that.
        if counter == Counter::Export {
            self.0.remove(|claim| claim.counter == counter && claim.others == most);
        }
        let need = if part == Part::WRITTEN { Need::Result } else { Need::Source };
        // A return must wait even for a request that has no registers.
        let none = (!step.has(part, file)).then(Registers::default);
        for registers in step.matching(part, file).chain(none) {
            self.0.insert(Claim { others: loads, ..Claim::new(registers.into(), need, counter, request, Some(line)) });
        }
    }

    /// Adds what may be under way on another path, and tells whether that is news.
    pub fn join(&mut self, other: &Requests, needed: &mut NeededWaits) -> bool {
        self.0.join(&other.0, needed)
    }
}
