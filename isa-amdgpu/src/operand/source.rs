//! The value of a register or constant operand, whatever the type of its data.

use core::fmt;

use isa_core::{Cause, Decoding, Encoding, Info, Operand, Parser, Register, Role, Site, Text};

use super::data::Number;
use super::registers::{CLASSES, LITERAL};
use super::spec::info;
use super::{Scalar, Spec, class, codec, constant, parse, print};

/// Where an operand's value is. A tuple goes by its first register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Place {
    /// A scalar register or an inline constant.
    Scalar(Scalar),
    /// A vector register.
    Vgpr(u8),
    /// An accumulation register.
    Agpr(u8),
    /// The word after the instruction.
    Literal(u32),
    /// The two words after the instruction, for a 64-bit operand on a processor with [`Literal64`](crate::Feature::Literal64).
    Literal64(u64),
}

/// A [`Place`] and its modifiers, whatever the type of the data.
///
/// The low bits are laid out as in an operand's code, so that only scalars need translating.
// The first field has the code below a literal's lower word, and the second is the upper word of a 64-bit literal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, packed(4))]
pub struct Source(pub(crate) u64, u32);

impl Source {
    pub(crate) const VECTOR: u32 = 1 << 8;
    pub(crate) const ACC: u32 = 1 << 9;
    pub(crate) const PLACE: u32 = 0x3ff;
    pub(crate) const NEG: u32 = 1 << 10;
    pub(crate) const ABS: u32 = 1 << 11;
    pub(crate) const SEXT: u32 = 1 << 12;
    pub(crate) const HIGH: u32 = 1 << 13;
    pub(crate) const MODIFIERS: u32 = Self::NEG | Self::ABS | Self::SEXT | Self::HIGH;
    /// SDWA names the result of a comparison, though it could have left VCC implied.
    pub(crate) const NAMED: u32 = 1 << 14;
    /// Set only while a line is parsed: the text named a half, which `op_sel` must then agree with.
    pub(crate) const HALF_NAMED: u32 = 1 << 15;
    const COUNT: u32 = 0xff << 16;
    /// Its literal has 64 bits.
    const WIDE: u32 = 1 << 24;
    /// A raw value that no class has.
    const NOWHERE: u64 = LITERAL as u64 - 1;

    #[inline]
    pub(crate) const fn of(raw: u64) -> Self {
        Source(raw, 0)
    }

    /// A place, with no modifiers.
    pub const fn new(place: Place) -> Self {
        Source::of(match place {
            Place::Scalar(scalar) if scalar.raw() >= LITERAL as u64 => Self::NOWHERE,
            Place::Scalar(scalar) => scalar.raw(),
            Place::Vgpr(number) => (Self::VECTOR | number as u32) as u64,
            Place::Agpr(number) => (Self::VECTOR | Self::ACC | number as u32) as u64,
            Place::Literal(bits) => LITERAL as u64 | (bits as u64) << 32,
            Place::Literal64(bits) => {
                return Source((LITERAL as u32 | Self::WIDE) as u64 | bits << 32, (bits >> 32) as u32);
            }
        })
    }

    /// The operand at a site, if it is a register or a constant that could be one.
    #[inline]
    pub fn at(site: Site<'_>) -> Option<Source> {
        site.downcast()
    }

    /// Where its value is.
    #[inline(always)]
    pub fn place(self) -> Place {
        match (self.has(Self::VECTOR), self.has(Self::ACC), self.number()) {
            (true, false, number) => Place::Vgpr(number),
            (true, true, number) => Place::Agpr(number),
            (false, _, LITERAL) if self.is_wide() => Place::Literal64(self.wide_literal()),
            (false, _, LITERAL) => Place::Literal(self.literal()),
            (false, _, raw) => Place::Scalar(Scalar::from_raw(raw.into())),
        }
    }

    /// Whether its sign is flipped, after any `abs`.
    pub const fn is_negated(self) -> bool {
        self.has(Self::NEG)
    }

    /// Whether its sign is cleared.
    pub const fn is_absolute(self) -> bool {
        self.has(Self::ABS)
    }

    /// Whether the byte or word that SDWA selects is sign-extended.
    pub const fn is_sign_extended(self) -> bool {
        self.has(Self::SEXT)
    }

    /// Whether it is the upper half of its register: `.h`, or its bit of `op_sel`.
    pub const fn is_high(self) -> bool {
        self.has(Self::HIGH)
    }

