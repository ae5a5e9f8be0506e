//! Tells our attributes from Rust's, and from those that name a format.

use proc_macro2::TokenTree;
use syn::{Attribute, LitStr, Meta};

use super::arguments::{self, Argument};
use super::compat;
use crate::support::tokens::is_punct;

/// The properties whose names no format can have.
#[rustfmt::skip]
const PROPERTIES: &[&str] = &[
    "flags", "uses", "defs", "outputs", "tied", "mnemonic", "rename", "alias", "syntax", "without", "with", "fixed",
    "suffix", "check", "flow", "overlaps", "twin", "pseudo", "omittable", "sched", "select", "data", "expand",
];

/// The properties that share their name with any format that has it. The arguments tell which is meant.
const UNRESERVED_PROPERTIES: &[&str] = &["fact", "group", "infer", "line", "only", "prefix", "relax", "relocation"];

/// The same for those that hold Rust code. A format has nothing but numbers and a selector.
const CODE_PROPERTIES: &[&str] = &["does", "place"];

/// The attributes of one kind of item or field, and those that `#[each]` leaves.
#[rustfmt::skip]
const OTHERS: &[&str] = &[
    "target", "registers", "target_flags", "mode", "model", "code", "layout", "form", "forms", "text", "modifiers",
    "__stem", "__case",
];

/// The same, but never on an operation, so that a format may have the name.
const OF_ITEMS: &[&str] = &["data_relocation", "dialect", "directive", "elf", "operator", "patterns", "runs"];

#[rustfmt::skip]
const RUSTS: &[&str] = &[
    "doc", "cfg", "cfg_attr", "allow", "warn", "deny", "forbid", "expect", "deprecated", "non_exhaustive", "rustfmt",
    "clippy",
];

/// An attribute's name, which is empty if its path is longer. Comparing an `Ident` would copy its text each time.
fn name(attribute: &Attribute) -> String {
    attribute.path().get_ident().map(ToString::to_string).unwrap_or_default()
}

/// The names to suggest for one that is misspelt.
pub fn property_names() -> Vec<&'static str> {
    [PROPERTIES, UNRESERVED_PROPERTIES, CODE_PROPERTIES].concat()
}

pub fn is_property(attribute: &Attribute) -> bool {
    is_property_named(&name(attribute), attribute)
}

fn is_property_named(name: &str, attribute: &Attribute) -> bool {
    PROPERTIES.contains(&name)
        || compat::PROPERTIES.contains(&name)
        || UNRESERVED_PROPERTIES.contains(&name) && !has_the_look_of_a_format(attribute)
        || CODE_PROPERTIES.contains(&name) && !has_only_numbers(attribute)
}

fn has_only_numbers(attribute: &Attribute) -> bool {
    fn is_number(token: TokenTree) -> bool {
        match token {
            TokenTree::Group(group) => group.stream().into_iter().all(is_number),
            TokenTree::Ident(_) => false,
            other => !is_punct(&other, ';'),
        }
    }
    let sets_a_field = |argument: Argument| match argument {
        Argument::Pair(name, value) => !super::is_place(&name.to_string()) && value.into_iter().all(is_number),
        _ => false,
    };
    arguments::of(attribute).into_iter().all(sets_a_field)
}

/// Whether it has no arguments, or sets a field to a number and does not start with a bare word.
fn has_the_look_of_a_format(attribute: &Attribute) -> bool {
    if matches!(arguments::of(attribute).first(), Some(Argument::Word(_))) {
        return false;
    }
    let sets_a_field = |argument: Argument| matches!(argument, Argument::Pair(_, value) if syn::parse2::<LitStr>(value.clone()).is_err());
    matches!(attribute.meta, Meta::Path(_)) || arguments::of(attribute).into_iter().any(sets_a_field)
}

/// Whether the compiler must not see it.
pub fn is_ours(attribute: &Attribute) -> bool {
    let name = name(attribute);
    name != "doc" && (is_ours_on_an_operation(&name, attribute) || OF_ITEMS.contains(&&*name))
}

fn is_ours_on_an_operation(name: &str, attribute: &Attribute) -> bool {
    is_property_named(name, attribute) || OTHERS.contains(&name) || compat::FIELD_MARKERS.contains(&name)
}

/// For an attribute of an operation.
pub fn names_a_format(attribute: &Attribute) -> bool {
    let is_rusts = attribute.path().segments.first().is_some_and(|first| RUSTS.contains(&&*first.ident.to_string()));
    !is_rusts && !is_ours_on_an_operation(&name(attribute), attribute)
}
