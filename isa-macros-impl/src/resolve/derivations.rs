//! The ways to encode an operation: each declared real, in each form that a rule derives from it.

use proc_macro2::Span;

use crate::model::{Cpus, Effect, Family, Form, Format, Isa, Operation, Real, Rule, Scope};
use crate::support::Errors;

/// A pseudo has neither a real nor a form.
#[derive(Clone, Copy)]
pub struct Derivation<'a> {
    pub real: Option<&'a Real>,
    pub form: Option<DerivedForm<'a>>,
    pub span: Span,
    pub cpus: Cpus,
}

#[derive(Clone, Copy)]
pub struct DerivedForm<'a> {
    pub index: usize,
    pub form: &'a Form,
    pub rule: &'a Rule,
}

impl<'a> Derivation<'a> {
    /// The formats to try, in order.
    pub fn formats(&self, scope: &'a Scope) -> Vec<&'a Format> {
        let names = match (self.form, self.real) {
            (Some(form), _) if !form.rule.to.is_empty() => &form.rule.to[..],
            (_, Some(real)) => std::slice::from_ref(&real.format),
            (_, None) => &[],
        };
        names.iter().filter_map(|name| scope.format(name)).collect()
    }

    /// The format that it appends, if any. The outer `None` says that this format is broken.
    pub fn extension(&self, scope: &'a Scope) -> Option<Option<&'a Format>> {
        match self.form.and_then(|form| form.rule.append.as_ref()) {
            Some(name) => scope.format(name).map(Some),
            None => Some(None),
        }
    }
}

pub fn all<'a>(
    isa: &Isa,
    scope: &Scope,
    family: &'a Family<'a>,
    operation: &'a Operation<'a>,
    errors: &mut Errors,
) -> Vec<Derivation<'a>> {
    let mut allowed = isa.all();
    let mut declared = Vec::new();
    for property in family.properties_of(operation) {
        match property.effect {
            Effect::Only(cpus) => allowed &= cpus | !property.cpus,
            Effect::Pseudo => {
                declared.push(Derivation { real: None, form: None, span: property.span, cpus: property.cpus })
            }
            _ => {}
        }
    }
    for real in &operation.reals {
        if !scope.formats.contains_key(&real.format) {
            errors.at(real.span, format!("`{}` is no `#[format]`", real.format));
        }
        let Some(format) = scope.format(&real.format) else { continue };
        let cpus = real.cpus.unwrap_or(format.cpus());
        match cpus & allowed & !format.cpus() {
            0 => declared.push(Derivation { real: Some(real), form: None, span: real.span, cpus }),
            lacking => errors.at(real.span, format!("`{}` has no layout on {}", format.name, isa.first(lacking))),
        }
    }
    if operation.is_broken {
        return Vec::new();
    }
    declared
        .into_iter()
        .flat_map(|it| in_each_form(operation, Derivation { cpus: it.cpus & allowed, ..it }, errors))
        .collect()
}

fn in_each_form<'a>(
    operation: &'a Operation<'a>,
    declared: Derivation<'a>,
    errors: &mut Errors,
) -> Vec<Derivation<'a>> {
    let Some(real) = declared.real.filter(|_| !operation.forms.is_empty()) else { return vec![declared] };
    let mut all = Vec::new();
    for (index, form) in operation.forms.iter().enumerate() {
        for rule in form.rules.iter().filter(|rule| rule.of.contains(&real.format)) {
            all.push(Derivation {
                form: Some(DerivedForm { index, form, rule }),
                cpus: declared.cpus & rule.cpus,
                ..declared
            });
        }
    }
    if all.is_empty() {
        errors.at(real.span, format!("none of this operation's forms is `of({})`", real.format));
    }
    all
}
