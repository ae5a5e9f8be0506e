//! `#[subtargets]` and `#[features]`.

use std::sync::{Arc, Mutex, PoisonError};

use darling::FromMeta;
use darling::util::Flag;
use isa_schema::{Flags, limits};
use proc_macro2::{Ident, Span};
use syn::{DeriveInput, Expr, LitInt, LitStr, Path, Variant};

use super::arguments::{self, Argument};
use super::keys::{self, List, Names};
use super::{assembler, property, schedule, selector};
use crate::gather::{Kind, Packet};
use crate::model::{ByteOrder, Conventions, Dialect, Fact, Generation, Isa, IsaCode, Mode, Processor, TypeNames};
use crate::support::Errors;
use crate::support::syntax::{named, span_of, tokens_of, variants};

#[derive(Default, FromMeta)]
#[darling(default)]
struct SubtargetsKeys {
    key: Option<Ident>,
    features: Option<Path>,
    unit: Option<LitInt>,
    byte_order: Option<Ident>,
    conditions: Names,
    flags: Option<Ident>,
    registers: Option<Ident>,
    classes: Option<Ident>,
    implicit: Option<Path>,
    enclosing: Option<Path>,
    translate: Option<Path>,
    /// The attribute's first step has used it.
    #[darling(rename = "crate")]
    _core: Option<Path>,
    // See `compat` for these three.
    big_endian: Option<Ident>,
    comment: Option<String>,
    optional_commas: Flag,
}

#[derive(Default, FromMeta)]
#[darling(default)]
struct DialectKeys {
    comment: Option<String>,
    optional_commas: Flag,
    ignore_case: Flag,
    hex: Option<LitStr>,
    binary: Option<LitStr>,
    here: Option<LitStr>,
    indirect_parentheses: Flag,
    word: Option<LitInt>,
    padding: List<LitStr>,
    p2align: Flag,
    byte_strings: Flag,
    flat: Flag,
}

#[derive(Default, FromMeta)]
#[darling(default)]
struct TargetKeys {
    name: Option<LitStr>,
    alias: List<LitStr>,
    extends: Option<Ident>,
    features: Names,
    without: Names,
    facts: List<Expr>,
}

#[derive(Default, FromMeta)]
#[darling(default)]
struct ModeKeys {
    on: Option<String>,
    off: Option<String>,
}

pub fn subtargets(own: &Packet, features: Option<&Packet>, errors: &mut Errors) -> Option<(Isa, IsaCode)> {
    let item = own.item()?;
    let keys: SubtargetsKeys = keys::read_tokens(own.args.clone(), errors);
    if keys.key.is_none() && errors.count() == 0 {
        errors.at(item.ident.span(), "say which word selects processors, as in `#[subtargets(key = cpu)]`");
    }
    if let Some(path) = keys.features.as_ref().filter(|_| features.is_none_or(|packet| packet.kind != Kind::Features)) {
        errors.push(syn::Error::new_spanned(path, "this is no `#[features]` enum"));
    }
    let features = features.and_then(Packet::item).map(|item| variants(&item).map(|it| it.ident.clone()).collect());
    let mut listed = |name| named(&item.attrs, name).flat_map(|it| arguments::words(tokens_of(it), errors)).collect();
    let modifiers = listed("modifiers");
    let hidden_types: Vec<Ident> = listed("hidden");
    let target_flags = listed("target_flags");
    let common_flags: Vec<&str> = Flags::all().iter_names().map(|(name, _)| name).collect();
    let mut isa = Isa {
        key: keys.key.as_ref().map(Ident::to_string).unwrap_or_default(),
        unit: keys.unit.as_ref().and_then(|bits| errors.take(unit(bits))).unwrap_or(32),
        dialect: dialect(&item, &keys, errors),
        features: distinct_names(features.unwrap_or_default(), limits::FEATURES, "features", &[], errors),
        hidden_types: hidden_types.iter().map(Ident::to_string).collect(),
        modifiers: distinct_names(modifiers, usize::MAX, "modifiers", &[], errors),
        target_flags: distinct_names(target_flags, limits::TARGET_FLAGS, "target flags", &common_flags, errors),
        ..Isa::default()
    };
    let mut code =
        IsaCode { operators: assembler::operators(&item, &isa.dialect.comment, errors), ..IsaCode::default() };
    isa.dialect.operators = code.operators.iter().map(|operator| operator.name.clone()).collect();
    isa.byte_order = byte_order(&isa, &keys, errors).unwrap_or_default();
    distinct_names(keys.conditions.0.clone(), limits::CONDITIONS, "conditions", &[], errors);
    let conditions = keys.conditions.0.iter().take(limits::CONDITIONS);
    isa.conditions = conditions.filter_map(|name| errors.find("feature", name, &isa.features)).collect();
    add_registers(&mut isa, &mut code, &item, errors);
    add_processors(&mut isa, &mut code, &item, errors);
    add_modes(&mut isa, &item, errors);
    code.data_relocations = assembler::add_elf(&mut isa, &item, errors);
    isa.schedule = schedule::schedule(&isa, &item, errors);
    code.types =
        TypeNames { features: keys.features, flags: keys.flags, registers: keys.registers, classes: keys.classes };
    code.implicit_hook = keys.implicit;
    code.enclosing_hook = keys.enclosing;
    code.translate_hook = keys.translate;
    isa.is_broken = errors.count() > 0;
    Some((isa, code))
}

