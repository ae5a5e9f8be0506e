//! A whole grid of workgroups.

mod abi;
mod device;
mod trace;
mod worker;

use core::fmt;
use core::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};

pub use device::Device;
use isa_core::semantics::Fault;
pub use trace::Traced;
use worker::{Shared, Worker};

use crate::Target;
use crate::asm::Descriptor;

/// One launch of a kernel whose code and arguments are in a [`Device`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Dispatch {
    /// The processor. The descriptor gives the wave size.
    pub target: Target,
    /// The address of the kernel's descriptor, in the same allocation as its code.
    pub descriptor: u64,
    /// The address of its arguments.
    pub arguments: u64,
    /// How many workgroups there are.
    pub grid: [u32; 3],
    /// How many work-items a workgroup has.
    pub block: [u32; 3],
    /// Bytes of LDS beyond the descriptor's.
    pub extra_lds: u32,
    /// The most instructions that the waves of one workgroup may run together. At first 2³².
    pub max_steps: u64,
    /// At first, as many as the host has cores.
    pub threads: NonZeroUsize,
}

impl Dispatch {
    /// One work-item, with the other settings at their defaults.
    pub fn new(target: impl Into<Target>, descriptor: u64, arguments: u64) -> Self {
        Dispatch {
            target: target.into(),
            descriptor,
            arguments,
            grid: [1; 3],
            block: [1; 3],
            extra_lds: 0,
            max_steps: 1 << 32,
            threads: std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
        }
    }
}

/// What is told of a run while it goes on. `()` is one that wants to know nothing.
pub trait Observer: Sync {
    /// Whether [`trace`](Self::trace) is to be called. The run then has one thread, and is much slower.
    fn traces(&self) -> bool {
        false
    }

    /// An instruction has run.
    fn trace(&self, _step: &Traced<'_>) {}

    /// So many workgroups have ended. It is called also during a long one, and with `false` stops the run.
    fn goes_on(&self, _finished: u64) -> bool {
        true
    }
}

impl Observer for () {}

/// Why and where a launch stopped early.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stop {
    /// Why.
    pub cause: StopCause,
    /// The workgroup.
    pub workgroup: [u32; 3],
    /// The wave's number in that.
    pub wave: usize,
    /// The lane, where one is to blame.
    pub lane: Option<usize>,
    /// The address of the instruction, unless the kernel did not start.
    pub address: Option<u64>,
    /// Its text, if it is one.
    pub instruction: Option<String>,
}

/// Why a launch stopped early.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StopCause {
    /// It was not started, for this reason.
    Refused(String),
    /// An instruction faulted.
    Fault(Fault),
    /// A wave went to an address that holds no instruction.
    NoInstruction,
    /// Every wave that is left waits at a barrier.
    Deadlock,
    /// A workgroup ran more than [`Dispatch::max_steps`].
    TooManySteps(u64),
    /// The [`Observer`] asked for it.
    Interrupted,
}

impl fmt::Display for StopCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            StopCause::Refused(reason) => f.write_str(reason),
            StopCause::Fault(Fault::Load { address }) => write!(f, "a load from {address:#x} is outside every buffer"),
            StopCause::Fault(Fault::Store { address }) => {
                write!(f, "a store to {address:#x} is outside every buffer that can be written")
            }
            StopCause::Fault(Fault::NoSemantics) => f.write_str(
                "this cannot be run: images, typed buffers, interpolation, exports, traps, GDS, tensors and clusters \
                 are not emulated",
            ),
            StopCause::Fault(fault) => fault.fmt(f),
            StopCause::NoInstruction => f.write_str("there is no instruction here"),
            StopCause::Deadlock => f.write_str("a barrier cannot be passed, since every wave that is left waits"),
            StopCause::TooManySteps(limit) => write!(f, "a workgroup has not ended after {limit} steps"),
            StopCause::Interrupted => f.write_str("the run was interrupted"),
        }
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cause.fmt(f)?;
        let Some(address) = self.address else { return Ok(()) };
        let [x, y, z] = self.workgroup;
        self.instruction.iter().try_for_each(|text| write!(f, ", in `{text}`"))?;
        write!(f, " at {address:#x}, in workgroup ({x}, {y}, {z}), wave {}", self.wave)?;
        self.lane.iter().try_for_each(|lane| write!(f, ", lane {lane}"))
    }
}

impl core::error::Error for Stop {}

impl Stop {
    fn refused(reason: impl Into<String>) -> Self {
        let cause = StopCause::Refused(reason.into());
        Stop { cause, workgroup: [0; 3], wave: 0, lane: None, address: None, instruction: None }
    }
}

impl Device {
    /// Runs every workgroup to its end. They start in order, and as many run at a time as there are threads.
    ///
    /// # Errors
    /// If the launch does not suit the kernel, or a wave cannot go on. Memory then holds what has been stored so far.
    pub fn dispatch(&mut self, dispatch: &Dispatch, observer: &dyn Observer) -> Result<(), Stop> {
        let mut bytes = [0; 64];
        self.read(dispatch.descriptor, &mut bytes)
            .map_err(|_| Stop::refused("there is no descriptor at its address"))?;
        let allocations = self.allocations();
        let outcome = abi::Abi::new(self, dispatch, Descriptor::new(dispatch.target.processor(), bytes))
            .and_then(|abi| run(&Shared::new(self, dispatch, abi, observer)));
        self.keep_first(allocations);
        outcome
    }
}

fn run(shared: &Shared<'_>) -> Result<(), Stop> {
    let workgroups = shared.dispatch.grid.into_iter().fold(1, |all: u64, count| all.saturating_mul(count.into()));
    let wanted = if shared.observer.traces() { 1 } else { shared.dispatch.threads.get() };
    let next = AtomicU64::new(0);
    let work = || {
        let mut worker = Worker::new(shared);
        let indices = core::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        indices.take_while(|&index| index < workgroups).find_map(|index| Some((index, worker.run(index).err()?)))
    };
    let stops = std::thread::scope(|scope| {
        // A thread that cannot be started leaves its share to the others.
        let others = (1..workgroups.min(wanted.min(shared.abi.most_threads()) as u64))
            .filter_map(|_| std::thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect::<Vec<_>>();
        let own = work();
        let joined = others.into_iter().map(|it| it.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        joined.chain([own]).flatten().collect::<Vec<_>>()
    });
    // The others were only interrupted by the first to stop.
    let first = stops.into_iter().min_by_key(|(index, stop)| (stop.cause == StopCause::Interrupted, *index));
    first.map_or(Ok(()), |(_, stop)| Err(stop))
}
