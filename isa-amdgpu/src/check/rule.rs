//! What a row of the table of hazards is made of.

use bitflags::bitflags;
use isa_core::Subtarget;

use super::kinds::Kinds;
use super::registers::{ANY, Registers};
use super::step::Part;
use crate::define::{Dependency, Feature};

/// A sequence of instructions that the hardware gets wrong.
#[derive(Debug)]
pub struct Rule {
    pub processors: Processors,
    pub first: Who,
    /// Each further instruction, and how near the one before it must be to matter.
    pub then: &'static [(Gap, Who)],
    pub remedy: Remedy,
    pub why: &'static str,
}

bitflags! {
    /// Lines of processors, and then conditions that must hold too.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Processors: u16 {
        const GFX6 = 1 << 0;
        const GFX7 = 1 << 1;
        const GFX8 = 1 << 2;
        const VEGA = 1 << 3;
        const CDNA1 = 1 << 4;
        const CDNA2 = 1 << 5;
        const CDNA3 = 1 << 6;
        const CDNA4 = 1 << 7;
        const GFX10_1 = 1 << 8;
        const GFX10_3 = 1 << 9;
        const GFX11_0 = 1 << 10;
        const GFX11_5 = 1 << 11;
        const GFX12_0 = 1 << 12;
        const GFX12_5 = 1 << 13;
        const IN_WAVE64 = 1 << 14;
        const WITH_XNACK = 1 << 15;

        const GFX9 = 0x1f * Self::VEGA.bits();
        const GFX11 = Self::GFX11_0.bits() | Self::GFX11_5.bits();
        const GFX12 = Self::GFX12_0.bits() | Self::GFX12_5.bits();
    }
}

impl Processors {
    pub fn of(target: &Subtarget, replays: bool) -> Self {
        let mut all = match (target.generation(), target.revision()) {
            _ if target.has(Feature::Cdna4) => Self::CDNA4,
            _ if target.has(Feature::Cdna3) => Self::CDNA3,
            _ if target.has(Feature::Cdna2) => Self::CDNA2,
            _ if target.has(Feature::Cdna) => Self::CDNA1,
            (..=6, _) => Self::GFX6,
            (7, _) => Self::GFX7,
            (8, _) => Self::GFX8,
            (9, _) => Self::VEGA,
            (10, ..3) => Self::GFX10_1,
            (10, _) => Self::GFX10_3,
            (11, ..5) => Self::GFX11_0,
            (11, _) => Self::GFX11_5,
            (_, ..5) => Self::GFX12_0,
            _ => Self::GFX12_5,
        };
        all.set(Self::IN_WAVE64, target.has(Feature::Wave64));
        all.set(Self::WITH_XNACK, replays);
        all
    }

    pub fn include(self, actual: Self) -> bool {
        let conditions = Self::IN_WAVE64 | Self::WITH_XNACK;
        (self - conditions).intersects(actual) && actual.contains(self & conditions)
    }
}

/// Some instructions, and some of their registers. After the first, those must overlap the ones named so far.
#[derive(Clone, Copy, Debug)]
pub struct Who {
    any: Kinds,
    all: Kinds,
    none: Kinds,
    /// Empty if its registers do not matter.
    pub part: Part,
    pub file: Registers,
    pub relation: Relation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Overlap,
    /// The very same registers.
    Exactly,
    Partly,
    SameOperation,
    OtherOperation,
    /// Other registers. What follows must use both.
    Beside,
    /// For the first: also the other register of each aligned pair.
    InPairs,
}

impl Who {
    pub const fn any(kinds: Kinds) -> Self {
        let none = Kinds::empty();
        Who { any: kinds, all: none, none, part: Part::empty(), file: ANY, relation: Relation::Overlap }
    }

    pub const fn or(self, other: Who) -> Self {
        Who { any: self.any.union(other.any), ..self }
    }

    pub const fn and(self, other: Who) -> Self {
        Who { all: self.all.union(other.any), ..self }
    }

    pub const fn but(self, other: Who) -> Self {
        Who { none: self.none.union(other.any), ..self }
    }

    pub const fn with(self, part: Part, file: Registers) -> Self {
        Who { part: self.part.union(part), file, ..self }
    }

