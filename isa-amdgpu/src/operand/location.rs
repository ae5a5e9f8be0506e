//! The value of a register or constant operand.

use core::fmt;
use core::marker::PhantomData;
use core::ops::Deref;

use isa_core::{Cause, Decoding, Encoding, Flags, Info, Operand, Parser, Register, Role, Site, Subtarget, Text};

use super::data::{Data, Number, Size};
use super::registers::{CLASSES, LITERAL, scalar_register, vector_register};
use super::{Agpr, LaneMask, Scalar, Vgpr, class, codec, constant, parse, print};
use crate::vector::has_dpp;
use crate::vector::operands::{Select, Unused};
use crate::{Feature, names};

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
    /// The two words after the instruction, for a 64-bit operand on a processor with [`Feature::Literal64`].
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
    fn with_literal(self, value: i64, number: Number) -> Result<Self, Cause> {
        let literal = match self.is_wide() {
            true => Source::new(Place::Literal64(value.cast_unsigned())),
            false => constant::from_integer(value, number, true, false)?,
        };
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

/// A type's parameters as a value, so that one copy of the code serves all types.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spec {
    pub class: u32,
    pub size: Size,
    pub number: Number,
    pub negates: bool,
}

/// The fact that gives a type's parameters from gfx11 on.
#[derive(Debug)]
struct FromGfx11(Spec);

