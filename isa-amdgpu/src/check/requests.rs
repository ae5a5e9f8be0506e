//! The registers that requests still own.
//!
//! If a request is not done, nor are those that were made after it and finish in order with it. So once a counter is
//! down to their number, it is done, whatever else the counter counts.

use isa_core::Subtarget;

use super::kinds::Kinds;
use super::registers::{ANY, Registers, SCALAR, VCC, VECTOR};
use super::step::{Part, Step};
use super::waits::{Waits, most};
use crate::Feature;
use crate::timing::{Counter, Request};

/// Registers that a request has yet to write, or to read. There may be none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub registers: Registers,
    pub is_result: bool,
    pub counter: Counter,
    /// `None` for what the caller may have left.
    pub line: Option<usize>,
    request: Request,
    /// How many later requests finish after it, on the path with the fewest.
    later: u8,
    /// For [`Counter::Translation`]: how many loads there have been, with itself. One that is back frees it too.
    loads: u8,
    /// Only to find waits that are too strict: the line of the wait that ended it, and the most that would have.
    pub ended: Option<(usize, u8)>,
}

#[derive(Clone, Debug, Default)]
pub struct Requests(Vec<Claim>);

/// Whether two requests on one counter finish in the order in which they were made.
fn keep_order(earlier: Request, later: Request, target: &Subtarget) -> bool {
    let is_apart = |request| matches!(request, Request::Gds | Request::Parameter);
    earlier.is_in_order(target)
        && later.is_in_order(target)
        && (earlier == later || !is_apart(earlier) && !is_apart(later))
}

impl Claim {
    fn new(registers: Registers, is_result: bool, counter: Counter, request: Request, line: Option<usize>) -> Self {
        Claim { registers, is_result, counter, line, request, later: 0, loads: 0, ended: None }
    }

    /// The greatest count that tells that it has ended.
    pub fn count(&self, target: &Subtarget) -> u8 {
        self.later.min(most(self.counter, target) - 1)
    }

    /// Whether `step` must wait for it.
    fn holds_up(&self, step: &Step, target: &Subtarget) -> bool {
        if !step.reach.overlaps(self.registers) {
            return self.spoils_vccz(step, target);
        }
        let follows_in_order = match self.counter {
            // From gfx12 on, loads are counted in order, but may write their registers in any.
            Counter::Load | Counter::Sample | Counter::Ray if target.generation() >= 12 => false,
            _ => {
                // What a flat access takes from LDS has a claim of its own.
                let is_from_memory = self.request == Request::Flat && self.counter == Counter::Load;
                let own = if is_from_memory { Request::Memory } else { self.request };
                self.is_result && step.request == Some(own) && own != Request::Flat && own.is_in_order(target)
            }
        };
        self.is_result && step.has(Part::READ, self.registers)
            || !follows_in_order && step.has(Part::WRITTEN, self.registers)
            || self.spoils_vccz(step, target)
    }

    /// Up to gfx7, a scalar load that returns can leave a wrong value in the flag that tells whether VCC is zero.
    pub fn spoils_vccz(&self, step: &Step, target: &Subtarget) -> bool {
        step.kinds.contains(Kinds::BRANCH)
            && target.generation() <= 7
            && self.request == Request::Scalar
            && step.has(Part::READ, VCC)
    }

    fn is_ended_by(&self, waits: &Waits, target: &Subtarget) -> bool {
        let is_reached = waits.count(self.counter).is_some_and(|count| count <= self.count(target));
        is_reached
            || self.counter == Counter::Translation
                && match self.request {
                    Request::Scalar => waits.count(Counter::Scalar) == Some(0),
                    _ => waits.count(Counter::Load).is_some_and(|count| count < self.loads),
                }
    }

    fn is_like(&self, other: &Claim) -> bool {
        let key = |it: &Claim| (it.counter, it.is_result, it.request, it.line.is_some(), it.ended.map(|it| it.0));
        self.registers == other.registers && key(self) == key(other)
    }
}

impl Requests {
    /// What a function may find under way, by the ABI.
    pub fn of_a_caller(target: &Subtarget) -> Self {
        let has_graphics = !target.has(Feature::Clusters);
        let is_split = target.generation() >= 12;
        let all = [
            (true, VECTOR, true, Counter::Load),
            (true, VECTOR, true, Counter::Lds),
            (true, SCALAR, true, if is_split { Counter::Scalar } else { Counter::Lds }),
            (has_graphics, VECTOR, false, Counter::Export),
            (has_graphics && is_split, VECTOR, true, Counter::Sample),
            (has_graphics && is_split, VECTOR, true, Counter::Ray),
        ];
        let claim =
            |(_, registers, is_result, counter)| Claim::new(registers, is_result, counter, Request::Message, None);
        Requests(all.into_iter().filter(|it| it.0).map(claim).collect())
    }

