//! What an instruction becomes on another processor: the same operation with its operands adapted, other
//! instructions that do its work, or an error.

mod caches;
mod caveats;
mod differences;
mod images;
mod replacements;
mod sdwa;
mod waits;

use isa_core::{Cause, Error, Site, Subtarget, Translation, Untyped};

use crate::define::*;
use crate::names;
use crate::operand::keeps_other_half;
use crate::vector::Bitwise;

pub(crate) fn translate(translation: &mut Translation<'_>) -> Result<(), Error> {
    if let Some(wait) = waits::Wait::of(translation) {
        return wait.push(translation);
    } else if let Some(maintenance) = caches::Maintenance::of(translation) {
        return maintenance.push(translation);
    }
    let old = translation.original();
    let mut new = match translation.verbatim(old) {
        Ok(new) => new,
        Err(lacking) => {
            return replacements::push(translation).or_else(|| sdwa::push(translation)).unwrap_or(Err(lacking));
        }
    };
    caches::translate_policy(old, &mut new)?;
    images::adapt(old, &mut new)?;
    respell_constants(old, &mut new)?;
    // Encoding gives the plainer reason against operands that do not fit.
    if new.encode().is_ok() {
        differences::check(old, &new)?;
    }
    if let Some(caveat) = caveats::find(old, &new) {
        translation.caveat(caveat);
    }
    translation.push_untyped(&new);
    mend_other_half(&new, translation)
}

fn refuse(reason: &'static str) -> Result<(), Error> {
    Err(Cause::Invalid(reason).into())
}

/// Gives a constant the code that the new processor has for it.
fn respell_constants(old: &Untyped, new: &mut Untyped) -> Result<(), Error> {
    let generation = new.target().generation();
    let is_buffer = has_descriptor(old);
    for site in old.operands() {
        let Some(source) = Source::at(site) else { continue };
        let is_offset = is_buffer && site.is(names::SOFFSET);
        let place = match (source.place(), site.constant().map(u32::try_from)) {
            (Place::Scalar(Scalar::InverseTwoPi), Some(Ok(bits))) if generation < 8 => Place::Literal(bits),
            (Place::Scalar(Scalar::Int(0)), _) if is_offset && generation >= 12 => Place::Scalar(Scalar::Null),
            (Place::Scalar(Scalar::Null), _) if is_offset && generation < 10 => Place::Scalar(Scalar::Int(0)),
            _ => continue,
        };
        let respelled = Source::new(place).with(source.0 as u32 & Source::MODIFIERS, true);
        new.replace_at(site.description().index(), respelled)?;
    }
    Ok(())
}

fn has_descriptor(instruction: &Untyped) -> bool {
    instruction.operand(names::SRSRC).is_some()
}

fn is_gfx12_5(target: &Subtarget) -> bool {
    (target.generation(), target.revision()) == (12, 5)
}

fn narrow_result(instruction: &Untyped) -> Option<Site<'_>> {
    instruction.operand(names::VDST).filter(|site| site.description().width() == Some(16))
}

/// A 16-bit result clears the upper half of its register on some processors, and keeps it on others.
fn mend_other_half(new: &Untyped, translation: &mut Translation<'_>) -> Result<(), Error> {
    let Some((was, is)) = narrow_result(translation.original()).zip(narrow_result(new)) else { return Ok(()) };
    match (keeps_other_half(was), keeps_other_half(is)) {
        (true, false) => refuse("it would clear the upper half of its result, which it now keeps"),
        (false, true) if crate::vector::has_dpp(new) => {
            refuse("it would keep the upper half of its result, which it now clears in the lanes that DPP writes")
        }
        (false, true) => {
            let Some(result) = Source::at(is) else { return Ok(()) };
            let result = Source::new(result.place());
            let mask = Binary { vdst: result.into(), src0: 0xffff.into(), src1: result.into(), form: Form::E32 };
            translation.push(Bitwise::VAndB32(mask))
        }
        _ => Ok(()),
    }
}
