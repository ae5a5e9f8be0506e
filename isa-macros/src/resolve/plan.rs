//! Binds an operation's fields to the bits of one layout.

use proc_macro2::{Span, TokenStream};

use super::settings::Settings;
use super::{Resolved, WidthCheck};
use crate::errors::{self, Errors};
use crate::gather;
use crate::model::{Field, Form, Format, Layout, Operation, Run, Template};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Read,
    Write,
    ReadWrite,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binding {
    Bits,
    Trailing,
    Absent,
    Text,
    Unencoded,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Slot {
    pub name: String,
    pub type_name: String,
    pub role: Role,
    pub binding: Binding,
    pub omittable: bool,
    pub runs: Vec<Run>,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Syntax {
    pub steps: Vec<(String, usize)>,
    pub tail: String,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Frame {
    pub format: String,
    pub form: String,
    pub diagram: Vec<(String, u8, u8)>,
    pub mask: u128,
    /// In bytes.
    pub size: u8,
    pub trailing: (u8, u8),
    /// The suffix that selects it, and the one that is printed.
    pub suffix: (String, String),
    pub shared: bool,
    pub repeats: bool,
    pub checks: Vec<String>,
    pub guards: Vec<String>,
    pub flow: Option<String>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Plan {
    pub slots: Vec<usize>,
    pub syntax: Syntax,
    pub frame: usize,
}

pub struct Bound {
    pub slots: Vec<usize>,
    pub syntax: Syntax,
    pub frame: Frame,
    /// The bits that operands hold.
    pub claimed: u128,
}

/// The error for the first field that the layout has no place for.
pub fn misplaced(
    operation: &Operation<'_>,
    settings: &Settings<'_>,
    (format, layout): (&Format, &Layout),
    cpu: &str,
) -> Option<syn::Error> {
    let needs_a_place = |field: &&Field| !field.optional && !field.text_only && !settings.lacks(&field.name);
    let field = operation.fields.operands.iter().filter(needs_a_place).find(|field| !layout.has(&field.name))?;
    let message = if format.layouts.iter().any(|other| other.has(&field.name)) {
        format!("`{}` has no field `{}` on {cpu}; mark it `#[optional]` if that is meant", format.name, field.name)
    } else {
        errors::unknown(&format!("field of `{}`:", format.name), &field.name, layout.fields())
    };
    Some(syn::Error::new(field.span, message))
}

/// The mask and bits that give a field of the layout a fixed value.
pub fn assign(
    format: &Format,
    layout: &Layout,
    (key, key_span): (&str, Span),
    (value, span): (u64, Span),
) -> syn::Result<(u128, u128)> {
    let (name, width) = (&format.name, layout.width(key));
    if width == 0 {
        return Err(syn::Error::new(key_span, errors::unknown(&format!("field of `{name}`:"), key, layout.fields())));
    }
    layout.assign(key, value).ok_or_else(|| {
        if layout.given(key).is_some() {
            return syn::Error::new(span, format!("`{name}` has no layout for `{key} = {value}`"));
        }
        let (what, most) = (if key == "op" { "opcode" } else { "value" }, (1u64 << width) - 1);
        syn::Error::new(
            span,
            format!("{what} {value:#x} does not fit {name}'s {width}-bit `{key}` field (0..={most:#x})"),
        )
    })
}

pub fn bind(
    operation: &Operation<'_>,
    form: Option<&Form>,
    place: Option<(&Format, &Layout)>,
    settings: &Settings<'_>,
    mask: u128,
    out: &mut Resolved,
    errors: &mut Errors,
) -> Bound {
    let fields: Vec<&Field> =
        operation.fields.operands.iter().chain(form.iter().flat_map(|it| &it.fields.operands)).collect();
    let mut frame = frame(form, place, settings, mask, out);
    let (mut slots, mut written, mut claimed) = (Vec::new(), Vec::new(), 0);
    for (index, field) in fields.iter().enumerate() {
        let is_present = |name: &String| !settings.lacks(name) && fields.iter().any(|other| other.name == *name);
        let binding = match place {
            _ if settings.lacks(&field.name) || !field.needs.iter().all(is_present) => Binding::Absent,
            _ if field.text_only => Binding::Text,
            None => Binding::Unencoded,
            Some((_, layout)) if layout.trailing.as_ref().is_some_and(|(name, _)| *name == field.name) => {
                Binding::Trailing
            }
            Some((_, layout)) if layout.has(&field.name) => Binding::Bits,
            Some(_) => Binding::Absent,
        };
        let mut runs = Vec::new();
        if let Some((format, layout)) = place.filter(|_| binding == Binding::Bits) {
            runs.extend(
                layout.runs.iter().filter(|run| run.field == field.name && !settings.lacks(&run.part)).cloned(),
            );
            check_width(field, format, layout, out);
        }
        let own = runs.iter().fold(0, |own, run| own | run.place());
        frame.repeats |= own & place.map_or(0, |(_, layout)| layout.copies) != 0;
        frame.shared |= frame.repeats || own & (claimed | mask) != 0;
        claimed |= own;
        frame.trailing.1 |= u8::from(binding == Binding::Trailing);
        if binding != Binding::Absent && !field.hidden {
            written.push(index);
        }
        let role =
            match (settings.tied.contains(&&*field.name), settings.outputs.iter().any(|(name, _)| *name == field.name))
            {
                (true, _) => Role::ReadWrite,
                (false, true) => Role::Write,
                (false, false) => Role::Read,
            };
        remember(&field.type_name, &field.ty, out);
        slots.push(out.slots.add(Slot {
            name: field.name.clone(),
            type_name: field.type_name.clone(),
            role,
            binding,
            omittable: settings.omittable.iter().any(|(name, _)| *name == field.name),
            runs,
        }));
    }
    Bound { slots, syntax: syntax(&fields, &written, settings.template, errors), frame, claimed }
}

fn remember(text: &str, tokens: &TokenStream, out: &mut Resolved) {
    if !out.tokens.contains_key(text) {
        out.tokens.insert(text.to_owned(), tokens.clone());
    }
}

fn frame(
    form: Option<&Form>,
    place: Option<(&Format, &Layout)>,
    settings: &Settings<'_>,
    mask: u128,
    out: &mut Resolved,
) -> Frame {
    let mut functions = |paths: &[&TokenStream]| {
        let mut name = |path: &&TokenStream| {
            let name = gather::key(path);
            remember(&name, path, out);
            name
        };
        // A format and a shape may both ask for the same check.
        let mut names = super::Interner::default();
        for path in paths {
            names.add(name(path));
        }
        names.all
    };
    let mut frame =
        Frame { mask, checks: functions(&settings.checks), guards: functions(&settings.guards), ..Frame::default() };
    frame.flow = functions(settings.flow.as_slice()).pop();
    frame.suffix.0 = settings.read_suffix.to_owned();
    if let Some(form) = form {
        frame.form.clone_from(&form.name);
        frame.suffix = (form.suffix.clone(), settings.suffix(&form.name).unwrap_or(&form.suffix).to_owned());
    }
    if let Some((format, layout)) = place {
        (frame.format, frame.diagram, frame.size) = (format.name.clone(), layout.diagram.clone(), layout.size / 8);
        frame.trailing.0 = layout.trailing.as_ref().map_or(0, |(_, count)| *count);
    }
    frame
}

fn check_width(field: &Field, format: &Format, layout: &Layout, out: &mut Resolved) {
    let width = layout.width(&field.name);
    if width != 0 {
        out.width_checks.entry((field.type_name.clone(), width)).or_insert_with(|| {
            let message =
                format!("{}'s {width}-bit `{}` field is too narrow for `{}`", format.name, field.name, field.type_name);
            WidthCheck { ty: field.ty.clone(), width, span: field.span, message }
        });
    }
}

/// The template's steps for the fields that are written, then those that it leaves out.
fn syntax(fields: &[&Field], written: &[usize], template: Option<&Template>, errors: &mut Errors) -> Syntax {
    let mut syntax = template.map(|template| follow(template, fields, errors)).unwrap_or_default();
    let opening = syntax.steps.first().map(|(before, _)| before.clone());
    syntax.steps.retain(|(_, index)| written.contains(index));
    let rest: Vec<usize> =
        written.iter().copied().filter(|index| syntax.steps.iter().all(|(_, it)| it != index)).collect();
    syntax.steps.extend(rest.into_iter().map(|index| (", ".to_owned(), index)));
    if let Some((before, _)) = syntax.steps.first_mut() {
        *before = opening.unwrap_or_else(|| " ".to_owned());
    }
    syntax
}

pub fn follow(template: &Template, fields: &[&Field], errors: &mut Errors) -> Syntax {
    let step = |(before, name): &(String, String)| {
        let index = fields.iter().position(|field| field.name == *name);
        if index.is_none() {
            errors.unknown(template.span, "field", name, fields.iter().map(|field| &field.name));
        }
        Some((before.clone(), index?))
    };
    Syntax { steps: template.steps.iter().filter_map(step).collect(), tail: template.tail.trim_end().to_owned() }
}
