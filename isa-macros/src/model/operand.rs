//! `#[operand]`.

use proc_macro2::{Ident, Span, TokenStream};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{Attribute, Data, DeriveInput, Expr, LitStr, RangeLimits, Type};

use super::{Cpus, Isa, has, named, variants};
use crate::args::{self, Arg};
use crate::errors::Errors;
use crate::keys::{Given, Keys};

/// Tables are indexed by code and by value.
const LIMIT: u64 = 1 << 12;

pub struct Options {
    pub bits: u8,
    pub keyword: Option<String>,
    pub modifier: bool,
    pub default: u32,
    pub always: bool,
    pub required: bool,
    pub register: Option<u16>,
    pub what: Option<String>,
    pub letters: Option<LitStr>,
    pub signed: bool,
    pub scale: u16,
    pub bias: i32,
    pub wraps: bool,
    pub sign_extends: Option<u8>,
    pub hex: bool,
    pub hex_from: Option<i64>,
    pub relative: bool,
    pub switch: Option<String>,
    pub off: Option<String>,
}

impl Options {
    fn read(arguments: TokenStream, errors: &mut Errors) -> (Options, Given) {
        let (mut keys, word) = (Keys::new(args::split(arguments), errors), i64::from(i32::MAX));
        let options = Options {
            bits: keys.number("bits", 1..=32).unwrap_or(0),
            keyword: keys.text("keyword"),
            modifier: keys.flag("modifier"),
            default: keys.number("default", 0..=u32::MAX.into()).unwrap_or(0),
            always: keys.flag("always"),
            required: keys.flag("required"),
            register: keys.number("register", 0..=u16::MAX.into()),
            what: keys.text("what"),
            letters: keys.value("letters", "a string"),
            signed: keys.flag("signed"),
            scale: keys.number("scale", 1..=u16::MAX.into()).unwrap_or(1),
            bias: keys.number("bias", -word..=word).unwrap_or(0),
            wraps: keys.flag("wraps"),
            sign_extends: keys.number("sign_extends", 2..=32),
            hex: keys.flag("hex"),
            hex_from: keys.number("hex_from", -word..=u32::MAX.into()),
            relative: keys.flag("relative"),
            switch: keys.text("switch"),
            off: keys.text("off"),
        };
        (options, keys.finish())
    }

    /// The least and the greatest value of a number, unless its field decides.
    pub fn range(&self) -> Option<(i64, i64)> {
        let bits = self.sign_extends.unwrap_or(self.bits);
        let count = Some(1i64 << bits).filter(|_| bits != 0)?;
        let least = if self.signed { -count / 2 } else { 0 };
        let value = |field: i64| field * i64::from(self.scale) + i64::from(self.bias);
        Some((value(least), value(least + count - 1)))
    }

    /// The values of a number with `sign_extends`, in words.
    pub fn extended_values(&self) -> Option<String> {
        let (end, half) = (1i64 << self.sign_extends?, (1i64 << self.bits) / 2);
        Some(format!("from 0 to {}, or from {:#x} to {:#x}", half - 1, end - half, end - 1))
    }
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
    /// Whether the attribute gives `value`.
    is_stated: bool,
    /// The code, or the range of them.
    tokens: TokenStream,
    /// The first name that lacks `{}`.
    plain_name: Option<Span>,
}

