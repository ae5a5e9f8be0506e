//! The outcome of all the properties that hold for one real.

use proc_macro2::{Span, TokenStream};
use syn::LitStr;

use super::Facts;
use crate::errors::Errors;
use crate::model::{Cpus, Effect, Expansion, FLAGS, Operation, Property, Template};

const CONTRADICTIONS: [(&str, &str, &str); 7] = [
    ("Rematerializable", "MayStore", "a store cannot be repeated at will"),
    ("CheapAsAMove", "MayStore", "a store cannot be repeated at will"),
    ("MoveImm", "MayLoad", "a constant does not come from memory"),
    ("MoveImm", "MayStore", "a constant does not go to memory"),
    ("Meta", "MayLoad", "without machine code nothing is read"),
    ("Meta", "MayStore", "without machine code nothing is written"),
    ("Rematerializable", "Branch", "a jump cannot be repeated at will"),
];

#[derive(Default)]
pub struct Settings<'a> {
    facts: Facts,
    flags_span: Option<Span>,
    pub outputs: &'a [(String, Span)],
    pub omittable: &'a [(String, Span)],
    pub tied: Vec<&'a str>,
    pub template: Option<&'a Template>,
    absent: Vec<&'a str>,
    pub presets: Vec<(&'a str, u64, [Span; 2], bool)>,
    suffixes: Vec<(String, &'a str)>,
    pub read_suffix: &'a str,
    pub checks: Vec<&'a TokenStream>,
    pub guards: Vec<&'a TokenStream>,
    pub flow: Option<&'a TokenStream>,
    pub expansion: Option<&'a Expansion>,
    spellings: Vec<&'a Effect>,
}

impl<'a> Settings<'a> {
    pub fn gather(properties: impl Iterator<Item = &'a Property>, cpus: Cpus) -> Self {
        let mut all = Settings::default();
        for property in properties.filter(|property| property.cpus & cpus != 0) {
            match &property.effect {
                Effect::Flags(change) => {
                    change.apply(&mut all.facts.flags);
                    all.flags_span = Some(property.span);
                }
                Effect::Uses(change) => change.apply(&mut all.facts.uses),
                Effect::Defs(change) => change.apply(&mut all.facts.defs),
                Effect::Expand(expansion) => all.expansion = Some(expansion),
                Effect::Select(_) | Effect::Data(_) => {}
                Effect::Sched(class) => all.facts.class = Some(*class),
                Effect::Outputs(names) => all.outputs = names,
                Effect::Omittable(names) => all.omittable = names,
                Effect::Tied(names) => names.iter().for_each(|(name, _, on)| toggle(&mut all.tied, name, *on)),
                Effect::Presence(names, with) => {
                    names.iter().for_each(|(name, _)| toggle(&mut all.absent, name, !with))
                }
                Effect::Syntax(template) => all.template = Some(template),
                Effect::Preset(values, is_fixed) => values.iter().for_each(|(name, value, span)| {
                    all.presets.retain(|(other, ..)| other != name);
                    all.presets.push((name, *value, *span, *is_fixed));
                }),
                Effect::Suffix(pairs) => {
                    all.suffixes.extend(pairs.iter().map(|(form, text)| (form.to_string(), &**text)))
                }
                Effect::ReadSuffix(text) => all.read_suffix = text,
                Effect::Check(path) => all.checks.push(path),
                Effect::Guard(path) => all.guards.push(path),
                Effect::Reserved { check, guard, .. } => {
                    all.checks.push(check);
                    all.guards.push(guard);
                }
                Effect::Flow(path) => all.flow = Some(path),
                effect @ (Effect::Mnemonic(..) | Effect::AlsoRead(_)) => all.spellings.push(effect),
                Effect::Requires(_) | Effect::Alias { .. } | Effect::Overlaps(_) | Effect::Twin(_) | Effect::Pseudo => {
                }
            }
        }
        all
    }

    /// Whether a form, a field or a part has been taken away.
    pub fn lacks(&self, name: &str) -> bool {
        self.absent.contains(&name)
    }

    pub fn suffix(&self, form: &str) -> Option<&'a str> {
        self.suffixes.iter().rfind(|(name, _)| name == form).map(|(_, text)| *text)
    }

    pub fn facts(&self, errors: &mut Errors) -> Facts {
        let has =
            |name| FLAGS.iter().position(|flag| *flag == name).is_some_and(|bit| self.facts.flags >> bit & 1 != 0);
        if let Some(span) = self.flags_span {
            if has("Pseudo") {
                errors.at(span, "`Pseudo` follows from `#[pseudo]`, and cannot be set by hand");
            }
            for (one, other, why) in CONTRADICTIONS.into_iter().filter(|(one, other, _)| has(one) && has(other)) {
                errors.at(span, format!("`{one}` contradicts `{other}`: {why}"));
            }
        }
        self.facts
    }

    /// The mnemonic that is printed, and the others that are read.
    pub fn mnemonics(&self, operation: &Operation<'_>, errors: &mut Errors) -> (String, Vec<String>) {
        let default = crate::model::snake_case(&operation.ident.to_string());
        let (mut printed, mut earlier, mut others) = (None::<String>, Vec::new(), Vec::new());
        // A mnemonic that a later one replaces outright may name a case that this operation lacks.
        let replaces =
            |effect: &&Effect| matches!(effect, Effect::Mnemonic(text, false) if !text.value().contains("{}"));
        let last = self.spellings.iter().rposition(replaces).unwrap_or(0);
        let has_alias_from =
            |at: usize| self.spellings[at..].iter().any(|effect| matches!(effect, Effect::AlsoRead(_)));
        for (at, effect) in self.spellings.iter().enumerate() {
            if at < last && !has_alias_from(at) {
                continue;
            }
            let so_far = printed.as_ref().unwrap_or(&operation.stem);
            match effect {
                Effect::Mnemonic(text, keeps) => {
                    let old = printed.replace(spell(text, so_far, operation, errors));
                    if *keeps { earlier.push(old.unwrap_or_else(|| default.clone())) } else { earlier.clear() }
                }
                Effect::AlsoRead(text) => others.push(spell(text, so_far, operation, errors)),
                _ => {}
            }
        }
        let printed = printed.unwrap_or(default);
        others.extend(earlier);
        others.retain(|name| *name != printed);
        (printed, others)
    }
}

fn toggle<'a>(list: &mut Vec<&'a str>, name: &'a str, on: bool) {
    list.retain(|other| *other != name);
    list.extend(on.then_some(name));
}

fn spell(text: &LitStr, so_far: &str, operation: &Operation<'_>, errors: &mut Errors) -> String {
    let cases = operation.cases.iter();
    let name =
        cases.fold(text.value().replace("{}", so_far), |name, (key, case)| name.replace(&format!("{{{key}}}"), case));
    check_mnemonic(&name, text.span(), errors);
    name
}

pub fn check_mnemonic(name: &str, span: Span, errors: &mut Errors) {
    let is_allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"_.$".contains(&byte);
    if name.is_empty() || name.len() > 255 || !name.bytes().all(is_allowed) {
        errors
            .at(span, format!("`{}` is no mnemonic: use lower-case letters, digits, `_` and `.`", name.escape_debug()));
    }
}
