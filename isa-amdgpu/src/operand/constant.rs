//! Numbers to inline constants and literals, and back. What a number means depends on the operand's type.

use half::{bf16, f16};
use isa_core::Cause;

use super::data::Number;
use super::registers::{FIRST_FLOAT, FIRST_INT, LITERAL};
use super::{Place, Scalar, Source, class};

/// The inline floats in the order of [`Scalar`], as the bits of each precision.
const F16: [u64; 9] = [0x3800, 0xb800, 0x3c00, 0xbc00, 0x4000, 0xc000, 0x4400, 0xc400, 0x3118];
const BF16: [u64; 9] = [0x3f00, 0xbf00, 0x3f80, 0xbf80, 0x4000, 0xc000, 0x4080, 0xc080, 0x3e22];
#[rustfmt::skip]
const F32: [u64; 9] = [
    0x3f00_0000, 0xbf00_0000, 0x3f80_0000, 0xbf80_0000, 0x4000_0000, 0xc000_0000, 0x4080_0000, 0xc080_0000, 0x3e22_f983,
];
#[rustfmt::skip]
const F64: [u64; 9] = [
    0x3fe0 << 48, 0xbfe0 << 48, 0x3ff0 << 48, 0xbff0 << 48, 0x4000 << 48, 0xc000 << 48, 0x4010 << 48, 0xc010 << 48,
    0x3fc4_5f30_6dc9_c882,
];

/// A 16-bit integer operand gets the 32-bit floats.
const fn floats(number: Number) -> &'static [u64; 9] {
    match number {
        Number::F16 | Number::PkF16 | Number::SplatF16 => &F16,
        Number::Bf16 | Number::PkBf16 => &BF16,
        Number::B16 | Number::B32 | Number::F32 | Number::LowF16 => &F32,
        Number::B64 | Number::F64 => &F64,
    }
}

pub(super) const fn half_bits(raw: u8) -> u64 {
    F16[(raw - FIRST_FLOAT) as usize % F16.len()]
}

/// The inline constant that has these bits in an operand of this type.
#[inline]
pub(crate) fn inline(bits: u64, number: Number, has_inverse_two_pi: bool) -> Option<Source> {
    let (signed, bits) = match number {
        Number::SplatF16 if (bits >> 16) as u16 == bits as u16 => (i64::from(bits as i16), bits & 0xffff),
        Number::SplatF16 => (i64::from(bits as i32), u64::MAX),
        Number::F16 | Number::Bf16 => (i64::from(bits as i16), bits & 0xffff),
        Number::B64 | Number::F64 => (bits.cast_signed(), bits),
        _ => (i64::from(bits as i32), bits & 0xffff_ffff),
    };
    let raw = match signed {
        0..=64 => Scalar::Int(signed as u8).raw(),
        -16..0 => Scalar::NegativeInt(-signed as u8).raw(),
        _ => {
            u64::from(FIRST_FLOAT)
                + floats(number)[..8 + usize::from(has_inverse_two_pi)].iter().position(|&it| it == bits)? as u64
        }
    };
    Some(Source::of(raw))
}

/// The inline constant that is worth what a literal with these bits is. A double's literal is its upper half.
#[inline]
pub(crate) fn inline_for_literal(bits: u32, number: Number, has_inverse_two_pi: bool) -> Option<Source> {
    let shift = if number == Number::F64 { 32 } else { 0 };
    inline(u64::from(bits) << shift, number, has_inverse_two_pi)
}

/// With `forced`, the result is a literal even where it could be inline.
#[inline]
pub(crate) fn from_integer(
    value: i64,
    number: Number,
    forced: bool,
    has_inverse_two_pi: bool,
) -> Result<Source, Cause> {
    let (min, max) = match number {
        Number::B16 | Number::F16 | Number::Bf16 => (-0x8000, 0xffff),
        _ => (-0x8000_0000, 0xffff_ffff),
    };
    let fits = (min..=max).contains(&value);
    let inlined = (!forced && (fits || matches!(number, Number::B64 | Number::F64)))
        .then(|| inline(value.cast_unsigned(), number, has_inverse_two_pi));
    let bits = if matches!(number, Number::F16 | Number::Bf16) { value as u32 & 0xffff } else { value as u32 };
    let is_upper_half = !forced && fits && number == Number::F64;
    let upper_half = || inline_for_literal(bits, number, has_inverse_two_pi).filter(|_| is_upper_half);
    inlined
        .flatten()
        .or_else(upper_half)
        .or(fits.then_some(Source::new(Place::Literal(bits))))
        .ok_or(Cause::OutOfRange { min, max })
}