impl Code {
    fn refuse(&self, errors: &mut Errors, message: String) {
        errors.push(syn::Error::new_spanned(&self.tokens, message));
    }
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
        let (options, given) = Options::read(arguments, errors);
        let payload =
            if let Data::Struct(data) = &item.data { data.fields.iter().next().map(|it| it.ty.clone()) } else { None };
        let values = match payload {
            Some(ty) if crate::gather::key(&ty) == "bool" => {
                if options.switch.is_none() && errors.count() == 0 {
                    errors.at(ty.span(), "a `bool` needs `switch = \"word\"`");
                }
                Values::Switch
            }
            Some(ty) if !has(&item.attrs, "code") && options.letters.is_none() => Values::Number(ty),
            Some(ty) => {
                let mut codes = read_codes(isa, &item.attrs, true, errors);
                codes.extend(options.letters.iter().flat_map(|it| letter_codes(isa, it, options.bits, errors)));
                Values::Numbered(ty, codes)
            }
            None => read_cases(isa, item, errors),
        };
        if let Values::Numbered(_, codes) | Values::Named(_, codes) = &values {
            check_codes(isa, codes, options.bits, errors);
        }
        let operand = OperandType { options, values };
        if errors.count() == 0 {
            operand.check_keys(&given, errors);
        }
        if errors.count() == 0 {
            operand.check_range(&given, errors);
        }
        operand
    }

    /// Refuses the keys that would do nothing.
    fn check_keys(&self, given: &Given, errors: &mut Errors) {
        let (is_switch, is_number) = (matches!(self.values, Values::Switch), matches!(self.values, Values::Number(_)));
        let is_modifier = is_switch || self.options.keyword.is_some() || self.options.modifier;
        let has_fewer_bits = (1..self.options.sign_extends.unwrap_or(0)).contains(&self.options.bits);
        let rules: [(&[&str], bool, &str); 7] = [
            (&["switch", "off"], is_switch, "a `bool`"),
            (&["signed", "scale", "bias", "wraps", "hex", "hex_from", "relative"], is_number, "a number"),
            (&["modifier", "register", "what"], !is_switch && !is_number, "a type with `#[code]`s"),
            (&["letters"], matches!(self.values, Values::Numbered(..)), "a struct that holds a number"),
            (&["sign_extends"], is_number && has_fewer_bits, "a number with fewer `bits`"),
            (&["keyword"], !is_switch, "a number, or a type with `#[code]`s"),
            (&["always", "required"], is_modifier, "a modifier, which has `keyword`, `modifier` or `switch`"),
        ];
        for (keys, _, what) in rules.into_iter().filter(|(_, fits, _)| !fits) {
            for (key, span) in keys.iter().filter_map(|key| Some((key, given.key(key)?))) {
                errors.at(span, format!("`{key}` is only for {what}"));
            }
        }
        let arithmetic = ["signed", "scale", "bias", "wraps", "relative"].map(|key| ("sign_extends", key));
        for (one, other) in
            [("always", "required"), ("keyword", "modifier"), ("hex", "hex_from")].into_iter().chain(arithmetic)
        {
            if let (Some(_), Some(span)) = (given.key(one), given.key(other)) {
                errors.at(span, format!("`{one}` and `{other}` exclude each other"));
            }
        }
    }

    /// Every value must fit the Rust type, and the default must be one of them.
    fn check_range(&self, given: &Given, errors: &mut Errors) {
        let (range, ty) = match &self.values {
            Values::Switch => (Some((0, 1)), None),
            Values::Number(ty) => (self.options.range(), Some(ty)),
            Values::Numbered(ty, codes) => (last_value(codes), Some(ty)),
            Values::Named(_, codes) => (last_value(codes), None),
        };
        let Some((least, most)) = range else { return };
        if let Some(span) = given.value("default").filter(|_| !(least..=most).contains(&self.options.default.into())) {
            errors.at(span, format!("the default is none of the values, which run from {least} to {most}"));
        }
        let name = ty.map(crate::gather::key).unwrap_or_default();
        let Some(bits) = name.get(1..).and_then(|bits| bits.parse::<u8>().ok()).filter(|bits| *bits < 64) else {
            return;
        };
        let lowest = if name.starts_with('i') { -(1i64 << bits) / 2 } else { 0 };
        if name.starts_with(['i', 'u']) && (least < lowest || most > lowest + ((1i64 << bits) - 1)) {
            errors.push(syn::Error::new_spanned(ty, format!("`{name}` cannot hold the values from {least} to {most}")));
        }
    }
}

