//! Tuples and 64-bit constants, taken word by word.

use isa_core::codegen::Expansion;
use isa_core::{Cause, Error, Subtarget, Typed};

use super::words::{inline_pair, move_word, word};
use crate::define::*;

/// The register that lies `index` places after a tuple's first.
pub(super) fn nth(tuple: Source, index: u8) -> Result<Source, Error> {
    let after = |first: u8, most: u8| first.checked_add(index).filter(|&number| number <= most);
    let place = match (tuple.place(), index) {
        (place, 0) => Some(place),
        (Place::Vgpr(first), _) => after(first, 255).map(Place::Vgpr),
        (Place::Scalar(Scalar::Sgpr(first)), _) => after(first, 105).map(|it| Place::Scalar(Scalar::Sgpr(it))),
        (Place::Scalar(Scalar::Ttmp(first)), _) => after(first, 15).map(|it| Place::Scalar(Scalar::Ttmp(it))),
        (Place::Scalar(Scalar::VccLo), 1) => Some(Place::Scalar(Scalar::VccHi)),
        (Place::Scalar(Scalar::ExecLo), 1) => Some(Place::Scalar(Scalar::ExecHi)),
        (Place::Scalar(Scalar::FlatScratchLo), 1) => Some(Place::Scalar(Scalar::FlatScratchHi)),
        (null @ Place::Scalar(Scalar::Null), _) => Some(null),
        _ => None,
    };
    let is_plain = !(tuple.is_negated() || tuple.is_absolute() || tuple.is_sign_extended() || tuple.is_high());
    place.filter(|_| is_plain).map(Source::new).ok_or(Cause::Invalid("an operand cannot be split into words").into())
}

fn words_of(bits: i64, target: &Subtarget) -> [Source; 2] {
    [0, 32].map(|at| word((bits >> at) as i32, target))
}

/// The low and the high word of a 64-bit operand.
pub(super) fn halves(source: Source, target: &Subtarget) -> Result<[Source; 2], Error> {
    const INLINE_FLOATS: [f64; 9] = [0.5, -0.5, 1.0, -1.0, 2.0, -2.0, 4.0, -4.0, f64::from_bits(0x3fc4_5f30_6dc9_c882)];
    let mut inline = (-16..=64).chain(INLINE_FLOATS.map(|it| it.to_bits().cast_signed()));
    match (nth(source, 0)?.place(), inline.find(|&bits| inline_pair(bits, target) == Some(source))) {
        (_, Some(bits)) => Ok(words_of(bits, target)),
        (Place::Literal(bits @ ..0x8000_0000), _) => Ok(words_of(bits.into(), target)),
        (Place::Literal64(bits), _) => Ok(words_of(bits.cast_signed(), target)),
        (Place::Literal(_), _) => Err(Cause::OutOfRange { min: -16, max: i32::MAX.into() }.into()),
        _ => Ok([source, nth(source, 1)?]),
    }
}

/// A register, or a scratch register of its kind if it is `needed` later.
pub(super) fn apart_from(out: &mut Expansion<'_>, register: Source, needed: &[Source]) -> Result<Source, Error> {
    match register.place() {
        Place::Scalar(Scalar::Null) => Ok(register),
        _ if !needed.contains(&register) => Ok(register),
        Place::Vgpr(_) => Ok(*out.scratch::<VReg<B32>>()?),
        _ => Ok(*out.scratch::<SDst32>()?),
    }
}

/// Moves a word to its register, if [`apart_from`] gave it another.
pub(super) fn move_back(out: &mut Expansion<'_>, register: Source, held_in: Source) -> Result<(), Error> {
    if held_in == register { Ok(()) } else { move_word(out, register, held_in) }
}

pub(super) fn move_low(out: &mut Expansion<'_>, to: Source, pair: Source) -> Result<(), Error> {
    move_word(out, to, halves(pair, out.target())?[0])
}

pub(super) fn clear_high(out: &mut Expansion<'_>, pair: Source) -> Result<(), Error> {
    move_word(out, nth(pair, 1)?, word(0, out.target()))
}

/// Calls `step` with 0 or 1 and those words of the destination and the sources. If the low result would overwrite a
/// high source, it waits in a scratch register.
pub(super) fn by_halves(
    out: &mut Expansion<'_>,
    [to, first, second]: [Source; 3],
    step: impl Fn(&mut Expansion<'_>, usize, [Source; 3]) -> Result<(), Error>,
) -> Result<(), Error> {
    let target = *out.target();
    let to = halves(to, &target)?;
    let first = halves(first, &target)?;
    let second = halves(second, &target)?;
    let low = apart_from(out, to[0], &[first[1], second[1]])?;
    step(out, 0, [low, first[0], second[0]])?;
    step(out, 1, [to[1], first[1], second[1]])?;
    move_back(out, to[0], low)
}

/// A step of a long multiplication: a word of the product of two words, or their sum.
pub(super) enum Partial {
    Low,
    High,
    Sum,
}

/// The low 64 bits of a product. Its high word is the sum of three partial products.
pub(super) fn long_product(
    out: &mut Expansion<'_>,
    [to, first, second]: [Source; 3],
    step: impl Fn(&mut Expansion<'_>, Partial, [Source; 3]) -> Result<(), Error>,
) -> Result<(), Error> {
    let target = *out.target();
    let to = halves(to, &target)?;
    let first = halves(first, &target)?;
    let second = halves(second, &target)?;
    let sum = apart_from(out, to[1], &[first[0], second[0], second[1]])?;
    let term = apart_from(out, to[0], &[first[0], second[0]])?;
    step(out, Partial::Low, [sum, first[1], second[0]])?;
    for (partial, factor) in [(Partial::Low, second[1]), (Partial::High, second[0])] {
        step(out, partial, [term, first[0], factor])?;
        step(out, Partial::Sum, [sum, term, sum])?;
    }
    step(out, Partial::Low, [to[0], first[0], second[0]])?;
    move_back(out, to[1], sum)
}

/// Loads a pair with the one instruction that `whole` gives, where the target has it and the constant fits.
pub(super) fn load_pair<T: Typed>(
    out: &mut Expansion<'_>,
    to: Source,
    Imm64(bits): Imm64,
    whole: impl Fn(Source) -> T,
) -> Result<(), Error> {
    let target = *out.target();
    let literal = u32::try_from(bits).ok().map(|bits| Source::new(Place::Literal(bits)));
    if inline_pair(bits, &target).or(literal).is_some_and(|source| out.push(whole(source)).is_ok()) {
        return Ok(());
    }
    halves(to, &target)?.into_iter().zip(words_of(bits, &target)).try_for_each(|(to, from)| move_word(out, to, from))
}
