//! `#[subtargets]` and `#[features]`.

use proc_macro2::{Ident, Span};
use syn::{DeriveInput, ExprCall, Path, Variant};

use super::schedule::Schedule;
use super::{Cpus, FLAGS, named, variants};
use crate::args::{self, Arg};
use crate::errors::Errors;
use crate::gather::{Kind, Packet};
use crate::keys::Keys;

pub struct Options {
    pub features: Option<Path>,
    pub comment: Option<String>,
    pub optional_commas: bool,
    pub implicit: Option<Path>,
    pub translate: Option<Path>,
}

pub struct Processor {
    pub variant: Ident,
    pub names: Vec<String>,
    pub generation: (u8, Option<u8>),
    pub features: u128,
}

pub struct Mode {
    pub feature: usize,
    pub on: String,
    pub off: Option<String>,
    pub cpus: Cpus,
}

pub struct Isa {
    pub options: Options,
    /// The word that introduces a selector.
    pub key: String,
    /// Bits in the shortest instruction.
    pub unit: u8,
    pub processors: Vec<Processor>,
    pub features: Vec<String>,
    pub modes: Vec<Mode>,
    pub big_endian: u128,
    /// The operand types that the manual shows as modifiers.
    pub modifiers: Vec<String>,
    pub registers: Vec<String>,
    /// The implicit registers that are an operand's too, each with that value.
    pub register_values: Vec<(String, ExprCall)>,
    pub target_flags: Vec<String>,
    pub schedule: Schedule,
    pub is_broken: bool,
}

impl Isa {
    pub fn read(own: &Packet, features: Option<&Packet>, errors: &mut Errors) -> Option<Isa> {
        let item = own.item()?;
        let mut keys = Keys::new(args::split(own.args.clone()), errors);
        let (key, unit) = (keys.value::<Ident>("key", "a name"), keys.value::<syn::LitInt>("unit", "8, 16 or 32"));
        let big_endian = keys.value::<Ident>("big_endian", "the name of a feature");
        let options = Options {
            features: keys.value("features", "the path of a `#[features]` enum"),
            comment: keys.text("comment"),
            optional_commas: keys.flag("optional_commas"),
            implicit: keys.value("implicit", "the path of a function"),
            translate: keys.value("translate", "the path of a function"),
        };
        keys.value::<Path>("crate", "the path of `isa_core`");
        keys.finish();
        if key.is_none() && errors.count() == 0 {
            errors.at(item.ident.span(), "say which word selects processors, as in `#[subtargets(key = cpu)]`");
        }
        if let (Some(path), false) = (&options.features, features.is_some_and(|packet| packet.kind == Kind::Features)) {
            errors.push(syn::Error::new_spanned(path, "this is no `#[features]` enum"));
        }
        let unit = unit.and_then(|unit| {
            unit.base10_parse().ok().filter(|bits| [8, 16, 32].contains(bits)).or_else(|| {
                errors.at(unit.span(), "the unit is 8, 16 or 32 bits");
                None
            })
        });
        let [modifiers, target_flags] = ["modifiers", "target_flags"]
            .map(|name| named(&item.attrs, name).flat_map(|it| args::words(args::tokens_of(it), errors)).collect());
        let (registers, register_values) = read_registers(&item, errors);
        let features = features.and_then(Packet::item).map(|item| variants(&item).map(|it| it.ident.clone()).collect());
        let mut isa = Isa {
            key: key.as_ref().map(Ident::to_string).unwrap_or_default(),
            unit: unit.unwrap_or(32),
            processors: Vec::new(),
            features: at_most(128, "features", features.unwrap_or_default(), &[], errors),
            modes: Vec::new(),
            big_endian: 0,
            modifiers: at_most(usize::MAX, "modifiers", modifiers, &[], errors),
            registers: at_most(32, "implicit registers", registers, &[], errors),
            register_values,
            target_flags: at_most(64, "target flags", target_flags, &FLAGS, errors),
            schedule: Schedule::default(),
            is_broken: false,
            options,
        };
        isa.big_endian = big_endian.as_ref().and_then(|name| isa.feature(name, errors)).map_or(0, |bit| 1 << bit);
        for (index, variant) in variants(&item).enumerate() {
            if index == 64 {
                errors.at(variant.ident.span(), "there can be at most 64 processors");
                break;
            }
            let processor = isa.read_processor(variant, errors);
            isa.processors.push(processor);
        }
        isa.read_modes(&item, errors);
        isa.schedule = Schedule::read(&isa, &item, errors);
        isa.is_broken = errors.count() > 0;
        Some(isa)
    }

