//! The outcome of all the properties that hold for one row.

use isa_schema::Flags;
use proc_macro2::{Ident, Span};
use syn::LitStr;

use super::RowProperties;
use super::syntax::{Mnemonic, Templates};
use crate::model::{Cpus, Effect, Expansion, FixedField, NamedPlace, Operation, Property, RustCode, Template};
use crate::support::tokens::Fragment;
use crate::support::{Errors, snake_case};

const CONTRADICTIONS: [(Flags, Flags, &str); 7] = [
    (Flags::Rematerializable, Flags::MayStore, "a store cannot be repeated at will"),
    (Flags::CheapAsAMove, Flags::MayStore, "a store cannot be repeated at will"),
    (Flags::MoveImm, Flags::MayLoad, "a constant does not come from memory"),
    (Flags::MoveImm, Flags::MayStore, "a constant does not go to memory"),
    (Flags::Meta, Flags::MayLoad, "without machine code nothing is read"),
    (Flags::Meta, Flags::MayStore, "without machine code nothing is written"),
    (Flags::Rematerializable, Flags::Branch, "a jump cannot be repeated at will"),
];

#[derive(Default)]
pub struct Settings<'a> {
    properties: RowProperties,
    last_flags: Option<Span>,
    pub outputs: &'a [Ident],
    pub omittable: &'a [Ident],
    pub tied: Vec<&'a Ident>,
    /// The last `#[syntax]` or `#[line]`.
    text: Option<&'a Effect>,
    pub prefix: Option<&'a Template>,
    absent: Vec<String>,
    /// Each with whether decoding ignores it.
    pub fixed: Vec<(&'a FixedField, bool)>,
    suffixes: Vec<&'a (Ident, String)>,
    pub read_suffix: &'a str,
    pub checks: Vec<&'a Effect>,
    pub infers: Vec<&'a Fragment>,
    pub flow: Option<&'a Fragment>,
    pub expansion: Option<&'a Expansion>,
    pub other_forms: Vec<&'a Expansion>,
    pub statement: Option<&'a RustCode>,
    pub places: Vec<&'a NamedPlace>,
    spellings: Vec<&'a Effect>,
}

pub struct Mnemonics {
    pub printed: Mnemonic,
    /// The stems of the others that are read.
    pub also_read: Vec<String>,
}

impl<'a> Settings<'a> {
    /// `properties` come most general first.
    pub fn gather(properties: impl Iterator<Item = &'a Property>, cpus: Cpus) -> Self {
        let mut settings = Settings::default();
        properties.filter(|property| property.cpus & cpus != 0).for_each(|property| settings.apply(property));
        settings
    }

    fn apply(&mut self, property: &'a Property) {
        match &property.effect {
            Effect::Flags { common, target } => {
                common.apply(&mut self.properties.flags);
                target.apply(&mut self.properties.target_flags);
                self.last_flags = Some(property.span);
            }
            Effect::Uses(change) => change.apply(&mut self.properties.uses),
            Effect::Defs(change) => change.apply(&mut self.properties.defs),
            Effect::Facts { added, removed } => {
                let facts = &mut self.properties.facts;
                facts.retain(|old| {
                    !removed.contains(&old.type_name) && added.iter().all(|new| new.type_name != old.type_name)
                });
                facts.extend_from_slice(added);
            }
            Effect::Sched(class) => self.properties.class = Some(*class),
            Effect::Expand(expansion) => self.expansion = Some(expansion),
            Effect::Relax(expansion) => self.other_forms.push(expansion),
            Effect::Relocation(relocation) => self.properties.relocations.push(relocation.clone()),
            Effect::Does(statement) => self.statement = Some(statement),
            Effect::Place(place) => {
                self.places.retain(|old| old.name != place.name);
                self.places.push(place);
            }
            Effect::Outputs(names) => self.outputs = names,
            Effect::Omittable(names) => self.omittable = names,
            Effect::Tied(names) => names.iter().for_each(|(name, is_tied)| set_member(&mut self.tied, name, *is_tied)),
            Effect::Presence { names, is_present } => {
                names.iter().for_each(|name| set_member(&mut self.absent, name.to_string(), !is_present))
            }
            effect @ (Effect::Syntax(_) | Effect::Line(_)) => self.text = Some(effect),
            Effect::Prefix(template) => self.prefix = Some(template).filter(|it| !it.pieces.is_empty()),
            Effect::Fixed { fields, is_ignored } => {
                self.fixed.retain(|(old, _)| fields.iter().all(|new| new.name != old.name));
                self.fixed.extend(fields.iter().map(|field| (field, *is_ignored)));
            }
            Effect::Suffix(pairs) => self.suffixes.extend(pairs),
            Effect::ReadSuffix(text) => self.read_suffix = text,
            effect @ (Effect::Check { .. } | Effect::Constraint(_)) => self.checks.push(effect),
            Effect::Infer(path) => self.infers.push(path),
            Effect::Flow(path) => self.flow = Some(path),
            effect @ (Effect::Mnemonic { .. } | Effect::AlsoRead(_)) => self.spellings.push(effect),
            // These concern the operation as a whole.
            Effect::Only(_) | Effect::Alias(_) | Effect::Overlaps(_) | Effect::Twin(_) | Effect::Pseudo => {}
            Effect::Select(_) | Effect::Data(_) => {}
        }
    }

