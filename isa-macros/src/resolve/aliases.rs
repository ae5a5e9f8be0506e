//! The other syntaxes of an operation.

use proc_macro2::{Ident, TokenStream};

use super::plan::{self, Syntax};
use super::settings::check_mnemonic;
use crate::args::{self, Arg};
use crate::errors::Errors;
use crate::model::{Cpus, Effect, Family, Field, Operation, Property};

pub enum Pin {
    Value(u64),
    SameAs(usize),
    /// A function of the value that was written, and the type of that value.
    Mapped(Ident, TokenStream),
}

pub struct Alias {
    pub mnemonic: String,
    pub cpus: Cpus,
    pub syntax: Syntax,
    pub pins: Vec<(usize, Pin)>,
    pub printed: bool,
}

pub fn read(family: &Family<'_>, operation: &Operation<'_>, own: &str, errors: &mut Errors) -> Vec<Alias> {
    let fields: Vec<&Field> = operation.fields.operands.iter().collect();
    let index = |name: &Ident, errors: &mut Errors| {
        fields.iter().position(|field| field.ident == *name).or_else(|| {
            errors.unknown(name.span(), "field", &name.to_string(), fields.iter().map(|field| &field.name));
            None
        })
    };
    let alias = |property: &Property| {
        let Effect::Alias { mnemonic, template, pins, printed } = &property.effect else { return None };
        let cases = operation.cases.iter();
        let mnemonic =
            cases.fold(mnemonic.replace("{}", own), |name, (key, case)| name.replace(&format!("{{{key}}}"), case));
        check_mnemonic(&mnemonic, template.span, errors);
        let before = errors.count();
        let syntax = plan::follow(template, &fields, errors);
        let pin = |(field, value): &(Ident, TokenStream)| {
            let pin = match &args::split(value.clone())[..] {
                [Arg::Word(other, true)] => Pin::SameAs(index(other, errors)?),
                [Arg::List(function, argument)] if !*printed && *field == argument.to_string() => {
                    Pin::Mapped(function.clone(), fields[index(field, errors)?].ty.clone())
                }
                [Arg::List(function, _)] => {
                    let message = format!("expected `{field} = {function}({field})`, in an alias without `print`");
                    errors.at(function.span(), message);
                    return None;
                }
                _ => Pin::Value(args::raw_value(value, errors)?),
            };
            Some((index(field, errors)?, pin))
        };
        let pins: Vec<(usize, Pin)> = pins.iter().filter_map(pin).collect();
        let is_lost = |at: &usize| syntax.steps.iter().all(|(_, it)| it != at) && pins.iter().all(|(it, _)| it != at);
        if let Some(lost) = (0..fields.len()).find(is_lost).filter(|_| *printed && errors.count() == before) {
            errors.at(
                template.span,
                format!("printing this alias would lose `{0}`; give its value, as in `{0} = 0`", fields[lost].name),
            );
        }
        Some(Alias { mnemonic, cpus: property.cpus, syntax, pins, printed: *printed })
    };
    let properties = family.properties.iter().chain(operation.shape_properties).chain(&operation.properties);
    properties.filter(|_| !operation.is_broken).filter_map(alias).collect()
}
