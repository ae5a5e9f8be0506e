//! Reading registers and constants, with their modifiers.

use isa_core::expr::{Extent, is_name_byte, leading_decimal};
use isa_core::{Cause, Parser, Subtarget};

use super::data::{Number, Size};
use super::registers::{FIRST_TTMP, PAIRS};
use super::spec::Spec;
use super::wide::Literals;
use super::{Scalar, Source, class, codec, constant};
use crate::{Feature, Flag};

const LAST_VGPR: u8 = 255;
const LAST_SGPR: u8 = 105;
const LONGEST_TUPLE: u8 = 32;
/// What follows a symbol and never a register, as in `a1@rel32@lo`.
const SPECIFIER: u8 = b'@';

/// A register, and how many follow on from it. The count is zero for what has no particular size.
type Tuple = (Source, u8);

pub(crate) fn source(spec: &Spec, input: &mut Parser<'_>) -> Result<Source, Cause> {
    let text = input.rest_bytes();
    let Some((source, rest)) = plain_register(spec, text, input.target()) else { return other_source(spec, input) };
    input.advance(text.len() - rest.len());
    Ok(source)
}

/// `v7`, `s3` or `v[0:3]` as the printer writes them, and the text after that. Most operands are that, with nothing to
/// follow, and of the kind and size that they should be.
#[inline(always)]
fn plain_register<'a>(spec: &Spec, text: &'a [u8], target: &Subtarget) -> Option<(Source, &'a [u8])> {
    let (base, most, class, numbers) = match text {
        [b'v', numbers @ ..] => (Source::VECTOR, LAST_VGPR, class::VGPR, numbers),
        [b's', numbers @ ..] => (0, LAST_SGPR, class::SGPR, numbers),
        _ => return None,
    };
    let (first, last, rest) = if let [b'[', inside @ ..] = numbers {
        let (first, rest) = leading_decimal(inside)?;
        let (last, rest) = leading_decimal(rest.strip_prefix(b":")?)?;
        (first, last, rest.strip_prefix(b"]")?)
    } else {
        leading_decimal(numbers).map(|(number, rest)| (number, number, rest))?
    };
    let source = Source::of((base + first).into());
    let is_whole = matches!(rest, [] | [b',', ..] | [b' ', b'a'..=b'z', ..]);
    let has_size = || spec.size != Size::Varying && last + 1 == first + u32::from(spec.registers(source, target));
    (is_whole && last <= most.into() && class & spec.class != 0 && has_size()).then_some((source, rest))
}

#[inline(never)]
fn other_source(spec: &Spec, input: &mut Parser<'_>) -> Result<Source, Cause> {
    if input.peek().is_ascii_digit() { bare(*spec, Extent::Whole, 0, input) } else { any_source(*spec, input) }
}

fn any_source(spec: Spec, input: &mut Parser<'_>) -> Result<Source, Cause> {
    if let Some(tuple) = numbered(input)? {
        return register_of(spec, tuple, input);
    }
    if input.eat_pair("sext", b'(') {
        if spec.negates {
            return Err(Cause::Invalid("`sext` applies to integers"));
        }
        let inner = bare(spec, Extent::Whole, 0, input)?;
        return input.expect(b')').map(|()| inner.with(Source::SEXT, true));
    }
    let minus = is_negation(input) && input.eat(b'-');
    let neg = !minus && input.eat_pair("neg", b'(');
    let abs = input.eat_pair("abs", b'(');
    let bars = !abs && input.eat(b'|');
    let modifiers = if minus || neg { Source::NEG } else { 0 } | if abs || bars { Source::ABS } else { 0 };
    if modifiers != 0 && !spec.negates {
        return Err(Cause::Invalid("`neg` and `abs` apply to floats"));
    }
    let source = bare(spec, if bars { Extent::Primary } else { Extent::Whole }, modifiers, input)?;
    [(bars, b'|'), (abs, b')'), (neg, b')')]
        .into_iter()
        .filter(|(open, _)| *open)
        .try_for_each(|(_, mark)| input.expect(mark))?;
    Ok(source)
}

/// Whether a minus sign is the modifier, and not part of a number.
fn is_negation(input: &mut Parser<'_>) -> bool {
    let start = input.position();
    let found = input.eat(b'-')
        && (input.peek() == b'|' || input.eat_pair("abs", b'(') || !matches!(register(input), Ok(None)));
    input.rewind(start);
    found
}