    /// Whether a form, a field or a part has been taken away.
    pub fn lacks(&self, name: &str) -> bool {
        self.absent.iter().any(|absent| *absent == name)
    }

    pub fn suffix(&self, form: &str) -> Option<&'a str> {
        self.suffixes.iter().rfind(|(name, _)| name == form).map(|(_, text)| &**text)
    }

    pub fn row_properties(&self, errors: &mut Errors) -> RowProperties {
        let flags = Flags::from_bits_retain(self.properties.flags);
        let name = |flag: Flags| flag.iter_names().map(|(name, _)| name).collect::<String>();
        if let Some(span) = self.last_flags {
            if flags.contains(Flags::Pseudo) {
                errors.at(span, "`Pseudo` follows from `#[pseudo]`, and cannot be set by hand");
            }
            for (one, other, why) in CONTRADICTIONS.into_iter().filter(|&(one, other, _)| flags.contains(one | other)) {
                errors.at(span, format!("`{}` contradicts `{}`: {why}", name(one), name(other)));
            }
        }
        self.properties.clone()
    }

    pub fn templates<'s>(&'s self, mnemonic: &'s Mnemonic) -> Templates<'s> {
        let (text, is_whole_line) = match self.text {
            Some(Effect::Syntax(template)) => (Some(template), false),
            Some(Effect::Line(template)) => (Some(template), true),
            _ => (None, false),
        };
        Templates { prefix: self.prefix, mnemonic, text, is_whole_line }
    }

    pub fn mnemonics(&self, operation: &Operation<'_>, errors: &mut Errors) -> Mnemonics {
        let default = LitStr::new(&snake_case(&operation.ident.to_string()), operation.ident.span());
        let mut printed: Option<LitStr> = None;
        let mut renamed = Vec::new();
        let mut others = Vec::new();
        for effect in &self.spellings {
            let so_far = printed.as_ref().map_or_else(|| operation.stem.clone(), LitStr::value);
            let filled = |text: &LitStr| LitStr::new(&operation.fill_in(&text.value(), &so_far), text.span());
            match effect {
                Effect::Mnemonic { text, keeps_old: true } => {
                    renamed.push(printed.replace(filled(text)).unwrap_or(default.clone()))
                }
                Effect::Mnemonic { text, keeps_old: false } => {
                    printed = Some(filled(text));
                    renamed.clear();
                }
                Effect::AlsoRead(text) => others.push(filled(text)),
                _ => {}
            }
        }
        let printed = printed.map_or_else(|| Mnemonic::plain(&default), |text| Mnemonic::parse(&text, errors));
        let mut also_read = Vec::new();
        for text in others.iter().chain(&renamed) {
            let other = Mnemonic::parse(text, errors);
            if !other.rest.pieces.is_empty() && other.rest.pieces != printed.rest.pieces {
                errors.at(
                    text.span(),
                    "this name holds other operands than the mnemonic; write the alias with all of its operands",
                );
            } else if other.stem != printed.stem {
                also_read.push(other.stem);
            }
        }
        Mnemonics { printed, also_read }
    }
}

fn set_member<T: PartialEq>(list: &mut Vec<T>, name: T, is_member: bool) {
    list.retain(|other| *other != name);
    list.extend(is_member.then_some(name));
}
