//! The first step of every attribute: the plain item, and the call that gathers what it refers to.
//!
//! The item is emitted whatever is wrong with its attributes, so that one mistake gives one error.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote};
use syn::{Attribute, Data, DeriveInput, Fields, parse_quote};

use crate::args::{self, Arg};
use crate::each;
use crate::errors::{self, Errors};
use crate::gather::{self, Kind, Packet};
use crate::model::{self, PROPERTIES};

const HELPERS: [&str; 16] = [
    "target",
    "registers",
    "target_flags",
    "mode",
    "model",
    "code",
    "layout",
    "form",
    "forms",
    "optional",
    "needs",
    "text",
    "hidden",
    "modifiers",
    "__stem",
    "__case",
];

pub fn expand(kind: Kind, mut arguments: TokenStream, tokens: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let Some(mut item) = errors.take(syn::parse2::<DeriveInput>(tokens.clone())) else {
        return [tokens, errors.into_tokens()].into_iter().collect();
    };
    if let Some(choice) = settle_cfg(kind, &arguments, &item) {
        return choice;
    }
    if let (Kind::Family, Data::Enum(data)) = (kind, &mut item.data) {
        data.variants =
            each::expand(&mut item.attrs, std::mem::take(&mut data.variants), &mut errors).into_iter().collect();
        data.variants.iter_mut().for_each(|variant| refuse_misspelt_properties(&mut variant.attrs, &mut errors));
    }
    if kind == Kind::Format {
        // Further arguments are a layout.
        let layout;
        (arguments, layout) = gather::split_args(arguments);
        item.attrs.extend((!layout.is_empty()).then(|| parse_quote!(#[layout(#layout)])));
    }
    let (plain, own) = (plain(kind, item.clone()), Packet::new(kind, arguments, &item));
    if !has_the_right_form(kind, &own, &item, &mut errors) {
        return [plain.into_token_stream(), errors.into_tokens()].into_iter().collect();
    }
    let mut out = TokenStream::new();
    if matches!(kind, Kind::Features | Kind::Format | Kind::Shape | Kind::Forms) {
        let packet = Packet::new(kind, own.args.clone(), without_docs(item.clone()));
        out.extend(gather::export(&item.ident, &item.vis, &packet));
    }
    let (wanted, last) = match kind {
        Kind::Subtargets => {
            let value = |key: &str| {
                let mut all = args::split(own.args.clone()).into_iter();
                all.find_map(|arg| if let Arg::Pair(name, value) = arg { (name == key).then_some(value) } else { None })
            };
            let core = value("crate").unwrap_or(quote!(::isa_core));
            (Vec::from_iter(value("features")), quote!(#core::__finish))
        }
        _ => (model::references(kind, &item), own.split_args().0),
    };
    if matches!(kind, Kind::Features | Kind::Shape | Kind::Forms) {
        out.extend(plain.into_token_stream());
    } else {
        let page = gather::call(&Packet::new(Kind::Page, quote!(), &own), &[], &wanted, &last);
        out.extend(quote!(#[cfg(any(not(doc), doctest))] #plain #[cfg(all(doc, not(doctest)))] #page));
    }
    if kind != Kind::Features {
        out.extend(gather::call(&own, &[], &wanted, &last));
    }
    out.extend(errors.into_tokens());
    out
}

fn has_the_right_form(kind: Kind, own: &Packet, item: &DeriveInput, errors: &mut Errors) -> bool {
    let (name, before) = (kind.name(), errors.count());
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
        let (subtargets, rest) = own.split_args();
        if syn::parse2::<syn::Path>(subtargets).is_err() {
            errors.at(Span::call_site(), format!("name the `#[subtargets]` enum first, as in `#[{name}(Cpu)]`"));
        } else if let (Some(extra), false) = (rest.into_iter().next(), kind == Kind::Operand) {
            errors.at(extra.span(), format!("`#[{name}]` takes only the `#[subtargets]` enum"));
        }
    }
    errors.count() == before
}

/// An attribute macro still sees the variants that `#[cfg]` removes. For the first of them, this emits the item
/// with it and without it, and lets the compiler choose.
fn settle_cfg(kind: Kind, arguments: &TokenStream, item: &DeriveInput) -> Option<TokenStream> {
    let Data::Enum(data) = &item.data else { return None };
    let is_cfg = |attribute: &Attribute| attribute.path().is_ident("cfg");
    let condition = args::tokens_of(data.variants.iter().flat_map(|variant| &variant.attrs).find(|it| is_cfg(it))?);
    let is_it = |attribute: &Attribute| {
        is_cfg(attribute) && gather::key(&args::tokens_of(attribute)) == gather::key(&condition)
    };
    let subtargets = gather::split_args(arguments.clone()).0;
    if matches!(kind, Kind::Features | Kind::Subtargets) {
        return Some(
            syn::Error::new_spanned(condition, "processors and features cannot be conditional").into_compile_error(),
        );
    }
    let again = |holds: bool| {
        let mut variants: Vec<_> =
            data.variants.iter().filter(|it| holds || !it.attrs.iter().any(is_it)).cloned().collect();
        variants.iter_mut().for_each(|variant| variant.attrs.retain(|attribute| !is_it(attribute)));
        let data = Data::Enum(syn::DataEnum { variants: variants.into_iter().collect(), ..data.clone() });
        let packet = Packet::new(kind, arguments.clone(), DeriveInput { data, ..item.clone() });
        quote!(#subtargets! { again #packet })
    };
    let (with, without) = (again(true), again(false));
    Some(quote!(#[cfg(#condition)] #with #[cfg(not(#condition))] #without))
}

/// Any other attribute on an operation is taken for a format, which would make for a puzzling error.
fn refuse_misspelt_properties(attributes: &mut Vec<Attribute>, errors: &mut Errors) {
    attributes.retain(|attribute| {
        let name = args::name_of(attribute);
        let has_keys = || args::of(attribute).iter().any(|arg| matches!(arg, Arg::Pair(key, _) if key == "op"));
        let near =
            model::is_real(attribute).then(|| errors::nearest(&name, &PROPERTIES)).flatten().filter(|_| !has_keys());
        near.inspect(|_| errors.unknown(args::span_of(attribute), "attribute", &name, PROPERTIES)).is_none()
    });
}

pub fn is_helper(attribute: &Attribute) -> bool {
    attribute.path().get_ident().is_some_and(|name| HELPERS.iter().chain(&PROPERTIES).any(|helper| name == helper))
}

fn for_all_attributes(item: &mut DeriveInput, mut visit: impl FnMut(&mut Vec<Attribute>)) {
    visit(&mut item.attrs);
    match &mut item.data {
        Data::Struct(data) => data.fields.iter_mut().for_each(|field| visit(&mut field.attrs)),
        Data::Enum(data) => data.variants.iter_mut().for_each(|variant| {
            visit(&mut variant.attrs);
            variant.fields.iter_mut().for_each(|field| visit(&mut field.attrs));
        }),
        Data::Union(_) => {}
    }
}

fn without_docs(mut item: DeriveInput) -> DeriveInput {
    for_all_attributes(&mut item, |attributes| attributes.retain(is_helper));
    item
}

/// The item as the compiler is to see it.
pub fn plain(kind: Kind, mut item: DeriveInput) -> DeriveInput {
    let tidy = |fields: &mut Fields| {
        if let Fields::Named(named) = fields {
            named.named = std::mem::take(&mut named.named)
                .into_iter()
                .filter(|field| !model::has(&field.attrs, "text"))
                .collect();
        }
        // An operand is explained by its type, and a family would drown in a comment for each.
        for field in fields.iter_mut().filter(|field| field.ident.is_some() && !model::has(&field.attrs, "doc")) {
            field.attrs.push(parse_quote!(#[allow(missing_docs)]));
        }
    };
    match &mut item.data {
        Data::Struct(data) => tidy(&mut data.fields),
        Data::Enum(data) => data.variants.iter_mut().for_each(|variant| {
            tidy(&mut variant.fields);
            variant.attrs.retain(|attribute| kind != Kind::Family || !model::is_real(attribute));
        }),
        Data::Union(_) => {}
    }
    for_all_attributes(&mut item, |attributes| attributes.retain(|attribute| !is_helper(attribute)));
    item.attrs.push(match kind {
        // The usual derives cost a large enum many seconds, so the rest goes through its raw form.
        Kind::Family => parse_quote!(#[derive(Clone, Copy)]),
        Kind::Format => parse_quote!(#[allow(non_camel_case_types, dead_code)]),
        Kind::Subtargets => parse_quote!(#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]),
        _ => parse_quote!(#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]),
    });
    if matches!(kind, Kind::Family | Kind::Operand | Kind::Subtargets | Kind::Features) {
        item.attrs.push(parse_quote!(#[allow(non_camel_case_types, clippy::enum_variant_names)]));
    }
    item
}
