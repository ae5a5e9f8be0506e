//! `#[isa]`, `#[patterns]` and the keys of `#[isa_set]`.

use darling::FromMeta;
use isa_schema::limits;
use proc_macro2::{Ident, TokenStream};
use syn::spanned::Spanned;
use syn::{Attribute, DeriveInput, Fields, LitStr, Variant};

use super::arguments::{self, Argument};
use super::property::{fixed_field, properties};
use super::{fields, keys, selector, vocabulary};
use crate::model::{Effect, Family, Isa, Operands, Operation, PatternSet, Property, Real, Scope};
use crate::support::syntax::{named, span_of, summary, tokens_of, variants};
use crate::support::tokens::{Fragment, text_of};
use crate::support::{Errors, snake_case};

pub fn family<'a>(isa: &Isa, scope: &'a Scope, item: &DeriveInput, errors: &mut Errors) -> Family<'a> {
    let mut family = Family {
        properties: properties(isa, &item.attrs, errors),
        operations: variants(item).map(|variant| operation(isa, scope, variant, errors)).collect(),
        unit: named(&item.attrs, "runs").last().and_then(|attribute| errors.take(attribute.parse_args())),
    };
    for attribute in named(&item.attrs, "patterns") {
        let home = Fragment::new(&tokens_of(attribute));
        match scope.patterns.get(&home.text) {
            Some(Some(patterns)) => add_patterns(&mut family, patterns, &home, errors),
            Some(None) => {}
            None => errors.at(span_of(attribute), "expected the name of a `#[patterns]` enum"),
        }
    }
    family
}

fn add_patterns(family: &mut Family<'_>, patterns: &PatternSet, home: &Fragment, errors: &mut Errors) {
    let at_home = |property: &Property| {
        let mut property = property.clone();
        if let Effect::Select(selection) = &mut property.effect {
            selection.home = Some(home.clone());
        }
        property
    };
    family.properties.extend(patterns.properties.iter().map(at_home));
    let names: Vec<String> = family.operations.iter().map(|operation| operation.ident.to_string()).collect();
    for (name, properties) in &patterns.entries {
        if let Some(index) = errors.find("operation", name, &names) {
            family.operations[index].properties.extend(properties.iter().map(at_home));
        }
    }
}

pub fn pattern_set(isa: &Isa, item: &DeriveInput, errors: &mut Errors) -> PatternSet {
    const ONLY_PATTERNS: &str = "a `#[patterns]` enum holds only names, with `#[select]` and `#[data]`";
    let mut read = |attributes: &[Attribute]| {
        let all = properties(isa, attributes, errors);
        for property in &all {
            let is_about_patterns = match &property.effect {
                Effect::Select(_) | Effect::Data(_) => true,
                Effect::Presence { names, .. } => names.iter().all(|name| name == "select"),
                _ => false,
            };
            if !is_about_patterns {
                errors.at(property.span, ONLY_PATTERNS);
            }
        }
        all
    };
    let set = PatternSet {
        properties: read(&item.attrs),
        entries: variants(item).map(|variant| (variant.ident.clone(), read(&variant.attrs))).collect(),
    };
    for variant in variants(item) {
        let stray = variant.attrs.iter().find(|attribute| vocabulary::names_a_format(attribute)).map(span_of);
        if let Some(span) = stray.or((!variant.fields.is_empty()).then(|| variant.fields.span())) {
            errors.at(span, ONLY_PATTERNS);
        }
    }
    set
}

#[derive(Default, FromMeta)]
#[darling(default)]
pub struct SetOptions {
    /// The module to generate, with a constant for each operand's name.
    pub operands: Option<Ident>,
}

pub fn set_options(arguments: TokenStream, errors: &mut Errors) -> SetOptions {
    keys::read_tokens(arguments, errors)
}

