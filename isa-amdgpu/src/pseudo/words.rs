//! Constants and moves of single words, which expansions and the selector share.

use isa_core::codegen::Expansion;
use isa_core::{Error, Subtarget, Typed};

use crate::define::*;
use crate::scalar::Sop1;
use crate::vector::Move;

fn is_inline(source: &Source, target: &Subtarget) -> bool {
    matches!(source.place(), Place::Scalar(scalar) if Scalar::CODES.code(scalar.raw(), target).is_ok())
}

/// A constant of 32 bits, inline where the target has it so.
pub(crate) fn word(bits: i32, target: &Subtarget) -> Source {
    Some(*SSrc32::from(bits))
        .filter(|it| is_inline(it, target))
        .unwrap_or(Source::new(Place::Literal(bits.cast_unsigned())))
}

/// The inline constant that has these 64 bits.
pub(crate) fn inline_pair(bits: i64, target: &Subtarget) -> Option<Source> {
    SSrc64::integer(bits).ok().map(|it| *it).filter(|it| is_inline(it, target))
}

pub(crate) fn move_word(out: &mut Expansion<'_>, to: Source, from: Source) -> Result<(), Error> {
    match to.place() {
        Place::Vgpr(_) => shortest(out, |form| Move::VMovB32(Unary { vdst: to.into(), src0: from.into(), form })),
        _ => out.push(Sop1::SMovB32 { sdst: to.into(), src0: from.into() }),
    }
}

/// Emits a vector operation in one word if its operands allow, and otherwise in two.
pub(crate) fn shortest<T: Typed>(out: &mut Expansion<'_>, in_form: impl Fn(Form) -> T) -> Result<(), Error> {
    out.push(in_form(Form::E32)).or_else(|_| out.push(in_form(Form::PLAIN_E64)))
}