    /// How many registers it takes, where its data is [`Varying`](super::data::Varying); otherwise zero.
    pub const fn count(self) -> u8 {
        (self.0 >> 16) as u8
    }

    /// The same place, as a tuple of that many registers.
    #[must_use]
    pub const fn with_count(self, count: u8) -> Self {
        Source(self.0 & !(Self::COUNT as u64) | (count as u64) << 16, self.1)
    }

    #[inline]
    pub(crate) const fn has(self, bits: u32) -> bool {
        self.0 as u32 & bits != 0
    }

    #[inline]
    pub(crate) const fn with(self, bits: u32, on: bool) -> Self {
        Source(if on { self.0 | bits as u64 } else { self.0 & !(bits as u64) }, self.1)
    }

    /// A vector register's number, or a scalar's raw value.
    #[inline]
    pub(crate) const fn number(self) -> u8 {
        self.0 as u8
    }

    #[inline]
    pub(crate) const fn literal(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline]
    pub(crate) const fn is_wide(self) -> bool {
        self.has(Self::WIDE)
    }

    #[inline]
    pub(crate) const fn wide_literal(self) -> u64 {
        (self.1 as u64) << 32 | self.0 >> 32
    }

    #[inline]
    pub(super) const fn is_literal(self) -> bool {
        self.0 as u32 & (Self::VECTOR | 0xff) == LITERAL as u32
    }

    /// With a symbol's value in place of the literal that stood in for it.
    pub(super) fn with_literal(self, value: i64, number: Number) -> Result<Self, Cause> {
        let literal = match self.is_wide() {
            true => Source::new(Place::Literal64(value.cast_unsigned())),
            false => constant::from_integer(value, number, true, false)?,
        };
        if !constant::means_the_same(literal, value, number) {
            return Err(constant::TOO_LATE);
        }
        Ok(literal.with(self.0 as u32 & Source::MODIFIERS, true))
    }

    /// The one bit of [`class`] that it belongs to.
    #[inline]
    pub(crate) const fn class(self) -> u32 {
        match (self.has(Self::VECTOR), self.has(Self::ACC)) {
            (true, false) => class::VGPR,
            (true, true) => class::AGPR,
            (false, _) => CLASSES[self.number() as usize] as u32,
        }
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place().fmt(f)?;
        let words = [(Self::NEG, " neg"), (Self::ABS, " abs"), (Self::SEXT, " sext"), (Self::HIGH, " high")];
        words.into_iter().filter(|(bit, _)| self.has(*bit)).try_for_each(|(_, word)| f.write_str(word))?;
        if self.count() == 0 { Ok(()) } else { write!(f, " x{}", self.count()) }
    }
}

/// As an operand of its own it is any 32-bit source. Mostly it is what [`Source::at`] reads others as.
impl Operand for Source {
    const INFO: Info = info("Source", Spec::ANY, Spec::ANY);

    #[inline]
    fn from_raw(raw: u64) -> Self {
        Source::of(raw)
    }

    /// A literal of more than 32 bits has no raw value, and gives one that encoding refuses. Its parts hold all of it.
    #[inline]
    fn to_raw(self) -> u64 {
        if self.1 == 0 { self.0 } else { Self::NOWHERE }
    }

    #[inline]
    fn from_parts(raw: u64, literal: u64) -> Self {
        Source(raw | literal << 32, (literal >> 32) as u32)
    }

    #[inline]
    fn to_parts(self) -> (u64, Option<u64>) {
        if self.is_literal() { ((self.0 as u32).into(), Some(self.wide_literal())) } else { (self.0, None) }
    }

    fn decode(code: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        codec::decode(&Spec::ANY, code, cx)
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        codec::encode(Spec::ANY, self, cx)
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        print::source(Spec::ANY, self, out, site.target());
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        parse::source(&Spec::ANY, input)
    }

    fn registers(self, site: Site<'_>, each: &mut dyn FnMut(Register, Role)) {
        Spec::in_force(site).each_register(self, site, each);
    }

    fn constant(self, site: Site<'_>) -> Option<i64> {
        constant::value(self, Spec::in_force(site).number)
    }

    fn resolve(self, value: i64, _: u64, site: Site<'_>) -> Result<Self, Cause> {
        self.with_literal(value, Spec::at(site).unwrap_or(&Spec::ANY).number)
    }
}