/// The subtargets that a declaration names. Hundreds of declarations may name the same, so they are read once for each
/// `fingerprint` of their text. They report their own mistakes where they stand.
pub fn named_subtargets(fingerprint: &str, own: &Packet, features: Option<&Packet>) -> Option<Arc<Isa>> {
    static LATEST: Mutex<Option<(String, Arc<Isa>)>> = Mutex::new(None);
    let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    if latest.as_ref().is_none_or(|(known, _)| known != fingerprint) {
        let (isa, _) = subtargets(own, features, &mut Errors::default())?;
        *latest = Some((fingerprint.to_owned(), Arc::new(isa)));
    }
    latest.as_ref().map(|(_, isa)| Arc::clone(isa))
}

fn unit(bits: &LitInt) -> syn::Result<u8> {
    let unit = bits.base10_parse().ok().filter(|unit| [8, 16, 32].contains(unit));
    unit.ok_or_else(|| syn::Error::new(bits.span(), "the unit is 8, 16 or 32 bits"))
}

fn word_bytes(bits: &LitInt) -> syn::Result<u8> {
    let word = bits.base10_parse::<u8>().ok().filter(|word| [16, 32, 64].contains(word));
    word.map(|bits| bits / 8).ok_or_else(|| syn::Error::new(bits.span(), "a word has 16, 32 or 64 bits"))
}

fn byte_order(isa: &Isa, keys: &SubtargetsKeys, errors: &mut Errors) -> Option<ByteOrder> {
    match (&keys.byte_order, &keys.big_endian) {
        (Some(_), Some(old)) => {
            errors.at(old.span(), "`byte_order` and `big_endian` exclude each other");
            None
        }
        (Some(order), None) if order == "little" => Some(ByteOrder::Little),
        (Some(order), None) if order == "big" => Some(ByteOrder::Big),
        (Some(feature), None) => {
            let known: Vec<&str> = isa.features.iter().map(String::as_str).chain(["big", "little"]).collect();
            errors.find("byte order or feature", feature, &known).map(ByteOrder::BigWith)
        }
        (None, feature) => errors.find("feature", feature.as_ref()?, &isa.features).map(ByteOrder::BigUnitsWith),
    }
}

fn dialect(item: &DeriveInput, old: &SubtargetsKeys, errors: &mut Errors) -> Dialect {
    let arguments: Vec<Argument> = named(&item.attrs, "dialect").flat_map(arguments::of).collect();
    let keys: DialectKeys = keys::read(&arguments, None, errors);
    let comment = keys.comment.or(old.comment.clone()).unwrap_or_else(|| "#".to_owned());
    let mut mark = |text: Option<LitStr>| {
        let text = text?;
        let mark = text.value();
        if mark.is_empty() || !mark.bytes().all(|byte| byte.is_ascii_punctuation()) {
            errors.at(text.span(), "expected punctuation, such as \"$\"");
        } else if mark.starts_with(&comment) {
            errors.at(text.span(), format!("`{comment}` starts a comment; choose another with `comment = \"..\"`"));
        }
        Some(mark)
    };
    Dialect {
        optional_commas: keys.optional_commas.is_present() || old.optional_commas.is_present(),
        ignores_case: keys.ignore_case.is_present(),
        hex_prefix: mark(keys.hex).unwrap_or_default(),
        binary_prefix: mark(keys.binary).unwrap_or_default(),
        here: mark(keys.here).unwrap_or_else(|| ".".to_owned()),
        has_indirect_parentheses: keys.indirect_parentheses.is_present(),
        operators: Vec::new(),
        conventions: Conventions {
            word_bytes: keys.word.and_then(|bits| errors.take(word_bytes(&bits))).unwrap_or(4),
            padding: keys.padding.0.iter().map(LitStr::value).collect(),
            is_flat: keys.flat.is_present(),
            aligns_by_exponent: keys.p2align.is_present(),
            has_byte_strings: keys.byte_strings.is_present(),
            directives: assembler::directives(item, errors),
        },
        comment,
    }
}

fn distinct_names(names: Vec<Ident>, most: usize, what: &str, taken: &[&str], errors: &mut Errors) -> Vec<String> {
    if let Some(extra) = names.get(most) {
        errors.at(extra.span(), format!("there can be at most {most} {what}"));
    }
    for (at, name) in names.iter().enumerate() {
        if names[..at].contains(name) || taken.iter().any(|it| name == it) {
            errors.at(name.span(), format!("the name `{name}` is taken"));
        }
    }
    names.iter().take(most).map(Ident::to_string).collect()
}

