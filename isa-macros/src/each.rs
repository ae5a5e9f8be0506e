//! `#[each]`: one variant, repeated for each case.

use proc_macro2::{Ident, Literal, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, LitInt, LitStr, Meta, Token, Variant, parse_quote_spanned};

use crate::args;
use crate::errors::Errors;
use crate::model::snake_case;

#[derive(Clone)]
struct Case {
    /// What holds for this case alone.
    attributes: Vec<Attribute>,
    name: Ident,
    value: Option<u64>,
    words: Option<String>,
}

struct Each {
    variable: Ident,
    cases: Vec<Case>,
}

impl Parse for Each {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let mut each = Each { variable: input.parse()?, cases: Vec::new() };
        if !input.is_empty() {
            input.parse::<Token![:]>()?;
        }
        while !input.is_empty() {
            let (attributes, name) = (Attribute::parse_outer(input)?, input.parse()?);
            let value =
                input.parse::<Option<Token![=]>>()?.map(|_| input.parse::<LitInt>()?.base10_parse()).transpose()?;
            let words = input.parse::<Option<LitStr>>()?.map(|words| words.value());
            each.cases.push(Case { attributes, name, value, words });
            if !input.is_empty() {
                input.parse::<Token![,]>()?;
            }
        }
        Ok(each)
    }
}

/// Takes the `#[each]` attributes out of a list, with every case's value filled in.
fn take(attributes: &mut Vec<Attribute>, shared: &[Each], errors: &mut Errors) -> Vec<Each> {
    let found = attributes.extract_if(.., |attribute| attribute.path().is_ident("each"));
    let mut all: Vec<Each> = found.filter_map(|attribute| errors.take(attribute.parse_args())).collect();
    for each in &mut all {
        let listed = shared.iter().find(|it| it.variable == each.variable).map_or(&[][..], |it| &it.cases);
        if each.cases.is_empty() {
            each.cases = listed.to_vec();
        }
        if each.cases.is_empty() {
            errors.at(
                each.variable.span(),
                format!("`{0}` has no cases; list them, as in `#[each({0}: A, B)]`", each.variable),
            );
        }
        let mut next = 0;
        for case in &mut each.cases {
            let known = listed.iter().find(|it| it.name == case.name);
            let value = case.value.or(known.and_then(|it| it.value)).unwrap_or(next);
            case.words = case.words.take().or_else(|| known?.words.clone());
            (case.value, next) = (Some(value), value.saturating_add(1));
        }
    }
    all
}

/// The variants that an enum's `#[each]` attributes stand for.
pub fn expand(
    attributes: &mut Vec<Attribute>,
    variants: impl IntoIterator<Item = Variant>,
    errors: &mut Errors,
) -> Vec<Variant> {
    let shared = take(attributes, &[], errors);
    let mut all = Vec::new();
    for mut variant in variants {
        let lists = take(&mut variant.attrs, &shared, errors);
        if lists.is_empty() {
            all.push(variant);
            continue;
        }
        let stem = snake_case(&variant.ident.to_string());
        variant.attrs.push(parse_quote_spanned!(variant.ident.span()=> #[__stem(#stem)]));
        let mut copies = vec![variant];
        for each in &lists {
            let pairs = copies.iter().flat_map(|copy| each.cases.iter().map(move |case| (copy, case)));
            copies = pairs
                .filter_map(|(copy, case)| errors.take(instantiate(copy, &each.variable.to_string(), case)))
                .collect();
        }
        all.extend(copies);
    }
    all
}

fn instantiate(variant: &Variant, variable: &str, case: &Case) -> syn::Result<Variant> {
    let (name, mut variant) = (case.name.to_string(), variant.clone());
    let (old, capital) = (variant.ident.to_string(), variable[..1].to_uppercase() + &variable[1..]);
    let new = if old.contains(&capital) { old.replacen(&capital, &name, 1) } else { old.clone() + &name };
    variant.ident = Ident::new(&new, variant.ident.span());
    variant.attrs.extend_from_slice(&case.attributes);

    let (lower, placeholder) = (snake_case(&name), format!("{{{variable}}}"));
    let in_text = |literal: &Literal, with: &str| {
        let syn::Lit::Str(text) = syn::Lit::new(literal.clone()) else { return None };
        Some(LitStr::new(&text.value().replace(&placeholder, with), text.span()).into_token_stream())
    };
    for attribute in &mut variant.attrs {
        let is_stem = attribute.path().is_ident("__stem");
        match &mut attribute.meta {
            Meta::List(list) if is_stem && old.contains(&capital) => {
                let stem: LitStr = syn::parse2(list.tokens.clone())?;
                let words: Vec<_> = stem
                    .value()
                    .split('_')
                    .map(|word| if word == variable { &lower } else { word }.to_owned())
                    .collect();
                list.tokens = words.join("_").into_token_stream();
            }
            Meta::List(list) => {
                list.tokens = args::substitute(list.tokens.clone(), &|token, next| match token {
                    TokenTree::Literal(literal) => in_text(literal, &lower),
                    TokenTree::Ident(word) if word == variable && !next.is_some_and(|it| args::is_punct(it, '=')) => {
                        Some(spanned(case.value.unwrap_or(0), word.span()))
                    }
                    _ => None,
                });
            }
            Meta::NameValue(pair) => {
                let words = case.words.as_ref().unwrap_or(&lower);
                let replace = |token: &TokenTree, _: Option<&TokenTree>| match token {
                    TokenTree::Literal(literal) => in_text(literal, words),
                    _ => None,
                };
                pair.value = syn::parse2(args::substitute(pair.value.to_token_stream(), &replace))?;
            }
            Meta::Path(_) => {}
        }
    }
    // The enum's own `#[mnemonic]` may name the variable too.
    let key = Ident::new(variable, Span::call_site());
    variant.attrs.push(parse_quote_spanned!(variant.ident.span()=> #[__case(#key = #lower)]));
    for field in &mut variant.fields {
        let replace = |token: &TokenTree, _: Option<&TokenTree>| match token {
            TokenTree::Ident(word) if word == variable => Some(Ident::new(&name, word.span()).into_token_stream()),
            _ => None,
        };
        field.ty = syn::parse2(args::substitute(field.ty.to_token_stream(), &replace))?;
    }
    Ok(variant)
}

fn spanned(value: u64, span: Span) -> TokenStream {
    let mut literal = Literal::u64_unsuffixed(value);
    literal.set_span(span);
    literal.into_token_stream()
}
