//! Constraints that span several operands of a vector instruction.

use isa_core::{Cause, Error, Name, Site, Untyped};

use super::modifiers::{SOURCES, has_dpp};
use super::operands::{DppControl, Omod, PerSource, Select};
use crate::operand::data::Size;
use crate::operand::{Place, Scalar, Source, Spec, class};
use crate::refusal::refuse;
use crate::{Feature, names};

/// The scalar values that an instruction reads. They share one path into the vector unit.
pub(super) struct Bus {
    /// A register's raw value and count, or `LITERAL` and the count of registers that it stands for.
    values: [u32; 2],
    count: usize,
    limit: usize,
}

impl Bus {
    const LITERAL: u32 = 1 << 31;
    /// The classes that come another way.
    const FREE: u32 = class::VGPR | class::AGPR | class::INLINE | class::NULL | class::LDS_DIRECT;

    pub(super) fn of(instruction: &Untyped) -> Self {
        Bus { values: [u32::MAX; 2], count: 0, limit: if instruction.target().generation() >= 10 { 2 } else { 1 } }
    }

    /// Counts a source of so many registers that the operands don't show.
    pub(super) fn implying(mut self, source: Place, registers: u32) -> Self {
        self.read(Source::new(source), registers);
        self
    }

    #[inline]
    fn carry(&mut self, value: u32) -> bool {
        if !self.values.contains(&value) {
            self.values[self.count % 2] = value;
            self.count += 1;
        }
        self.count <= self.limit
    }

    /// Counts a source of so many registers, and tells whether there is room for it.
    #[inline]
    pub(super) fn read(&mut self, source: Source, registers: u32) -> bool {
        match source.class() {
            class::LITERAL => self.carry(Self::LITERAL | registers),
            class if class & Self::FREE != 0 => true,
            class::APERTURE | class::STATUS => self.carry(source.number().into()),
            _ => self.carry(u32::from(source.number()) | registers << 8),
        }
    }

    #[inline(always)]
    fn check(self, instruction: &Untyped) -> Result<(), Error> {
        // Mostly there is room even if no two values are the same, and finding that out takes no branch.
        let most = self.count + instruction.count_sources(may_use_bus);
        if most <= self.limit { Ok(()) } else { self.check_each(instruction) }
    }

    #[inline(never)]
    fn check_each(mut self, instruction: &Untyped) -> Result<(), Error> {
        for site in instruction.sources() {
            let scalar = Source::at(site).filter(|source| !source.has(Source::VECTOR) && !site.is(names::LANE));
            if scalar.is_some_and(|source| !self.read(source, registers(site))) {
                return Err(site.error(self.overflow()));
            }
        }
        Ok(())
    }

    #[cold]
    pub(super) fn overflow(&self) -> Cause {
        Cause::Invalid(match self.limit {
            1 => "the constant bus carries one scalar register or literal, and this is a second",
            _ => "the constant bus carries two scalar registers or literals, and this is a third",
        })
    }
}

/// It may hold for an operand of another type too, which the full check then passes over.
#[inline(always)]
fn may_use_bus(raw: u32) -> bool {
    static BY_PLACE: [bool; 512] = {
        let mut all = [false; 512];
        let mut raw = 0;
        while raw < 256 {
            all[raw] = Source::of(raw as u64).class() & Bus::FREE == 0;
            raw += 1;
        }
        all
    };
    BY_PLACE[raw as usize % 512]
}

/// How many registers an operand takes. Of those that depend on the wave size, only lane masks are scalar.
pub(super) fn registers(site: Site<'_>) -> u32 {
    match Spec::at(site).map(|spec| spec.size) {
        Some(Size::Half) => 1,
        Some(Size::Fixed(count)) => count.into(),
        _ => 1 + u32::from(site.target().has(Feature::Wave64)),
    }
}

/// A vector instruction reads one scalar register or literal, or two from gfx10 on.
pub fn constant_bus(instruction: &Untyped) -> Result<(), Error> {
    Bus::of(instruction).check(instruction)
}

