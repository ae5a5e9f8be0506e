//! The first step of every attribute: the plain item, and the call that gathers what it names.
//!
//! The item is emitted whatever is wrong with its attributes, so that one mistake gives one error.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote};
use syn::{Attribute, Data, DeriveInput, Fields, parse_quote};

use super::plain::{plain, without_docs};
use super::recover;
use crate::gather::{self, Kind, Packet, Reference};
use crate::read::arguments::{self, Argument};
use crate::read::{self, each, group, vocabulary};
use crate::support::syntax::{name_of, span_of, tokens_of, variants, variants_mut};
use crate::support::tokens::{split_first, text_of};
use crate::support::{Errors, errors};

/// Expands an attribute with these arguments on this item.
pub fn attribute(kind: Kind, arguments: TokenStream, tokens: TokenStream) -> TokenStream {
    let parsed =
        syn::parse2(tokens.clone()).or_else(|error| syn::parse2(recover::with_commas(tokens.clone())).or(Err(error)));
    let mut item: DeriveInput = match parsed {
        Ok(item) => item,
        Err(error) => return [recover::without_attributes(tokens), error.into_compile_error()].into_iter().collect(),
    };
    let mut errors = Errors::default();
    if matches!(kind, Kind::Family | Kind::Patterns) {
        group::distribute(&mut item, &mut errors);
    }
    let mut out = match split_on_cfg(kind, &arguments, &item) {
        Some(choice) => choice,
        None => declare(kind, arguments, item, &mut errors),
    };
    out.extend(errors.into_tokens());
    out
}