fn last_value(codes: &[Code]) -> Option<(i64, i64)> {
    codes.iter().map(|code| (0, (code.value + code.count - 1) as i64)).max()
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
            series.refuse(errors, format!("a range of codes needs a payload, as in `{}(u8)`", variant.ident));
        }
        for stated in codes.iter().filter(|code| code.is_stated) {
            if stated.value < next {
                stated.refuse(errors, format!("the variants before it have taken the raw values below {next}"));
            }
            next = next.max(stated.value);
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
        let (mut range, mut first, mut value, mut names) = (None, None, None, Vec::new());
        for arg in &rest {
            match arg {
                Arg::Other(tokens) if range.is_none() => {
                    range = Some((errors.take(read_range(tokens))?, tokens.clone()))
                }
                Arg::Text(name) => names.push(name.value()),
                Arg::Pair(key, value) if key == "first" => {
                    first = args::number(value, errors).map(|first| first.min(LIMIT))
                }
                Arg::Pair(key, number) if key == "value" => {
                    value = args::number(number, errors).map(|value| value.min(LIMIT))
                }
                _ => arg.refuse(&["first", "value", &isa.key], errors),
            }
        }
        let Some(((code, count), tokens)) = range else {
            errors.at(args::span_of(attribute), "expected a code or a range of codes first");
            return None;
        };
        let first = first.unwrap_or(if is_newtype && count == 1 { code } else { 0 });
        let plain_name =
            rest.iter().find(|arg| matches!(arg, Arg::Text(name) if !name.value().contains("{}"))).map(Arg::span);
        Some(Code {
            cpus: cpus.unwrap_or(isa.all()),
            code,
            count,
            value: value.unwrap_or(if is_newtype { first } else { 0 }),
            is_stated: value.is_some(),
            first,
            names,
            tokens,
            plain_name,
        })
    };
    named(attributes, "code").filter_map(read).collect()
}

/// A code for each set of the letters but the empty one. The first letter stands for the highest bit.
fn letter_codes(isa: &Isa, letters: &LitStr, bits: u8, errors: &mut Errors) -> Vec<Code> {
    let all: Vec<char> = letters.value().chars().collect();
    let is_sound = |at: usize| all[at].is_ascii_alphabetic() && !all[..at].contains(&all[at]);
    if all.len() != bits.into() || bits > 8 || !(0..all.len()).all(is_sound) {
        errors.at(letters.span(), "expected a different letter for each of up to eight `bits`");
        return Vec::new();
    }
    let code = |set: u64| {
        let name =
            all.iter().zip((0..all.len()).rev()).filter(|(_, bit)| set >> bit & 1 != 0).map(|(it, _)| it).collect();
        let (cpus, tokens) = (isa.all(), letters.to_token_stream());
        Code {
            cpus,
            code: set,
            count: 1,
            value: set,
            is_stated: false,
            first: set,
            names: vec![name],
            tokens,
            plain_name: None,
        }
    };
    (1..1 << all.len()).map(code).collect()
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
            code.refuse(errors, format!("code {} does not fit in {bits} bits", code.code + code.count - 1));
        }
        if code.names.is_empty() || code.count > 1 && code.names.iter().any(|name| !name.contains("{}")) {
            errors.at(
                code.plain_name.unwrap_or(code.tokens.span()),
                "expected a name, with `{}` for the number if it is a series",
            );
        }
        for other in codes[..at].iter().filter(|other| other.cpus & code.cpus != 0) {
            let cpu = isa.first(other.cpus & code.cpus);
            if code.code + other.value == other.code + code.value {
                continue;
            } else if meet(code.code, other.code, (code, other)) {
                code.refuse(
                    errors,
                    format!("code {} already stands for another value on {cpu}", code.code.max(other.code)),
                );
            } else if meet(code.value, other.value, (code, other)) {
                code.refuse(errors, format!("this value already has another code on {cpu}"));
            }
        }
    }
}
