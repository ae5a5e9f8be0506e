//! `#[forms]`.

use darling::FromMeta;
use darling::util::Flag;
use proc_macro2::Ident;
use syn::{Attribute, DeriveInput, Fields, Variant};

use super::arguments::{self, Argument};
use super::keys::{self, Expression, Names};
use super::property::properties;
use super::{fields, formula, selector};
use crate::model::{Form, Forms, Isa, Rule};
use crate::support::Errors;
use crate::support::syntax::{has, named, span_of, variants};

#[derive(Default, FromMeta)]
#[darling(default)]
struct RuleKeys {
    of: Names,
    to: Names,
    op: Option<Expression>,
    like: Option<Ident>,
    except: Names,
    append: Option<Ident>,
    suffix: Option<String>,
    group: Option<Ident>,
    quiet: Flag,
}

/// The formats that a `#[form]` names. They are needed before the selector's key is known.
pub fn formats_in(attribute: &Attribute) -> Vec<Ident> {
    let names_formats = |argument: &Argument| matches!(argument, Argument::List(key, _) | Argument::Pair(key, _) if key == "of" || key == "to" || key == "append");
    let arguments: Vec<Argument> = arguments::of(attribute).into_iter().filter(names_formats).collect();
    let keys: RuleKeys = keys::read(&arguments, None, &mut Errors::default());
    keys.of.0.into_iter().chain(keys.to.0).chain(keys.append).collect()
}

pub fn forms(isa: &Isa, item: &DeriveInput, errors: &mut Errors) -> Forms {
    let mut forms = Vec::new();
    for variant in variants(item) {
        let mut form = form(isa, item, variant, errors);
        for attribute in named(&variant.attrs, "form") {
            add_rule(&mut form, isa, attribute, &forms, errors);
        }
        forms.push(form);
    }
    Forms(forms)
}

fn form(isa: &Isa, item: &DeriveInput, variant: &Variant, errors: &mut Errors) -> Form {
    let mut fields = fields::fields_of_form(&variant.fields, errors);
    fields.operands.iter_mut().for_each(|field| field.is_optional = true);
    if matches!(variant.fields, Fields::Unnamed(_)) || fields.forms.is_some() {
        errors.at(variant.ident.span(), "a form has named operands, or none");
    }
    if !has(&variant.attrs, "form") {
        errors.at(variant.ident.span(), "a form needs a rule, such as `#[form(of(format))]`");
    }
    Form {
        ident: variant.ident.clone(),
        name: variant.ident.to_string(),
        rules: Vec::new(),
        suffix: String::new(),
        is_quiet: false,
        group: None,
        fields,
        properties: [&item.attrs, &variant.attrs].into_iter().flat_map(|it| properties(isa, it, errors)).collect(),
    }
}

fn add_rule(form: &mut Form, isa: &Isa, attribute: &Attribute, earlier: &[Form], errors: &mut Errors) {
    let before = errors.count();
    let (cpus, rest) = selector::take(isa, attribute, errors);
    let keys: RuleKeys = keys::read(&rest, Some(&isa.key), errors);
    form.suffix = keys.suffix.unwrap_or(std::mem::take(&mut form.suffix));
    form.group = keys.group.map(|group| group.to_string()).or(form.group.take());
    form.is_quiet |= keys.quiet.is_present();
    let rule = Rule {
        span: span_of(attribute),
        cpus: cpus.unwrap_or(isa.all()),
        of: keys.of.0.iter().map(Ident::to_string).collect(),
        to: keys.to.0.iter().map(Ident::to_string).collect(),
        opcode: keys.op.and_then(|op| errors.take(formula::of_variable(&op.0, Some("op")))),
        append: keys.append.as_ref().map(Ident::to_string),
        named: formats_in(attribute),
    };
    if let Some(like) = &keys.like {
        let names: Vec<&String> = earlier.iter().map(|form| &form.name).collect();
        let Some(model) = errors.find("earlier form", like, &names) else { return };
        form.rules.extend(rules_except(&earlier[model], &keys.except.0, errors).map(|its| Rule {
            span: rule.span,
            named: rule.named.clone(),
            cpus: its.cpus & rule.cpus,
            append: rule.append.clone().or(its.append.clone()),
            ..its.clone()
        }));
    } else if let Some(format) = keys.except.0.first() {
        errors.at(format.span(), "`except` needs `like = Form`");
    } else if rule.of.is_empty() && errors.count() == before {
        errors.at(rule.span, "a rule needs `of(format)` or `like = Form`");
    } else {
        form.rules.push(rule);
    }
}

/// The rules of a form, without those that lead to one of these formats.
fn rules_except<'a>(
    form: &'a Form,
    formats: &'a [Ident],
    errors: &mut Errors,
) -> impl Iterator<Item = &'a Rule> + use<'a> {
    let leads_to = |rule: &Rule, format: &Ident| matches!(rule.results(), [only] if format == only);
    for format in formats.iter().filter(|format| !form.rules.iter().any(|rule| leads_to(rule, format))) {
        errors.at(format.span(), format!("no rule of `{}` leads to `{format}` alone", form.name));
    }
    form.rules.iter().filter(move |rule| !formats.iter().any(|format| leads_to(rule, format)))
}
