//! One thread's workgroups. Their waves take turns.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};

use super::abi::Abi;
use super::device::Reachable;
use super::trace::traced;
use super::{Device, Dispatch, Observer, Stop, StopCause};
use crate::Decoder;
use crate::run::simd::Simd;
use crate::run::{Step, Wave, Workgroup};

/// The steps after which a wave makes way, so that one that waits for another in a loop lets that run.
const TURN: u64 = 1 << 14;
/// The words of code whose steps are made room for at once.
const PAGE: usize = 256;
const RECENT: usize = 4096;
const MOST_SKIPPED: u64 = 8;

type Page = [OnceLock<Option<Box<Step>>>; PAGE];

/// What the threads of a launch share.
pub struct Shared<'a> {
    pub dispatch: &'a Dispatch,
    pub abi: Abi,
    pub observer: &'a dyn Observer,
    device: &'a Device,
    code_start: u64,
    code: Vec<u8>,
    /// For each word of code. An instruction is decoded when a wave first comes to it.
    pages: Vec<OnceLock<Box<Page>>>,
    /// Held during an atomic operation.
    atomics: Mutex<()>,
    finished: AtomicU64,
    has_stopped: AtomicBool,
}

impl<'a> Shared<'a> {
    pub fn new(device: &'a Device, dispatch: &'a Dispatch, abi: Abi, observer: &'a dyn Observer) -> Self {
        let (code_start, code) = device.constant_part(dispatch.descriptor);
        Shared {
            dispatch,
            abi,
            observer,
            device,
            code_start,
            pages: (0..code.len().div_ceil(4 * PAGE)).map(|_| OnceLock::new()).collect(),
            code,
            atomics: Mutex::new(()),
            finished: AtomicU64::new(0),
            has_stopped: AtomicBool::new(false),
        }
    }

    fn step(&self, address: u64) -> Option<&Step> {
        // The rotation puts a misaligned address out of range.
        let word = usize::try_from(address.wrapping_sub(self.code_start).rotate_right(2)).ok()?;
        let page = self.pages.get(word / PAGE)?.get_or_init(|| Box::new([const { OnceLock::new() }; PAGE]));
        page[word % PAGE].get_or_init(|| self.decode(4 * word)).as_deref()
    }

    fn decode(&self, offset: usize) -> Option<Box<Step>> {
        let item = Decoder::new(self.abi.target, self.code.get(offset..)?).next()?.ok()?;
        Step::sized(self.abi.target, &item.instruction, item.bytes.len()).ok().map(Box::new)
    }
}

pub struct Worker<'a> {
    shared: &'a Shared<'a>,
    group: Workgroup,
    memory: Reachable<'a>,
    simd: Option<Simd>,
    recent: Recent<'a>,
}

/// The steps that a thread ran last, by the low bits of their addresses. It spares the walk through the shared pages.
struct Recent<'a>(Box<[Option<Fetched<'a>>; RECENT]>);

/// The first step from an address on that does something.
#[derive(Clone, Copy)]
struct Fetched<'a> {
    from: u64,
    address: u64,
    step: &'a Step,
    /// How many waits and hints come before it.
    skipped: u64,
}

impl<'a> Recent<'a> {
    #[inline(always)]
    fn fetch(&mut self, from: u64, shared: &'a Shared<'a>) -> Option<Fetched<'a>> {
        let entry = &mut self.0[(from / 4) as usize % RECENT];
        if entry.is_none_or(|known| known.from != from) {
            *entry = Fetched::new(from, shared);
        }
        *entry
    }
}

impl<'a> Fetched<'a> {
    #[inline(never)]
    fn new(from: u64, shared: &'a Shared<'a>) -> Option<Self> {
        let mut fetched = Fetched { from, address: from, step: shared.step(from)?, skipped: 0 };
        while fetched.skipped < MOST_SKIPPED
            && !shared.observer.traces()
            && let Some(address) = fetched.step.idle_size().map(|size| fetched.address.wrapping_add(size))
            && let Some(step) = shared.step(address)
        {
            fetched = Fetched { from, address, step, skipped: fetched.skipped + 1 };
        }
        Some(fetched)
    }
}