pub(super) const TOO_LATE: Cause =
    Cause::Invalid("in a 64-bit operand, this value must be assigned before the instruction");

/// Whether the literal that waited for a number is worth what that number is where it is written out. In a 64-bit operand
/// that might be an inline constant, or the upper half of a double.
pub(super) fn means_the_same(literal: Source, written: i64, number: Number) -> bool {
    let usual = from_integer(written, number, false, true).ok();
    number.bits() < 64
        || literal.is_wide() && number == Number::B64
        || usual.is_none_or(|usual| value(usual, number) == value(literal, number))
}

/// `half` looks only at a double's upper word. A bit there for the lower one keeps a number from passing for a tie.
pub(crate) fn for_rounding(value: f64) -> f64 {
    let bits = value.to_bits();
    f64::from_bits((bits >> 32 | u64::from(bits as u32 != 0)) << 32)
}

pub(crate) fn from_real(value: f64, number: Number, forced: bool, has_inverse_two_pi: bool) -> Result<Source, Cause> {
    let short = for_rounding(value);
    let (bits, rounded) = match number {
        Number::B64 | Number::F64 => (value.to_bits(), value),
        Number::F16 | Number::PkF16 | Number::SplatF16 => {
            (f16::from_f64(short).to_bits().into(), f16::from_f64(short).to_f64())
        }
        // The hardware's 1 / 2π is cut off, not rounded, so its usual spelling needs a word of its own.
        Number::Bf16 | Number::PkBf16 if value == 0.159_154_94 => (BF16[8], value),
        Number::Bf16 | Number::PkBf16 => (bf16::from_f64(short).to_bits().into(), bf16::from_f64(short).to_f64()),
        Number::B16 | Number::B32 | Number::F32 | Number::LowF16 => {
            ((value as f32).to_bits().into(), (value as f32).into())
        }
    };
    let least_normal = match number {
        Number::F16 | Number::PkF16 | Number::SplatF16 => f16::MIN_POSITIVE.to_f64(),
        _ => f32::MIN_POSITIVE.into(),
    };
    if !rounded.is_finite() || rounded != value && rounded.abs() < least_normal {
        return Err(Cause::Invalid("the number is too large or too small for the operand's precision"));
    }
    if let Some(source) = inline(bits, number, has_inverse_two_pi).filter(|_| !forced) {
        return Ok(source);
    }
    match number {
        Number::B16 | Number::B64 => {
            Err(Cause::Invalid("an integer operand of this width takes only the inline floats"))
        }
        Number::LowF16 => Err(Cause::Invalid("write this 16-bit float as its bits, such as 0x3e00 for 1.5")),
        Number::F64 if bits as u32 != 0 => {
            Err(Cause::Invalid("a literal holds the upper half of a double, and this number needs the lower half too"))
        }
        Number::F64 => Ok(Source::new(Place::Literal((bits >> 32) as u32))),
        _ => Ok(Source::new(Place::Literal(bits as u32))),
    }
}

/// A constant's value: an integer, or the bits of a float. Modifiers are not applied.
pub(crate) fn value(source: Source, number: Number) -> Option<i64> {
    match source.number() {
        _ if source.has(Source::VECTOR) => None,
        LITERAL if source.is_wide() => Some(source.wide_literal().cast_signed()),
        LITERAL if number == Number::F64 => Some(i64::from(source.literal()) << 32),
        LITERAL => Some(source.literal().into()),
        _ if number == Number::SplatF16 => value(source, Number::F16).map(|half| (half & 0xffff) * 0x1_0001),
        raw @ FIRST_FLOAT.. => floats(number).get(usize::from(raw - FIRST_FLOAT)).map(|bits| bits.cast_signed()),
        raw if source.class() == class::INLINE => {
            Some(i64::from(raw - FIRST_INT)).map(|step| if step <= 64 { step } else { 64 - step })
        }
        _ => None,
    }
}
