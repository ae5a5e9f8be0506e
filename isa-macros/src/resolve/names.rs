//! Checks the names that an operation's properties use.
//!
//! Properties of a format or an enum may name fields that only some operations have, so only those on the
//! variant and its shape are held to this.

use std::collections::BTreeSet;

use crate::errors::Errors;
use crate::model::{Effect, Family, Form, Operation, Property, Scope};

/// Only a pseudo expands. `properties` are those of the enum, the shape and the variant.
pub fn check_expansion<'a>(
    operation: &Operation<'_>,
    mut properties: impl Iterator<Item = &'a Property>,
    errors: &mut Errors,
) {
    let expansion = operation.properties.iter().find(|it| matches!(it.effect, Effect::Expand(_)));
    if let Some(expansion) = expansion.filter(|_| !properties.any(|it| matches!(it.effect, Effect::Pseudo))) {
        errors.at(expansion.span, "only a `#[pseudo]` has an expansion");
    }
}

pub fn check(scope: &Scope, operation: &Operation<'_>, errors: &mut Errors) {
    if operation.is_broken {
        return;
    }
    let fields: Vec<&str> = operation.fields.operands.iter().map(|field| &*field.name).collect();
    let forms = || operation.forms.iter().map(|form| &*form.name);
    let runs = || scope.formats.values().flatten().flat_map(|format| &format.layouts).flat_map(|layout| &layout.runs);
    let mut expect = |what: &str, name: &str, span, known: &mut dyn Iterator<Item = &str>| {
        let mut is_known = false;
        let others: Vec<&str> = known
            .take_while(|it| {
                is_known = *it == name;
                !is_known
            })
            .collect();
        if !is_known {
            errors.unknown(span, what, name, others.into_iter().filter(|it| !it.is_empty()).collect::<BTreeSet<_>>());
        }
    };
    for property in operation.shape_properties.iter().chain(&operation.properties) {
        match &property.effect {
            Effect::Outputs(names) | Effect::Omittable(names) => {
                names.iter().for_each(|(name, span)| expect("field", name, *span, &mut fields.iter().copied()))
            }
            Effect::Tied(names) => names
                .iter()
                .for_each(|(name, span, _)| expect("field to tie:", name, *span, &mut fields.iter().copied())),
            Effect::Suffix(pairs) => {
                pairs.iter().for_each(|(form, _)| expect("form", &form.to_string(), form.span(), &mut forms()))
            }
            Effect::Preset(values, _) => values
                .iter()
                .for_each(|(name, _, [span, _])| expect("field", name, *span, &mut runs().map(|run| &*run.field))),
            Effect::Reserved { values, .. } => values
                .iter()
                .for_each(|(name, _)| expect("field", &name.to_string(), name.span(), &mut fields.iter().copied())),
            Effect::Presence(names, _) => {
                let in_forms = operation.forms.iter().flat_map(|form| &form.fields.operands).map(|field| &*field.name);
                let groups = operation.forms.iter().flat_map(Form::names);
                let known = groups.chain(fields.iter().copied()).chain(in_forms).chain(runs().map(|run| &*run.part));
                let names = names.iter().filter(|(name, _)| name != "select");
                names.for_each(|(name, span)| expect("form, field or part", name, *span, &mut known.clone()));
            }
            _ => {}
        }
    }
    check_ties(operation, errors);
}

/// A tie makes an output an input too, so the field must have bits of its own.
fn check_ties(operation: &Operation<'_>, errors: &mut Errors) {
    for property in &operation.properties {
        let Effect::Tied(names) = &property.effect else { continue };
        for (at, (name, span, _)) in names.iter().enumerate() {
            if names[..at].iter().any(|(other, ..)| other == name) {
                errors.at(*span, format!("`{name}` is tied twice"));
            } else if operation.fields.operands.iter().any(|field| field.name == *name && field.text_only) {
                errors.at(*span, format!("`{name}` is only text, so it has no value to tie"));
            }
        }
    }
}

/// An operation of another family can be looked for only in a set.
pub fn check_overlaps(family: &Family<'_>, errors: &mut Errors) {
    for property in family.operations.iter().flat_map(|it| &it.properties) {
        let Effect::Overlaps(names) = &property.effect else { continue };
        let known = || family.operations.iter().map(|it| &it.ident);
        for (_, name) in names.iter().filter(|(other, name)| other.is_none() && known().all(|it| it != name)) {
            let message = crate::errors::unknown("variant", &name.to_string(), known().map(ToString::to_string));
            errors.at(name.span(), format!("{message} (one of another family is `Family::{name}`)"));
        }
    }
}

/// For each operation, the one that it is paired with.
pub fn twins(family: &Family<'_>, errors: &mut Errors) -> Vec<Option<usize>> {
    let all = &family.operations;
    let mut twins = vec![None; all.len()];
    for (op, property) in
        all.iter().enumerate().flat_map(|(op, it)| it.properties.iter().map(move |property| (op, property)))
    {
        let Effect::Twin(name) = &property.effect else { continue };
        match all.iter().position(|other| other.ident == *name) {
            None => {
                errors.unknown(name.span(), "variant", &name.to_string(), all.iter().map(|it| it.ident.to_string()))
            }
            Some(other) if other == op => errors.at(name.span(), "an operation cannot be its own twin"),
            Some(other) if twins[op].is_some_and(|it| it != other) || twins[other].is_some_and(|it| it != op) => {
                errors.at(name.span(), "an operation has only one twin");
            }
            Some(other) => (twins[op], twins[other]) = (Some(other), Some(op)),
        }
    }
    twins
}
