//! `#[forms]`.

use proc_macro2::{Ident, Span, TokenStream};
use quote::ToTokens;
use syn::{Attribute, DeriveInput, Expr, Fields};

use super::{Cpus, FieldList, Isa, Property, Scope, named, variants};
use crate::args::{self, Arg};
use crate::errors::Errors;

/// How to derive a real from one that was declared.
#[derive(Clone)]
pub struct Rule {
    pub span: Span,
    pub cpus: Cpus,
    pub of: Vec<String>,
    /// Empty for the declared format itself.
    pub to: Vec<String>,
    pub opcode: Option<Expr>,
    pub append: Option<String>,
    /// The formats that it names itself.
    named: Vec<TokenStream>,
}

pub struct Form {
    pub ident: Ident,
    pub name: String,
    pub rules: Vec<Rule>,
    pub suffix: String,
    pub quiet: bool,
    /// A name that it shares with other forms, by which to take them away together.
    pub group: Option<String>,
    pub fields: FieldList,
    pub properties: Vec<Property>,
}

pub struct Forms(pub Vec<Form>);

pub fn formats_in(rule: &[Arg]) -> Vec<TokenStream> {
    let formats = |arg: &Arg| match arg {
        Arg::List(key, list) | Arg::Pair(key, list) if key == "of" || key == "to" || key == "append" => {
            args::words(list.clone(), &mut Errors::default())
        }
        _ => Vec::new(),
    };
    rule.iter().flat_map(formats).map(ToTokens::into_token_stream).collect()
}

impl Forms {
    pub fn read(isa: &Isa, item: &DeriveInput, errors: &mut Errors) -> Forms {
        let mut forms = Vec::new();
        for variant in variants(item) {
            let mut form = Form {
                ident: variant.ident.clone(),
                name: variant.ident.to_string(),
                rules: Vec::new(),
                suffix: String::new(),
                quiet: false,
                group: None,
                fields: FieldList::read_partial(&variant.fields, errors),
                properties: Property::read_all(isa, &item.attrs, errors),
            };
            form.properties.extend(Property::read_all(isa, &variant.attrs, errors));
            form.fields.operands.iter_mut().for_each(|field| field.optional = true);
            if matches!(variant.fields, Fields::Unnamed(_)) || form.fields.forms.is_some() {
                errors.at(variant.ident.span(), "a form has named operands, or none");
            }
            if named(&variant.attrs, "form").next().is_none() {
                errors.at(variant.ident.span(), "a form needs a rule, such as `#[form(of(format))]`");
            }
            named(&variant.attrs, "form").for_each(|rule| form.read_rule(isa, rule, &forms, errors));
            forms.push(form);
        }
        Forms(forms)
    }

    /// Joins every pair of layouts that a rule can join, so that a mistake shows here and not at each use.
    pub fn check(&self, scope: &Scope, errors: &mut Errors) {
        for rule in self.0.iter().flat_map(|form| &form.rules) {
            for name in rule.named.iter().filter(|name| !scope.formats.contains_key(&name.to_string())) {
                errors.push(syn::Error::new_spanned(name, format!("`{name}` is no `#[format]`")));
            }
            let Some(extension) = rule.append.as_ref().and_then(|name| scope.format(name)) else { continue };
            let bases = if rule.to.is_empty() { &rule.of } else { &rule.to };
            for base in bases.iter().filter_map(|name| scope.format(name)) {
                let pairs = base.layouts.iter().flat_map(|a| extension.layouts.iter().map(move |b| (a, b)));
                if let Some(message) =
                    pairs.filter(|(a, b)| a.cpus & b.cpus & rule.cpus != 0).find_map(|(a, b)| a.append(b).err())
                {
                    errors.at(rule.span, format!("cannot append `{}` to `{}`: {message}", extension.name, base.name));
                }
            }
        }
    }
}

impl Form {
    /// The names that `#[without]` knows it by.
    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        [&self.name].into_iter().chain(&self.group).map(|name| &**name)
    }

    fn read_rule(&mut self, isa: &Isa, attribute: &Attribute, earlier: &[Form], errors: &mut Errors) {
        let (span, before) = (args::span_of(attribute), errors.count());
        let (cpus, rest) = isa.selected(args::of(attribute), errors);
        let mut rule = Rule {
            span,
            cpus: cpus.unwrap_or(isa.all()),
            of: Vec::new(),
            to: Vec::new(),
            opcode: None,
            append: None,
            named: formats_in(&rest),
        };
        let mut like = None;
        let names = |list: &TokenStream, errors: &mut Errors| {
            args::words(list.clone(), errors).iter().map(Ident::to_string).collect::<Vec<_>>()
        };
        for arg in &rest {
            match arg {
                Arg::List(key, list) if key == "of" => rule.of = names(list, errors),
                Arg::List(key, list) if key == "to" => rule.to = names(list, errors),
                Arg::Pair(key, name) if key == "append" => rule.append = names(name, errors).pop(),
                Arg::Pair(key, value) if key == "op" => {
                    // Any opcode will do to find a stray name, as long as a subtraction has room.
                    let checked = syn::parse2(value.clone())
                        .and_then(|expr| args::evaluate(&expr, Some(("op", 1 << 20))).map(|_| expr));
                    rule.opcode = errors.take(checked);
                }
                Arg::Pair(key, name) if key == "like" => {
                    like = earlier.iter().find(|form| form.name == name.to_string());
                    if like.is_none() {
                        errors.unknown(
                            syn::spanned::Spanned::span(name),
                            "earlier form",
                            &name.to_string(),
                            earlier.iter().map(|it| &it.name),
                        );
                    }
                }
                Arg::Pair(key, text) if key == "suffix" => {
                    self.suffix = args::text(text, errors).map(|it| it.value()).unwrap_or_default()
                }
                Arg::Pair(key, name) if key == "group" => self.group = names(name, errors).pop(),
                Arg::Word(key, true) if key == "quiet" => self.quiet = true,
                _ => arg.refuse(&["of", "to", "op", "like", "append", "suffix", "quiet", "group", &isa.key], errors),
            }
        }
        match like {
            Some(like) => self.rules.extend(like.rules.iter().map(|its| Rule {
                span,
                named: rule.named.clone(),
                cpus: its.cpus & rule.cpus,
                append: rule.append.clone().or(its.append.clone()),
                ..its.clone()
            })),
            None if rule.of.is_empty() && errors.count() == before => {
                errors.at(span, "a rule needs `of(format)` or `like = Form`")
            }
            None => self.rules.push(rule),
        }
    }
}