/// Before gfx10, a lane's number comes over the constant bus too, unless it is in M0.
pub(crate) fn constant_bus_with_lane(instruction: &Untyped) -> Result<(), Error> {
    match instruction.downcast::<Source>(names::LANE) {
        Some(lane) if lane.class() != class::M0 => Bus::of(instruction).implying(lane.place(), 1).check(instruction),
        _ => Ok(()),
    }
}

/// As [`constant_bus`], with M0 among the values.
pub fn constant_bus_with_m0(instruction: &Untyped) -> Result<(), Error> {
    Bus::of(instruction).implying(Place::Scalar(Scalar::M0), 1).check(instruction)
}

/// As [`constant_bus`], for an operation that always has a literal.
pub fn constant_bus_with_literal(instruction: &Untyped) -> Result<(), Error> {
    Bus::of(instruction).implying(Place::Literal(0), 1).check(instruction)
}

/// As [`constant_bus`], for an operation that always has a 64-bit literal.
pub(crate) fn constant_bus_with_literal64(instruction: &Untyped) -> Result<(), Error> {
    Bus::of(instruction).implying(Place::Literal(0), 2).check(instruction)
}

/// As [`constant_bus`], with VCC among the values.
pub(crate) fn constant_bus_with_vcc(instruction: &Untyped) -> Result<(), Error> {
    Bus::of(instruction).implying(Place::Scalar(Scalar::VccLo), 2).check(instruction)
}

/// As [`constant_bus`], with room for one value on every processor.
pub(crate) fn narrow_constant_bus(instruction: &Untyped) -> Result<(), Error> {
    Bus { limit: 1, ..Bus::of(instruction) }.check(instruction)
}

fn is_in(source: Source, classes: u32) -> bool {
    source.class() & classes != 0
}

/// What DPP asks of the other operands.
pub fn dpp(instruction: &Untyped) -> Result<(), Error> {
    let target = instruction.target();
    if (target.generation(), target.revision()) == (11, 0) {
        dpp_second_source(instruction)?;
    }
    let is_pair = |site| Spec::at(site).is_some_and(|spec| spec.size == Size::Fixed(2));
    let is_limited = target.has(Feature::Cdna2) || target.has(Feature::WideDpp);
    if is_limited && instruction.operands().any(is_pair) { shares_a_lane(instruction) } else { Ok(()) }
}

/// The unit for 64-bit operands has one pattern of DPP.
pub(crate) fn shares_a_lane(instruction: &Untyped) -> Result<(), Error> {
    let rule = match instruction.target().has(Feature::Cdna2) {
        true => "64-bit operands move only by `row_newbcast`",
        false => "this operation's source moves only by `row_share`",
    };
    refuse(instruction, names::CONTROL, rule, |control| !matches!(control, DppControl::RowShare(_)))
}

/// DPP's second source is a vector register.
pub fn dpp_second_source(instruction: &Untyped) -> Result<(), Error> {
    vector_with_dpp(instruction, SOURCES[1])
}

fn vector_with_dpp(instruction: &Untyped, name: Name) -> Result<(), Error> {
    refuse(instruction, name, "with DPP, it is a vector register", |source| {
        has_dpp(instruction) && !is_in(source, class::VGPR)
    })
}

/// DPP's second and third sources are vector registers.
pub(crate) fn dpp_vector_sources(instruction: &Untyped) -> Result<(), Error> {
    dpp_second_source(instruction)?;
    vector_with_dpp(instruction, SOURCES[2])
}

/// The first source is not `lds_direct`.
pub(crate) fn no_lds_direct(instruction: &Untyped) -> Result<(), Error> {
    refuse(instruction, SOURCES[0], "this encoding cannot read `lds_direct`", |source| is_in(source, class::LDS_DIRECT))
}

