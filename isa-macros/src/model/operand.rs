//! `#[operand]`.

use darling::FromMeta;
use darling::util::Flag;
use proc_macro2::{Ident, Span, TokenStream};
use syn::spanned::Spanned;
use syn::{Attribute, Data, DeriveInput, Expr, RangeLimits, Type};

use super::{Cpus, Isa, named, variants};
use crate::args::{self, Arg};
use crate::errors::Errors;

/// Tables are indexed by code and by value.
const LIMIT: u64 = 1 << 12;

#[derive(FromMeta, Default)]
#[darling(default)]
pub struct Options {
    pub bits: u8,
    pub keyword: Option<String>,
    pub modifier: Flag,
    pub default: u32,
    pub always: Flag,
    pub required: Flag,
    pub register: Option<u16>,
    pub what: Option<String>,
    pub signed: Flag,
    pub scale: Option<std::num::NonZeroU16>,
    pub bias: i32,
    pub wraps: Flag,
    pub hex: Flag,
    pub hex_from: Option<i64>,
    pub relative: Flag,
    pub switch: Option<String>,
    pub off: Option<String>,
}

/// One `#[code]`: `count` codes from `code`, for the raw values from `value`.
pub struct Code {
    pub cpus: Cpus,
    pub code: u64,
    pub count: u64,
    pub value: u64,
    /// The number in the first of a series of names.
    pub first: u64,
    pub names: Vec<String>,
    span: Span,
}

/// A variant, its first raw value and, if it has a payload, the payload's first value and how many there are.
pub type Case = (Ident, u64, Option<(u64, u64)>);

pub enum Values {
    Switch,
    Number(Type),
    Numbered(Type, Vec<Code>),
    Named(Vec<Case>, Vec<Code>),
}

pub struct OperandType {
    pub options: Options,
    pub values: Values,
}

impl OperandType {
    pub fn read(isa: &Isa, arguments: TokenStream, item: &DeriveInput, errors: &mut Errors) -> OperandType {
        let mut options: Options = super::subtargets::options(arguments, errors);
        if options.bits > 32 {
            errors.at(item.ident.span(), "an operand's code has at most 32 bits");
            options.bits = 32;
        }
        let payload =
            if let Data::Struct(data) = &item.data { data.fields.iter().next().map(|it| it.ty.clone()) } else { None };
        let values = match payload {
            Some(ty) if crate::gather::key(&ty) == "bool" => {
                if options.switch.is_none() && errors.count() == 0 {
                    errors.at(ty.span(), "a `bool` needs `switch = \"word\"`");
                }
                Values::Switch
            }
            Some(ty) if named(&item.attrs, "code").next().is_none() => Values::Number(ty),
            Some(ty) => {
                let mut codes = read_codes(isa, &item.attrs, true, errors);
                codes.iter_mut().for_each(|code| code.value = code.first);
                Values::Numbered(ty, codes)
            }
            None => read_cases(isa, item, errors),
        };
        if let Values::Numbered(_, codes) | Values::Named(_, codes) = &values {
            check_codes(isa, codes, options.bits, errors);
        }
        OperandType { options, values }
    }
}

fn read_cases(isa: &Isa, item: &DeriveInput, errors: &mut Errors) -> Values {
    let (mut cases, mut all, mut next) = (Vec::new(), Vec::new(), 0);
    for variant in variants(item) {
        let mut codes = read_codes(isa, &variant.attrs, false, errors);
        if named(&variant.attrs, "code").next().is_none() {
            errors.at(variant.ident.span(), "a value needs a `#[code(number, \"name\")]`");
        }
        let first = codes.iter().map(|code| code.first).min().unwrap_or(0);
        let count = codes.iter().map(|code| code.first + code.count - first).max().unwrap_or(1);
        if let Some(series) = codes.iter().find(|code| code.count > 1).filter(|_| variant.fields.is_empty()) {
            errors.at(series.span, format!("a range of codes needs a payload, as in `{}(u8)`", variant.ident));
        }
        // Further codes of a variant go by the names of its first.
        let names = codes.first().map(|code| code.names.clone()).unwrap_or_default();
        for code in &mut codes {
            code.value = next + code.first - first;
            if code.names.is_empty() {
                code.names.clone_from(&names);
            }
        }
        cases.push((variant.ident.clone(), next, (!variant.fields.is_empty()).then_some((first, count))));
        all.extend(codes);
        next += count;
    }
    Values::Named(cases, all)
}

fn read_codes(isa: &Isa, attributes: &[Attribute], is_newtype: bool, errors: &mut Errors) -> Vec<Code> {
    let read = |attribute: &Attribute| {
        let (cpus, rest) = isa.selected(args::of(attribute), errors);
        let (mut range, mut first, mut names) = (None, None, Vec::new());
        for arg in &rest {
            match arg {
                Arg::Other(tokens) if range.is_none() => {
                    range = Some((errors.take(read_range(tokens))?, tokens.span()))
                }
                Arg::Text(name) => names.push(name.value()),
                Arg::Pair(key, value) if key == "first" => {
                    first = args::number(value, errors).map(|first| first.min(LIMIT))
                }
                _ => arg.refuse(&["first", &isa.key], errors),
            }
        }
        let Some(((code, count), span)) = range else {
            errors.at(args::span_of(attribute), "expected a code or a range of codes first");
            return None;
        };
        let first = first.unwrap_or(if is_newtype && count == 1 { code } else { 0 });
        Some(Code { cpus: cpus.unwrap_or(isa.all()), code, count, value: 0, first, names, span })
    };
    named(attributes, "code").filter_map(read).collect()
}

/// The first code, and how many there are.
fn read_range(tokens: &TokenStream) -> syn::Result<(u64, u64)> {
    let (low, high) = match syn::parse2(tokens.clone())? {
        Expr::Range(syn::ExprRange { start: Some(low), limits: RangeLimits::Closed(_), end: Some(high), .. }) => {
            (args::evaluate(&low, None)?, args::evaluate(&high, None)?)
        }
        Expr::Range(_) => return Err(syn::Error::new_spanned(tokens, "a range of codes is written `first..=last`")),
        single => args::evaluate(&single, None).map(|code| (code, code))?,
    };
    if low > high || high >= LIMIT {
        return Err(syn::Error::new_spanned(tokens, format!("codes run upwards, and stay below {LIMIT}")));
    }
    Ok((low, high - low + 1))
}

fn check_codes(isa: &Isa, codes: &[Code], bits: u8, errors: &mut Errors) {
    let meet = |a: u64, b: u64, (one, other): (&Code, &Code)| a < b + other.count && b < a + one.count;
    for (at, code) in codes.iter().enumerate() {
        if bits != 0 && (code.code + code.count - 1) >> bits != 0 {
            errors.at(code.span, format!("code {} does not fit in {bits} bits", code.code + code.count - 1));
        }
        if code.names.is_empty() || code.count > 1 && code.names.iter().any(|name| !name.contains("{}")) {
            errors.at(code.span, "expected a name, with `{}` for the number if it is a series");
        }
        for other in codes[..at].iter().filter(|other| other.cpus & code.cpus != 0) {
            let cpu = isa.first(other.cpus & code.cpus);
            if code.code + other.value == other.code + code.value {
                continue;
            } else if meet(code.code, other.code, (code, other)) {
                errors.at(
                    code.span,
                    format!("code {} already stands for another value on {cpu}", code.code.max(other.code)),
                );
            } else if meet(code.value, other.value, (code, other)) {
                errors.at(code.span, format!("this value already has another code on {cpu}"));
            }
        }
    }
}
