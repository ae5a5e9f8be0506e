//! Vector registers whose number follows from other operands.

use core::fmt::{self, Debug};
use core::hash::Hash;
use core::marker::PhantomData;

use isa_core::{Cause, Decoding, Encoding, Info, Name, Operand, Parser, Register, Role, Site, Text, Untyped, operand};

use super::operands::{Lwe, Tfe};
use crate::operand::data::Varying;
use crate::operand::{Agpr, AvReg, Place, Source, Vgpr};
use crate::{Feature, Gfx, names};

/// What the text gave as `off`, in place of a count.
const WRITTEN_OFF: u8 = u8::MAX;

/// The raw value of a tuple or a list, with the sizes that its text gave. The operand's own type drops those.
#[operand(Gfx, hidden)]
pub(super) struct AsWritten(pub u64);

/// The rule for the length of a [`Tuple`].
pub trait Extent: Copy + Debug + Eq + Hash + Send + Sync + 'static {
    /// The field that holds the tuple.
    const FIELD: Name;
    /// The rule in words, for text that breaks it.
    const RULE: &'static str;

    /// How many registers the tuple has in this instruction.
    fn count(instruction: &Untyped) -> u8;

    /// Whether the data ends in the lower half of a register.
    fn ends_in_half(_instruction: &Untyped) -> bool {
        false
    }
}

/// The first of as many registers as the other operands call for. With none, it is written `off`.
///
/// Make one with `into()` from a [`Vgpr`] or an [`Agpr`]; the default does for `off`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tuple<E>(Source, PhantomData<E>);

impl<E> Debug for Tuple<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<E: Extent> Tuple<E> {
    /// The first register.
    pub fn place(self) -> Place {
        self.0.place()
    }
}

impl<E> Default for Tuple<E> {
    fn default() -> Self {
        Vgpr(0).into()
    }
}

impl<E> From<Vgpr> for Tuple<E> {
    fn from(Vgpr(number): Vgpr) -> Self {
        Tuple(Source::new(Place::Vgpr(number)), PhantomData)
    }
}

impl<E> From<Agpr> for Tuple<E> {
    fn from(Agpr(number): Agpr) -> Self {
        Tuple(Source::new(Place::Agpr(number)), PhantomData)
    }
}

pub(super) fn sized(first: Source, count: u8) -> AvReg<Varying> {
    first.with_count(count).into()
}

/// Reports the registers of a tuple, as far as they exist.
pub(super) fn each_register(first: Source, count: u8, site: Site<'_>, each: &mut dyn FnMut(Register, Role)) {
    if count != 0 {
        let left = (u8::MAX - first.number()).saturating_add(1);
        sized(first, if site.target().has(Feature::VgprMsb) { count } else { count.min(left) }).registers(site, each);
    }
}

fn encode(first: Source, count: u8, (field, rule): (Name, &'static str), cx: &mut Encoding<'_>) -> Result<u32, Cause> {
    let written = cx.instruction().downcast(field).map_or(0, |AsWritten(raw)| Source::of(raw).count());
    if written != 0 && written != if count == 0 { WRITTEN_OFF } else { count } {
        return Err(Cause::Invalid(rule));
    }
    sized(first, if cx.is_strict() { count } else { 1 }).encode(cx)
}

fn print(first: Source, count: u8, out: &mut Text, site: Site<'_>) {
    if count == 0 {
        out.push("off");
    } else {
        sized(first, count).print(out, site);
    }
}

fn parse(input: &mut Parser<'_>) -> Result<Source, Cause> {
    if input.eat_word("off") {
        return Ok(Source::new(Place::Vgpr(0)).with_count(WRITTEN_OFF));
    }
    AvReg::<Varying>::parse(input).map(|registers| *registers)
}

/// The raw value of a parsed tuple also holds the count that was written, for encoding to check.
impl<E: Extent> Operand for Tuple<E> {
    const INFO: Info = Info::new("VectorRegisters", 8)
        .parts(&[("acc", Source::ACC.ilog2() as u8)])
        .default(Source::VECTOR)
        .reads_as::<AsWritten>();

    #[inline]
    fn from_raw(raw: u64) -> Self {
        Tuple(Source::from_raw(raw).with_count(0), PhantomData)
    }

    #[inline]
    fn to_raw(self) -> u64 {
        self.0.to_raw()
    }

    #[inline]
    fn decode(code: u32, _: &mut Decoding<'_>) -> Option<Self> {
        Some(Self::from_raw((code | Source::VECTOR).into()))
    }

    #[inline]
    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        encode(self.0, E::count(cx.instruction()), (E::FIELD, E::RULE), cx)
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        print(self.0, E::count(site.instruction()), out, site);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        parse(input).map(|source| Tuple(source, PhantomData))
    }

    fn registers(self, site: Site<'_>, each: &mut dyn FnMut(Register, Role)) {
        let instruction = site.instruction();
        let count = E::count(instruction);
        let keeps_half = E::ends_in_half(instruction) && instruction.target().generation() >= 9;
        let kept = if may_fault(instruction) { count } else { keeps_half.into() };
        let mut left = count;
        each_register(self.0, count, site, &mut |register, role| {
            each(register, if role.writes() && left <= kept { Role::ReadWrite } else { role });
            left -= 1;
        });
    }
}

/// Whether a load may report a fault, and then leave its data registers as they were.
pub(crate) fn may_fault(instruction: &Untyped) -> bool {
    instruction.downcast(names::TFE) == Some(Tfe(true)) || instruction.downcast(names::LWE) == Some(Lwe(true))
}
