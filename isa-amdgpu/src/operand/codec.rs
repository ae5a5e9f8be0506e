//! Registers and constants, to and from their codes.

use isa_core::{Cause, CodeRange, Decoding, Encoding, Subtarget};

use super::data::{Number, Size};
use super::registers::{FIRST_FLOAT, FIRST_TTMP, LITERAL};
use super::spec::Spec;
use super::{Scalar, Source, class, wide};
use crate::{Feature, Gfx, names};

/// Without an `op_sel` bit, a 16-bit operand gives up the upper 128 registers to name a half.
const HIGH_IN_NUMBER: u32 = 0x80;

/// The bits of a code that go without saying, since the class has nothing else.
#[inline]
pub(super) const fn implied(class: u32) -> u32 {
    match class & !(class::UNALIGNED | class::NO_OP_SEL) {
        class::AGPR => Source::VECTOR | Source::ACC,
        others if others & !(class::VGPR | class::AGPR) == 0 => Source::VECTOR,
        others if others & class::VGPR == 0 && others & class::AGPR != 0 => Source::ACC,
        _ => 0,
    }
}

/// The registers and constants that every processor takes, and whose code is their raw value.
pub(super) const fn ranges(spec: Spec, later: Spec) -> [CodeRange; 8] {
    const FIRST_INLINE: u32 = Scalar::Int(0).raw() as u32;
    const LAST_INTEGER: u32 = Scalar::NegativeInt(16).raw() as u32;
    const COMMON_SGPRS: u32 = 102;
    const COMMON_FLOATS: u32 = 8;
    const fn only_if(holds: bool, range: CodeRange) -> CodeRange {
        if holds { range } else { CodeRange::EMPTY }
    }
    const fn single(scalar: Scalar) -> CodeRange {
        CodeRange::new(scalar.raw() as u32..=scalar.raw() as u32)
    }

    let count = match spec.size {
        Size::Half => 1,
        Size::ByWave(wave32, wave64) if wave32 > wave64 => wave32,
        Size::Fixed(count) | Size::ByWave(_, count) => count,
        Size::Varying => return [CodeRange::EMPTY; _],
    };
    let is_lane_mask = matches!(spec.size, Size::ByWave(1, 2));
    let has_halves = matches!(spec.size, Size::Half) || matches!(later.size, Size::Half);
    let reach = if has_halves { HIGH_IN_NUMBER } else { 256 };
    let sgprs = CodeRange::new(0..=COMMON_SGPRS - count as u32);
    let vgprs = CodeRange::new(Source::VECTOR..=Source::VECTOR + reach - count as u32);
    let takes_sgprs = spec.class & class::SGPR != 0;
    let takes_vgprs = spec.class & class::VGPR != 0 && !is_lane_mask;
    // Beside accumulation registers, a constant's code depends on the result.
    let takes_constants = spec.class & (class::INLINE | class::AGPR) == class::INLINE;
    // A 16-bit literal has a range to check.
    let is_narrow = matches!(spec.number, Number::B16 | Number::F16 | Number::Bf16) || matches!(later.size, Size::Half);
    [
        only_if(takes_sgprs, sgprs.step_by(alignment(count) as u32)),
        only_if(takes_vgprs, vgprs.step_by(if count > 1 { 2 } else { 1 })),
        match is_lane_mask {
            true => only_if(takes_sgprs, sgprs.unless(Gfx::WAVE64)),
            false => only_if(takes_vgprs && count > 1, vgprs.unless(Gfx::ALIGNED_VGPRS)),
        },
        only_if(spec.class & class::PAIR_LOW != 0 && count <= 2, single(Scalar::VccLo)),
        only_if(spec.class & class::EXEC_LOW != 0 && count <= 2, single(Scalar::ExecLo)),
        only_if(takes_constants, CodeRange::new(FIRST_INLINE..=LAST_INTEGER)),
        only_if(takes_constants, CodeRange::new(FIRST_FLOAT as u32..=FIRST_FLOAT as u32 + COMMON_FLOATS - 1)),
        only_if(spec.class & class::LITERAL != 0 && !is_narrow, CodeRange::literal(LITERAL as u32, 32)),
    ]
}

/// One copy serves all types. A copy for each would take the compiler seconds, and few operands get here.
#[inline(never)]
pub(crate) fn decode(&spec: &Spec, code: u32, cx: &mut Decoding<'_>) -> Option<Source> {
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
    let source = Source::of(code.into());
    let fits = has_vgprs(source, spec.registers(source, cx.target()), cx.target());
    (fits && source.class() & spec.class != 0).then_some(source)
}

/// Whether a tuple of vector registers ends in its file. Where there are more than 256, it may run on past `v255`.
#[inline]
fn has_vgprs(first: Source, count: u8, target: &Subtarget) -> bool {
    first.number().checked_add(count - 1).is_some() || target.has(Feature::VgprMsb)
}

/// The part `vcc` says that the result goes to VCC, whatever the field holds. What would be lost rides along.
fn decode_vcc_or_named(spec: Spec, code: u32, cx: &mut Decoding<'_>) -> Option<Source> {
    if code & Source::NAMED != 0 {
        return Some(Source::of(Scalar::VccLo.raw() | u64::from(code & !Source::NAMED) << 32));
    }
    let source = decode_scalar(spec, code, cx)?;
    Some(source.with(Source::NAMED, source.0 == Scalar::VccLo.raw()))
}

#[inline]
fn decode_scalar(spec: Spec, code: u32, cx: &mut Decoding<'_>) -> Option<Source> {
    let modifiers = u64::from(code & !0xff);
    if code as u8 == LITERAL {
        let literal = (spec.class & class::LITERAL != 0).then(|| cx.trailing(0))??;
        return Some(Source::of(modifiers | u64::from(LITERAL) | u64::from(literal) << 32));
    }
    let Some(raw) = Scalar::CODES.value(code & 0xff, cx.target()) else { return wide::decode(spec, code, cx) };
    let source = Source::of(modifiers | raw);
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
            let result: Option<Source> = cx.instruction().downcast(names::VDST);
            code |= (cx.covered() | cx.given()) & result.map_or(0, |result| result.0 as u32) & Source::ACC;
        }
        return Ok(code & !0xff | encode_scalar(spec, source, count, cx)?);
    }
    if count > 1 {
        if !has_vgprs(source, count, cx.target()) {
            return Err(Cause::Invalid("the tuple runs past the last register"));
        }
        if !source.number().is_multiple_of(2)
            && spec.class & class::UNALIGNED == 0
            && cx.target().has(Feature::AlignedVgprs)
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
        if source.is_wide() {
            return wide::encode(spec, source, cx);
        }
        let is_narrow = matches!(spec.number, Number::B16 | Number::F16 | Number::Bf16);
        if is_narrow && cx.is_strict() && !(-0x8000..=0xffff).contains(&source.literal().cast_signed()) {
            return Err(Cause::OutOfRange { min: -0x8000, max: 0xffff });
        }
        return cx.set_literal(32, source.literal().into()).map(|()| LITERAL.into());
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
        12 => "this operand is twelve registers",
        16 => "this operand is sixteen registers",
        32 => "this operand is thirty-two registers",
        _ => "this operand is another number of registers",
    })
}