    pub fn feature(&self, name: &Ident, errors: &mut Errors) -> Option<usize> {
        let found = self.features.iter().position(|feature| name == feature);
        found.or_else(|| {
            errors.unknown(name.span(), "feature", &name.to_string(), &self.features);
            None
        })
    }

    fn read_processor(&self, variant: &Variant, errors: &mut Errors) -> Processor {
        let mut tokens = named(&variant.attrs, "target").flat_map(args::tokens_of).peekable();
        let label = tokens.next_if(|token| matches!(token, proc_macro2::TokenTree::Literal(_)));
        tokens.next_if(|token| args::is_punct(token, ','));
        let mut keys = Keys::new(args::split(tokens.collect()), errors);
        let (name, aliases) = (keys.value::<syn::LitStr>("name", "a string"), keys.texts("alias"));
        let extends = keys.value::<Ident>("extends", "the name of an earlier processor");
        let (added, removed) = (keys.names("features"), keys.names("without"));
        keys.finish();
        let parent = extends.as_ref().and_then(|name| {
            self.processors.iter().find(|it| it.variant == *name).or_else(|| {
                let earlier = self.processors.iter().map(|it| it.variant.to_string());
                errors.unknown(name.span(), "earlier processor", &name.to_string(), earlier);
                None
            })
        });
        let generation = match label.and_then(|label| args::text(&label.into(), errors)) {
            Some(label) => super::selector::generation(&label.value()).or_else(|| {
                errors.at(label.span(), "a generation is a number, or two with a dot between: \"9\", \"10.3\"");
                None
            }),
            None if extends.is_some() => parent.map(|parent| parent.generation),
            None => {
                errors.at(variant.ident.span(), "a processor needs a generation, as in `#[target(\"1\")]`");
                None
            }
        };
        let mut mask = |names: &[Ident]| {
            names.iter().filter_map(|name| self.feature(name, errors)).fold(0u128, |mask, bit| mask | 1 << bit)
        };
        let features = (parent.map_or(0, |parent| parent.features) | mask(&added)) & !mask(&removed);
        let name = name.map_or_else(
            || (variant.ident.to_string().to_lowercase(), variant.ident.span()),
            |it| (it.value(), it.span()),
        );
        let names: Vec<(String, Span)> =
            [name].into_iter().chain(aliases.iter().map(|it| (it.value(), it.span()))).collect();
        for (name, span) in &names {
            if let Some(other) = self.processors.iter().find(|it| it.names.contains(name)) {
                errors.at(*span, format!("`{name}` is already a name of `{}`", other.variant));
            }
        }
        let names = names.into_iter().map(|(name, _)| name).collect();
        Processor { variant: variant.ident.clone(), names, generation: generation.unwrap_or((0, None)), features }
    }

    fn read_modes(&mut self, item: &DeriveInput, errors: &mut Errors) {
        for attribute in named(&item.attrs, "mode") {
            let (cpus, rest) = self.selected(args::of(attribute), errors);
            let (mut feature, mut on, mut off) = (None, None, None);
            for arg in rest {
                match &arg {
                    Arg::Word(name, true) if feature.is_none() => feature = Some(self.feature(name, errors)),
                    Arg::Pair(key, value) if key == "on" => on = args::text(value, errors).map(|text| text.value()),
                    Arg::Pair(key, value) if key == "off" => off = args::text(value, errors).map(|text| text.value()),
                    _ => arg.refuse(&["on", "off", &self.key], errors),
                }
            }
            match (feature, on) {
                (Some(Some(feature)), Some(on)) => {
                    self.modes.push(Mode { feature, on, off, cpus: cpus.unwrap_or(self.all()) })
                }
                (Some(None), _) => {}
                _ => errors.at(args::span_of(attribute), "expected `#[mode(Feature, on = \"name\")]`"),
            }
        }
    }
}

fn at_most(most: usize, what: &str, names: Vec<Ident>, taken: &[&str], errors: &mut Errors) -> Vec<String> {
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

fn read_registers(item: &DeriveInput, errors: &mut Errors) -> (Vec<Ident>, Vec<(String, ExprCall)>) {
    let (mut names, mut values) = (Vec::new(), Vec::new());
    for arg in named(&item.attrs, "registers").flat_map(args::of) {
        match &arg {
            Arg::Word(name, true) => names.push(name.clone()),
            Arg::Pair(name, value) if let Ok(value) = syn::parse2(value.clone()) => {
                values.push((name.to_string(), value));
                names.push(name.clone());
            }
            _ => errors.at(arg.span(), "expected a name, or a name and a register as in `LINK = Reg(1)`"),
        }
    }
    (names, values)
}
