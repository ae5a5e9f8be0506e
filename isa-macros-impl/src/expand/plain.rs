//! An item as the compiler is to see it.

use syn::{Attribute, Data, DeriveInput, Fields, parse_quote};

use crate::gather::Kind;
use crate::read::vocabulary;
use crate::support::syntax::has;

fn for_all_attributes(item: &mut DeriveInput, mut each: impl FnMut(&mut Vec<Attribute>)) {
    each(&mut item.attrs);
    match &mut item.data {
        Data::Struct(data) => data.fields.iter_mut().for_each(|field| each(&mut field.attrs)),
        Data::Enum(data) => {
            for variant in &mut data.variants {
                each(&mut variant.attrs);
                variant.fields.iter_mut().for_each(|field| each(&mut field.attrs));
            }
        }
        Data::Union(_) => {}
    }
}

/// What other declarations need of an item.
pub fn without_docs(mut item: DeriveInput) -> DeriveInput {
    for_all_attributes(&mut item, |attributes| attributes.retain(|attribute| !attribute.path().is_ident("doc")));
    item
}

fn tidy(fields: &mut Fields) {
    if let Fields::Named(named) = fields {
        named.named = std::mem::take(&mut named.named).into_iter().filter(|field| !has(&field.attrs, "text")).collect();
    }
    // An operand is explained by its type, and a family would drown in a comment for each.
    for field in fields.iter_mut().filter(|field| field.ident.is_some() && !has(&field.attrs, "doc")) {
        field.attrs.push(parse_quote!(#[allow(missing_docs)]));
    }
}

/// Without our attributes, and with the usual derives.
pub fn plain(kind: Kind, mut item: DeriveInput) -> DeriveInput {
    match &mut item.data {
        Data::Struct(data) => tidy(&mut data.fields),
        Data::Enum(data) if kind == Kind::Patterns => data.variants.clear(),
        Data::Enum(data) => {
            for variant in &mut data.variants {
                tidy(&mut variant.fields);
                variant.attrs.retain(|attribute| kind != Kind::Family || !vocabulary::names_a_format(attribute));
            }
        }
        Data::Union(_) => {}
    }
    for_all_attributes(&mut item, |attributes| attributes.retain(|attribute| !vocabulary::is_ours(attribute)));
    item.attrs.push(match kind {
        // The others come with its outline.
        Kind::Family => parse_quote!(#[derive(Clone, Copy)]),
        Kind::Format | Kind::Patterns => parse_quote!(#[allow(non_camel_case_types, dead_code)]),
        Kind::Subtargets => parse_quote!(#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]),
        _ => parse_quote!(#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]),
    });
    // With a tag of its own, a variant is found by one load, and not worked out from the spare values of a field.
    if kind == Kind::Family
        && !has(&item.attrs, "repr")
        && matches!(&item.data, Data::Enum(it) if !it.variants.is_empty())
    {
        item.attrs.push(parse_quote!(#[repr(u16)]));
    }
    if matches!(kind, Kind::Family | Kind::Operand | Kind::Subtargets | Kind::Features) {
        item.attrs.push(parse_quote!(#[allow(non_camel_case_types, clippy::enum_variant_names)]));
    }
    item
}