    pub const fn reads(self, file: Registers) -> Self {
        self.with(Part::READ, file)
    }

    pub const fn writes(self, file: Registers) -> Self {
        self.with(Part::WRITTEN, file)
    }

    pub const fn uses(self, file: Registers) -> Self {
        self.reads(file).writes(file)
    }

    pub const fn only(self, relation: Relation) -> Self {
        Who { relation, ..self }
    }

    /// Whether any of some instructions could be one, given all their kinds together.
    pub fn may_be_among(&self, kinds: Kinds) -> bool {
        kinds.intersects(self.any) && kinds.contains(self.all)
    }

    pub fn matches(&self, kinds: Kinds) -> bool {
        self.may_be_among(kinds) && !kinds.intersects(self.none)
    }
}

/// What must come between two instructions to make them safe.
#[derive(Clone, Copy, Debug)]
pub struct Gap {
    pub measure: Measure,
    count: i8,
    /// If not zero, the earlier one's passes are divided by this and added.
    divisor: u8,
    /// Any one of these is enough.
    pub ended_by: Kinds,
    /// Any two of these are.
    pub ended_by_two: Kinds,
    /// If not empty, anything but these is.
    pub lasts_through: Kinds,
    pub ends_on_overwrite: bool,
    /// A later use of the registers by the vector unit starts a sequence that stands for this one.
    pub ends_on_use: bool,
    pub outlives_calls: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    WaitStates,
    VectorInstructions,
    /// The same, and a wait for their results ends the gap if it leaves no more outstanding than have come since.
    VectorResults,
    /// Instructions of either ALU that write a scalar register.
    ScalarResults,
    /// What is left of the gap before.
    Rest,
    Endless,
}

const fn gap(measure: Measure, count: i8) -> Gap {
    let none = Kinds::empty();
    Gap {
        measure,
        count,
        divisor: 0,
        ended_by: none,
        ended_by_two: none,
        lasts_through: none,
        ends_on_overwrite: false,
        ends_on_use: false,
        outlives_calls: false,
    }
}

pub const fn states(count: i8) -> Gap {
    gap(Measure::WaitStates, count)
}

/// Wait states: as many as the earlier instruction has passes, and `more`.
pub const fn passes(more: i8) -> Gap {
    states(more).plus_passes_over(1)
}

pub const fn valus(count: i8) -> Gap {
    gap(Measure::VectorInstructions, count)
}

pub const fn results(count: i8) -> Gap {
    gap(Measure::VectorResults, count)
}

pub const fn scalar_results(count: i8) -> Gap {
    gap(Measure::ScalarResults, count)
}

pub const fn until(who: Who) -> Gap {
    gap(Measure::Endless, 1).or(who)
}

/// As long as only such instructions follow each other.
pub const fn run_of(who: Who) -> Gap {
    Gap { lasts_through: who.any, ..gap(Measure::Endless, 1) }
}

pub const REST: Gap = gap(Measure::Rest, 0);
pub const UNTIL_OVERWRITTEN: Gap = gap(Measure::Endless, 1).or_overwritten();
/// Even from another function.
pub const FOR_GOOD: Gap = Gap { outlives_calls: true, ..gap(Measure::Endless, 1) };

impl Gap {
    pub const fn plus_passes_over(self, divisor: u8) -> Self {
        Gap { divisor, ..self }
    }

    pub const fn or(self, who: Who) -> Self {
        Gap { ended_by: self.ended_by.union(who.any), ..self }
    }

    pub const fn or_two(self, who: Who) -> Self {
        Gap { ended_by_two: who.any, ..self }
    }

    pub const fn or_overwritten(self) -> Self {
        Gap { ends_on_overwrite: true, ..self }
    }

    pub const fn or_used_again(self) -> Self {
        Gap { ends_on_use: true, ..self }
    }

    pub fn length(&self, passes: u8) -> u8 {
        passes.checked_div(self.divisor).unwrap_or(0).saturating_add_signed(self.count)
    }
}

/// What to put before the last instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    Insert(&'static str),
    Depctr(Dependency),
    VectorNops,
    Nops,
}