impl Spec {
    /// That of the operand at a site before gfx11, if it is a [`Location`].
    #[inline]
    pub fn at(site: Site<'_>) -> Option<&'static Spec> {
        site.fact()
    }

    /// That of the operand at a site, on its target.
    #[inline]
    fn in_force(site: Site<'_>) -> Spec {
        let later = || site.fact().map(|FromGfx11(spec)| spec);
        *(if site.target().generation() >= 11 { later() } else { Spec::at(site) }).unwrap_or(&Any::SPEC)
    }

    #[inline]
    pub fn registers(self, source: Source, target: &Subtarget) -> u8 {
        match self.size {
            Size::Half => 1,
            Size::Fixed(count) => count,
            Size::ByWave(wave32, wave64) => {
                if target.has(Feature::Wave64) {
                    wave64
                } else {
                    wave32
                }
            }
            Size::Varying => source.count().max(1),
        }
    }

    #[inline]
    pub fn has_halves(self, target: &Subtarget) -> bool {
        matches!(self.size, Size::Half) && target.generation() >= 11
    }

    pub fn each_register(self, source: Source, site: Site<'_>, each: &mut dyn FnMut(Register, Role)) {
        let (target, class) = (site.target(), source.class());
        let is_tuple = class & (class::SGPR | class::PAIR_LOW | class::EXEC_LOW | class::VGPR | class::AGPR) != 0;
        let count = if is_tuple {
            self.registers(source, target)
        } else {
            u8::from(class & (class::INLINE | class::LITERAL | class::NULL) == 0)
        };
        let is_partial = source.is_high() || self.size == Size::Half && keeps_other_half(site);
        let role =
            if site.role().writes() && is_partial && class == class::VGPR { Role::ReadWrite } else { site.role() };
        let role = if role == Role::ReadWrite && sdwa_replaces(site) { Role::Write } else { role };
        // SDWA always spells a comparison's result out.
        let is_explicit = site.is(names::SDST) && site.instruction().operand(names::SRC0_SEL).is_some();
        let first = if class == class::SGPR { codec::aligned(source.number(), count) } else { source.number() };
        for number in (0..count).map(|step| u64::from(first) + u64::from(step)) {
            let register = match class {
                class::VGPR => vector_register(number, target),
                class::AGPR => Agpr::CODES.register(number, target),
                _ => scalar_register(number, target),
            };
            each(if is_explicit { register.implicit(false) } else { register }, role);
        }
        match source.place() {
            Place::Scalar(Scalar::Vccz) => LaneMask::from(Scalar::VccLo).registers(site, each),
            Place::Scalar(Scalar::Execz) => LaneMask::from(Scalar::ExecLo).registers(site, each),
            Place::Scalar(Scalar::LdsDirect) => each(scalar_register(Scalar::M0.raw(), target), Role::Read),
            _ => {}
        }
    }
}

/// Whether a 16-bit result leaves the other half of its register as it was, or else clears it. SDWA has its own say.
pub(crate) fn keeps_other_half(result: Site<'_>) -> bool {
    let instruction = result.instruction();
    let is_tied = result.role() == Role::ReadWrite;
    match result.target().generation() {
        _ if instruction.operand(names::SRC0_SEL).is_some() => false,
        ..=8 => false,
        // Only the operations that can pick a half, and the multiply-adds. DPP ties every result.
        9 if has_dpp(instruction) => instruction.description().flags().contains(Flags::ConvertibleTo3Addr),
        9 => is_tied || result.covered() & Source::HIGH != 0,
        _ => true,
    }
}

/// Whether SDWA leaves nothing of the destination's old value.
fn sdwa_replaces(site: Site<'_>) -> bool {
    let instruction = site.instruction();
    let keeps = match (instruction.downcast(names::DST_SEL), instruction.downcast(names::DST_UNUSED)) {
        (Some(Select::Byte(_) | Select::Word(_)), Some(Unused::Preserve)) | (None, _) => true,
        _ => instruction.description().flags().contains(Flags::ConvertibleTo3Addr),
    };
    !keeps
}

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

const fn info(name: &'static str, spec: Spec, later: Spec) -> Info {
    const PARTS: &[(&str, u8)] = &[("neg", 10), ("abs", 11), ("acc", 9), ("op_sel", 13), ("vcc", 14), ("sext", 12)];
    let width = match spec.size {
        Size::Half => 16,
        Size::Fixed(count) => 32 * count as u16,
        Size::ByWave(..) | Size::Varying => 0,
    };
    let is_vector = spec.class & (class::VGPR | class::AGPR) != 0;
    let bits = if is_vector && spec.class & class::SCALAR != 0 {
        9
    } else if is_vector || spec.class & class::INLINE != 0 {
        8
    } else {
        7
    };
    let parts = match (spec.negates, later.negates) {
        _ if spec.class & class::NO_OP_SEL != 0 => &[],
        (true, true) => PARTS.split_at(5).0,
        (false, false) => PARTS.split_at(2).1,
        _ => PARTS,
    };
    let default = match spec.size {
        _ if is_vector => Source::VECTOR,
        Size::ByWave(..) => Scalar::ExecLo.raw() as u32,
        _ => 0,
    };
    let info = Info::new(name, bits).width(width).parts(parts).default(default).reads_as::<Source>();
    if spec.class & class::LITERAL == 0 { info } else { info.with_literals() }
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
        codec::decode(Self::spec(cx.target()), code, cx).map(Self::of)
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

/// As an operand of its own it is any 32-bit source. Mostly it is what [`Source::at`] reads others as.
impl Operand for Source {
    const INFO: Info = info("Source", Any::SPEC, Any::SPEC);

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
        codec::decode(Any::SPEC, code, cx)
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        codec::encode(Any::SPEC, self, cx)
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        print::source(Any::SPEC, self, out, site.target());
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        parse::source(&Any::SPEC, input)
    }

    fn registers(self, site: Site<'_>, each: &mut dyn FnMut(Register, Role)) {
        Spec::in_force(site).each_register(self, site, each);
    }

    fn constant(self, site: Site<'_>) -> Option<i64> {
        constant::value(self, Spec::in_force(site).number)
    }

    fn resolve(self, value: i64, _: u64, site: Site<'_>) -> Result<Self, Cause> {
        self.with_literal(value, Spec::at(site).unwrap_or(&Any::SPEC).number)
    }
}

type Any = Location<super::data::B32, { class::ANY }>;