fn bare(spec: Spec, extent: Extent, modifiers: u32, input: &mut Parser<'_>) -> Result<Source, Cause> {
    if !input.peek().is_ascii_digit()
        && let Some(tuple) = register(input)?
    {
        return register_of(spec, tuple, input).map(|source| source.with(modifiers, true));
    }
    let expected = Cause::Expected(class::expected(spec.class));
    if spec.class & (class::INLINE | class::LITERAL) == 0 {
        return Err(expected);
    } else if spec.negates && input.rest().starts_with("--") {
        return Err(Cause::Invalid("write `neg(-1)` to negate a negative number"));
    }
    // An encoding with no bits for the modifiers can still take the constant that they would give.
    let folded = if input.covered() & Source::NEG == 0 && spec.class & class::LITERAL != 0 { modifiers } else { 0 };
    if folded == Source::NEG && prefers_wide_pair(input) {
        let start = input.position();
        match bare(spec, extent, 0, input) {
            Ok(constant) if constant.class() == class::INLINE => return Ok(constant.with(Source::NEG, true)),
            _ => input.rewind(start),
        }
    }
    let literals = Literals::of(spec, input.target(), input.description()).wrapped(input)?;
    let source = if let Some(real) = whole_real(input)? {
        let real = if folded & Source::ABS != 0 { real.abs() } else { real };
        literals.real(if folded & Source::NEG != 0 { -real } else { real })?
    } else {
        let value = input.deferrable_within(if literals.is_forced() { Extent::Whole } else { extent });
        match value.map_err(|cause| if matches!(cause, Cause::Expected(_)) { expected } else { cause })? {
            Some(value) if modifiers != folded && spec.number == Number::F64 && !literals.is_forced() => {
                constant::inline(value.cast_unsigned(), spec.number, input.target().generation() >= 8).ok_or(
                    Cause::Invalid(
                        "`neg` and `abs` take a double as a number with a point, or its upper half in `lit(..)`",
                    ),
                )?
            }
            Some(value) => literals.integer(fold(value, spec.number, folded)?)?,
            None => literals.placeholder().with(folded, true),
        }
    };
    if literals.is_forced() {
        input.expect(b')')?;
    }
    Ok(source.with(modifiers & !folded, true))
}

/// A number with a point. Since commas are optional, `1.0-0.5` would otherwise pass for two operands.
fn whole_real(input: &mut Parser<'_>) -> Result<Option<f64>, Cause> {
    let text = input.rest_bytes();
    let Some(real) = input.real() else { return Ok(None) };
    match text.get(text.len() - input.rest_bytes().len() - 1..) {
        Some([b'0'..=b'9' | b'.', b'+' | b'-', ..]) => Err(Cause::Invalid("floats cannot be added or subtracted")),
        _ => Ok(Some(real)),
    }
}

/// Whether `neg` on an inline constant is left for the pair of three words, which has a bit for it.
fn prefers_wide_pair(input: &Parser<'_>) -> bool {
    input.description().has(Flag::VOPD) && input.target().has(Feature::Vopd3)
}

/// Applies `neg` and `abs` to the bits of a float.
fn fold(bits: i64, number: Number, modifiers: u32) -> Result<i64, Cause> {
    let sign: i64 = match number {
        _ if modifiers == 0 => return Ok(bits),
        Number::F16 | Number::Bf16 => 1 << 15,
        Number::F32 => 1 << 31,
        _ => return Err(Cause::Invalid("this encoding cannot hold that kind of value")),
    };
    if !(-sign..2 * sign).contains(&bits) {
        return Err(Cause::OutOfRange { min: -sign, max: 2 * sign - 1 });
    }
    let bits = bits & if modifiers & Source::ABS != 0 { sign - 1 } else { 2 * sign - 1 };
    Ok(if modifiers & Source::NEG != 0 { bits ^ sign } else { bits })
}

/// Checks a register's size against the operand's, and reads which half it is.
#[inline]
fn register_of(spec: Spec, (source, count): Tuple, input: &mut Parser<'_>) -> Result<Source, Cause> {
    if source.class() & spec.class == 0 {
        return Err(Cause::Expected(class::expected(spec.class)));
    }
    if source.has(Source::HALF_NAMED) && !spec.has_halves(input.target()) {
        return Err(Cause::Invalid("this operand is a whole register"));
    }
    match spec.registers(source, input.target()) {
        _ if spec.size == Size::Varying => Ok(source.with_count(count)),
        wanted if count == wanted || count == 0 => Ok(source),
        wanted => Err(codec::wrong_size(wanted)),
    }
}

/// Any register, if one is next.
pub(crate) fn register(input: &mut Parser<'_>) -> Result<Option<Tuple>, Cause> {
    if input.eat(b'[') { list(input).map(Some) } else { single(input) }
}

