//! The `#[code]`s of an operand type.

use darling::FromMeta;
use proc_macro2::{Span, TokenStream};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{Attribute, DeriveInput, Expr, Lit, LitStr, RangeLimits};

use super::arguments::{self, Argument};
use super::keys::{self, Bounded};
use super::{formula, selector};
use crate::model::{Case, Code, Isa};
use crate::support::Errors;
use crate::support::syntax::{has, named, span_of, variants};
use crate::support::tokens::text_of;

/// Tables are indexed by code and by value.
const LIMIT: i64 = 1 << 12;

#[derive(Default, FromMeta)]
#[darling(default)]
struct CodeKeys {
    first: Option<Bounded<0, LIMIT>>,
    value: Option<Bounded<0, LIMIT>>,
}

/// A code, with the places to blame.
pub struct WrittenCode {
    pub code: Code,
    has_stated_value: bool,
    /// The code, or the range of them.
    tokens: TokenStream,
    /// The first name that lacks `{}`.
    plain_name: Option<Span>,
}

impl WrittenCode {
    fn refuse(&self, errors: &mut Errors, message: String) {
        errors.push(syn::Error::new_spanned(&self.tokens, message));
    }
}

/// The codes of a newtype, whose payload is the raw value.
pub fn of_newtype(isa: &Isa, attributes: &[Attribute], errors: &mut Errors) -> Vec<WrittenCode> {
    named(attributes, "code").filter_map(|attribute| code(isa, attribute, true, errors)).collect()
}

/// The variants of an enum and their codes. Raw values count up through the variants.
pub fn of_enum(isa: &Isa, item: &DeriveInput, errors: &mut Errors) -> (Vec<Case>, Vec<WrittenCode>) {
    let mut cases = Vec::new();
    let mut all = Vec::new();
    let mut next = 0;
    for variant in variants(item) {
        if !has(&variant.attrs, "code") {
            errors.at(variant.ident.span(), "a value needs a `#[code(number, \"name\")]`");
        }
        let mut codes: Vec<_> = named(&variant.attrs, "code").filter_map(|it| code(isa, it, false, errors)).collect();
        if let Some(series) = codes.iter().find(|it| it.code.count > 1).filter(|_| variant.fields.is_empty()) {
            series.refuse(errors, format!("a range of codes needs a payload, as in `{}(u8)`", variant.ident));
        }
        for stated in codes.iter().filter(|it| it.has_stated_value) {
            if stated.code.value < next {
                stated.refuse(errors, format!("the variants before it have taken the raw values below {next}"));
            }
            next = next.max(stated.code.value);
        }
        let first = codes.iter().map(|it| it.code.first).min().unwrap_or(0);
        let count = codes.iter().map(|it| it.code.first + it.code.count - first).max().unwrap_or(1);
        // Further codes of a variant go by the names of its first.
        let names = codes.first().map(|it| it.code.names.clone()).unwrap_or_default();
        for WrittenCode { code, .. } in &mut codes {
            code.value = next + code.first - first;
            if code.names.is_empty() {
                code.names.clone_from(&names);
            }
        }
        let payload = (!variant.fields.is_empty()).then_some((first, count));
        cases.push(Case { variant: variant.ident.clone(), raw: next, payload });
        all.extend(codes);
        next += count;
    }
    (cases, all)
}

fn code(isa: &Isa, attribute: &Attribute, is_newtype: bool, errors: &mut Errors) -> Option<WrittenCode> {
    let (cpus, mut rest) = selector::take(isa, attribute, errors);
    let Some(at) = rest.iter().position(|argument| matches!(argument, Argument::Other(_))) else {
        errors.at(span_of(attribute), "expected a code or a range of codes first");
        return None;
    };
    let tokens = rest.remove(at).tokens();
    let (code, count) = errors.take(range(&tokens))?;
    let constant = rest.iter().position(|argument| as_constant(argument).is_some()).map(|at| rest.remove(at));
    let texts = arguments::take(&mut rest, |it| if let Argument::Text(text) = it { Some(text.clone()) } else { None });
    let keys: CodeKeys = keys::read(&rest, Some(&isa.key), errors);
    let first = keys.first.map_or(if is_newtype && count == 1 { code } else { 0 }, Bounded::get);
    let code = Code {
        cpus: cpus.unwrap_or(isa.all()),
        code,
        count,
        value: keys.value.map_or(if is_newtype { first } else { 0 }, Bounded::get),
        first,
        names: constant.iter().map(|it| text_of(&it.tokens())).chain(texts.iter().map(LitStr::value)).collect(),
        constant: constant.as_ref().and_then(as_constant),
    };
    let plain_name = texts.iter().find(|text| !text.value().contains("{}")).map(LitStr::span);
    Some(WrittenCode { code, has_stated_value: keys.value.is_some(), tokens, plain_name })
}

