//! `#[each]`: one variant, repeated for each case.

use proc_macro2::{Ident, Literal, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote_spanned};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, LitInt, LitStr, Meta, Token, Variant, parse_quote_spanned};

use crate::support::tokens::{is_punct, substitute};
use crate::support::{Errors, capitalised, snake_case};

const MAX_COPIES: usize = 4096;

#[derive(Clone)]
struct Case {
    /// What holds for this case alone.
    attributes: Vec<Attribute>,
    name: Ident,
    /// What stands in the variant's name, if not the case's own.
    spelling: Option<String>,
    /// One number, or a row of them.
    value: Option<Vec<u64>>,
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
            let attributes = Attribute::parse_outer(input)?;
            let name = input.parse()?;
            let spelling = input.parse::<Option<Token![as]>>()?.map(|_| spelling(input)).transpose()?;
            let value = input.parse::<Option<Token![=]>>()?.map(|_| row(input)).transpose()?;
            let words = input.parse::<Option<LitStr>>()?.map(|words| words.value());
            each.cases.push(Case { attributes, name, spelling, value, words });
            if !input.is_empty() {
                input.parse::<Token![,]>()?;
            }
        }
        Ok(each)
    }
}

fn spelling(input: ParseStream<'_>) -> syn::Result<String> {
    match input.parse::<Option<Token![_]>>()? {
        Some(_) => Ok(String::new()),
        None => Ok(input.parse::<Ident>()?.to_string()),
    }
}

fn row(input: ParseStream<'_>) -> syn::Result<Vec<u64>> {
    if !input.peek(syn::token::Bracket) {
        return Ok(vec![input.parse::<LitInt>()?.base10_parse()?]);
    }
    let numbers;
    syn::bracketed!(numbers in input);
    numbers.parse_terminated(LitInt::parse, Token![,])?.iter().map(LitInt::base10_parse).collect()
}

