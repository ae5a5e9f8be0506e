//! `#[format]`.

use proc_macro2::TokenStream;
use syn::{Attribute, DeriveInput, Expr};

use super::{Cpus, Isa, Layout, Property, Real, named};
use crate::args::{self, Arg};
use crate::errors::Errors;

pub struct Format {
    pub name: String,
    pub layouts: Vec<Layout>,
    pub properties: Vec<Property>,
}

impl Format {
    pub fn read(isa: &Isa, item: &DeriveInput, errors: &mut Errors) -> Format {
        let properties = Property::read_all(isa, &item.attrs, errors);
        let mut format = Format { name: item.ident.to_string(), layouts: Vec::new(), properties };
        if named(&item.attrs, "layout").next().is_none() {
            errors.at(item.ident.span(), "a format needs a `#[layout(bits = \"..\")]`");
        }
        for attribute in named(&item.attrs, "layout") {
            let Some(layout) = read_layout(isa, attribute, errors) else { continue };
            let rivals = format.layouts.iter().filter(|other| !other.is_alternative_to(&layout));
            match rivals.fold(0, |cpus, other| cpus | other.cpus) & layout.cpus {
                0 => format.layouts.push(layout),
                both => errors.at(
                    args::span_of(attribute),
                    format!("`{}` already has a layout on {}", format.name, isa.first(both)),
                ),
            }
        }
        format
    }

    pub fn cpus(&self) -> Cpus {
        self.layouts.iter().fold(0, |cpus, layout| cpus | layout.cpus)
    }

    /// The index of the layout for these processors: of several, the one that agrees with what a real fixes.
    pub fn choose(&self, cpus: Cpus, real: Option<&Real>) -> Option<usize> {
        let mut fitting = self.layouts.iter().enumerate().filter(|(_, layout)| layout.cpus & cpus != 0);
        let agrees = |layout: &Layout| {
            let mut fixed = real.iter().flat_map(|real| &real.fixed);
            fixed.all(|(key, _, value, _)| layout.given(key).is_none_or(|given| given == *value))
        };
        fitting.clone().find(|(_, layout)| agrees(layout)).or(fitting.next()).map(|(index, _)| index)
    }

    pub fn layout(&self, cpus: Cpus) -> Option<&Layout> {
        self.layouts.iter().find(|layout| layout.cpus & cpus != 0)
    }
}

fn read_layout(isa: &Isa, attribute: &Attribute, errors: &mut Errors) -> Option<Layout> {
    let before = errors.count();
    let (cpus, rest) = isa.selected(args::of(attribute), errors);
    let (mut bits, mut given, mut escape, mut trailing) = (None, None, None, None);
    for arg in &rest {
        match arg {
            Arg::Pair(key, value) if key == "bits" => bits = args::text(value, errors),
            Arg::Pair(key, value) if key == "given" => given = args::text(value, errors),
            Arg::Pair(key, value) if key == "escape" => escape = args::text(value, errors),
            Arg::Pair(key, value) if key == "then" => trailing = errors.take(read_trailing(value)),
            _ => arg.refuse(&["bits", "given", "escape", "then", &isa.key], errors),
        }
    }
    if bits.is_none() && errors.count() == before {
        errors.at(args::span_of(attribute), "a layout needs `bits = \"..\"`");
    }
    let bits = bits?;
    let mut layout = Layout::parse(&bits.value(), isa.unit).map_err(|message| errors.at(bits.span(), message)).ok()?;
    type Step = fn(&mut Layout, &str) -> Result<(), String>;
    let steps: [(_, Step); 3] =
        [(given, Layout::give), (escape, Layout::escape), (Some(bits), |layout, _| layout.check_fields())];
    for (text, step) in steps {
        if let Some(text) = text {
            step(&mut layout, &text.value()).map_err(|message| errors.at(text.span(), message)).ok()?;
        }
    }
    Some(Layout { cpus: cpus.unwrap_or(isa.all()), trailing, ..layout })
}

fn read_trailing(tokens: &TokenStream) -> syn::Result<(String, u8)> {
    let (name, count) = match syn::parse2(tokens.clone())? {
        Expr::Repeat(repeat) => (*repeat.expr, args::evaluate(&repeat.len, None)?),
        name => (name, 1),
    };
    match (&name, count) {
        (Expr::Path(_), 1..=4) => Ok((crate::gather::key(&name), count as u8)),
        _ => Err(syn::Error::new_spanned(tokens, "expected a name, or `[name; count]` with a count up to 4")),
    }
}