impl<'a> Worker<'a> {
    pub fn new(shared: &'a Shared<'a>) -> Self {
        let abi = &shared.abi;
        let memory = Reachable::new(shared.device, abi.waves, abi.scratch);
        let recent = Recent(Box::new([None; RECENT]));
        Worker { shared, group: Workgroup::new(abi.target, abi.lds), memory, simd: Simd::detect(), recent }
    }

    /// Runs the workgroup of that number, with X counting fastest.
    pub fn run(&mut self, number: u64) -> Result<(), Stop> {
        let shared = self.shared;
        let [width, height, _] = shared.dispatch.grid.map(u64::from);
        let id = [number % width, number / width % height, number / (width * height)].map(|it| it as u32);
        self.group.clear();
        self.memory.clear();
        let mut waves: Vec<Wave> =
            (0..shared.abi.waves).map(|index| shared.abi.start(&mut self.group, id, index)).collect();
        let mut last_addresses = vec![0; waves.len()];
        let Err((index, cause)) = self.take_turns(id, &mut waves, &mut last_addresses) else {
            shared.finished.fetch_add(1, Ordering::Relaxed);
            return Ok(());
        };
        shared.has_stopped.store(true, Ordering::Relaxed);
        let address = if cause == StopCause::Deadlock { last_addresses[index] } else { waves[index].pc };
        let instruction = shared.step(address).map(|step| step.instruction().to_string());
        Err(Stop {
            cause,
            workgroup: id,
            wave: index,
            lane: waves[index].faulting_lane,
            address: Some(address),
            instruction,
        })
    }

    /// Tells which wave stopped, and why.
    fn take_turns(
        &mut self,
        id: [u32; 3],
        waves: &mut [Wave],
        last_addresses: &mut [u64],
    ) -> Result<(), (usize, StopCause)> {
        let shared = self.shared;
        let limit = shared.dispatch.max_steps;
        let mut left = limit;
        while let Some(first) = waves.iter().position(|wave| !wave.has_ended) {
            if shared.has_stopped.load(Ordering::Relaxed)
                || !shared.observer.goes_on(shared.finished.load(Ordering::Relaxed))
            {
                return Err((first, StopCause::Interrupted));
            }
            let left_before = left;
            for (index, wave) in waves.iter_mut().enumerate() {
                if wave.has_ended || wave.is_waiting() {
                    continue;
                }
                if left == 0 {
                    return Err((index, StopCause::TooManySteps(limit)));
                }
                let before = wave.steps;
                last_addresses[index] = self.turn(id, index, wave, left.min(TURN)).map_err(|cause| (index, cause))?;
                left = left.saturating_sub(wave.steps - before);
            }
            if left == left_before {
                return Err((first, StopCause::Deadlock));
            }
        }
        Ok(())
    }

    /// Gives the address of the last instruction that ran.
    fn turn(&mut self, id: [u32; 3], index: usize, wave: &mut Wave, most: u64) -> Result<u64, StopCause> {
        let Worker { shared, group, memory, simd, recent } = self;
        match simd {
            _ if shared.observer.traces() => each_step(shared, recent, wave, most, |step, wave| {
                traced(step, wave, group, memory, (id, index), shared.observer)
            }),
            Some(simd) => simd.vectorize(
                #[inline(always)]
                || {
                    each_step(
                        shared,
                        recent,
                        wave,
                        most,
                        #[inline(always)]
                        |step, wave| step.run_inline(wave, group, memory),
                    )
                },
            ),
            None => each_step(shared, recent, wave, most, |step, wave| step.run(wave, group, memory)),
        }
    }
}

#[inline(always)]
fn each_step<'a>(
    shared: &'a Shared<'a>,
    recent: &mut Recent<'a>,
    wave: &mut Wave,
    most: u64,
    mut run: impl FnMut(&Step, &mut Wave) -> Result<(), crate::run::Fault>,
) -> Result<u64, StopCause> {
    let mut address = wave.pc;
    for _ in 0..most {
        let Some(fetched) = recent.fetch(wave.pc, shared) else { return Err(StopCause::NoInstruction) };
        let step = fetched.step;
        address = fetched.address;
        wave.pc = address;
        wave.steps += fetched.skipped;
        let _guard = step.is_atomic.then(|| shared.atomics.lock().unwrap_or_else(PoisonError::into_inner));
        run(step, wave).map_err(StopCause::Fault)?;
        if wave.has_ended || wave.membership.may_be_waiting() {
            break;
        }
    }
    Ok(address)
}
