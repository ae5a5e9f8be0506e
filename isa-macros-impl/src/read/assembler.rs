//! `#[operator]`, `#[directive]`, `#[elf]`, `#[data_relocation]` and `#[relocation]`.

use darling::FromMeta;
use darling::util::Flag;
use isa_schema::limits;
use proc_macro2::Span;
use syn::{Attribute, DeriveInput, LitInt, LitStr};

use super::arguments::{self, Argument};
use super::keys::{self, Bounded, Expression};
use super::{formula, selector};
use crate::model::{Directive, Elf, Isa, Operator, OperatorKind, Relocation};
use crate::support::Errors;
use crate::support::syntax::{named, span_of};

#[derive(Default, FromMeta)]
#[darling(default)]
struct OperatorKeys {
    value: Option<Expression>,
    relative: Flag,
    paired: Flag,
    thread_local: Flag,
}

#[derive(Default, FromMeta)]
#[darling(default)]
struct DirectiveKeys {
    means: Option<String>,
    ignored: Flag,
}

#[derive(Default, FromMeta)]
#[darling(default)]
struct ElfKeys {
    machine: Option<Bounded<1, { u16::MAX as i64 }>>,
    class: Option<LitInt>,
    flags: Option<Bounded<0, { u32::MAX as i64 }>>,
    rel: Flag,
}

#[derive(Default, FromMeta)]
#[darling(default)]
struct DataRelocationKeys {
    bytes: Option<Bounded<1, 8>>,
    relative: Flag,
    operator: Option<LitStr>,
}

#[derive(Default, FromMeta)]
#[darling(default)]
struct RelocationKeys {
    operator: Option<LitStr>,
    offset: Option<Bounded<0, 255>>,
    addend: Option<Bounded<-128, 127>>,
    paired: Flag,
}

/// The strings among an attribute's arguments, of which there must be one at least, and its keys.
fn names_and_keys<T: FromMeta + Default>(
    attribute: &Attribute,
    example: &str,
    errors: &mut Errors,
) -> (Vec<LitStr>, T) {
    let mut all = arguments::of(attribute);
    let names = arguments::take(&mut all, |it| if let Argument::Text(text) = it { Some(text.clone()) } else { None });
    if names.is_empty() {
        errors.at(span_of(attribute), format!("expected a name, such as \"{example}\""));
        return (names, T::default());
    }
    (names, keys::read(&all, None, errors))
}

pub fn operators(item: &DeriveInput, comment: &str, errors: &mut Errors) -> Vec<Operator> {
    let mut all: Vec<Operator> = Vec::new();
    for attribute in named(&item.attrs, "operator") {
        let (names, keys): (_, OperatorKeys) = names_and_keys(attribute, "%hi", errors);
        let kind = match (keys.relative.is_present(), keys.paired.is_present()) {
            (false, false) => OperatorKind::Absolute,
            (true, false) => OperatorKind::Relative,
            (false, true) => OperatorKind::Paired,
            (true, true) => {
                errors.at(keys.paired.span(), "`relative` and `paired` exclude each other");
                OperatorKind::Paired
            }
        };
        for text in names {
            let name = text.value();
            if name.is_empty() || !name.bytes().all(|it| it.is_ascii_graphic()) || name.starts_with(['(', '-', '+']) {
                errors.at(text.span(), "expected an operator such as \"%hi\", \"lo8\", \"@plt\" or \"<\"");
            } else if name.starts_with(comment) {
                errors.at(text.span(), format!("`{comment}` starts a comment; choose another with `comment = \"..\"`"));
            } else if all.iter().any(|other| other.name.eq_ignore_ascii_case(&name)) {
                errors.at(text.span(), format!("the name `{name}` is taken"));
            } else if all.len() == limits::OPERATORS {
                errors.at(text.span(), format!("there can be at most {} operators", limits::OPERATORS));
            }
            let value = keys.value.as_ref().map(|value| value.0.clone());
            all.push(Operator { name, kind, value, is_thread_local: keys.thread_local.is_present() });
        }
    }
    all
}

pub fn directives(item: &DeriveInput, errors: &mut Errors) -> Vec<Directive> {
    let mut all = Vec::new();
    for attribute in named(&item.attrs, "directive") {
        let before = errors.count();
        let (names, keys): (_, DirectiveKeys) = names_and_keys(attribute, ".res", errors);
        let has_meaning = keys.means.as_ref().is_some_and(|means| means.starts_with('.'));
        if has_meaning == keys.ignored.is_present() && errors.count() == before {
            errors.at(span_of(attribute), "expected either a directive, as in `means = \".space\"`, or `ignored`");
        }
        for text in names {
            let whole = text.value().to_ascii_lowercase();
            let (name, argument) = whole.split_once(' ').unwrap_or((&whole, ""));
            if !name.starts_with('.') || argument.contains(' ') {
                errors.at(text.span(), "a directive starts with a dot, and may have one word after it");
            }
            let means = keys.means.as_deref().map(str::to_ascii_lowercase);
            all.push(Directive { name: name.into(), argument: argument.into(), means });
        }
    }
    all
}