fn single(input: &mut Parser<'_>) -> Result<Option<Tuple>, Cause> {
    if !input.peek().is_ascii_lowercase() {
        return Ok(None);
    } else if let Some(tuple) = numbered(input)? {
        return Ok(Some(tuple));
    }
    let start = input.position();
    let word = input.peek_word();
    if input.rest_bytes().get(word.len()) == Some(&SPECIFIER) {
        return Ok(None);
    } else if let Some(&(_, raw)) = PAIRS.iter().find(|(name, _)| *name == word) {
        input.advance(word.len());
        return Ok(Some((Source::of(raw), 2)));
    }
    // The usual ones first, to spare the search.
    let common = [("vcc_lo", Scalar::VccLo), ("exec_lo", Scalar::ExecLo), ("m0", Scalar::M0), ("null", Scalar::Null)];
    let raw = match common.into_iter().find(|(name, _)| input.eat_word(name)) {
        Some((_, scalar)) => scalar.raw(),
        None => match Scalar::CODES.parse(input) {
            // `s1.end` is a symbol, though it starts as a register does.
            _ if input.position() < start + word.len() => {
                input.rewind(start);
                return Ok(None);
            }
            outcome => outcome?,
        },
    };
    let has_size = Source::of(raw).class() & (class::NULL | class::APERTURE | class::STATUS) == 0;
    Ok(Some((Source::of(raw), has_size.into())))
}

/// `v7`, `v7.h`, `s[2:3]`, `ttmp[base + 1]` and the like.
#[inline]
fn numbered(input: &mut Parser<'_>) -> Result<Option<Tuple>, Cause> {
    let text = input.rest().as_bytes();
    let (length, base, most) = match text {
        [b'v', ..] => (1, Source::VECTOR, LAST_VGPR),
        [b's', ..] => (1, 0, LAST_SGPR),
        [b'a', b'c', b'c', ..] => (3, Source::VECTOR | Source::ACC, LAST_VGPR),
        [b'a', ..] => (1, Source::VECTOR | Source::ACC, LAST_VGPR),
        [b't', b't', b'm', b'p', ..] => (4, FIRST_TTMP.into(), 15),
        _ => return Ok(None),
    };
    let most = i64::from(most);
    let mut first = 0i64;
    let mut end = length;
    while let Some(digit) = text.get(end).filter(|byte| byte.is_ascii_digit()) {
        (first, end) = ((first * 10 + i64::from(digit - b'0')).min(1 << 32), end + 1);
    }
    let mut last = first;
    if end == length {
        let start = input.position();
        input.advance(length);
        if !input.eat(b'[') {
            input.rewind(start);
            return Ok(None);
        }
        first = input.integer()?;
        last = if input.eat(b':') { input.integer()? } else { first };
        input.expect(b']')?;
    } else if text.get(end).is_some_and(|&byte| is_name_byte(byte) || byte == SPECIFIER) && half(&text[end..]).is_none()
    {
        return Ok(None);
    } else {
        input.advance(end);
    }
    let half = half(input.rest().as_bytes()).inspect(|_| input.advance(2)).unwrap_or(0);
    let runs_on = || base == Source::VECTOR && first <= most && input.target().has(Feature::VgprMsb);
    if first < 0 || last > most && !runs_on() {
        return Err(Cause::OutOfRange { min: 0, max: most });
    } else if !(first..first.saturating_add(LONGEST_TUPLE.into())).contains(&last) {
        return Err(Cause::Invalid("a tuple runs upwards, over at most 32 registers"));
    } else if half != 0 && base != Source::VECTOR {
        return Err(Cause::Invalid("only vector registers have halves"));
    }
    Ok(Some((Source::of(((base + first as u32) | half).into()), (last - first + 1) as u8)))
}

#[inline]
fn half(text: &[u8]) -> Option<u32> {
    match text {
        [b'.', _, next, ..] if is_name_byte(*next) => None,
        [b'.', b'l', ..] => Some(Source::HALF_NAMED),
        [b'.', b'h', ..] => Some(Source::HALF_NAMED | Source::HIGH),
        _ => None,
    }
}

/// `[s8, s9]`, after its bracket.
fn list(input: &mut Parser<'_>) -> Result<Tuple, Cause> {
    let next = |input: &mut Parser<'_>| match single(input)? {
        Some((source, 0 | 1)) => Ok(source),
        _ => Err(Cause::Expected("a single register")),
    };
    let first = next(input)?;
    let mut count = 1;
    while input.eat(b',') {
        let source = next(input)?;
        let is_next = match first.class() {
            class::PAIR_LOW | class::EXEC_LOW => count == 1,
            class::SGPR => {
                source.class() == class::SGPR && (first.number() < FIRST_TTMP) == (source.number() < FIRST_TTMP)
            }
            class::VGPR | class::AGPR => source.class() == first.class(),
            _ => false,
        };
        if !is_next || source.0 != first.0 + u64::from(count) || count == LONGEST_TUPLE {
            return Err(Cause::Invalid("the registers of a list follow one another"));
        }
        count += 1;
    }
    input.expect(b']').map(|()| (first, count))
}