/// Takes the `#[each]` attributes out of a list, with every case's value filled in.
fn take(attributes: &mut Vec<Attribute>, shared: &[Each], errors: &mut Errors) -> Vec<Each> {
    let found = attributes.extract_if(.., |attribute| attribute.path().is_ident("each"));
    let mut all: Vec<Each> = found.filter_map(|attribute| errors.take(attribute.parse_args())).collect();
    for each in &mut all {
        let listed = shared.iter().find(|it| it.variable == each.variable).map_or(&[][..], |it| &it.cases);
        if each.cases.is_empty() {
            each.cases = listed.to_vec();
        } else {
            for case in &mut each.cases {
                let Some(known) = listed.iter().find(|it| it.name == case.name) else {
                    // A case that says nothing of itself counts on the enum's list.
                    if !listed.is_empty() && case.value.is_none() && case.words.is_none() && case.spelling.is_none() {
                        let names = listed.iter().map(|it| it.name.to_string());
                        errors.unknown(case.name.span(), "case", &case.name.to_string(), names);
                        case.value = Some(vec![listed.len() as u64]);
                    }
                    continue;
                };
                case.attributes.splice(..0, known.attributes.iter().cloned());
                case.spelling = case.spelling.take().or_else(|| known.spelling.clone());
                case.value = case.value.take().or_else(|| known.value.clone());
                case.words = case.words.take().or_else(|| known.words.clone());
            }
        }
        if each.cases.is_empty() {
            errors.at(
                each.variable.span(),
                format!("`{0}` has no cases; list them, as in `#[each({0}: A, B)]`", each.variable),
            );
            let name = each.variable.clone();
            each.cases.push(Case {
                attributes: Vec::new(),
                name,
                spelling: Some(String::new()),
                value: None,
                words: None,
            });
        }
        let mut next = vec![0];
        for case in &mut each.cases {
            next = case.value.get_or_insert(next).iter().map(|value| value.saturating_add(1)).collect();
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
        if lists.iter().fold(1, |count, each| each.cases.len().saturating_mul(count)) > MAX_COPIES {
            errors.at(variant.ident.span(), format!("`#[each]` makes at most {MAX_COPIES} operations of one variant"));
            continue;
        }
        let mut copies = vec![variant];
        for each in &lists {
            let pairs = copies.iter().flat_map(|copy| each.cases.iter().map(move |case| (copy, case)));
            copies = pairs.filter_map(|(copy, case)| errors.take(instantiate(copy, &each.variable, case))).collect();
        }
        pair_twins(&mut copies, &lists);
        all.extend(copies);
    }
    all
}

/// Turns `#[twin(variable)]`, for a variable with two cases, into the name of the copy that has the other case.
fn pair_twins(copies: &mut [Variant], lists: &[Each]) {
    let names: Vec<Ident> = copies.iter().map(|copy| copy.ident.clone()).collect();
    for (at, each) in lists.iter().enumerate().filter(|(_, each)| each.cases.len() == 2) {
        let stride: usize = lists[at + 1..].iter().map(|later| later.cases.len()).product();
        for (index, copy) in copies.iter_mut().enumerate() {
            let other = names.get(if (index / stride).is_multiple_of(2) { index + stride } else { index - stride });
            for attribute in &mut copy.attrs {
                if let Meta::List(list) = &mut attribute.meta
                    && list.path.is_ident("twin")
                    && each.variable == list.tokens.to_string()
                {
                    list.tokens = other.to_token_stream();
                }
            }
        }
    }
}

fn instantiate(variant: &Variant, key: &Ident, case: &Case) -> syn::Result<Variant> {
    let mut variant = variant.clone();
    let variable = &*key.unraw().to_string();
    let name = case.name.unraw().to_string();
    let old = variant.ident.to_string();
    let capital = capitalised(variable);
    let spelling = case.spelling.as_ref().unwrap_or(&name);
    let new = if old.contains(&capital) { old.replacen(&capital, spelling, 1) } else { old.clone() + spelling };
    let span = variant.ident.span();
    let refuse = |_| {
        syn::Error::new(
            case.name.span(),
            format!("this case gives the variant the name `{new}`, which is no identifier"),
        )
    };
    variant.ident = syn::parse_str(&new).map_err(refuse)?;
    variant.ident.set_span(span);
    variant.attrs.extend_from_slice(&case.attributes);

    let lower = snake_case(&name);
    let placeholder = format!("{{{variable}}}");
    let spelled = snake_case(spelling);
    let spelled_placeholder = format!("{}{{{capital}}}", if spelled.is_empty() { "_" } else { "" });
    let in_text = |literal: &Literal, with: &str| {
        let syn::Lit::Str(text) = syn::Lit::new(literal.clone()) else { return None };
        let filled = text.value().replace(&placeholder, with).replace(&spelled_placeholder, &spelled);
        Some(LitStr::new(&filled, text.span()).into_token_stream())
    };
    for attribute in &mut variant.attrs {
        let is_stem = attribute.path().is_ident("__stem");
        match &mut attribute.meta {
            Meta::List(list) if is_stem && old.contains(&capital) => {
                let stem: LitStr = syn::parse2(list.tokens.clone())?;
                let words: Vec<_> = stem
                    .value()
                    .split('_')
                    .map(|word| if word == variable { &spelled } else { word }.to_owned())
                    .filter(|word| !word.is_empty())
                    .collect();
                list.tokens = words.join("_").into_token_stream();
            }
            Meta::List(list) if list.path.is_ident("twin") => {}
            Meta::List(list) => {
                list.tokens = substitute(list.tokens.clone(), &|token, next| match token {
                    TokenTree::Literal(literal) => in_text(literal, &lower),
                    TokenTree::Ident(word) if word == key && !next.is_some_and(is_assignment) => {
                        Some(spanned(case.value.as_deref().unwrap_or(&[0]), word.span()))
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
                pair.value = syn::parse2(substitute(pair.value.to_token_stream(), &replace))?;
            }
            Meta::Path(_) => {}
        }
    }
    // The enum's own `#[mnemonic]` may name the variable too.
    variant.attrs.push(parse_quote_spanned!(variant.ident.span()=> #[__case(#key = #lower)]));
    for field in &mut variant.fields {
        let replace = |token: &TokenTree, _: Option<&TokenTree>| match token {
            TokenTree::Ident(word) if word == key => {
                let mut name = case.name.clone();
                name.set_span(word.span());
                Some(name.into_token_stream())
            }
            _ => None,
        };
        field.ty = syn::parse2(substitute(field.ty.to_token_stream(), &replace))?;
    }
    Ok(variant)
}

/// A name before `=` is a key, and not a use of the variable.
fn is_assignment(token: &TokenTree) -> bool {
    is_punct(token, '=')
}

fn spanned(row: &[u64], span: Span) -> TokenStream {
    let numbers = row.iter().map(|&value| {
        let mut literal = Literal::u64_unsuffixed(value);
        literal.set_span(span);
        literal
    });
    if row.len() == 1 { quote_spanned!(span=> #(#numbers)*) } else { quote_spanned!(span=> [#(#numbers),*]) }
}
