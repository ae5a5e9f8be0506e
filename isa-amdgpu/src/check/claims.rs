//! The set of claims that requests have on registers.
//!
//! There is one for each block of a function, and it may be large. So it is sorted, and blocks share it until it changes.

use std::collections::BTreeMap;
use std::rc::Rc;

use isa_core::Subtarget;

use super::registers::Span;
use super::waits::{Waits, most};
use crate::timing::{Counter, Request};

/// What a request still needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// It has yet to write the registers.
    Result,
    /// It has yet to read them.
    Source,
    /// It is a copy to or from LDS.
    Lds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The caller may have left it.
    Caller,
    Request,
    /// A wait has ended it, and it is kept to find out whether that wait is too strict.
    Wait,
}

/// The fields of its key come first, so that they are one load.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Claim {
    pub need: Need,
    pub counter: Counter,
    pub request: Request,
    pub origin: Origin,
    /// There may be none.
    pub registers: Span,
    /// That of the request or the wait.
    pub line: u32,
    /// How many later requests finish after it, on the path with the fewest.
    pub later: u8,
    /// For [`Counter::Translation`]: how many loads there have been, with itself. One that is back frees it too.
    /// For [`Counter::Export`]: how many later requests of any order there have been.
    pub others: u8,
    /// For [`Origin::Wait`]: the greatest count that would have ended it there.
    pub allowed: u8,
}

impl Claim {
    pub fn new(registers: Span, need: Need, counter: Counter, request: Request, line: Option<usize>) -> Self {
        let origin = if line.is_some() { Origin::Request } else { Origin::Caller };
        let line = line.unwrap_or(0) as u32;
        Claim { registers, need, counter, request, origin, line, later: 0, others: 0, allowed: 0 }
    }

    /// The greatest count that tells that it has ended.
    pub fn count(&self, target: &Subtarget) -> u8 {
        self.later.min(most(self.counter, target) - 1)
    }

    /// Claims with the same key are one. Keys are in the order of the first register.
    fn key(&self) -> u64 {
        let kind = u32::from_le_bytes([self.need as u8, self.counter as u8, self.request as u8, self.origin as u8]);
        u64::from(self.registers.first) << 48 | u64::from(self.registers.end) << 32 | u64::from(kind)
    }

    fn has_other_wait(&self, other: &Claim) -> bool {
        self.origin == Origin::Wait && self.line != other.line
    }

    /// Whether it is at least as much in the way as another with its key.
    fn covers(&self, other: &Claim) -> bool {
        self.later <= other.later
            && self.others <= other.others
            && self.allowed <= other.allowed
            && !self.has_other_wait(other)
    }

    /// Tells whether it has changed. Only one wait is followed for each key, which bounds the set. The other is taken to
    /// be needed.
    fn join(&mut self, other: &Claim, needed: &mut NeededWaits) -> bool {
        let old = (self.later, self.others, self.allowed);
        if self.has_other_wait(other) {
            needed.note(other);
        } else {
            self.line = if other.later < self.later { other.line } else { self.line };
            self.allowed = self.allowed.min(other.allowed);
        }
        self.later = self.later.min(other.later);
        self.others = self.others.min(other.others);
        old != (self.later, self.others, self.allowed)
    }
}

/// For the line of each wait: the greatest counts that the uses after it allow.
#[derive(Default)]
pub struct NeededWaits(BTreeMap<usize, Waits>);

impl NeededWaits {
    pub fn note(&mut self, ended: &Claim) {
        self.0.entry(ended.line as usize).or_default().tighten(ended.counter, ended.allowed);
    }

    pub fn count(&self, line: usize, counter: Counter) -> Option<u8> {
        self.0.get(&line)?.count(counter)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Claims {
    /// In the order of their keys.
    all: Rc<Vec<Claim>>,
    /// No claim's registers are longer.
    longest: u16,
}

impl Claims {
    pub fn iter(&self) -> std::slice::Iter<'_, Claim> {
        self.all.iter()
    }

    /// Their keys must stay as they are.
    pub fn iter_mut(&mut self) -> std::slice::IterMut<'_, Claim> {
        Rc::make_mut(&mut self.all).iter_mut()
    }

    pub fn on(&self, registers: Span) -> impl Iterator<Item = &Claim> {
        let start = self.all.partition_point(|it| it.registers.first + self.longest <= registers.first);
        let near = self.all[start..].iter().take_while(move |it| it.registers.first < registers.end);
        near.filter(move |it| it.registers.end > registers.first)
    }

    /// It takes the place of one with its key.
    pub fn insert(&mut self, claim: Claim) {
        self.longest = self.longest.max(claim.registers.length());
        let all = Rc::make_mut(&mut self.all);
        match all.binary_search_by_key(&claim.key(), Claim::key) {
            Ok(index) => all[index] = claim,
            Err(index) => all.insert(index, claim),
        }
    }

    pub fn remove(&mut self, is_over: impl Fn(&Claim) -> bool) {
        if self.iter().any(&is_over) {
            Rc::make_mut(&mut self.all).retain(|claim| !is_over(claim));
            self.longest = self.iter().map(|claim| claim.registers.length()).max().unwrap_or(0);
        }
    }

    /// Adds those of another path, and tells whether that is news.
    pub fn join(&mut self, other: &Claims, needed: &mut NeededWaits) -> bool {
        if self.covers(other) {
            return false;
        } else if other.covers(self) {
            self.clone_from(other);
            return true;
        }
        self.longest = self.longest.max(other.longest);
        let all = Rc::make_mut(&mut self.all);
        let mut own = all.iter_mut().peekable();
        let mut lacking = Vec::new();
        let mut has_grown = false;
        for claim in other.iter() {
            while own.next_if(|it| it.key() < claim.key()).is_some() {}
            match own.next_if(|it| it.key() == claim.key()) {
                Some(like) => has_grown |= like.join(claim, needed),
                None => lacking.push(*claim),
            }
        }
        if lacking.is_empty() {
            return has_grown;
        }
        all.extend(lacking);
        // This sort merges two sorted runs in linear time.
        all.sort_by_key(Claim::key);
        true
    }

    fn covers(&self, other: &Claims) -> bool {
        let mut own = self.iter();
        let has = |claim: &Claim| {
            own.find(|it| it.key() >= claim.key()).is_some_and(|it| it.key() == claim.key() && it.covers(claim))
        };
        Rc::ptr_eq(&self.all, &other.all) || self.all.len() >= other.all.len() && other.iter().all(has)
    }
}

impl FromIterator<Claim> for Claims {
    fn from_iter<I: IntoIterator<Item = Claim>>(claims: I) -> Self {
        let mut all = Claims::default();
        claims.into_iter().for_each(|claim| all.insert(claim));
        all
    }
}