    /// The claims that `step` runs into. A return runs into all that the ABI does not leave to the caller.
    pub fn in_the_way(&self, step: &Step, returns: bool, target: &Subtarget) -> impl Iterator<Item = &Claim> {
        let may_stay = |claim: &Claim| matches!(claim.counter, Counter::Store | Counter::Copy | Counter::Translation);
        self.0.iter().filter(move |claim| returns && !may_stay(claim) || claim.holds_up(step, target))
    }

    pub fn of_the_caller(&self) -> impl Iterator<Item = &Claim> {
        self.0.iter().filter(|claim| claim.line.is_none())
    }

    /// With `line`, the claims that end are kept as ended there, until another wait would have ended them too.
    pub fn wait(&mut self, waits: &Waits, line: Option<usize>, target: &Subtarget) {
        self.0.retain_mut(|claim| {
            if !claim.is_ended_by(waits, target) {
                return true;
            }
            let is_kept = claim.ended.is_none() && line.is_some();
            claim.ended = line.map(|line| (line, claim.count(target)));
            is_kept
        });
    }

    /// Ends the claims of translations that the hardware itself waits for: those of the other kind of access, and for a
    /// vector access all up to one whose source it overwrites.
    pub fn translate(&mut self, step: &Step, target: &Subtarget) {
        if !step.kinds.intersects(Kinds::SMEM | Kinds::VMEM) || !target.has(Feature::Clusters) {
            return;
        }
        let is_scalar = step.kinds.contains(Kinds::SMEM);
        self.0.retain(|it| it.counter != Counter::Translation || (it.request == Request::Scalar) == is_scalar);
        let translations = self.0.iter().filter(|it| it.counter == Counter::Translation && !is_scalar);
        let overwritten = translations.filter(|it| step.has(Part::WRITTEN, it.registers));
        self.wait(&overwritten.map(|it| (it.counter, it.count(target))).collect(), None, target);
    }

    /// Takes note of the request that `step` makes.
    pub fn issue(&mut self, step: &Step, line: usize, target: &Subtarget) {
        let Some(request) = step.request else { return };
        let mut raise = |counter, request, part, file| self.raise(step, line, (counter, request), (part, file), target);
        match step.counter {
            Some(Counter::Export) if request == Request::Export => {
                raise(Counter::Export, request, Part::READ | Part::ACTIVE, ANY)
            }
            Some(counter) => raise(counter, request, Part::WRITTEN, ANY),
            None => {}
        }
        match request {
            Request::Flat if step.counter.is_some() => raise(Counter::Lds, request, Part::WRITTEN, ANY),
            Request::Gds => raise(Counter::Export, request, Part::READ, VECTOR),
            // gfx6 sends the data of a store as it does an export.
            Request::Memory if target.generation() == 6 && step.kinds.contains(Kinds::STORE) => {
                raise(Counter::Export, request, Part::DATA, VECTOR);
            }
            _ => {}
        }
        if target.has(Feature::Clusters) && step.kinds.intersects(Kinds::SMEM | Kinds::VMEM) {
            raise(Counter::Translation, request, Part::READ | Part::ACTIVE, ANY);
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
        for claim in self.0.iter_mut().filter(|it| it.counter == counter && keep_order(it.request, request, target)) {
            claim.later = (claim.later + 1).min(most(counter, target));
            claim.loads = (claim.loads + loads).min(most(counter, target));
        }
        // A return must wait even for a request that has no registers.
        let none = (!step.has(part, file)).then(Registers::default);
        for registers in step.matching(part, file).chain(none) {
            let claim = Claim { loads, ..Claim::new(registers, part == Part::WRITTEN, counter, request, Some(line)) };
            match self.0.iter_mut().find(|old| old.is_like(&claim)) {
                Some(old) => *old = claim,
                None => self.0.push(claim),
            }
        }
    }

    /// Adds what may be under way on another path, and tells whether that is news.
    pub fn join(&mut self, other: &Requests) -> bool {
        let mut has_grown = false;
        for claim in &other.0 {
            let Some(own) = self.0.iter_mut().find(|own| own.is_like(claim)) else {
                self.0.push(*claim);
                has_grown = true;
                continue;
            };
            let nearer = if claim.later < own.later { *claim } else { *own };
            let joined = Claim { loads: own.loads.min(claim.loads), ended: own.ended.min(claim.ended), ..nearer };
            has_grown |= std::mem::replace(own, joined) != joined;
        }
        has_grown
    }
}
