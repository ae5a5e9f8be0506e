//! gfx12's own way to state an image access.

use isa_core::{Error, Untyped};

use crate::define::*;
use crate::names;

pub(super) fn adapt(old: &Untyped, new: &mut Untyped) -> Result<(), Error> {
    if old.operand(names::DIM).is_some() {
        count_in_texels(old, new)?;
        list_coordinates(old, new)?;
    }
    Ok(())
}

/// Without a sampler, coordinates always count in texels. gfx12 has no bit for that, and earlier stores need it set.
fn count_in_texels(old: &Untyped, new: &mut Untyped) -> Result<(), Error> {
    let index = |it: &Untyped| it.operand(names::UNORM).map(|site| site.description().index());
    match (index(old), index(new)) {
        (Some(index), None) => new.replace_at(index, Unorm(false)),
        (None, Some(index)) => new.replace_at(index, Unorm(true)),
        _ => Ok(()),
    }
}

/// gfx12 takes a list in the place of a tuple.
fn list_coordinates(old: &Untyped, new: &mut Untyped) -> Result<(), Error> {
    let tuple = old.downcast::<Coordinates<Texel>>(names::VADDR).filter(|vaddr| !vaddr.is_list());
    let Some(tuple) = tuple.filter(|_| new.target().generation() >= 12) else { return Ok(()) };
    let has_fifth = new.operand(names::MORE).is_some();
    let [first, ..] = tuple.entries(MoreCoordinates::default());
    let entries = [0, 1, 2, 3, 4].map(|step| Vgpr(first.0.saturating_add(step)));
    let length = usize::from(Texel::count(old).0).min(4 + usize::from(has_fifth));
    if let Some((list, more)) = Coordinates::<Texel>::list(&entries[..length]) {
        new.replace(names::VADDR, list)?;
        if has_fifth {
            new.replace(names::MORE, more)?;
        }
    }
    Ok(())
}
