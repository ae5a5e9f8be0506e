//! Registers and constants, to and from their codes.

use isa_core::{Cause, Decoding, Direct, Encoding, Name, Subtarget};

use super::data::{Number, Size};
use super::location::Spec;
use super::registers::{FIRST_FLOAT, FIRST_TTMP, LITERAL};
use super::{Scalar, Source, class};
use crate::Feature;

/// Without an `op_sel` bit, a 16-bit operand gives up the upper 128 registers to name a half.
const HIGH_IN_NUMBER: u32 = 0x80;

/// The bits of a code that go without saying, since the class has nothing else.
#[inline]
pub(super) const fn implied(class: u32) -> u32 {
    match class & !class::UNALIGNED {
        class::AGPR => Source::VECTOR | Source::ACC,
        others if others & !(class::VGPR | class::AGPR) == 0 => Source::VECTOR,
        others if others & class::VGPR == 0 && others & class::AGPR != 0 => Source::ACC,
        _ => 0,
    }
}

/// The registers and constants whose code is their raw value.
pub(super) const fn direct(spec: Spec, later: Spec) -> Direct {
    const EVEN: u64 = 0x5555_5555_5555_5555;
    const fn if_in(spec: Spec, class: u32, codes: u64) -> u64 {
        if spec.class & class != 0 { codes } else { 0 }
    }
    let count = match spec.size {
        Size::Half | Size::ByWave(1, 2) => 1,
        Size::ByWave(wave32, wave64) if wave32 > wave64 => wave32,
        Size::Fixed(count) | Size::ByWave(_, count) => count,
        Size::Varying => return Direct::new([0; 8]),
    };
    let sgprs = if_in(spec, class::SGPR, [u64::MAX, EVEN, 0x1111_1111_1111_1111][alignment(count) as usize / 2]);
    let pairs = if_in(spec, class::PAIR_LOW, 1 << (106 - 64)) | if_in(spec, class::EXEC_LOW, 1 << (126 - 64));
    let more_sgprs = sgprs & ((1 << (103 - 64 - count)) - 1) | if count <= 2 { pairs } else { 0 };
    // Beside accumulation registers, a constant's code depends on the result.
    let constants = if spec.class & class::AGPR == 0 { if_in(spec, class::INLINE, u64::MAX) } else { 0 };
    let more_constants = constants & (0x1_ffff | 0xff << (FIRST_FLOAT - 192));
    let low = if_in(spec, class::VGPR, u64::MAX);
    let high = if matches!(spec.size, Size::Half) || matches!(later.size, Size::Half) { 0 } else { low };
    let mut direct = Direct::new([sgprs, more_sgprs, constants, more_constants, low, low, high, high >> (count - 1)])
        .with_modifiers(Source::HIGH | if spec.negates && later.negates { Source::NEG | Source::ABS } else { 0 });
    if matches!(spec.size, Size::ByWave(1, 2)) {
        direct = direct.unless(Feature::Wave64 as u8, [!EVEN, !EVEN, 0, 0, !0, !0, !0, !0]);
    } else if count > 1 {
        direct = direct.unless(Feature::Cdna2 as u8, [0, 0, 0, 0, !EVEN, !EVEN, !EVEN, !EVEN]);
    }
    // A 16-bit literal has a range to check.
    let is_narrow = matches!(spec.number, Number::B16 | Number::F16 | Number::Bf16) || matches!(later.size, Size::Half);
    if spec.class & class::LITERAL == 0 || is_narrow { direct } else { direct.with_literal(LITERAL as u16) }
}

#[inline]
pub(crate) fn decode(spec: Spec, code: u32, cx: &mut Decoding<'_>) -> Option<Source> {
    let mut code = code | implied(spec.class) & !cx.covered();
    if !spec.negates && code & (Source::NEG | Source::ABS) != 0 {
        return None;
    } else if spec.size == Size::ByWave(1, 2) && cx.covered() & Source::NAMED != 0 {
        return decode_vcc_or_named(spec, code, cx);
    } else if code & Source::VECTOR == 0 {
        return decode_scalar(spec, code & !Source::ACC, cx);
    }
    if spec.has_halves(cx.target()) && cx.covered() & Source::HIGH == 0 && code & HIGH_IN_NUMBER != 0 {
        code ^= HIGH_IN_NUMBER | Source::HIGH;
    }
    let source = Source(code.into());
    let fits = source.number().checked_add(spec.registers(source, cx.target()) - 1).is_some();
    (fits && source.class() & spec.class != 0).then_some(source)
}

/// The part `vcc` says that the result goes to VCC, whatever the field holds. What would be lost rides along.
fn decode_vcc_or_named(spec: Spec, code: u32, cx: &mut Decoding<'_>) -> Option<Source> {
    if code & Source::NAMED != 0 {
        return Some(Source(Scalar::VccLo.raw() | u64::from(code & !Source::NAMED) << 32));
    }
    let source = decode_scalar(spec, code, cx)?;
    Some(source.with(Source::NAMED, source.0 == Scalar::VccLo.raw()))
}

