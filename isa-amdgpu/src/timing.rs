//! The facts that say when an instruction's effects are complete. [`Description::fact`](isa_core::Description::fact)
//! reads them, and [`Description::latency`](isa_core::Description::latency) gives a matrix operation's passes.

use isa_core::{Flags, Subtarget, Untyped};

use crate::ds::operands::Gds;
use crate::memory::operands::ExportTarget;
use crate::{Feature, Flag, Implicit, names};

/// Work that an instruction hands to another unit, and that goes on while the wave does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// An access to LDS.
    Lds,
    /// The same with `gds`.
    Gds,
    /// A scalar access to memory.
    Scalar,
    /// A message, or a question to a barrier.
    Message,
    /// A vector access to a buffer, an image, or global or scratch memory.
    Memory,
    /// A vector access to an address that may also be in LDS.
    Flat,
    /// An access to an image through a sampler.
    Sample,
    /// A test of a ray.
    Ray,
    /// An export. Those to the next two targets keep their order only among themselves.
    Export,
    /// An export of a position.
    PositionExport,
    /// An export of a vertex's attribute.
    AttributeExport,
    /// A load of a parameter for interpolation.
    Parameter,
    /// A copy between global memory and LDS that has a counter of its own.
    Copy,
}

/// Counts requests that are under way. Before gfx12, several are one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Counter {
    /// `loadcnt`, or `vmcnt`.
    Load,
    /// `storecnt`, or `vscnt`.
    Store,
    /// `samplecnt`.
    Sample,
    /// `bvhcnt`.
    Ray,
    /// `expcnt`.
    Export,
    /// `dscnt`, or `lgkmcnt`.
    Lds,
    /// `kmcnt`.
    Scalar,
    /// `asynccnt`.
    Copy,
    /// `xcnt`: accesses whose address is not yet translated, so that they may be replayed.
    Translation,
}

impl Request {
    /// That of an instruction, which may depend on its operands.
    pub fn of(instruction: &Untyped) -> Option<Request> {
        let description = instruction.description();
        let has_segment = description.has(Flag::FlatGlobal) || description.has(Flag::FlatScratch);
        Some(match *description.fact()? {
            Request::Lds if instruction.downcast(names::GDS) == Some(Gds(true)) => Request::Gds,
            Request::Lds if description.has(Flag::GWS) => Request::Gds,
            // Where there are no global instructions, flat ones do their job.
            Request::Flat if has_segment || !instruction.target().has(Feature::FlatSegments) => Request::Memory,
            Request::Export => match instruction.downcast(names::TARGET) {
                Some(ExportTarget::Position(_)) => Request::PositionExport,
                Some(ExportTarget::Parameter(_)) => Request::AttributeExport,
                _ => Request::Export,
            },
            request => request,
        })
    }

    pub(crate) fn is_export(self) -> bool {
        matches!(self, Request::Export | Request::PositionExport | Request::AttributeExport)
    }

    /// The counter that falls when the request is done. A flat access raises [`Counter::Lds`] too.
    /// `None` for a prefetch, or an operation on a cache.
    pub fn counter(self, instruction: &Untyped) -> Option<Counter> {
        let description = instruction.description();
        let generation = instruction.target().generation();
        let goes_to_lds = description.reads(Implicit::M0) && description.flags().contains(Flags::MayLoad);
        let is_load = description.num_defs() > 0 || goes_to_lds;
        Some(match self {
            Request::Scalar | Request::Message if generation >= 12 => Counter::Scalar,
            Request::Lds | Request::Gds | Request::Scalar | Request::Message => Counter::Lds,
            _ if self.is_export() => Counter::Export,
            Request::Parameter => Counter::Export,
            Request::Copy => Counter::Copy,
            Request::Sample if generation >= 12 => Counter::Sample,
            Request::Ray if generation >= 12 => Counter::Ray,
            _ if is_load => Counter::Load,
            _ if !description.flags().contains(Flags::MayStore) => return None,
            _ if generation >= 10 => Counter::Store,
            _ => Counter::Load,
        })
    }

    /// Whether such requests finish in the order in which they were made. If not, only a count of zero tells that one has.
    pub fn is_in_order(self, target: &Subtarget) -> bool {
        match self {
            Request::Scalar | Request::Message => false,
            Request::Flat => target.generation() >= 10,
            _ => true,
        }
    }
}

/// An operation that hazards tell apart from the others of its unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Special {
    /// A dot product.
    Dot,
    /// It reads one lane.
    ReadLane,
    /// It writes one lane.
    WriteLane,
    /// It exchanges lanes, without DPP.
    Permlane,
    /// The FMA of a division, which reads VCC.
    DivFmas,
    /// An FMA on doubles.
    DoubleFma,
    /// It copies from an accumulation register.
    AccRead,
    /// It copies to one.
    AccWrite,
    /// A matrix product of singles, which runs on the plain floating-point units.
    SingleMatrix,
    /// One of doubles.
    DoubleMatrix,
    /// `v_nop`.
    VectorNop,
    /// It reads a hardware register.
    GetReg,
    /// It writes one.
    SetReg,
    /// It changes the treatment of denormals.
    DenormMode,
    /// It returns from a trap.
    ReturnFromTrap,
    /// It reads M0 early, for an index or an address.
    EarlyM0,
    /// An atomic on floats, of those that gfx10 has.
    FloatAtomic,
    /// It counts in GDS, in the order of the waves.
    OrderedCount,
    /// It arrives at a barrier in LDS once the copies before it are done.
    AsyncArrival,
    /// It sets the wave's priority, or halts it.
    SetState,
    /// A shift of 64 bits.
    WideShift,
}

/// An operation that adds M0 to the numbers of registers, or has those after it do so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Indexes;
