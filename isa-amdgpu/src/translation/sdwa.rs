//! SDWA, for processors without it.

use isa_core::{Error, Name, Role, Translation, Untyped};

use super::differences::{self, reads_m0, touches};
use crate::define::*;
use crate::names;
use crate::vector::Bitwise;

const SOURCES: [(Name, Name); 2] = [(names::SRC0, names::SRC0_SEL), (names::SRC1, names::SRC1_SEL)];

/// Where the whole destination is replaced, it can first hold the selected part of one source. `None` if the
/// instruction needs more than that.
pub(super) fn push(translation: &mut Translation<'_>) -> Option<Result<(), Error>> {
    let old = translation.original();
    let result = old.operand(names::VDST).filter(|site| site.description().width() == Some(32))?;
    let temporary = Source::at(result)?;
    // With M0, the registers that it names are not those that it uses.
    if old.downcast(names::DST_SEL) != Some(Select::Dword) || reads_m0(old) {
        return None;
    }
    let mut whole = old.clone();
    whole.replace(names::DST_UNUSED, Unused::Preserve).ok()?;
    let mut extraction = None;
    for (site, selection) in SOURCES.into_iter().filter_map(|(name, select)| old.operand(name).zip(old.operand(select)))
    {
        let (source, select) = (Source::at(site)?, selection.downcast::<Select>()?);
        if select == Select::Dword {
            whole.replace_at(site.description().index(), source.with(Source::SEXT, false)).ok()?;
            if source.place() == temporary.place() {
                return None;
            }
        } else if site.constant().is_none() && extraction.is_none() {
            extraction = Some(extract(temporary, source, select));
            let signs = source.0 as u32 & (Source::NEG | Source::ABS);
            whole.replace_at(site.description().index(), temporary.with(signs, true)).ok()?;
            whole.replace_at(selection.description().index(), Select::Dword).ok()?;
        } else {
            return None;
        }
    }
    let new = translation.verbatim(&whole).ok().filter(|new| new.encode().is_ok() && !accumulates(old))?;
    Some(differences::check(&whole, &new).and_then(|()| {
        extraction.map_or(Ok(()), |extraction| translation.push(extraction))?;
        translation.push_untyped(&new);
        Ok(())
    }))
}

fn accumulates(instruction: &Untyped) -> bool {
    touches(instruction, |_, role, _| role == Role::ReadWrite)
}

fn extract(result: Source, source: Source, select: Select) -> Bitwise {
    let bits = select.bits();
    let field = Ternary {
        vdst: result.into(),
        src0: Src0::new(source.place()),
        src1: bits.start.cast_signed().into(),
        src2: (bits.end - bits.start).cast_signed().into(),
        form: Form::PLAIN_E64,
    };
    if source.is_sign_extended() { Bitwise::VBfeI32(field) } else { Bitwise::VBfeU32(field) }
}