/// Gives each processor its header. An `#[elf]` keeps what it leaves unsaid from those before it.
/// The result is the relocations for data.
pub fn add_elf(isa: &mut Isa, item: &DeriveInput, errors: &mut Errors) -> Vec<Relocation> {
    let before = errors.count();
    for attribute in named(&item.attrs, "elf") {
        let (cpus, rest) = selector::take(isa, attribute, errors);
        let keys: ElfKeys = keys::read(&rest, Some(&isa.key), errors);
        let machine = keys.machine.map(Bounded::get);
        let is_64 = keys.class.as_ref().and_then(|class| errors.take(is_64(class)));
        let cpus = cpus.unwrap_or(isa.all());
        for (_, processor) in isa.processors.iter_mut().enumerate().filter(|(index, _)| cpus >> index & 1 != 0) {
            let earlier = processor.elf;
            let Some((machine, is_64)) =
                machine.or(earlier.map(|it| it.machine)).zip(is_64.or(earlier.map(|it| it.is_64)))
            else {
                if errors.count() == before {
                    errors.at(span_of(attribute), "a processor's first `#[elf]` needs `machine` and `class`");
                }
                break;
            };
            processor.elf = Some(Elf {
                machine,
                is_64,
                flags: keys.flags.map(Bounded::get).or(earlier.map(|it| it.flags)).unwrap_or(0),
                has_explicit_addends: !keys.rel.is_present() && earlier.is_none_or(|it| it.has_explicit_addends),
            });
        }
    }
    if errors.count() > before {
        return Vec::new();
    }
    named(&item.attrs, "data_relocation").filter_map(|it| data_relocation(isa, it, errors)).collect()
}

fn is_64(class: &LitInt) -> syn::Result<bool> {
    match class.base10_parse() {
        Ok(bits @ (32 | 64)) => Ok(bits == 64_u8),
        _ => Err(syn::Error::new(class.span(), "the class is 32 or 64")),
    }
}

/// Takes `R_NAME = number` out of the arguments.
fn relocation_type(isa: &Isa, all: &mut Vec<Argument>, span: Span, errors: &mut Errors) -> Option<Relocation> {
    let is_type =
        |it: &Argument| matches!(it, Argument::Pair(name, _) if name.to_string().starts_with(char::is_uppercase));
    let Some(Argument::Pair(name, value)) = all.iter().position(is_type).map(|at| all.remove(at)) else {
        errors.at(span, "expected the relocation's name and number, such as `R_TOY_32 = 1`");
        return None;
    };
    if !isa.is_broken && isa.processors.iter().all(|processor| processor.elf.is_none()) {
        errors.at(name.span(), "a relocation needs `#[elf(machine = .., class = ..)]` on the processors");
        return None;
    }
    let is_32 = isa.processors.iter().any(|processor| processor.elf.is_some_and(|elf| !elf.is_64));
    let most = if is_32 { u8::MAX.into() } else { u32::MAX };
    let kind = u32::try_from(formula::number(&value, errors)?).ok().filter(|&kind| kind <= most);
    let too_large =
        || syn::Error::new_spanned(&value, format!("a relocation's number is at most {most} in this class"));
    Some(Relocation { name: name.to_string(), kind: errors.take(kind.ok_or_else(too_large))?, ..Relocation::default() })
}

fn operator_name(isa: &Isa, name: Option<LitStr>, errors: &mut Errors) -> String {
    let Some(name) = name else { return String::new() };
    let known = isa.dialect.operators.iter();
    if known.clone().all(|known| *known != name.value()) {
        errors.unknown(name.span(), "operator", &name.value(), known);
    }
    name.value()
}

fn data_relocation(isa: &Isa, attribute: &Attribute, errors: &mut Errors) -> Option<Relocation> {
    let before = errors.count();
    let mut all = arguments::of(attribute);
    let relocation = relocation_type(isa, &mut all, span_of(attribute), errors)?;
    let keys: DataRelocationKeys = keys::read(&all, None, errors);
    if keys.bytes.is_none() && errors.count() == before {
        errors.at(span_of(attribute), "say how large the data is, as in `bytes = 4`");
    }
    let operator = operator_name(isa, keys.operator, errors);
    Some(Relocation { bytes: keys.bytes?.get(), is_relative: keys.relative.is_present(), operator, ..relocation })
}

pub fn relocation(isa: &Isa, mut all: Vec<Argument>, span: Span, errors: &mut Errors) -> Option<Relocation> {
    let Some(Argument::Word(operand)) = all.first().cloned() else {
        errors.at(span, "expected an operand first, as in `#[relocation(imm, R_TOY_16 = 2)]`");
        return None;
    };
    all.remove(0);
    let relocation = relocation_type(isa, &mut all, span, errors)?;
    let keys: RelocationKeys = keys::read(&all, Some(&isa.key), errors);
    Some(Relocation {
        operand: Some(operand),
        operator: operator_name(isa, keys.operator, errors),
        offset: keys.offset.map_or(0, Bounded::get),
        addend: keys.addend.map_or(0, Bounded::get),
        is_paired: keys.paired.is_present(),
        ..relocation
    })
}