fn operation<'a>(isa: &Isa, scope: &'a Scope, variant: &Variant, errors: &mut Errors) -> Operation<'a> {
    let stem = named(&variant.attrs, "__stem").last().and_then(|stem| syn::parse2::<LitStr>(tokens_of(stem)).ok());
    let case = |argument| match argument {
        Argument::Pair(variable, case) => Some((variable.to_string(), syn::parse2::<LitStr>(case).ok()?.value())),
        _ => None,
    };
    let formats = variant.attrs.iter().filter(|attribute| vocabulary::names_a_format(attribute));
    let mut operation = Operation {
        ident: variant.ident.clone(),
        summary: summary(&variant.attrs),
        stem: stem.map_or_else(|| snake_case(&variant.ident.to_string()), |stem| stem.value()),
        cases: named(&variant.attrs, "__case").flat_map(arguments::of).filter_map(case).collect(),
        operands: Operands::Named,
        fields: fields::fields(&variant.fields, errors),
        forms: &[],
        reals: Vec::new(),
        shape_properties: &[],
        properties: properties(isa, &variant.attrs, errors),
        is_broken: false,
    };
    for attribute in formats {
        let real = real(isa, attribute, errors);
        operation.is_broken |= real.is_none();
        operation.reals.extend(real);
    }
    operation.is_broken |= take_shape(&mut operation, scope, variant, errors).is_none();
    operation.is_broken |= take_forms(&mut operation, scope, errors).is_none();
    operation.is_broken |= operation.fields.is_broken;
    // Conversions for an operation that has been reported would only add the compiler's complaints.
    if operation.is_broken {
        operation.operands = Operands::Wrong;
    }
    operation
}

fn take_shape<'a>(
    operation: &mut Operation<'a>,
    scope: &'a Scope,
    variant: &Variant,
    errors: &mut Errors,
) -> Option<()> {
    let Fields::Unnamed(fields) = &variant.fields else { return Some(()) };
    let name = super::only_field(&variant.fields).map(|reference| text_of(&reference.path));
    let Some(shape) = name.and_then(|name| scope.shapes.get(&name)) else {
        errors.at(fields.span(), "expected named fields, or one `#[shape]`");
        return None;
    };
    let (shape, ty) = (shape.as_ref()?, &fields.unnamed.first()?.ty);
    operation.operands = Operands::Shape(text_of(ty));
    operation.shape_properties = &shape.properties;
    operation.fields = shape.instantiate(ty)?;
    Some(())
}

fn take_forms<'a>(operation: &mut Operation<'a>, scope: &'a Scope, errors: &mut Errors) -> Option<()> {
    if let Some((field, name)) = &operation.fields.forms {
        let Some(forms) = scope.forms.get(name) else {
            errors.at(field.span(), format!("`{name}` is no `#[forms]` enum"));
            return None;
        };
        operation.forms = &forms.as_ref()?.0;
    }
    let count = operation.operand_count();
    if count > limits::OPERANDS {
        let message = format!("an operation has at most {} operands, and this one has {count}", limits::OPERANDS);
        errors.at(operation.ident.span(), message);
        return None;
    }
    Some(())
}

fn real(isa: &Isa, attribute: &Attribute, errors: &mut Errors) -> Option<Real> {
    let (cpus, rest) = selector::take(isa, attribute, errors);
    let mut real = Real { format: text_of(attribute.path()), span: span_of(attribute), cpus, fixed: Vec::new() };
    let mut is_sound = cpus != Some(0);
    for argument in rest {
        let Argument::Pair(key, value) = &argument else {
            errors.at(argument.span(), "expected `field = value`");
            return None;
        };
        if syn::parse2::<LitStr>(value.clone()).is_ok() {
            errors.unknown(key.span(), "selector key", &key.to_string(), [&isa.key]);
            return None;
        }
        if real.fixed.iter().any(|other| *key == other.name) {
            errors.at(key.span(), format!("`{key}` is given twice"));
        }
        let field = fixed_field(key, value, errors);
        is_sound &= field.is_some();
        real.fixed.extend(field);
    }
    is_sound.then_some(real)
}
