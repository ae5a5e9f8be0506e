//! The one generic type of all register and constant operands.

use core::fmt;
use core::marker::PhantomData;
use core::ops::Deref;

use isa_core::{Cause, Decoding, Encoding, Info, Operand, Parser, Register, Role, Site, Subtarget, Text};

use super::data::{Data, Number};
use super::spec::{FromGfx11, info};
use super::{Agpr, Place, Scalar, Source, Spec, Vgpr, class, codec, constant, parse, print};

/// An operand that holds a `T`, in a register or constant of one of the [classes](class) in `CLASS`.
///
/// Make one with `into()` from a [`Scalar`], a [`Vgpr`], an [`Agpr`] or an `i32`, or with
/// [`float`](Self::float). A place outside its class is refused on encoding.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Location<T, const CLASS: u32>(Source, PhantomData<T>);

impl<T: Data, const CLASS: u32> Location<T, CLASS> {
    pub(crate) const SPEC: Spec = Spec { class: CLASS, size: T::SIZE, number: T::NUMBER, negates: T::NEGATES };
    const FROM_GFX11: Spec =
        Spec { class: CLASS, size: T::FROM_GFX11.0, number: T::FROM_GFX11.1, negates: T::FROM_GFX11.2 };
    const HAS_64_BITS: bool = T::NUMBER.bits() == 64 && CLASS & class::LITERAL != 0;

    #[inline(always)]
    fn spec(target: &Subtarget) -> Spec {
        *Self::spec_at(target)
    }

    #[inline(always)]
    fn spec_at(target: &Subtarget) -> &'static Spec {
        if target.generation() >= 11 { &Self::FROM_GFX11 } else { &Self::SPEC }
    }

    /// Reads it for an operand of another type, which keeps only its place.
    pub(crate) fn parse_place(input: &mut Parser<'_>) -> Result<Self, Cause> {
        let location = Self::parse(input)?;
        if location.is_sign_extended() { Err(Cause::Invalid("this operand takes no `sext`")) } else { Ok(location) }
    }

    /// A place, with no modifiers.
    pub const fn new(place: Place) -> Self {
        Self::of(Source::new(place))
    }

    pub(crate) const fn of(source: Source) -> Self {
        Location(source, PhantomData)
    }

    /// A floating-point constant in the operand's precision: inline if it can be, and otherwise a literal.
    ///
    /// # Errors
    /// If the value is out of range, or is a 64-bit one whose lower half a literal would drop: see [`Place::Literal64`].
    pub fn float(value: f64) -> Result<Self, Cause> {
        constant::from_real(value, T::NUMBER, false, true).map(Self::of)
    }

    /// An integer constant, or the bits of a float: inline if it can be, and otherwise a literal.
    ///
    /// # Errors
    /// If the value does not fit the operand, or a literal.
    pub fn integer(value: i64) -> Result<Self, Cause> {
        constant::from_integer(value, T::NUMBER, false, true).map(Self::of)
    }

    /// If it is a constant, its bits at the width and precision of the operand, before any modifier.
    ///
    /// A literal for a 64-bit integer is extended with zeros; a signed operation extends its sign instead. An
    /// inline float for a pair of 16-bit floats is the lower one, which `v_dot2_f16_f16` and its kin repeat.
    ///
    /// ```
    /// use isa_amdgpu::Gfx::Gfx900;
    /// use isa_amdgpu::operand::{Scalar, Src0, data::{F16, F32}};
    ///
    /// assert_eq!(Src0::<F16>::from(Scalar::One).constant_bits(Gfx900), Some(0x3c00));
    /// let source = Src0::<F32>::from(Scalar::One).negated();
    /// assert_eq!(source.constant_bits(Gfx900).map(|bits| source.apply_sign(bits)), Some(0xbf80_0000));
    /// ```
    pub fn constant_bits(self, target: impl Into<crate::Target>) -> Option<u64> {
        let number = Self::spec(&target.into()).number;
        // An inline float takes the precision of the operation, however a literal is written.
        let precision = if number == Number::LowF16 { Number::F16 } else { number };
        constant::value(self.0, precision).map(|value| value.cast_unsigned() & (u64::MAX >> (64 - number.bits())))
    }

    /// The bits of its value, after its `abs` and `neg`.
    pub fn apply_sign(self, bits: u64) -> u64 {
        let sign = 1 << (T::NUMBER.bits() - 1);
        let magnitude = if self.is_absolute() { bits & !sign } else { bits };
        if self.is_negated() { magnitude ^ sign } else { magnitude }
    }

    /// With its sign flipped.
    #[must_use]
    pub const fn negated(self) -> Self {
        Self::of(self.0.with(Source::NEG, !self.0.is_negated()))
    }

    /// With its sign cleared.
    #[must_use]
    pub const fn absolute(self) -> Self {
        Self::of(self.0.with(Source::ABS, true).with(Source::NEG, false))
    }

    /// With the part that SDWA selects sign-extended.
    #[must_use]
    pub const fn sign_extended(self) -> Self {
        Self::of(self.0.with(Source::SEXT, true))
    }

    /// The upper half of its register.
    #[must_use]
    pub const fn high(self) -> Self {
        Self::of(self.0.with(Source::HIGH, true))
    }

    /// As a tuple of that many registers, where its data is [`Varying`](super::data::Varying).
    #[must_use]
    pub const fn with_count(self, count: u8) -> Self {
        Self::of(self.0.with_count(count))
    }
}

