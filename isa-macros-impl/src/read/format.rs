//! `#[format]`.

use darling::FromMeta;
use isa_schema::limits;
use syn::{Attribute, DeriveInput, Expr, LitStr};

use super::keys::{self, Expression};
use super::layout::{self, BitString};
use super::{formula, property, selector};
use crate::model::{ByteOrder, Cpus, Effect, Format, Isa, Layout, Trailing};
use crate::support::Errors;
use crate::support::syntax::{has, named, span_of};
use crate::support::tokens::text_of;

#[derive(Default, FromMeta)]
#[darling(default)]
struct LayoutKeys {
    bits: Option<LitStr>,
    escape: Option<LitStr>,
    then: Option<Expression>,
    /// See `compat`.
    given: Option<LitStr>,
}

pub fn format(isa: &Isa, item: &DeriveInput, errors: &mut Errors) -> Format {
    let before = errors.count();
    let properties = property::properties(isa, &item.attrs, errors);
    let mut format = Format { name: item.ident.to_string(), layouts: Vec::new(), properties };
    if !has(&item.attrs, "layout") {
        errors.at(item.ident.span(), "a format needs a `#[layout(bits = \"..\")]`");
    }
    for attribute in named(&item.attrs, "layout") {
        for layout in layouts(isa, attribute, errors).unwrap_or_default() {
            let rivals = format.layouts.iter().filter(|other| !other.is_alternative_to(&layout));
            match rivals.fold(0, |cpus, other| cpus | other.cpus) & layout.cpus {
                0 => format.layouts.push(layout),
                both => errors
                    .at(span_of(attribute), format!("`{}` already has a layout on {}", format.name, isa.first(both))),
            }
        }
    }
    // An extension may speak of the fields of its base.
    let is_extension = format.layouts.iter().any(|layout| layout.escape.is_some());
    if errors.count() == before && !is_extension {
        check_names(&format, errors);
    }
    format
}

/// The fields that a format's own properties give a role or a value must be the format's.
fn check_names(format: &Format, errors: &mut Errors) {
    let known: Vec<&str> =
        format.layouts.iter().flat_map(Layout::fields).collect::<std::collections::BTreeSet<_>>().into_iter().collect();
    let what = format!("field of `{}`:", format.name);
    for property in &format.properties {
        let names = match &property.effect {
            Effect::Outputs(names) => names.iter().collect(),
            Effect::Tied(names) => names.iter().map(|(name, _)| name).collect(),
            Effect::Constraint(constraint) => constraint.formula.names(),
            Effect::Relocation(relocation) => relocation.operand.iter().collect(),
            _ => Vec::new(),
        };
        for name in names {
            errors.find(&what, name, &known);
        }
    }
}

/// One layout, or one for each byte order.
fn layouts(isa: &Isa, attribute: &Attribute, errors: &mut Errors) -> Option<Vec<Layout>> {
    let before = errors.count();
    let (cpus, rest) = selector::take(isa, attribute, errors);
    let keys: LayoutKeys = keys::read(&rest, Some(&isa.key), errors);
    if keys.bits.is_none() && errors.count() == before {
        errors.at(span_of(attribute), "a layout needs `bits = \"..\"`");
    }
    let bits = keys.bits?;
    let mut string = in_string(&bits, errors, |text| BitString::parse(text, isa.unit))?;
    if let Some(given) = &keys.given {
        string.implied.extend(in_string(given, errors, |text| layout::implied_runs(text.split_whitespace()))?);
    }
    let escape = match &keys.escape {
        Some(text) => Some(in_string(text, errors, layout::escape)?),
        None => None,
    };
    let trailing = keys.then.and_then(|then| errors.take(trailing(&then.0)));
    let cpus = cpus.unwrap_or(isa.all());
    let reversed = if string.has_word_longer_than(isa.unit) { cpus & reversing(isa, &bits, cpus, errors) } else { 0 };
    let orders = [(cpus & !reversed, None), (reversed, Some(isa.unit))];
    let lay_out = |(cpus, reversed_unit): (Cpus, Option<u8>)| {
        let layout = in_string(&bits, errors, |_| string.lay_out(reversed_unit))?;
        Some(Layout { cpus, trailing: trailing.clone(), escape: escape.clone(), ..layout })
    };
    orders.into_iter().filter(|(cpus, _)| *cpus != 0).map(lay_out).collect()
}

fn in_string<T>(text: &LitStr, errors: &mut Errors, read: impl FnOnce(&str) -> Result<T, String>) -> Option<T> {
    read(&text.value()).map_err(|message| errors.at(text.span(), message)).ok()
}

/// The processors that store the most significant unit of a word first.
fn reversing(isa: &Isa, bits: &LitStr, cpus: Cpus, errors: &mut Errors) -> Cpus {
    let switchable =
        |feature| isa.modes.iter().filter(|mode| mode.feature == feature).fold(0, |cpus, mode| cpus | mode.cpus);
    match isa.byte_order {
        ByteOrder::Little => 0,
        ByteOrder::Big => isa.all(),
        ByteOrder::BigWith(feature) => {
            if switchable(feature) & cpus != 0 {
                let message = "where a mode switches the byte order, each word is one unit; \
                               put a `|` after each unit, or declare a processor for each order";
                errors.at(bits.span(), message);
            }
            isa.having(feature)
        }
        ByteOrder::BigUnitsWith(feature) => {
            if (switchable(feature) | isa.having(feature)) & cpus != 0 {
                let message = "with `big_endian`, a word of several units has its least significant unit first in memory; \
                               for the order of the picture, use `byte_order` in its place, or put a `|` after each unit";
                errors.warn(bits.span(), message);
            }
            0
        }
    }
}

fn trailing(expr: &Expr) -> syn::Result<Trailing> {
    let (name, count) = match expr {
        Expr::Repeat(repeat) => (&*repeat.expr, formula::unsigned(&repeat.len)?),
        name => (name, 1),
    };
    if !matches!(name, Expr::Path(_)) || !(1..=limits::TRAILING_WORDS as u64).contains(&count) {
        let message = format!("expected a name, or `[name; count]` with a count up to {}", limits::TRAILING_WORDS);
        return Err(syn::Error::new_spanned(expr, message));
    }
    Ok(Trailing { name: text_of(name), count: count as u8 })
}
