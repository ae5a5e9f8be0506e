//! `#[operand]`.

use darling::FromMeta;
use darling::util::Flag;
use proc_macro2::{Span, TokenStream};
use syn::spanned::Spanned;
use syn::{Data, DeriveInput, Expr, LitStr, Path};

use super::arguments::{self, Argument};
use super::keys::{self, Bounded, Expression};
use super::{codes, formula};
use crate::model::{Distance, Isa, Number, OperandType, Table, Values, Writing};
use crate::support::Errors;
use crate::support::syntax::has;
use crate::support::tokens::text_of;

const WORD: i64 = i32::MAX as i64;
/// Encoding searches a table, so it must stay small.
const TABLE_BITS: u8 = 16;

#[derive(Default, FromMeta)]
#[darling(default)]
struct OperandKeys {
    bits: Option<Bounded<1, 64>>,
    keyword: Option<String>,
    modifier: Flag,
    default: Option<Bounded<0, { u32::MAX as i64 }>>,
    always: Flag,
    required: Flag,
    hidden: Flag,
    register: Option<Bounded<0, { u16::MAX as i64 }>>,
    touches: Option<Path>,
    what: Option<String>,
    letters: Option<LitStr>,
    list: Option<Path>,
    signed: Flag,
    scale: Option<Bounded<1, { 1 << 24 }>>,
    bias: Option<Bounded<{ -WORD }, WORD>>,
    wraps: Flag,
    sign_extends: Option<Bounded<2, 64>>,
    values: Option<Expression>,
    hex: Flag,
    hex_from: Option<Bounded<{ -WORD }, { u32::MAX as i64 }>>,
    relative: Flag,
    address: Flag,
    from: Option<Bounded<{ -WORD }, WORD>>,
    align: Option<Bounded<1, { 1 << 24 }>>,
    step: Option<Bounded<1, { 1 << 24 }>>,
    switch: Option<String>,
    off: Option<String>,
}

pub fn operand(isa: &Isa, arguments: TokenStream, item: &DeriveInput, errors: &mut Errors) -> OperandType {
    let arguments = arguments::split(arguments);
    let keys: OperandKeys = keys::read(&arguments, None, errors);
    let values = values(isa, &keys, item, errors);
    let is_switch = matches!(values, Values::Switch { .. });
    let operand = OperandType {
        bits: if is_switch { 1 } else { keys.bits.map_or(0, Bounded::get) },
        writing: writing(&keys, is_switch),
        keyword: keys.keyword,
        default: keys.default.map_or(0, Bounded::get),
        register: keys.register.map(Bounded::get),
        touches: keys.touches,
        what: keys.what,
        values,
    };
    if errors.count() == 0 {
        check_keys(&operand, &arguments, errors);
    }
    if errors.count() == 0 {
        check_range(&operand, &arguments, errors);
    }
    operand
}

fn writing(keys: &OperandKeys, is_switch: bool) -> Writing {
    if keys.hidden.is_present() {
        Writing::Hidden
    } else if keys.required.is_present() {
        Writing::Required
    } else if keys.always.is_present() {
        Writing::Always
    } else if is_switch || keys.keyword.is_some() || keys.modifier.is_present() {
        Writing::Optional
    } else {
        Writing::Positional
    }
}

fn values(isa: &Isa, keys: &OperandKeys, item: &DeriveInput, errors: &mut Errors) -> Values {
    let bits = keys.bits.map_or(0, Bounded::get);
    let payload = if let Data::Struct(data) = &item.data { data.fields.iter().next() } else { None };
    let Some(ty) = payload.map(|field| field.ty.clone()) else {
        let (cases, written) = codes::of_enum(isa, item, errors);
        return Values::Named(cases, codes::checked(isa, written, bits, errors));
    };
    if text_of(&ty) == "bool" {
        if keys.switch.is_none() && !keys.hidden.is_present() && errors.count() == 0 {
            errors.at(ty.span(), "a `bool` needs `switch = \"word\"`");
        }
        Values::Switch { on: keys.switch.clone().unwrap_or_default(), off: keys.off.clone() }
    } else if has(&item.attrs, "code") || keys.letters.is_some() {
        let mut written = codes::of_newtype(isa, &item.attrs, errors);
        written.extend(keys.letters.iter().flat_map(|letters| codes::of_letters(isa, letters, bits, errors)));
        Values::Numbered(ty, codes::checked(isa, written, bits, errors))
    } else if let Some(member) = &keys.list {
        Values::List(ty, member.clone())
    } else {
        Values::Number(ty, number(keys, bits, errors))
    }
}

fn number(keys: &OperandKeys, bits: u8, errors: &mut Errors) -> Number {
    let distance = Distance {
        is_relative: keys.relative.is_present(),
        from: keys.from.map_or(0, Bounded::get),
        align: keys.align.map_or(1, Bounded::get),
        step: keys.step.map_or(1, Bounded::get),
    };
    Number {
        is_signed: keys.signed.is_present() || keys.sign_extends.is_some(),
        wraps: keys.wraps.is_present(),
        scale: keys.scale.map_or(1, Bounded::get),
        bias: keys.bias.map_or(0, Bounded::get),
        extended_bits: keys.sign_extends.map(Bounded::get),
        hex_from: keys.hex_from.map(Bounded::get).or(keys.hex.is_present().then_some(i64::MIN)),
        table: keys.values.as_ref().and_then(|values| errors.take(table(&values.0, bits))),
        distance: (distance.is_relative || keys.address.is_present()).then_some(distance),
        is_address: keys.address.is_present(),
    }
}

