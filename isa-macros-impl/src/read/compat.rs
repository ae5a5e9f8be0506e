//! Earlier forms of the language, each read as what has taken its place.
//!
//! | earlier | now |
//! | --- | --- |
//! | `#[preset(a = 1)]` | `#[fixed(a = 1, ignored)]` |
//! | `given = "a=1"` in a layout | `a=1` among its `bits` |
//! | `#[reserved(a = 0)]` | `#[check(a != 0)]` |
//! | `#[guard(f)]` | `#[check(f, decode)]`, or `#[infer(f)]` |
//! | `#[requires(Big)]` | `#[only(cpu = "Big")]` |
//! | `when = ..` on a property | the property on a case of `#[each]` |
//! | `#[optional]`, `#[needs(other)]` | `#[without(..)]`; a modifier needs neither |
//! | `#[hidden]` | `hidden` on the operand's type |
//! | `big_endian = Big` | `byte_order = Big` |
//! | `comment`, `optional_commas` in `#[subtargets]` | the same in `#[dialect]` |

use isa_schema::Operator;
use proc_macro2::Ident;
use syn::Attribute;

use super::arguments::{self, Argument};
use super::formula;
use super::property::PropertyReader;
use crate::model::{Constraint, Effect, Field, FieldList, Formula};
use crate::support::Errors;
use crate::support::syntax::{has, named, tokens_of};

pub const PROPERTIES: &[&str] = &["preset", "reserved", "guard", "requires"];
pub const FIELD_MARKERS: &[&str] = &["optional", "needs", "hidden"];

pub fn effects(name: &str, reader: &mut PropertyReader<'_>) -> Vec<Effect> {
    match name {
        "preset" => vec![Effect::Fixed { fields: reader.fixed_fields(), is_ignored: true }],
        "guard" => Vec::from_iter(reader.function().map(Effect::Infer)),
        "requires" => vec![requires(reader)],
        _ => reserved(reader),
    }
}

fn requires(reader: &mut PropertyReader<'_>) -> Effect {
    let isa = reader.isa;
    let mut cpus = isa.all();
    for (name, is_wanted) in reader.switches() {
        let having = reader.errors.find("feature", &name, &isa.features).map(|feature| isa.having(feature));
        cpus &= having.map_or(0, |having| if is_wanted { having } else { !having });
    }
    Effect::Only(cpus)
}

fn reserved(reader: &mut PropertyReader<'_>) -> Vec<Effect> {
    let constraint = |(name, value): (Ident, _)| {
        let value = reader.errors.take(syn::parse2(value).and_then(|expr| formula::constant(&expr)))?;
        Some(Effect::Constraint(Constraint {
            text: format!("{name} != {value}"),
            formula: Formula::binary(Operator::NotEqual, Formula::Name(name), Formula::Number(value)),
            message: "this value is reserved".to_owned(),
        }))
    };
    arguments::take_pairs(&mut reader.arguments).into_iter().filter_map(constraint).collect()
}

/// Takes `when = ..` out of a property's arguments, and tells whether it is absent or other than zero.
pub fn take_condition(all: &mut Vec<Argument>, errors: &mut Errors) -> bool {
    let conditions = arguments::take(all, |argument| match argument {
        Argument::Pair(key, value) if key == "when" => Some(value.clone()),
        _ => None,
    });
    conditions.iter().all(|value| formula::number(value, errors).is_some_and(|value| value != 0))
}

pub fn apply_markers(attributes: &[Attribute], field: &mut Field, errors: &mut Errors) {
    field.is_optional = has(attributes, "optional");
    field.is_hidden = has(attributes, "hidden");
    field.needs = needs(attributes, errors).iter().map(Ident::to_string).collect();
}

fn needs(attributes: &[Attribute], errors: &mut Errors) -> Vec<Ident> {
    named(attributes, "needs").flat_map(|attribute| arguments::words(tokens_of(attribute), errors)).collect()
}

/// With forms, a field may need one of theirs, so nothing can be said.
pub fn check_needs(fields: &syn::Fields, list: &FieldList, errors: &mut Errors) {
    let known: Vec<&String> = list.operands.iter().map(|field| &field.name).collect();
    for field in fields.iter().filter(|_| list.forms.is_none()) {
        for name in needs(&field.attrs, &mut Errors::default()) {
            errors.find("field", &name, &known);
        }
    }
}