#[inline]
fn decode_scalar(spec: Spec, code: u32, cx: &mut Decoding<'_>) -> Option<Source> {
    let modifiers = u64::from(code & !0xff);
    if code as u8 == LITERAL {
        let literal = (spec.class & class::LITERAL != 0).then(|| cx.trailing(0))??;
        return Some(Source(modifiers | u64::from(LITERAL) | u64::from(literal) << 32));
    }
    let source = Source(modifiers | Scalar::CODES.value(code & 0xff, cx.target())?);
    let count = spec.registers(source, cx.target());
    let is_whole =
        count == 1 || source.class() != class::SGPR || has_all(aligned(source.number(), count), count, cx.target());
    (source.class() & class::for_size(spec.class, count) != 0 && is_whole).then_some(source)
}

#[inline]
const fn alignment(count: u8) -> u8 {
    if count > 2 { 4 } else { count }
}

/// Where the hardware starts a tuple of scalar registers: it ignores the low bits of the number.
#[inline]
pub(super) const fn aligned(raw: u8, count: u8) -> u8 {
    let base = if raw >= FIRST_TTMP { FIRST_TTMP } else { 0 };
    base + ((raw - base) & !(alignment(count) - 1))
}

/// Whether a tuple of numbered scalar registers ends in the file that it starts in.
#[inline]
fn has_all(first: u8, count: u8, target: &Subtarget) -> bool {
    let last = u64::from(first) + u64::from(count) - 1;
    last <= if first < FIRST_TTMP { Scalar::Sgpr(105).raw() } else { Scalar::Ttmp(15).raw() }
        && Scalar::CODES.code(last, target).is_ok()
}

#[inline]
pub(crate) fn encode(spec: Spec, source: Source, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
    let count = spec.registers(source, cx.target());
    if source.class() & class::for_size(spec.class, count) == 0
        || source.count() != 0 && !matches!(spec.size, Size::Varying)
    {
        return Err(refusal(spec, source, count));
    } else if !spec.negates && source.has(Source::NEG | Source::ABS) {
        return Err(Cause::Invalid("`neg` and `abs` apply to floats"));
    }
    let mut code = source.0 as u32 & (Source::PLACE | Source::MODIFIERS);
    if !source.has(Source::VECTOR) {
        if spec.size == Size::ByWave(1, 2) && cx.covered() & Source::NAMED != 0 {
            if u64::from(source.0 as u32) == Scalar::VccLo.raw() {
                return Ok(source.literal() | Source::NAMED);
            }
        } else if spec.class & class::AGPR != 0 {
            // A constant has no file of its own, and goes along with the result's.
            let result: Option<Source> = cx.instruction().get(const { Name::new("vdst") });
            code |= (cx.covered() | cx.given()) & result.map_or(0, |result| result.0 as u32) & Source::ACC;
        }
        return Ok(code & !0xff | encode_scalar(spec, source, count, cx)?);
    }
    if count > 1 {
        if source.number().checked_add(count - 1).is_none() {
            return Err(Cause::Invalid("the tuple runs past the last register"));
        }
        if !source.number().is_multiple_of(2)
            && spec.class & class::UNALIGNED == 0
            && cx.target().has(Feature::Cdna2)
            && cx.is_strict()
        {
            return Err(Cause::Misaligned(2));
        }
    }
    if spec.has_halves(cx.target()) && cx.covered() & Source::HIGH == 0 {
        if code & HIGH_IN_NUMBER != 0 {
            return Err(Cause::Invalid("in this encoding a 16-bit operand reaches only v0 to v127"));
        }
        code ^= if source.is_high() { HIGH_IN_NUMBER | Source::HIGH } else { 0 };
    }
    Ok(code & !(implied(spec.class) & !cx.covered() & !cx.given()))
}

#[inline]
fn encode_scalar(spec: Spec, source: Source, count: u8, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
    let raw = source.number();
    if raw == LITERAL {
        let is_narrow = matches!(spec.number, Number::B16 | Number::F16 | Number::Bf16);
        if is_narrow && cx.is_strict() && !(-0x8000..=0xffff).contains(&source.literal().cast_signed()) {
            return Err(Cause::OutOfRange { min: -0x8000, max: 0xffff });
        }
        return cx.set_trailing(0, source.literal()).map(|()| LITERAL.into());
    }
    let code = Scalar::CODES.code(raw.into(), cx.target())?;
    if count > 1 && source.class() == class::SGPR && cx.is_strict() {
        if aligned(raw, count) != raw {
            return Err(Cause::Misaligned(alignment(count).into()));
        } else if !has_all(raw, count, cx.target()) {
            return Err(Cause::Invalid("the tuple runs past the last register"));
        }
    }
    Ok(code)
}

#[cold]
fn refusal(spec: Spec, source: Source, count: u8) -> Cause {
    if source.class() & spec.class != 0 { wrong_size(count) } else { Cause::Expected(class::expected(spec.class)) }
}

#[cold]
pub(super) fn wrong_size(count: u8) -> Cause {
    Cause::Invalid(match count {
        1 => "this operand is one register",
        2 => "this operand is two registers",
        3 => "this operand is three registers",
        4 => "this operand is four registers",
        6 => "this operand is six registers",
        8 => "this operand is eight registers",
        16 => "this operand is sixteen registers",
        32 => "this operand is thirty-two registers",
        _ => "this operand is another number of registers",
    })
}