fn table(expr: &Expr, bits: u8) -> syn::Result<Table> {
    let refuse = |message: String| Err(syn::Error::new_spanned(expr, message));
    if !(1..=TABLE_BITS).contains(&bits) {
        return refuse(format!("`values` needs `bits`, at most {TABLE_BITS}"));
    }
    let list = match expr {
        Expr::Path(function) => return Ok(Table::Function(function.path.clone())),
        Expr::Array(list) => list,
        _ => return refuse("expected a list of numbers, or the path of a function".to_owned()),
    };
    let values: Vec<i128> = list.elems.iter().map(formula::constant).collect::<syn::Result<_>>()?;
    if values.is_empty() || values.len() > 1 << bits {
        return refuse(format!("with `bits = {bits}`, the list has 1 to {} values", 1 << bits));
    }
    match values.iter().enumerate().find(|(at, value)| values[..*at].contains(value)) {
        Some((_, value)) => refuse(format!("{value} is there twice")),
        None => Ok(Table::List(values)),
    }
}

fn find<'a>(arguments: &'a [Argument], key: &str) -> Option<&'a Argument> {
    arguments.iter().find(|argument| matches!(argument, Argument::Word(name) | Argument::Pair(name, _) if name == key))
}

/// Refuses the keys that would do nothing.
fn check_keys(operand: &OperandType, arguments: &[Argument], errors: &mut Errors) {
    let place = |key: &str| find(arguments, key).map(Argument::span);
    let number = if let Values::Number(_, number) = &operand.values { Some(number) } else { None };
    let distance = number.and_then(|number| number.distance);
    let is_switch = matches!(operand.values, Values::Switch { .. });
    let is_list = matches!(operand.values, Values::List(..));
    let has_codes = matches!(operand.values, Values::Numbered(..) | Values::Named(..));
    let is_modifier = is_switch || operand.keyword.is_some() || place("modifier").is_some();
    let is_extended = number.and_then(|it| it.extended_bits).is_some_and(|width| (1..width).contains(&operand.bits));
    let numeric = ["signed", "scale", "bias", "wraps", "hex", "hex_from", "relative", "address", "values"];
    let rules: [(&[&str], bool, &str); 12] = [
        (&["switch", "off"], is_switch, "a `bool`"),
        (&numeric, number.is_some(), "a number"),
        (&["modifier", "register", "what"], has_codes, "a type with `#[code]`s"),
        (&["touches"], operand.register.is_some(), "a `register`"),
        (&["letters"], matches!(operand.values, Values::Numbered(..)), "a struct that holds a number"),
        (&["list"], is_list && operand.bits != 0, "a struct that holds a number of so many `bits`, with no `#[code]`s"),
        (&["sign_extends"], is_extended, "a number with fewer `bits`"),
        (&["keyword"], !is_switch && !is_list, "a number, or a type with `#[code]`s"),
        (&["always", "required"], is_modifier, "a modifier, which has `keyword`, `modifier` or `switch`"),
        (&["from"], distance.is_some_and(|it| it.is_relative), "a `relative` number"),
        (
            &["align"],
            distance.is_none_or(|it| it.align.is_power_of_two()) && distance.is_some_and(|it| it.is_relative),
            "a `relative` number, and is a power of two",
        ),
        (&["step"], distance.is_some(), "a number that is `relative` or an `address`"),
    ];
    for (keys, _, what) in rules.into_iter().filter(|(_, applies, _)| !applies) {
        for (key, span) in keys.iter().filter_map(|key| Some((key, place(key)?))) {
            errors.at(span, format!("`{key}` is only for {what}"));
        }
    }
    let arithmetic = ["signed", "scale", "bias", "wraps", "relative", "address"];
    let exclusions: [(&str, &[&str]); 7] = [
        ("always", &["required"]),
        ("keyword", &["modifier"]),
        ("hex", &["hex_from"]),
        ("hidden", &["always", "required"]),
        ("sign_extends", &arithmetic),
        ("values", &[&arithmetic[..], &["sign_extends"]].concat()),
        ("address", &["align"]),
    ];
    for (one, others) in exclusions.into_iter().filter(|(one, _)| place(one).is_some()) {
        for (other, span) in others.iter().filter_map(|other| Some((other, place(other)?))) {
            errors.at(span, format!("`{one}` and `{other}` exclude each other"));
        }
    }
}

/// Every value must fit the Rust type, and the default must be one of them.
fn check_range(operand: &OperandType, arguments: &[Argument], errors: &mut Errors) {
    let Some((least, most)) = operand.range() else { return };
    let default: Option<Span> = match find(arguments, "default") {
        Some(Argument::Pair(_, value)) => Some(value.span()),
        _ => None,
    };
    if let Some(span) = default.filter(|_| !(least..=most).contains(&operand.default.into())) {
        errors.at(span, format!("the default is none of the values, which run from {least} to {most}"));
    }
    if let Some((ty, (lowest, highest))) = operand.payload().zip(operand.payload_range())
        && (least < lowest || most > highest)
    {
        errors.push(syn::Error::new_spanned(
            ty,
            format!("`{}` cannot hold the values from {least} to {most}", text_of(ty)),
        ));
    }
}
