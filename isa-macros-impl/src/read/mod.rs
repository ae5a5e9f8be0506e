//! From attributes to the model. Each declaration is checked here as far as it can be by itself.
//!
//! Attributes with fixed keys are read by darling (`keys`). Those with a grammar of their own, such as `!Flag` or a
//! format's fields, are split by hand (`arguments`).

pub mod arguments;
mod assembler;
mod codes;
mod compat;
pub mod each;
mod family;
mod fields;
mod format;
mod forms;
mod formula;
pub mod group;
mod keys;
mod layout;
mod operand;
mod pattern;
mod property;
mod schedule;
mod selector;
mod statement;
mod subtargets;
pub mod vocabulary;

use std::collections::HashSet;

pub use family::{family, pattern_set, set_options};
pub use fields::shape;
pub use format::format;
pub use forms::forms;
pub use operand::operand;
use quote::ToTokens;
pub use statement::is_place;
pub use subtargets::{named_subtargets, subtargets};
use syn::{Data, DeriveInput, Fields};

use crate::gather::{Kind, Packet, Reference};
use crate::model::{Isa, Scope};
use crate::support::Errors;
use crate::support::syntax::{bare_path, has, named, tokens_of, variants};
use crate::support::tokens::text_of;

/// The gathered declarations. Each reports its own mistakes where it stands, so here they only make it `None`.
pub fn scope(isa: &Isa, packets: &[Packet]) -> Scope {
    fn sound<T>(isa: &Isa, packet: &Packet, read: fn(&Isa, &DeriveInput, &mut Errors) -> T) -> (String, Option<T>) {
        let mut errors = Errors::default();
        let declaration = packet.item().map(|item| read(isa, &item, &mut errors));
        (packet.name.clone(), declaration.filter(|_| errors.count() == 0))
    }
    let of_kind = |kind: Kind| packets.iter().filter(move |packet| packet.kind == kind);
    Scope {
        formats: of_kind(Kind::Format).map(|packet| sound(isa, packet, format)).collect(),
        shapes: of_kind(Kind::Shape).map(|packet| sound(isa, packet, shape)).collect(),
        forms: of_kind(Kind::Forms).map(|packet| sound(isa, packet, forms)).collect(),
        patterns: of_kind(Kind::Patterns).map(|packet| sound(isa, packet, pattern_set)).collect(),
    }
}

/// The declarations that an item names.
pub fn references(kind: Kind, item: &DeriveInput) -> Vec<Reference> {
    let mut all = Vec::new();
    match (kind, &item.data) {
        (Kind::Shape, Data::Struct(data)) => all.extend(forms_field(&data.fields)),
        (Kind::Family, _) => {
            all.extend(named(&item.attrs, "patterns").map(|it| Reference { path: tokens_of(it) }));
            for variant in variants(item) {
                let formats = variant.attrs.iter().filter(|attribute| vocabulary::names_a_format(attribute));
                all.extend(formats.map(|it| Reference { path: it.path().to_token_stream() }));
                all.extend(only_field(&variant.fields));
                all.extend(forms_field(&variant.fields));
            }
        }
        (Kind::Forms, _) => {
            let formats = variants(item).flat_map(|variant| named(&variant.attrs, "form")).flat_map(forms::formats_in);
            all.extend(formats.map(|name| Reference { path: name.into_token_stream() }));
        }
        (Kind::Set, _) => all.extend(variants(item).filter_map(|variant| only_field(&variant.fields))),
        _ => {}
    }
    let mut all = distinct(all);
    all.retain(|reference| syn::parse2::<syn::Path>(reference.path.clone()).is_ok());
    all
}

pub fn distinct(references: impl IntoIterator<Item = Reference>) -> Vec<Reference> {
    let mut seen = HashSet::new();
    references.into_iter().filter(|reference| seen.insert(text_of(&reference.path))).collect()
}

/// The type in a variant such as `Add(Binary)`.
pub fn only_field(fields: &Fields) -> Option<Reference> {
    let field = fields.iter().next().filter(|field| field.ident.is_none() && fields.len() == 1)?;
    Some(Reference { path: bare_path(&field.ty)? })
}

fn forms_field(fields: &Fields) -> impl Iterator<Item = Reference> {
    let marked = fields.iter().filter(|field| has(&field.attrs, "forms"));
    marked.filter_map(|field| Some(Reference { path: bare_path(&field.ty)? }))
}
