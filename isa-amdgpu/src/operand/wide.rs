//! Literals of 64 bits, and the choice between them and those of 32.

use core::fmt::Write;

use isa_core::{
    Cause, CodeRange, Decoding, Description, Encoding, Info, Operand, Parser, Site, Subtarget, Text, Untyped,
};

use super::data::Number;
use super::spec::Spec;
use super::{Place, Source, class, constant, print};
use crate::{Feature, Flag};

/// The code that announces a 64-bit literal.
const CODE: u32 = 254;

pub(super) fn takes_64_bits(spec: Spec, target: &Subtarget) -> bool {
    spec.number.bits() == 64 && spec.class & class::LITERAL != 0 && target.has(Feature::Literal64)
}

const TOO_WIDE: Cause = Cause::Invalid("a 64-bit literal goes with a 64-bit operand, on gfx12.5");

fn wide(bits: u64) -> Source {
    Source::new(Place::Literal64(bits))
}

#[cold]
pub(super) fn decode(spec: Spec, code: u32, cx: &mut Decoding<'_>) -> Option<Source> {
    let bits = (code & 0xff == CODE && takes_64_bits(spec, cx.target())).then(|| cx.literal(64))??;
    Some(wide(bits).with(code & !0xff, true))
}

#[cold]
pub(super) fn encode(spec: Spec, source: Source, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
    if takes_64_bits(spec, cx.target()) {
        cx.set_literal(64, source.wide_literal()).map(|()| CODE)
    } else {
        Err(TOO_WIDE)
    }
}

/// Which literal a number becomes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Width {
    /// The operand takes only those of 32 bits.
    Word,
    /// One of 32 bits unless the text asks for more, as in the encodings of two words.
    PreferWord,
    /// The shortest that holds it.
    Shortest,
    /// One of 64 bits.
    Wide,
}

/// How numbers become constants of one operand.
#[derive(Clone, Copy)]
pub(super) struct Literals {
    number: Number,
    width: Width,
    /// Whether the number stands in `lit(..)` or `lit64(..)`.
    is_forced: bool,
    takes_inline: bool,
    has_inverse_two_pi: bool,
}

impl Literals {
    /// For the constant of `v_fmaak_f64` and `v_fmamk_f64`.
    const DOUBLE: Self = Literals {
        number: Number::F64,
        width: Width::Wide,
        is_forced: false,
        takes_inline: true,
        has_inverse_two_pi: true,
    };

    #[inline]
    pub fn of(spec: Spec, target: &Subtarget, encoding: Description) -> Self {
        let width = match takes_64_bits(spec, target) {
            false => Width::Word,
            true if spec.class & class::ONLY_LITERAL64 != 0 => Width::Wide,
            true if encoding.has(Flag::VOP3) => Width::PreferWord,
            true => Width::Shortest,
        };
        Literals {
            number: spec.number,
            width,
            is_forced: false,
            takes_inline: spec.class & class::INLINE != 0,
            has_inverse_two_pi: target.generation() >= 8,
        }
    }

    /// Reads `lit(` or `lit64(`, if one is next.
    #[inline]
    pub fn wrapped(self, input: &mut Parser<'_>) -> Result<Self, Cause> {
        let width = match input.peek() {
            b'l' if input.eat_pair("lit", b'(') => Width::Word,
            b'l' if input.eat_pair("lit64", b'(') => {
                (self.width != Width::Word).then_some(Width::Wide).ok_or(TOO_WIDE)?
            }
            _ => return Ok(self),
        };
        Ok(Literals { width, is_forced: true, ..self })
    }

    #[inline]
    pub fn is_forced(self) -> bool {
        self.is_forced
    }

    /// What stands in for a symbol, whose value may need every bit.
    pub fn placeholder(self) -> Source {
        if matches!(self.width, Width::Shortest | Width::Wide) { wide(0) } else { Source::new(Place::Literal(0)) }
    }

    #[inline]
    pub fn integer(self, value: i64) -> Result<Source, Cause> {
        let narrow =
            constant::from_integer(value, self.number, self.is_forced || !self.takes_inline, self.has_inverse_two_pi);
        if self.width == Width::Word { narrow } else { self.widened_integer(value.cast_unsigned(), narrow) }
    }