fn declare(kind: Kind, mut arguments: TokenStream, mut item: DeriveInput, errors: &mut Errors) -> TokenStream {
    if let (Kind::Family | Kind::Patterns, Data::Enum(data)) = (kind, &mut item.data) {
        data.variants = each::expand(&mut item.attrs, std::mem::take(&mut data.variants), errors).into_iter().collect();
        variants_mut(&mut item).for_each(|variant| refuse_misspelt_properties(&mut variant.attrs, errors));
    }
    if kind == Kind::Format {
        // Further arguments are a layout.
        let layout;
        (arguments, layout) = split_first(arguments);
        item.attrs.extend((!layout.is_empty()).then(|| parse_quote!(#[layout(#layout)])));
    }
    let own = Packet::new(kind, arguments, &item);
    let plain = plain(kind, item.clone());
    if !has_the_right_form(&own, &item, errors) {
        return plain.into_token_stream();
    }
    let mut out = TokenStream::new();
    if matches!(kind, Kind::Features | Kind::Format | Kind::Shape | Kind::Forms | Kind::Patterns) {
        out.extend(gather::export(
            &item.ident,
            &item.vis,
            &Packet::new(kind, own.args.clone(), without_docs(item.clone())),
        ));
    }
    if kind == Kind::Operand {
        out.extend(gather::export_name(&item.ident, &item.vis, kind));
    }
    let (wanted, last) = if kind == Kind::Subtargets {
        call_of_subtargets(&own)
    } else {
        (read::references(kind, &item), own.subtargets())
    };
    if matches!(kind, Kind::Features | Kind::Shape | Kind::Forms | Kind::Patterns) {
        out.extend(plain.into_token_stream());
    } else {
        let page = gather::call(&Packet::new(Kind::Page, quote!(), &own), &[], &wanted, &last);
        out.extend(quote!(#[cfg(any(not(doc), doctest))] #plain #[cfg(all(doc, not(doctest)))] #page));
    }
    if kind != Kind::Features {
        out.extend(gather::call(&own, &[], &wanted, &last));
    }
    if matches!(kind, Kind::Family | Kind::Set) {
        out.extend(outline(kind, &item, &wanted, &last));
    }
    out
}

/// A call that gathers nothing, so that it arrives even if one of `wanted` does not exist: see `isa-core`'s `outline.rs`.
fn outline(kind: Kind, item: &DeriveInput, wanted: &[Reference], subtargets: &TokenStream) -> TokenStream {
    let name = &item.ident;
    let paths = wanted.iter().map(|it| &it.path);
    let members = variants(item).filter(|it| read::only_field(&it.fields).is_some()).map(|variant| {
        let (name, ty) = (&variant.ident, variant.fields.iter().map(|field| &field.ty));
        quote!(#name(#(#ty)*))
    });
    let kind = if kind == Kind::Set { quote!(set #(#members)*) } else { quote!(family) };
    quote!(#subtargets! { outline #name on #subtargets, names #([#paths])*, #kind })
}

/// The subtargets gather their features, and call the engine's own macro.
fn call_of_subtargets(own: &Packet) -> (Vec<Reference>, TokenStream) {
    let value = |key: &str| {
        let mut all = arguments::split(own.args.clone()).into_iter();
        all.find_map(
            |argument| if let Argument::Pair(name, value) = argument { (name == key).then_some(value) } else { None },
        )
    };
    let features = value("features").filter(|path| syn::parse2::<syn::Path>(path.clone()).is_ok());
    let core = value("crate").unwrap_or(quote!(::isa_core));
    (Vec::from_iter(features.map(|path| Reference { path })), quote!(#core::__generate))
}

fn has_the_right_form(own: &Packet, item: &DeriveInput, errors: &mut Errors) -> bool {
    let before = errors.count();
    let kind = own.kind;
    let name = kind.name();
    let wanted = match (kind, &item.data) {
        (Kind::Format | Kind::Shape, Data::Struct(data)) if matches!(data.fields, Fields::Named(_)) => None,
        (Kind::Format, _) => Some("a struct with braces, such as `struct name {}`"),
        (Kind::Shape, _) => Some("a struct with named fields"),
        (Kind::Operand, Data::Struct(data)) if matches!(&data.fields, Fields::Unnamed(it) if it.unnamed.len() == 1) => {
            None
        }
        (_, Data::Enum(data)) if !data.variants.is_empty() => None,
        (Kind::Operand, _) => Some("an enum with variants, or a struct with one unnamed field"),
        _ => Some("an enum with variants"),
    };
    if let Some(wanted) = wanted {
        errors.at(item.ident.span(), format!("`#[{name}]` goes on {wanted}"));
    }
    if kind != Kind::Shape && !item.generics.params.is_empty() {
        errors.at(item.ident.span(), format!("`#[{name}]` does not take generic parameters"));
    }
    if !matches!(kind, Kind::Features | Kind::Subtargets) {
        if syn::parse2::<syn::Path>(own.subtargets()).is_err() {
            errors.at(Span::call_site(), format!("name the `#[subtargets]` enum first, as in `#[{name}(Cpu)]`"));
        } else if let Some(extra) =
            own.options().into_iter().next().filter(|_| !matches!(kind, Kind::Operand | Kind::Set))
        {
            errors.at(extra.span(), format!("`#[{name}]` takes only the `#[subtargets]` enum"));
        }
    }
    errors.count() == before
}

/// An attribute macro still sees the variants that `#[cfg]` removes. For the first condition among them, this emits the
/// item with those variants and without, and lets the compiler choose.
fn split_on_cfg(kind: Kind, arguments: &TokenStream, item: &DeriveInput) -> Option<TokenStream> {
    let is_cfg = |attribute: &Attribute| attribute.path().is_ident("cfg");
    let condition = tokens_of(variants(item).flat_map(|variant| &variant.attrs).find(|it| is_cfg(it))?);
    if matches!(kind, Kind::Features | Kind::Subtargets) {
        return Some(
            syn::Error::new_spanned(condition, "processors and features cannot be conditional").into_compile_error(),
        );
    }
    let is_it = |attribute: &Attribute| is_cfg(attribute) && text_of(&tokens_of(attribute)) == text_of(&condition);
    let subtargets = split_first(arguments.clone()).0;
    let again = |holds: bool| {
        let mut item = item.clone();
        if let Data::Enum(data) = &mut item.data {
            let all = std::mem::take(&mut data.variants).into_iter();
            data.variants = all.filter(|variant| holds || !variant.attrs.iter().any(is_it)).collect();
        }
        variants_mut(&mut item).for_each(|variant| variant.attrs.retain(|attribute| !is_it(attribute)));
        let packet = Packet::new(kind, arguments.clone(), item);
        quote!(#subtargets! { again #packet })
    };
    let (with, without) = (again(true), again(false));
    Some(quote!(#[cfg(#condition)] #with #[cfg(not(#condition))] #without))
}

/// Any other attribute on an operation is taken for a format, unless its arguments cannot be a format's.
fn refuse_misspelt_properties(attributes: &mut Vec<Attribute>, errors: &mut Errors) {
    attributes.retain(|attribute| {
        let has_only_keys = || arguments::of(attribute).iter().all(|it| matches!(it, Argument::Pair(..)));
        if !vocabulary::names_a_format(attribute) || has_only_keys() {
            return true;
        }
        let known = vocabulary::property_names();
        let is_misspelt = errors::nearest(&name_of(attribute), &known).is_some();
        if is_misspelt {
            errors.unknown(span_of(attribute), "attribute", &name_of(attribute), known);
        }
        !is_misspelt
    });
}
