//! Declarations, read from their attributes and checked one by one.

mod expansion;
mod family;
mod fields;
mod format;
mod forms;
mod layout;
mod operand;
mod pattern;
mod property;
mod schedule;
mod selector;
mod subtargets;

use std::collections::HashMap;

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::{Attribute, Data, DeriveInput, Fields, Type, Variant};

pub use expansion::{Expansion, Step};
pub use family::{Family, Member, Operands, Operation, Real, members};
pub use fields::{Field, FieldList, Shape};
pub use format::Format;
pub use forms::{Form, Forms, Rule};
pub use layout::{Layout, Run, Source};
pub use operand::{Case, Code, OperandType, Options, Values};
pub use pattern::{Selection, Tree, Ty};
pub use property::{Effect, FLAGS, PROPERTIES, Property, Template};
pub use subtargets::{Isa, Mode};

use crate::errors::Errors;
use crate::gather::{self, Kind, Packet};
use crate::{args, start};

/// A set of processors, one bit for each.
pub type Cpus = u64;

/// The declarations that were gathered, by the names they were asked for. A broken one is `None`: it has said
/// so itself, and whatever uses it stays quiet.
#[derive(Default)]
pub struct Scope {
    pub formats: HashMap<String, Option<Format>>,
    pub shapes: HashMap<String, Option<Shape>>,
    pub forms: HashMap<String, Option<Forms>>,
}

impl Scope {
    pub fn read(isa: &Isa, packets: &[Packet]) -> Scope {
        fn sound<T>(isa: &Isa, packet: &Packet, read: fn(&Isa, &DeriveInput, &mut Errors) -> T) -> Option<T> {
            let mut errors = Errors::default();
            Some(read(isa, &packet.item()?, &mut errors)).filter(|_| errors.count() == 0)
        }
        let mut scope = Scope::default();
        for packet in packets {
            let name = packet.name.clone();
            match packet.kind {
                Kind::Format => drop(scope.formats.insert(name, sound(isa, packet, Format::read))),
                Kind::Shape => drop(scope.shapes.insert(name, sound(isa, packet, Shape::read))),
                Kind::Forms => drop(scope.forms.insert(name, sound(isa, packet, Forms::read))),
                _ => {}
            }
        }
        let is_faulty = |forms: &Forms| {
            let mut errors = Errors::default();
            forms.check(&scope, &mut errors);
            errors.count() != 0
        };
        let faulty = scope.forms.iter().filter(|(_, forms)| forms.as_ref().is_some_and(is_faulty));
        let faulty: Vec<_> = faulty.map(|(name, _)| (name.clone(), None)).collect();
        scope.forms.extend(faulty);
        scope
    }

    pub fn format(&self, name: &str) -> Option<&Format> {
        self.formats.get(name)?.as_ref()
    }
}

pub fn has(attributes: &[Attribute], name: &str) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident(name))
}

pub fn named<'a>(attributes: &'a [Attribute], name: &'a str) -> impl Iterator<Item = &'a Attribute> {
    attributes.iter().filter(move |attribute| attribute.path().is_ident(name))
}

pub fn variants(item: &DeriveInput) -> impl Iterator<Item = &Variant> {
    let data = if let Data::Enum(data) = &item.data { Some(data) } else { None };
    data.into_iter().flat_map(|data| &data.variants)
}

/// Whether an attribute of an operation names a format.
pub fn is_real(attribute: &Attribute) -> bool {
    const RUSTS: [&str; 12] = [
        "doc",
        "cfg",
        "cfg_attr",
        "allow",
        "warn",
        "deny",
        "forbid",
        "expect",
        "deprecated",
        "non_exhaustive",
        "rustfmt",
        "clippy",
    ];
    let first = attribute.path().segments.first();
    !start::is_helper(attribute) && first.is_some_and(|first| !RUSTS.iter().any(|name| first.ident == name))
}

/// A type's path without its generic arguments, which is also the path of its macro.
pub fn bare_path(ty: &Type) -> Option<TokenStream> {
    match ty {
        Type::Group(group) => bare_path(&group.elem),
        Type::Path(ty) => {
            let mut path = ty.path.clone();
            path.segments.last_mut()?.arguments = syn::PathArguments::None;
            Some(path.into_token_stream())
        }
        _ => None,
    }
}

pub fn distinct(paths: impl IntoIterator<Item = TokenStream>) -> Vec<TokenStream> {
    let mut seen = std::collections::HashSet::new();
    paths.into_iter().filter(|path| seen.insert(gather::key(path))).collect()
}

/// The declarations that an item names.
pub fn references(kind: Kind, item: &DeriveInput) -> Vec<TokenStream> {
    let in_fields = |fields: &Fields| -> Vec<TokenStream> {
        let declared = fields.iter().filter(|field| field.ident.is_none() || has(&field.attrs, "forms"));
        declared.filter_map(|field| bare_path(&field.ty)).collect()
    };
    let in_variant = |variant: &Variant| match kind {
        Kind::Family => {
            let formats = variant.attrs.iter().filter(|it| is_real(it)).map(|it| it.path().to_token_stream());
            formats.chain(in_fields(&variant.fields)).collect()
        }
        Kind::Forms => named(&variant.attrs, "form").flat_map(|rule| forms::formats_in(&args::of(rule))).collect(),
        Kind::Set => in_fields(&variant.fields),
        _ => Vec::new(),
    };
    match (&item.data, kind) {
        (Data::Struct(data), Kind::Shape) => distinct(in_fields(&data.fields)),
        _ => distinct(variants(item).flat_map(in_variant)),
    }
}

/// `SAddU32` gives `s_add_u32`.
pub fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && !snake.is_empty() && !snake.ends_with('_') {
            snake.push('_');
        }
        snake.extend(letter.to_lowercase());
    }
    snake
}

/// `size` gives `Size`.
pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The first paragraph of a doc comment, on one line.
pub fn summary(attributes: &[Attribute]) -> String {
    let lines = named(attributes, "doc").filter_map(|doc| syn::parse2::<syn::LitStr>(args::tokens_of(doc)).ok());
    let lines: Vec<String> =
        lines.map(|line| line.value().trim().to_owned()).take_while(|line| !line.is_empty()).collect();
    lines.join(" ")
}