    fn widened_integer(self, bits: u64, narrow: Result<Source, Cause>) -> Result<Source, Cause> {
        let is_double = self.number == Number::F64;
        match narrow.map(Source::place) {
            _ if self.is_forced => Ok(wide(bits)),
            Err(_) if is_double && bits as u32 == 0 => Ok(self.upper_half((bits >> 32) as u32)),
            Ok(Place::Literal(upper)) if is_double => Ok(self.upper_half(upper)),
            _ if self.width == Width::PreferWord => narrow,
            // Operations differ in how they extend a word whose top bit is set.
            Ok(Place::Literal(0x8000_0000..)) | Err(_) => Ok(wide(bits)),
            Ok(_) => narrow,
        }
    }

    /// The double whose lower half is zero.
    fn upper_half(self, upper: u32) -> Source {
        if self.width == Width::Wide { wide(u64::from(upper) << 32) } else { Source::new(Place::Literal(upper)) }
    }

    pub fn real(self, value: f64) -> Result<Source, Cause> {
        let narrow =
            constant::from_real(value, self.number, self.is_forced || !self.takes_inline, self.has_inverse_two_pi);
        match (self.width, narrow.map(Source::place)) {
            _ if self.number != Number::F64 || !value.is_finite() => narrow,
            (Width::Wide, Ok(Place::Literal(_)) | Err(_)) | (Width::Shortest, Err(_)) => Ok(wide(value.to_bits())),
            _ => narrow,
        }
    }

    /// Writes a literal as a bare number if that is read as the same literal, and otherwise with its width.
    fn print(self, literal: Source, out: &mut Text) {
        let bits = literal.wide_literal();
        let bare = if self.width == Width::Wide && bits as u32 == 0 { bits >> 32 } else { bits };
        let needs_width = literal.is_wide() && bits >> 32 == 0;
        if !needs_width && self.integer(bare.cast_signed()).map(Source::place) == Ok(literal.place()) {
            _ = write!(out, "{bare:#x}");
        } else if literal.is_wide() {
            print_wrapped(bits, out);
        } else {
            out.push("lit(").hex(literal.literal()).push(")");
        }
    }
}

pub(super) fn print_wrapped(bits: u64, out: &mut Text) {
    _ = write!(out, "lit64({bits:#x})");
}

/// Writes the literal of a 64-bit operand, on a processor that has both widths.
#[cold]
pub(super) fn print(spec: Spec, source: Source, out: &mut Text, instruction: &Untyped) {
    let (open, close) = print::modifiers(source);
    Literals::of(spec, instruction.target(), instruction.description()).print(source, out.push(open));
    out.push(close);
}

/// The bits of a double that always takes the two words after the instruction.
///
/// An integer of up to 32 bits in its text is the upper half, unless it stands in `lit64(..)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Literal64(pub u64);

impl Literal64 {
    fn of(source: Source) -> Self {
        Literal64(constant::value(source, Number::F64).unwrap_or(0).cast_unsigned())
    }
}

impl Operand for Literal64 {
    const INFO: Info = Info::new("Literal64", 0).ranges(&[const { CodeRange::literal(0, 64) }]);

    fn from_raw(raw: u64) -> Self {
        Literal64(raw)
    }

    fn to_raw(self) -> u64 {
        self.0
    }

    fn from_parts(_: u64, literal: u64) -> Self {
        Literal64(literal)
    }

    fn to_parts(self) -> (u64, Option<u64>) {
        (0, Some(self.0))
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        match (self.0 >> 32, self.0 as u32) {
            (upper, 0) => _ = out.hex(upper as u32),
            (0, _) | (0xffff_ffff, 0x8000_0000..) => print_wrapped(self.0, out),
            _ => _ = write!(out, "{:#x}", self.0),
        }
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        let literals = Literals::DOUBLE.wrapped(input)?;
        let is_whole = literals.is_forced && literals.width == Width::Wide;
        let source = match input.real() {
            Some(real) => literals.real(real)?,
            None => match input.deferrable()?.unwrap_or(0) {
                upper @ -0x8000_0000..=0xffff_ffff if !is_whole => wide(upper.cast_unsigned() << 32),
                bits => literals.integer(bits)?,
            },
        };
        if literals.is_forced {
            input.expect(b')')?;
        }
        Ok(Self::of(source))
    }

    fn constant(self, _: Site<'_>) -> Option<i64> {
        Some(self.0.cast_signed())
    }

    fn resolve(self, value: i64, _: u64, _: Site<'_>) -> Result<Self, Cause> {
        let is_half = value != 0 && (-0x8000_0000..=0xffff_ffff).contains(&value);
        if is_half { Err(constant::TOO_LATE) } else { Ok(Literal64(value.cast_unsigned())) }
    }
}
