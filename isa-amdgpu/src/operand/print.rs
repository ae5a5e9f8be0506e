//! The text of registers and constants.

use core::hint::select_unpredictable;

use isa_core::{Codes, Subtarget, Text, Untyped};

use super::data::Number;
use super::registers::{FIRST_FLOAT, FIRST_TTMP, PAIRS};
use super::spec::Spec;
use super::{Agpr, Scalar, Source, Vgpr, class, codec, constant, wide};
use crate::Feature;

pub(crate) fn source(spec: Spec, source: Source, out: &mut Text, target: &Subtarget) {
    if !bare(spec, source.0 as u32, out, target) {
        any(spec, source, out, target);
    }
}

/// Prints a code if it is a bare register, tuple or integer, as most are. Where `spec` is a constant, that costs a
/// test or two.
#[inline(always)]
pub(super) fn bare(spec: Spec, code: u32, out: &mut Text, target: &Subtarget) -> bool {
    let raw = u64::from(code);
    let is_vgpr = raw >> 8 == 1;
    match spec.registers(Source::of(raw), target) {
        1 if is_vgpr | (raw < FIRST_FLOAT.into()) && !spec.has_halves(target) => single(raw, out, target),
        count @ 2.. if is_vgpr | (raw < Scalar::VccLo.raw()) => numbered(raw, count, out),
        _ => return false,
    }
    true
}

// These two take only the raw value, since a whole `Source` is passed through memory.
#[inline(never)]
fn single(raw: u64, out: &mut Text, target: &Subtarget) {
    // The compiler would turn a choice between two constants into a branch, which real code defeats.
    static FILES: [&Codes; 2] = [Scalar::CODES, Vgpr::CODES];
    let source = Source::of(raw);
    FILES[usize::from(source.has(Source::VECTOR))].print(source.number().into(), target, out);
}

/// A tuple of vector or general scalar registers.
#[inline(never)]
fn numbered(raw: u64, count: u8, out: &mut Text) {
    let source = Source::of(raw);
    let (raw, is_vector) = (source.number(), source.has(Source::VECTOR));
    let first = select_unpredictable(is_vector, raw, codec::aligned(raw, count));
    tuple(select_unpredictable(is_vector, "v[", "s["), first, count, out);
}

#[inline(never)]
pub(super) fn any_at(spec: &Spec, source: Source, out: &mut Text, instruction: &Untyped) {
    if source.is_literal() && wide::takes_64_bits(*spec, instruction.target()) {
        wide::print(*spec, source, out, instruction);
    } else {
        any(*spec, source, out, instruction.target());
    }
}

#[inline(always)]
fn any(spec: Spec, source: Source, out: &mut Text, target: &Subtarget) {
    if !source.has(Source::NEG | Source::ABS | Source::SEXT) {
        return place(spec, source, out, target);
    }
    let (open, close) = modifiers(source);
    place(spec, source, out.push(open), target);
    out.push(close);
}

/// What stands before and after a source.
#[inline]
pub(super) fn modifiers(source: Source) -> (&'static str, &'static str) {
    // A minus sign before a bare constant would read as part of the number.
    let is_constant = source.class() & (class::INLINE | class::LITERAL) != 0;
    match (source.is_negated(), source.is_absolute()) {
        (true, true) => ("-|", "|"),
        (false, true) => ("|", "|"),
        (true, false) if is_constant => ("neg(", ")"),
        (true, false) => ("-", ""),
        (false, false) if source.is_sign_extended() => ("sext(", ")"),
        (false, false) => ("", ""),
    }
}

#[inline]
fn place(spec: Spec, source: Source, out: &mut Text, target: &Subtarget) {
    let (raw, count) = (source.number(), spec.registers(source, target));
    match source.class() {
        class::VGPR if count == 1 => {
            Vgpr::CODES.print(raw.into(), target, out);
            if spec.has_halves(target) && target.has(Feature::True16) {
                out.push(if source.is_high() { ".h" } else { ".l" });
            }
        }
        class::AGPR if count == 1 => Agpr::CODES.print(raw.into(), target, out),
        class::VGPR => numbered(source.0, count, out),
        class::AGPR => tuple("a[", raw, count, out),
        class::SGPR if count > 1 && raw < FIRST_TTMP => numbered(source.0, count, out),
        class::SGPR if count > 1 => tuple("ttmp[", codec::aligned(raw, count) - FIRST_TTMP, count, out),
        class::PAIR_LOW | class::EXEC_LOW if count > 1 => {
            out.push(PAIRS.iter().find(|(_, low)| *low == raw.into()).map_or("?", |(name, _)| name));
        }
        class::LITERAL if source.is_wide() => wide::print_wrapped(source.wide_literal(), out),
        class::LITERAL if spec.class & class::INLINE == 0 => match source.literal().cast_signed() {
            small @ -16..=64 => _ = out.decimal(small),
            _ => _ = out.hex(source.literal()),
        },
        class::LITERAL => literal(spec.number, source.literal(), out, target),
        class::INLINE if raw >= FIRST_FLOAT && spec.number == Number::B16 => {
            _ = out.hex(constant::half_bits(raw) as u16)
        }
        class::INLINE
            if u64::from(raw) == Scalar::InverseTwoPi.raw() && matches!(spec.number, Number::B64 | Number::F64) =>
        {
            out.push("0.15915494309189532");
        }
        _ => Scalar::CODES.print(raw.into(), target, out),
    }
}

#[inline(always)]
fn tuple(opening: &str, first: u8, count: u8, out: &mut Text) {
    out.push(opening).decimal(first).push(":").decimal(u16::from(first) + u16::from(count) - 1).push("]");
}

fn literal(number: Number, bits: u32, out: &mut Text, target: &Subtarget) {
    let has_inverse_two_pi = target.generation() >= 8;
    let is_inline = constant::inline(bits.into(), number, has_inverse_two_pi).is_some()
        || number == Number::F64 && constant::inline_for_literal(bits, number, has_inverse_two_pi).is_some();
    if is_inline {
        out.push("lit(").hex(bits).push(")");
    } else if matches!(number, Number::B16 | Number::F16) {
        out.hex(bits & 0xffff);
    } else {
        out.hex(bits);
    }
}
