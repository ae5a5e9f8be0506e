//! What the waves of a workgroup share: LDS and barriers.

use core::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use isa_core::semantics::Fault;

use super::Wave;
use super::vector::Frame;
use crate::{Feature, Target};

/// The workgroup's own barrier is the first. The named ones follow, by their numbers.
const BARRIERS: usize = 17;

/// The LDS and the barriers of some waves.
#[non_exhaustive]
pub struct Workgroup {
    /// Its LDS.
    pub lds: Vec<u8>,
    target: Target,
    waves: u32,
    barriers: Arc<Mutex<[Barrier; BARRIERS]>>,
    /// Room to compute in. A pair of operations needs two.
    pub(crate) frames: Box<[Frame; 2]>,
}

impl Workgroup {
    /// One with no waves yet, and so many bytes of LDS.
    pub fn new(target: impl Into<Target>, lds: usize) -> Self {
        let frames = Box::new([Frame::new(), Frame::new()]);
        Workgroup { lds: vec![0; lds], target: target.into(), waves: 0, barriers: Arc::default(), frames }
    }

    /// A new member, with all of its lanes active and all of the processor's registers, which hold zero.
    pub fn add_wave(&mut self) -> Wave {
        self.add_wave_with(if self.target.has(Feature::VgprMsb) { 1024 } else { 256 })
    }

    pub(crate) fn add_wave_with(&mut self, vgprs: usize) -> Wave {
        let barriers = self.barriers.clone();
        let membership =
            Membership { number: self.waves, barriers, passed: [0; BARRIERS], joined: None, awaited: None };
        self.waves += 1;
        membership.lock()[0].members += 1;
        Wave::new(self.target, vgprs, membership)
    }

    /// Makes it ready for other waves.
    pub(crate) fn clear(&mut self) {
        self.lds.fill(0);
        self.waves = 0;
        self.barriers = Arc::default();
    }
}

impl fmt::Debug for Workgroup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Workgroup {{ lds: {} bytes, .. }}", self.lds.len())
    }
}

#[derive(Clone, Copy, Default)]
struct Barrier {
    members: u32,
    arrivals: u32,
    /// How often all members have arrived.
    completions: u64,
}

impl Barrier {
    fn settle(&mut self) {
        if self.arrivals >= self.members.max(1) {
            self.arrivals = 0;
            self.completions += 1;
        }
    }
}

/// One wave's dealings with the barriers.
#[derive(Clone)]
pub(crate) struct Membership {
    number: u32,
    barriers: Arc<Mutex<[Barrier; BARRIERS]>>,
    /// The completions that the wave has waited for.
    passed: [u64; BARRIERS],
    joined: Option<usize>,
    awaited: Option<usize>,
}

impl Membership {
    fn lock(&self) -> MutexGuard<'_, [Barrier; BARRIERS]> {
        self.barriers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether it has come to a barrier since it was last found free.
    #[inline(always)]
    pub fn may_be_waiting(&self) -> bool {
        self.awaited.is_some()
    }

    pub fn is_waiting(&mut self) -> bool {
        let Some(index) = self.awaited else { return false };
        let barrier = self.lock()[index];
        if barrier.completions > self.passed[index] || index == 0 && barrier.members == 1 {
            self.passed[index] = barrier.completions;
            self.awaited = None;
        }
        self.awaited.is_some()
    }

    /// Gives the members that are left.
    fn leave(&mut self, index: usize) -> u32 {
        let barrier = &mut self.lock()[index];
        barrier.members = barrier.members.saturating_sub(1);
        barrier.settle();
        barrier.members
    }
}

/// The place of a barrier among ours. Number zero is no barrier.
fn index_of(id: i32) -> Result<Option<usize>, Fault> {
    match id {
        -1 => Ok(Some(0)),
        0 => Ok(None),
        1..=16 => Ok(Some(id as usize)),
        _ => Err(Fault::Trap("the barriers of trap handlers and clusters cannot be run")),
    }
}

/// What statements do with barriers. An `id` is -1 for the workgroup's own.
impl Wave {
    /// How many waves of its workgroup come before it.
    pub(crate) fn number(&self) -> u32 {
        self.membership.number
    }

    pub(crate) fn end(&mut self) {
        if !core::mem::replace(&mut self.has_ended, true) {
            self.membership.leave(0);
        }
    }

    /// Tells whether the wave is the first to arrive. `members`, unless zero, is a named barrier's new number of them.
    pub(crate) fn signal(&mut self, id: i32, members: u32) -> Result<bool, Fault> {
        let Some(index) = index_of(id)? else { return Ok(false) };
        let barrier = &mut self.membership.lock()[index];
        if index != 0 && members != 0 {
            barrier.members = members;
        }
        let is_first = barrier.arrivals == 0;
        barrier.arrivals += 1;
        barrier.settle();
        Ok(is_first)
    }

    /// Any number that is not negative stands for the named barrier that the wave has joined.
    pub(crate) fn wait(&mut self, id: i32) -> Result<(), Fault> {
        self.membership.awaited = if id < 0 { index_of(id)? } else { self.membership.joined };
        Ok(())
    }

    pub(crate) fn init_barrier(&mut self, id: i32, members: u32) -> Result<(), Fault> {
        if let Some(index @ 1..) = index_of(id)? {
            let barrier = &mut self.membership.lock()[index];
            barrier.members = members;
            barrier.arrivals = 0;
        }
        Ok(())
    }

    pub(crate) fn join_barrier(&mut self, id: i32) -> Result<(), Fault> {
        self.membership.joined = index_of(id)?.filter(|&index| index != 0);
        if let Some(index) = self.membership.joined {
            let completions = self.membership.lock()[index].completions;
            self.membership.passed[index] = completions;
        }
        Ok(())
    }

    /// Tells whether it was the last member.
    pub(crate) fn leave_barrier(&mut self) -> bool {
        self.membership.joined.take().is_some_and(|index| self.membership.leave(index) == 0)
    }

    pub(crate) fn barrier_state(&self, id: i32) -> Result<u32, Fault> {
        let barrier = index_of(id)?.map(|index| self.membership.lock()[index]);
        Ok(barrier.map_or(0, |it| it.arrivals << 16 | it.members << 4 | 1))
    }
}