/// What SDWA asks of the other operands.
pub fn sdwa(instruction: &Untyped) -> Result<(), Error> {
    no_lds_direct(instruction)?;
    refuse(instruction, names::OMOD, "SDWA scales only a float result", |omod: Omod| {
        omod != Omod::None
            && instruction
                .operand(names::VDST)
                .is_some_and(|it| !Spec::at(it).is_some_and(|spec| spec.number.is_float()))
    })?;
    constant_bus(instruction)
}

/// An operation that accumulates in place writes its whole destination.
pub(crate) fn whole_destination(instruction: &Untyped) -> Result<(), Error> {
    let rule = "the destination is also a source, and is written whole";
    refuse(instruction, names::DST_SEL, rule, |select: Select| select != Select::Dword)
}

/// The first source is a vector register or an inline constant.
pub(crate) fn no_scalar_register(instruction: &Untyped) -> Result<(), Error> {
    refuse(instruction, SOURCES[0], "it cannot be a scalar register here", |source| is_in(source, class::SCALAR))
}

/// The addend of a matrix product is in registers.
pub fn no_constant_addend(instruction: &Untyped) -> Result<(), Error> {
    refuse(instruction, SOURCES[2], "this processor misreads a constant here", |source| is_in(source, class::INLINE))
}

/// A large matrix is written while its addend is still being read.
pub fn addend_apart_or_in_place(instruction: &Untyped) -> Result<(), Error> {
    let count = instruction.operand(SOURCES[2]).map_or(0, registers);
    refuse(instruction, SOURCES[2], "it must be the destination, or not overlap it", |addend: Source| {
        match (addend.place(), instruction.downcast::<Source>(names::VDST).map(Source::place)) {
            (Place::Vgpr(a), Some(Place::Vgpr(b))) | (Place::Agpr(a), Some(Place::Agpr(b))) => {
                count > 4 && (1..count).contains(&a.abs_diff(b).into())
            }
            _ => false,
        }
    })
}

/// Of a 16-bit dot product's operands, only the addend and the result are halves.
pub(crate) fn whole_factors(instruction: &Untyped) -> Result<(), Error> {
    let rule = "both halves of a factor are used, so `op_sel` cannot pick one";
    SOURCES[..2].iter().try_for_each(|&name| refuse(instruction, name, rule, Source::is_high))
}

/// A dot product cannot swap or repeat the halves of its sources.
pub(crate) fn halves_in_order(instruction: &Untyped) -> Result<(), Error> {
    let rule = "this processor's dot products take no selection of halves";
    refuse(instruction, names::OP_SEL, rule, |PerSource::<0>(bits)| bits != 0)?;
    refuse(instruction, names::OP_SEL_HI, rule, |PerSource::<0>(bits)| bits != 7)
}

/// Refuses bits of `neg_lo` and `neg_hi` for other sources than these.
pub(super) fn negates_only(instruction: &Untyped, sources: u8, rule: &'static str) -> Result<(), Error> {
    [names::NEG_LO, names::NEG_HI]
        .into_iter()
        .try_for_each(|name| refuse(instruction, name, rule, |PerSource::<0>(bits)| bits & !sources != 0))
}

/// Factors of eight bits have no modifiers.
pub fn only_addend_negated(instruction: &Untyped) -> Result<(), Error> {
    negates_only(instruction, 0b100, "it applies only to the addend")
}

/// An operation on pairs of floats reads only the first of two scalar registers.
pub(crate) fn low_word_of_scalars(instruction: &Untyped) -> Result<(), Error> {
    let bits = |name| instruction.downcast(name).map_or(0, |PerSource::<0>(bits)| bits);
    let upper = bits(names::OP_SEL) | bits(names::OP_SEL_HI);
    let rule = "only the lower word of a scalar is read here, so its entries of `op_sel` and `op_sel_hi` must be 0";
    SOURCES.into_iter().enumerate().try_for_each(|(at, name)| {
        refuse(instruction, name, rule, |source| upper >> at & 1 != 0 && is_in(source, class::SCALAR & !class::NULL))
    })
}