fn as_constant(argument: &Argument) -> Option<f64> {
    match syn::parse2(argument.tokens()).ok()? {
        Lit::Int(number) => number.base10_parse::<i32>().ok().map(f64::from),
        Lit::Float(number) => number.base10_parse().ok().filter(|number: &f64| number.is_finite()),
        _ => None,
    }
}

/// The first code, and how many there are.
fn range(tokens: &TokenStream) -> syn::Result<(u64, u64)> {
    let (low, high) = match syn::parse2(tokens.clone())? {
        Expr::Range(syn::ExprRange { start: Some(low), limits: RangeLimits::Closed(_), end: Some(high), .. }) => {
            (formula::unsigned(&low)?, formula::unsigned(&high)?)
        }
        Expr::Range(_) => return Err(syn::Error::new_spanned(tokens, "a range of codes is written `first..=last`")),
        single => formula::unsigned(&single).map(|code| (code, code))?,
    };
    if low > high || high >= LIMIT as u64 {
        return Err(syn::Error::new_spanned(tokens, format!("codes run upwards, and stay below {LIMIT}")));
    }
    Ok((low, high - low + 1))
}

/// A code for each set of the letters but the empty one. The first letter stands for the highest bit.
pub fn of_letters(isa: &Isa, letters: &LitStr, bits: u8, errors: &mut Errors) -> Vec<WrittenCode> {
    let all: Vec<char> = letters.value().chars().collect();
    let is_sound = |at: usize| all[at].is_ascii_alphabetic() && !all[..at].contains(&all[at]);
    if all.len() != bits.into() || bits > 8 || !(0..all.len()).all(is_sound) {
        errors.at(letters.span(), "expected a different letter for each of up to eight `bits`");
        return Vec::new();
    }
    let code = |set: u64| {
        let present = all.iter().zip((0..all.len()).rev()).filter(|(_, bit)| set >> bit & 1 != 0);
        let names = vec![present.map(|(letter, _)| letter).collect()];
        let code = Code { cpus: isa.all(), code: set, count: 1, value: set, first: set, names, constant: None };
        WrittenCode { code, has_stated_value: false, tokens: letters.to_token_stream(), plain_name: None }
    };
    (1..1 << all.len()).map(code).collect()
}

/// On each processor, a code has one value, a value one code, and a name one value.
pub fn checked(isa: &Isa, all: Vec<WrittenCode>, bits: u8, errors: &mut Errors) -> Vec<Code> {
    for (at, written) in all.iter().enumerate() {
        let code = &written.code;
        let last = code.code + code.count - 1;
        if bits != 0 && u128::from(last) >> bits != 0 {
            written.refuse(errors, format!("code {last} does not fit in {bits} bits"));
        }
        if code.names.is_empty() || code.count > 1 && code.names.iter().any(|name| !name.contains("{}")) {
            let span = written.plain_name.unwrap_or(written.tokens.span());
            errors.at(span, "expected a name, with `{}` for the number if it is a series");
        }
        let earlier = all[..at].iter().map(|it| &it.code).filter(|other| other.cpus & code.cpus != 0);
        if let Some(message) = earlier.filter_map(|other| conflict(isa, code, other)).next() {
            written.refuse(errors, message);
        }
    }
    all.into_iter().map(|written| written.code).collect()
}

fn conflict(isa: &Isa, code: &Code, other: &Code) -> Option<String> {
    let meet = |start: u64, other_start: u64| start < other_start + other.count && other_start < start + code.count;
    let cpu = isa.first(other.cpus & code.cpus);
    let is_same_mapping = code.code + other.value == other.code + code.value;
    if !is_same_mapping && meet(code.code, other.code) {
        return Some(format!("code {} already stands for another value on {cpu}", code.code.max(other.code)));
    } else if !is_same_mapping && meet(code.value, other.value) {
        return Some(format!("this value already has another code on {cpu}"));
    }
    // The same name for another value would be printed for one and read as the other.
    let is_same_numbering = code.first + other.value == other.first + code.value;
    let clashes = |name: &&String| {
        let is_series = name.contains("{}");
        other.names.contains(name)
            && if is_series { !is_same_numbering && meet(code.first, other.first) } else { code.value != other.value }
    };
    let name = code.names.iter().find(clashes).filter(|_| !is_same_mapping || code.count == 1 || other.count == 1)?;
    Some(format!("`{name}` already names another value on {cpu}"))
}
