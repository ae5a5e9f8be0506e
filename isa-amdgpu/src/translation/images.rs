//! gfx12's own way to state an image access.

use isa_core::{Name, Untyped};

use crate::define::*;

const VADDR: Name = Name::new("vaddr");
const UNORM: Name = Name::new("unorm");

pub(super) fn adapt(old: &Untyped, new: &mut Untyped) {
    if old.operand(const { Name::new("dim") }).is_some() {
        count_in_texels(old, new);
        list_coordinates(old, new);
    }
}

/// Without a sampler, coordinates always count in texels. gfx12 has no bit for that, and earlier stores need it set.
fn count_in_texels(old: &Untyped, new: &mut Untyped) {
    let index = |it: &Untyped| it.operand(UNORM).map(|site| site.description().index());
    match (index(old), index(new)) {
        (Some(index), None) => new.set(index, Unorm(false)),
        (None, Some(index)) => new.set(index, Unorm(true)),
        _ => {}
    }
}

/// gfx12 takes a list in the place of a tuple.
fn list_coordinates(old: &Untyped, new: &mut Untyped) {
    let is_tuple = |site: &isa_core::Site<'_>| !site.get::<Coordinates<Texel>>().is_list();
    let Some(tuple) = old.operand(VADDR).filter(is_tuple).filter(|_| new.target().generation() >= 12) else { return };
    let fifth = new.operand(const { Name::new("more") }).map(|site| site.description().index());
    let [first, ..] = tuple.get::<Coordinates<Texel>>().entries(MoreCoordinates::default());
    let entries = [0, 1, 2, 3, 4].map(|step| Vgpr(first.0.saturating_add(step)));
    let length = usize::from(Texel::count(old).0).min(4 + usize::from(fifth.is_some()));
    if let Some((list, more)) = Coordinates::<Texel>::list(&entries[..length]) {
        new.set(tuple.description().index(), list);
        fifth.into_iter().for_each(|index| new.set(index, more));
    }
}
