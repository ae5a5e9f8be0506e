//! Checks the rules of a `#[forms]` enum against the formats that they name.

use crate::model::{Format, Forms, Rule, Scope};
use crate::support::Errors;

/// Joins every pair of layouts that a rule can join, so that a mistake shows here and not at each use.
pub fn forms(forms: &Forms, scope: &Scope, errors: &mut Errors) {
    for rule in forms.0.iter().flat_map(|form| &form.rules) {
        for name in rule.named.iter().filter(|name| !scope.formats.contains_key(&name.to_string())) {
            errors.at(name.span(), format!("`{name}` is no `#[format]`"));
        }
        let Some(extension) = rule.append.as_ref().and_then(|name| scope.format(name)) else { continue };
        for base in rule.results().iter().filter_map(|name| scope.format(name)) {
            if let Some(message) = why_not_joined(base, extension, rule) {
                errors.at(rule.span, format!("cannot append `{}` to `{}`: {message}", extension.name, base.name));
            }
        }
    }
}

fn why_not_joined(base: &Format, extension: &Format, rule: &Rule) -> Option<String> {
    let pairs = base.layouts.iter().flat_map(|first| extension.layouts.iter().map(move |second| (first, second)));
    let mut meeting = pairs.filter(|(first, second)| first.cpus & second.cpus & rule.cpus != 0);
    meeting.find_map(|(first, second)| first.append(second).err())
}

/// Such forms report their mistakes where they stand, so whatever uses them is to stay quiet.
pub fn forget_faulty_forms(scope: &mut Scope) {
    let is_faulty = |declared: &Forms| {
        let mut errors = Errors::default();
        forms(declared, scope, &mut errors);
        errors.count() != 0
    };
    let faulty = scope.forms.iter().filter(|(_, declared)| declared.as_ref().is_some_and(is_faulty));
    let forgotten: Vec<_> = faulty.map(|(name, _)| (name.clone(), None)).collect();
    scope.forms.extend(forgotten);
}
