//! Small questions about Rust's items and attributes.

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;
use syn::{Attribute, Data, DeriveInput, Meta, Type, Variant};

pub fn has(attributes: &[Attribute], name: &str) -> bool {
    named(attributes, name).next().is_some()
}

pub fn named<'a>(attributes: &'a [Attribute], name: &'a str) -> impl Iterator<Item = &'a Attribute> {
    attributes.iter().filter(move |attribute| attribute.path().is_ident(name))
}

pub fn name_of(attribute: &Attribute) -> String {
    attribute.path().segments.last().map(|segment| segment.ident.to_string()).unwrap_or_default()
}

/// The place of an attribute's name.
pub fn span_of(attribute: &Attribute) -> Span {
    attribute.path().segments.last().map_or_else(Span::call_site, |segment| segment.ident.span())
}

/// An attribute's arguments, or its value.
pub fn tokens_of(attribute: &Attribute) -> TokenStream {
    match &attribute.meta {
        Meta::List(list) => list.tokens.clone(),
        Meta::NameValue(pair) => pair.value.to_token_stream(),
        Meta::Path(_) => TokenStream::new(),
    }
}

/// None for a struct.
pub fn variants(item: &DeriveInput) -> impl Iterator<Item = &Variant> {
    let data = if let Data::Enum(data) = &item.data { Some(data) } else { None };
    data.into_iter().flat_map(|data| &data.variants)
}

pub fn variants_mut(item: &mut DeriveInput) -> impl Iterator<Item = &mut Variant> {
    let data = if let Data::Enum(data) = &mut item.data { Some(data) } else { None };
    data.into_iter().flat_map(|data| &mut data.variants)
}

/// A type's path without its generic arguments, which is also the path of its macro.
pub fn bare_path(ty: &Type) -> Option<TokenStream> {
    match ty {
        Type::Group(group) => bare_path(&group.elem),
        Type::Path(ty) => {
            let mut path = ty.path.clone();
            path.segments.last_mut()?.arguments = syn::PathArguments::None;
            Some(path.into_token_stream())
        }
        _ => None,
    }
}

/// The first paragraph of a doc comment, on one line.
pub fn summary(attributes: &[Attribute]) -> String {
    let lines = named(attributes, "doc").filter_map(|doc| syn::parse2::<syn::LitStr>(tokens_of(doc)).ok());
    let lines = lines.map(|line| line.value().trim().to_owned());
    lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}