fn add_registers(isa: &mut Isa, code: &mut IsaCode, item: &DeriveInput, errors: &mut Errors) {
    let mut names = Vec::new();
    for argument in named(&item.attrs, "registers").flat_map(arguments::of) {
        match &argument {
            Argument::Word(name) => names.push(name.clone()),
            Argument::Pair(name, value) if let Ok(value) = syn::parse2(value.clone()) => {
                code.register_values.push((names.len(), value));
                names.push(name.clone());
            }
            _ => errors.at(argument.span(), "expected a name, or a name and a register as in `LINK = Reg(1)`"),
        }
    }
    isa.registers = distinct_names(names, limits::IMPLICIT_REGISTERS, "implicit registers", &[], errors);
}

fn add_processors(isa: &mut Isa, code: &mut IsaCode, item: &DeriveInput, errors: &mut Errors) {
    for variant in variants(item).take(limits::PROCESSORS) {
        let (processor, facts) = processor(isa, code, variant, errors);
        code.facts.push(facts);
        isa.processors.push(processor);
    }
    if let Some(extra) = variants(item).nth(limits::PROCESSORS) {
        errors.at(extra.ident.span(), format!("there can be at most {} processors", limits::PROCESSORS));
    }
}

fn processor(isa: &Isa, code: &IsaCode, variant: &Variant, errors: &mut Errors) -> (Processor, Vec<Fact>) {
    let mut arguments: Vec<Argument> = named(&variant.attrs, "target").flat_map(arguments::of).collect();
    let has_label = matches!(arguments.first(), Some(Argument::Text(_) | Argument::Other(_)));
    let label = has_label.then(|| arguments.remove(0));
    let keys: TargetKeys = keys::read(&arguments, None, errors);
    let earlier: Vec<&String> = isa.processors.iter().map(|it| &it.variant).collect();
    let parent_index = keys.extends.as_ref().and_then(|name| errors.find("earlier processor", name, &earlier));
    let parent = parent_index.map(|index| &isa.processors[index]);
    let generation = match label {
        Some(label) => errors.take(generation(&label)),
        None if keys.extends.is_some() => parent.map(|parent| parent.generation),
        None => {
            errors.at(variant.ident.span(), "a processor needs a generation, as in `#[target(\"1\")]`");
            None
        }
    };
    let mut mask = |names: &Names| {
        names
            .0
            .iter()
            .filter_map(|name| errors.find("feature", name, &isa.features))
            .fold(0_u128, |mask, bit| mask | 1 << bit)
    };
    let features = (parent.map_or(0, |parent| parent.features) | mask(&keys.features)) & !mask(&keys.without);
    let mut facts = parent_index.map(|index| code.facts[index].clone()).unwrap_or_default();
    for fact in keys.facts.0.iter().filter_map(|expr| errors.take(property::fact(expr))) {
        facts.retain(|old| old.type_name != fact.type_name);
        facts.push(fact);
    }
    let own_name =
        keys.name.unwrap_or_else(|| LitStr::new(&variant.ident.to_string().to_lowercase(), variant.ident.span()));
    let names =
        [own_name].into_iter().chain(keys.alias.0).map(|name| free_name(isa, name.value(), name.span(), errors));
    let processor = Processor {
        variant: variant.ident.to_string(),
        names: names.collect(),
        generation: generation.unwrap_or_default(),
        features,
        elf: None,
    };
    (processor, facts)
}

fn generation(label: &Argument) -> syn::Result<Generation> {
    let text: LitStr = syn::parse2(label.tokens())?;
    let message = "a generation is a number, or two with a dot between: \"9\", \"10.3\"";
    selector::generation(&text.value()).ok_or_else(|| syn::Error::new(text.span(), message))
}

fn free_name(isa: &Isa, name: String, span: Span, errors: &mut Errors) -> String {
    if let Some(other) = isa.processors.iter().find(|other| other.names.contains(&name)) {
        errors.at(span, format!("`{name}` is already a name of `{}`", other.variant));
    }
    name
}

fn add_modes(isa: &mut Isa, item: &DeriveInput, errors: &mut Errors) {
    for attribute in named(&item.attrs, "mode") {
        let before = errors.count();
        let (cpus, mut rest) = selector::take(isa, attribute, errors);
        let name = rest.iter().position(|argument| matches!(argument, Argument::Word(_))).map(|at| rest.remove(at));
        let feature =
            if let Some(Argument::Word(name)) = &name { errors.find("feature", name, &isa.features) } else { None };
        let keys: ModeKeys = keys::read(&rest, Some(&isa.key), errors);
        match (feature, keys.on) {
            (Some(feature), Some(on)) => {
                isa.modes.push(Mode { feature, on, off: keys.off, cpus: cpus.unwrap_or(isa.all()) })
            }
            _ if errors.count() > before => {}
            _ => errors.at(span_of(attribute), "expected `#[mode(Feature, on = \"name\")]`"),
        }
    }
}
