//! The reference manual: an item once more, with what its definition says added to its documentation.
//!
//! Only rustdoc asks for it, so no other build pays for it.

mod family;
mod format;
mod markup;
mod operand;
mod operation;
mod processors;

use syn::{Attribute, DeriveInput, Variant, parse_quote};

pub use family::{family, set};
pub use format::format;
pub use operand::operand;
pub use processors::processors;

use crate::support::syntax::variants_mut;

/// Adds Markdown below what the author wrote.
fn append(attributes: &mut Vec<Attribute>, text: &str) {
    let text = format!("\n\n{text}");
    attributes.push(parse_quote!(#[doc = #text]));
}

fn append_page(item: &mut DeriveInput, text: &str) {
    append(&mut item.attrs, &format!("{text}\n\n<style>\n{}</style>", include_str!("style.css")));
    // A public family may well be written with private formats.
    item.attrs.push(parse_quote!(#[allow(rustdoc::private_intra_doc_links)]));
}

/// Lets rustdoc's search find a variant by other names.
fn add_search_names<'a>(variant: &mut Variant, names: impl IntoIterator<Item = &'a String>) {
    let is_allowed = |name: &&String| name.chars().all(|it| it.is_ascii_graphic() && it != '"' && it != '\'');
    let names = names.into_iter().filter(|name| !name.is_empty() && variant.ident != name).filter(is_allowed);
    let names: std::collections::BTreeSet<_> = names.collect();
    variant.attrs.extend(names.into_iter().map(|name| -> Attribute { parse_quote!(#[doc(alias = #name)]) }));
}

/// Gathers the values of equal keys, in the order in which the keys first come.
fn group<K: PartialEq, V>(pairs: impl IntoIterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(other, _)| *other == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}
