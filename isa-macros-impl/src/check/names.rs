//! Checks the names that properties use.
//!
//! Those of a variant or its shape must be that operation's. Those of the enum must be some operation's.

use std::collections::BTreeSet;

use proc_macro2::{Ident, Span};

use crate::model::{Effect, Family, Form, Operation, Property, Scope};
use crate::support::{Errors, errors};

pub fn names(scope: &Scope, family: &Family<'_>, errors: &mut Errors) {
    let runs = || scope.formats.values().flatten().flat_map(|format| &format.layouts).flat_map(|layout| &layout.runs);
    let in_formats = InFormats {
        are_all_known: scope.formats.values().all(Option::is_some),
        fields: runs().map(|run| &*run.field).collect(),
        parts: runs().map(|run| &*run.part).filter(|part| !part.is_empty()).collect(),
    };
    for operation in family.operations.iter().filter(|operation| !operation.is_broken) {
        let known = Known { operations: std::slice::from_ref(operation), in_formats: &in_formats };
        operation
            .shape_properties
            .iter()
            .chain(&operation.properties)
            .for_each(|property| known.check(property, errors));
        check_ties(operation, errors);
        check_expansion(family, operation, errors);
        check_overlaps(family, operation, errors);
    }
    if family.operations.iter().all(|operation| !operation.is_broken) {
        let known = Known { operations: &family.operations, in_formats: &in_formats };
        let gives_roles = |property: &&Property| {
            matches!(
                property.effect,
                Effect::Outputs(_) | Effect::Tied(_) | Effect::Constraint(_) | Effect::Relocation(_)
            )
        };
        family.properties.iter().filter(gives_roles).for_each(|property| known.check(property, errors));
    }
}

struct InFormats<'a> {
    /// False if a format has an error of its own.
    are_all_known: bool,
    fields: BTreeSet<&'a str>,
    parts: BTreeSet<&'a str>,
}

struct Known<'a> {
    operations: &'a [Operation<'a>],
    in_formats: &'a InFormats<'a>,
}

fn expect<'a>(what: &str, name: &str, span: Span, known: impl Iterator<Item = &'a str> + Clone, errors: &mut Errors) {
    if known.clone().all(|other| other != name) {
        errors.unknown(span, what, name, known.collect::<BTreeSet<_>>());
    }
}

fn expect_all<'a, 'n>(
    what: &str,
    names: impl IntoIterator<Item = &'n Ident>,
    known: impl Iterator<Item = &'a str> + Clone,
    errors: &mut Errors,
) {
    for name in names {
        expect(what, name.to_string().trim_start_matches("r#"), name.span(), known.clone(), errors);
    }
}

impl Known<'_> {
    fn check(&self, property: &Property, errors: &mut Errors) {
        let fields = self.operations.iter().flat_map(|operation| &operation.fields.operands).map(|field| &*field.name);
        let forms = self.operations.iter().flat_map(|operation| operation.forms);
        let of_forms = forms.clone().flat_map(|form| &form.fields.operands).map(|field| &*field.name);
        match &property.effect {
            Effect::Outputs(names) | Effect::Omittable(names) => expect_all("field", names, fields, errors),
            Effect::Tied(names) => expect_all("field to tie:", names.iter().map(|(name, _)| name), fields, errors),
            Effect::Suffix(pairs) => {
                expect_all("form", pairs.iter().map(|(form, _)| form), forms.map(|form| &*form.name), errors)
            }
            Effect::Relocation(relocation) => expect_all("field", &relocation.operand, fields, errors),
            Effect::Constraint(constraint) => {
                expect_all("field", constraint.formula.names(), fields.chain(of_forms), errors)
            }
            Effect::Fixed { fields, .. } if self.in_formats.are_all_known => {
                for field in fields {
                    expect("field", &field.name, field.name_span, self.in_formats.fields.iter().copied(), errors);
                }
            }
            Effect::Presence { names, .. } if self.in_formats.are_all_known => {
                let known = forms
                    .flat_map(Form::names)
                    .chain(fields)
                    .chain(of_forms)
                    .chain(self.in_formats.parts.iter().copied());
                expect_all("form, field or part", names.iter().filter(|name| *name != "select"), known, errors);
            }
            _ => {}
        }
    }
}

/// A tie makes an output an input too, so the field must have bits of its own.
fn check_ties(operation: &Operation<'_>, errors: &mut Errors) {
    for property in &operation.properties {
        let Effect::Tied(names) = &property.effect else { continue };
        for (at, (name, _)) in names.iter().enumerate() {
            if names[..at].iter().any(|(other, _)| other == name) {
                errors.at(name.span(), format!("`{name}` is tied twice"));
            } else if operation.fields.operands.iter().any(|field| field.ident == *name && field.is_text_only) {
                errors.at(name.span(), format!("`{name}` is only text, so it has no value to tie"));
            }
        }
    }
}

fn check_expansion(family: &Family<'_>, operation: &Operation<'_>, errors: &mut Errors) {
    let is_pseudo = family.properties_of(operation).any(|property| matches!(property.effect, Effect::Pseudo));
    if let Some(expansion) = operation.properties.iter().find(|it| matches!(it.effect, Effect::Expand(_)) && !is_pseudo)
    {
        errors.at(expansion.span, "only a `#[pseudo]` has an expansion");
    }
}

/// An operation of another family can be looked for only in a set.
fn check_overlaps(family: &Family<'_>, operation: &Operation<'_>, errors: &mut Errors) {
    let known = || family.operations.iter().map(|it| &it.ident);
    for property in &operation.properties {
        let Effect::Overlaps(names) = &property.effect else { continue };
        for (_, name) in names.iter().filter(|(other, name)| other.is_none() && known().all(|it| it != name)) {
            let message = errors::unknown("variant", &name.to_string(), known().map(ToString::to_string));
            errors.at(name.span(), format!("{message} (one of another family is `Family::{name}`)"));
        }
    }
}