impl<T, const CLASS: u32> Deref for Location<T, CLASS> {
    type Target = Source;

    fn deref(&self) -> &Source {
        &self.0
    }
}

impl<T, const CLASS: u32> fmt::Debug for Location<T, CLASS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<T: Data, const CLASS: u32> From<Source> for Location<T, CLASS> {
    fn from(source: Source) -> Self {
        Self::of(source)
    }
}

impl<T: Data, const CLASS: u32> From<Scalar> for Location<T, CLASS> {
    fn from(scalar: Scalar) -> Self {
        Self::new(Place::Scalar(scalar))
    }
}

impl<T: Data, const CLASS: u32> From<Vgpr> for Location<T, CLASS> {
    fn from(Vgpr(number): Vgpr) -> Self {
        Self::new(Place::Vgpr(number))
    }
}

impl<T: Data, const CLASS: u32> From<Agpr> for Location<T, CLASS> {
    fn from(Agpr(number): Agpr) -> Self {
        Self::new(Place::Agpr(number))
    }
}

impl<T: Data, const CLASS: u32> From<i32> for Location<T, CLASS> {
    /// A value too large for a 16-bit operand is refused on encoding.
    fn from(value: i32) -> Self {
        Self::integer(value.into()).unwrap_or(Self::new(Place::Literal(value.cast_unsigned())))
    }
}

impl<T: Data, const CLASS: u32> Operand for Location<T, CLASS> {
    const INFO: Info = info(class::name(CLASS), Self::SPEC, Self::FROM_GFX11)
        .facts(&[&FromGfx11(Self::FROM_GFX11), &Self::SPEC])
        .means_as::<Source>()
        .ranges(&const { codec::ranges(Self::SPEC, Self::FROM_GFX11) })
        .free_bits(Source::HIGH | if T::NEGATES && T::FROM_GFX11.2 { Source::NEG | Source::ABS } else { 0 })
        .implied_bits(codec::implied(CLASS) & Source::VECTOR)
        .mode_bits(Source::NAMED);

    #[inline]
    fn from_raw(raw: u64) -> Self {
        Self::of(Source::of(raw).with(Source::HALF_NAMED, false))
    }

    #[inline]
    fn to_raw(self) -> u64 {
        self.0.to_raw()
    }

    #[inline]
    fn from_parts(raw: u64, literal: u64) -> Self {
        let literal = if Self::HAS_64_BITS { literal } else { u64::from(literal as u32) };
        let raw = if CLASS & class::LITERAL == 0 { raw } else { u64::from(raw as u32) };
        Self::of(Source::from_parts(raw, literal).with(Source::HALF_NAMED, false))
    }

    #[inline]
    fn to_parts(self) -> (u64, Option<u64>) {
        // An operand that takes no such literal refuses it, whatever the upper word is.
        match (Self::HAS_64_BITS, CLASS & class::LITERAL != 0) {
            (true, _) => self.0.to_parts(),
            (false, true) => Source::of(self.0.0).to_parts(),
            (false, false) => (self.0.0, None),
        }
    }

    #[inline]
    fn decode(code: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        codec::decode(Self::spec_at(cx.target()), code, cx).map(Self::of)
    }

    #[inline]
    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        codec::encode(Self::spec(cx.target()), self.0, cx)
    }

    #[inline]
    fn print(self, out: &mut Text, site: Site<'_>) {
        if !print::bare(Self::spec(site.target()), self.0.0 as u32, out, site.target()) {
            print::any_at(Self::spec_at(site.target()), self.0, out, site.instruction());
        }
    }

    #[inline]
    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        parse::source(Self::spec_at(input.target()), input).map(Self::of)
    }

    fn registers(self, site: Site<'_>, each: &mut dyn FnMut(Register, Role)) {
        Self::spec(site.target()).each_register(self.0, site, each);
    }

    fn constant(self, site: Site<'_>) -> Option<i64> {
        constant::value(self.0, Self::spec(site.target()).number)
    }

    fn resolve(self, value: i64, _: u64, _: Site<'_>) -> Result<Self, Cause> {
        self.0.with_literal(value, T::NUMBER).map(Self::of)
    }
}
