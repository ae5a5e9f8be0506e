//! From declarations to rows: what each operation is on each processor, in each form.

mod aliases;
mod derivations;
pub mod digest;
mod operands;
mod patterns;
mod rows;
mod semantics;
mod settings;
mod syntax;
pub mod tree;

use std::collections::HashMap;
use std::rc::Rc;

use derivations::Derivation;
use isa_schema::{Flags, limits};
use operands::{Binder, Place};
pub use patterns::{Outline, Output, Pattern};
use proc_macro2::Span;
pub use rows::*;
pub use semantics::{NamedOperand, Semantics};
use settings::Settings;

use crate::model::{Cpus, Family, Format, Isa, Layout, Operation, Real, Scope, Template};
use crate::support::Errors;

/// A row whose suffix is still open, since that depends on which other forms there are.
struct PendingRow<'a> {
    row: Row,
    fields: Vec<usize>,
    syntax: Syntax,
    format: FormatRow,
    is_quiet: bool,
    prefix: Option<&'a Template>,
    span: Span,
}

struct Resolver<'a> {
    isa: &'a Isa,
    scope: &'a Scope,
    family: &'a Family<'a>,
    out: Resolved,
    errors: &'a mut Errors,
    joined_layouts: HashMap<LayoutKey<'a>, Option<Rc<Layout>>>,
}

#[derive(PartialEq, Eq, Hash)]
struct LayoutKey<'a> {
    format: &'a str,
    layout: usize,
    extension: Option<&'a str>,
    cpu: u32,
}

pub fn family<'a>(isa: &'a Isa, scope: &'a Scope, family: &'a Family<'a>, errors: &'a mut Errors) -> Resolved {
    let out = Resolved { twins: twins(family, errors), ..Resolved::default() };
    let mut resolver = Resolver { isa, scope, family, out, errors, joined_layouts: HashMap::new() };
    (0..family.operations.len()).for_each(|index| resolver.operation(index));
    if resolver.out.rows.len() > limits::ROWS {
        resolver.errors.at(Span::call_site(), format!("a family has at most {} encodings; split it", limits::ROWS));
    }
    resolver.out
}

/// For each operation, the one that it is paired with.
fn twins(family: &Family<'_>, errors: &mut Errors) -> Vec<Option<usize>> {
    let names: Vec<String> = family.operations.iter().map(|operation| operation.ident.to_string()).collect();
    let mut twins = vec![None; names.len()];
    for (own, operation) in family.operations.iter().enumerate() {
        for property in &operation.properties {
            let crate::model::Effect::Twin(name) = &property.effect else { continue };
            let Some(other) = errors.find("variant", name, &names) else { continue };
            if other == own {
                errors.at(name.span(), "an operation cannot be its own twin");
            } else if twins[own].is_some_and(|it| it != other) || twins[other].is_some_and(|it| it != own) {
                errors.at(name.span(), "an operation has only one twin");
            } else {
                twins[own] = Some(other);
                twins[other] = Some(own);
            }
        }
    }
    twins
}

/// Splits a set of processors until no condition tells two in one part apart.
fn partition(cpus: Cpus, conditions: impl IntoIterator<Item = Cpus>) -> Vec<Cpus> {
    let mut parts = vec![cpus];
    for condition in conditions.into_iter().filter(|&it| it & cpus != 0 && it & cpus != cpus) {
        parts = parts.iter().flat_map(|part| [part & condition, part & !condition]).filter(|&part| part != 0).collect();
    }
    parts.retain(|&part| part != 0);
    parts.sort_by_key(|part| part.trailing_zeros());
    parts
}

impl<'a> Resolver<'a> {
    fn operation(&mut self, index: usize) {
        let operation = &self.family.operations[index];
        let derivations = derivations::all(self.isa, self.scope, self.family, operation, self.errors);
        let pending: Vec<PendingRow<'a>> = derivations.into_iter().flat_map(|it| self.rows_of(index, it)).collect();
        let prefix = pending.first().and_then(|row| row.prefix);
        self.add_rows(operation, pending);
        let first_row = self.out.rows.get(self.out.row_range(index).start);
        let has_its_formats = operation.reals.iter().all(|real| self.scope.format(&real.format).is_some());
        if first_row.is_none() && !operation.is_broken && has_its_formats && self.errors.count() == 0 {
            let message =
                "no processor has this operation; give it a format attribute or `#[pseudo]`, and check its conditions";
            self.errors.at(operation.ident.span(), message);
        }
        let mnemonic = first_row.map_or(&operation.stem, |row| &self.out.mnemonics[row.mnemonic]).clone();
        let context = aliases::Context { isa: self.isa, operation, mnemonic: &mnemonic, prefix };
        let aliases = context.aliases(self.family.properties_of(operation), &mut self.out, self.errors);
        self.out.aliases.push(aliases);
        patterns::read(self.isa, (index, operation), self.family.properties_of(operation), &mut self.out, self.errors);
    }

    /// One row for each set of processors that the properties and layouts tell apart.
    fn rows_of(&mut self, index: usize, derivation: Derivation<'a>) -> Vec<PendingRow<'a>> {
        let Some(extension) = derivation.extension(self.scope) else { return Vec::new() };
        let formats = derivation.formats(self.scope);
        let involved = formats.iter().copied().chain(extension);
        let properties =
            involved.clone().flat_map(|format| &format.properties).chain(self.inner_properties(index, derivation));
        let layouts = involved.flat_map(|format| &format.layouts);
        let conditions = properties.map(|property| property.cpus).chain(layouts.map(|layout| layout.cpus));
        let parts = partition(derivation.cpus, conditions);
        parts
            .into_iter()
            .filter_map(|cpus| self.row_on(index, Derivation { cpus, ..derivation }, &formats, extension))
            .collect()
    }

    /// The properties of the form and of the operation itself.
    fn inner_properties(
        &self,
        index: usize,
        derivation: Derivation<'a>,
    ) -> impl Iterator<Item = &'a crate::model::Property> + use<'a> {
        let of_form = derivation.form.map_or(&[][..], |form| &form.form.properties);
        of_form.iter().chain(self.family.properties_of(&self.family.operations[index]))
    }

    /// The row in the first of `formats` that has a place for every operand, or else for every one but some modifiers.
    fn row_on(
        &mut self,
        index: usize,
        derivation: Derivation<'a>,
        formats: &[&'a Format],
        extension: Option<&'a Format>,
    ) -> Option<PendingRow<'a>> {
        let operation = &self.family.operations[index];
        if derivation.real.is_none() {
            let settings = Settings::gather(self.inner_properties(index, derivation), derivation.cpus);
            return self.row(index, derivation, None, &settings);
        }
        let mut lacking = Vec::new();
        for &format in formats {
            let Some(layout) = self.layout(format, extension, derivation.cpus, derivation.real) else { continue };
            let outer = [format].into_iter().chain(extension).flat_map(|format| &format.properties);
            let settings = Settings::gather(outer.chain(self.inner_properties(index, derivation)), derivation.cpus);
            if derivation.form.is_some_and(|it| it.form.names().any(|name| settings.lacks(name))) {
                return None;
            }
            if operands::without_a_place(operation, &settings, &layout).next().is_none() {
                return self.row(index, derivation, Some(Place { format, layout: &layout }), &settings);
            }
            lacking.push((format, layout, settings));
        }
        let stranger = |(format, layout, settings): &(&Format, Rc<Layout>, Settings<'_>)| {
            operands::without_a_place(operation, settings, layout).find(|field| !format.has(&field.name))
        };
        if let Some((format, layout, settings)) = lacking.iter().find(|it| stranger(it).is_none()) {
            return self.row(index, derivation, Some(Place { format, layout }), settings);
        }
        let first @ (format, layout, _) = lacking.first()?;
        let field = stranger(first)?;
        self.errors.unknown(field.span, &format!("field of `{}`:", format.name), &field.name, layout.fields());
        None
    }

    fn layout(
        &mut self,
        format: &'a Format,
        extension: Option<&'a Format>,
        cpus: Cpus,
        real: Option<&Real>,
    ) -> Option<Rc<Layout>> {
        let index = format.choose(cpus, real)?;
        let key = LayoutKey {
            format: &format.name,
            layout: index,
            extension: extension.map(|it| &*it.name),
            cpu: cpus.trailing_zeros(),
        };
        let join = || match extension {
            Some(extension) => format.layouts[index].append(extension.layout(cpus)?).ok(),
            None => Some(format.layouts[index].clone()),
        };
        self.joined_layouts.entry(key).or_insert_with(|| join().map(Rc::new)).clone()
    }

    /// A pseudo has no place.
    fn row(
        &mut self,
        index: usize,
        derivation: Derivation<'a>,
        place: Option<Place<'_>>,
        settings: &Settings<'a>,
    ) -> Option<PendingRow<'a>> {
        let operation = &self.family.operations[index];
        let form = derivation.form.map(|it| it.form);
        let binder = Binder { isa: self.isa, operation, derivation, place, settings };
        let bound = binder.bind(&mut self.out, self.errors)?;
        let names = settings.mnemonics(operation, self.errors);
        let templates = settings.templates(&names.printed);
        let syntax = syntax::of_row(self.isa, &templates, &bound.operands, self.errors);
        let mut properties = settings.row_properties(self.errors);
        if place.is_none() {
            properties.flags |= Flags::Pseudo.bits();
            if let Some(expansion) = settings.expansion {
                properties.expansion = Some(self.out.expansions.len());
                self.out.expansions.push((index, expansion.for_case(operation)));
            }
        }
        if let Some(statement) = settings.statement.filter(|_| self.family.unit.is_some()) {
            properties.semantics = Some(self.out.semantics.add(Semantics::new(operation, statement, &settings.places)));
        }
        if !settings.other_forms.is_empty() {
            let first = self.out.expansions.len();
            self.out.expansions.extend(settings.other_forms.iter().map(|form| (index, form.for_case(operation))));
            properties.other_forms = first..self.out.expansions.len();
        }
        let row = Row {
            cpus: derivation.cpus,
            operation: index,
            form: derivation.form.map_or(0, |it| it.index),
            opcode: bound.opcode,
            bits: bound.bits,
            layout: 0,
            properties: self.out.properties.add(properties),
            mnemonic: self.out.mnemonics.add(names.printed.stem),
            also_read: names.also_read.into_iter().map(|name| self.out.mnemonics.add(name)).collect(),
        };
        let is_quiet = form.is_some_and(|form| form.is_quiet && settings.suffix(&form.name).is_none());
        let prefix = settings.prefix;
        Some(PendingRow {
            row,
            fields: bound.fields,
            syntax,
            format: bound.format,
            is_quiet,
            prefix,
            span: derivation.span,
        })
    }

    /// Settles the suffixes, joins the rows that came out the same, and refuses two for one processor.
    fn add_rows(&mut self, operation: &Operation<'_>, mut pending: Vec<PendingRow<'_>>) {
        // By form: the processors that have it.
        let mut taken = vec![0; operation.forms.len().max(1)];
        pending.retain(|PendingRow { row, span, .. }| {
            let twice = taken[row.form] & row.cpus;
            if twice != 0 {
                self.errors
                    .at(*span, format!("`{}` already has an encoding on {}", operation.ident, self.isa.first(twice)));
            }
            taken[row.form] |= row.cpus;
            twice == 0
        });
        for it in pending {
            let others =
                (0..operation.forms.len()).filter(|&form| form != it.row.form && operation.forms[form].is_quiet);
            let with_suffix = if it.is_quiet { others.fold(0, |cpus, form| cpus | taken[form]) } else { Cpus::MAX };
            for cpus in partition(it.row.cpus, [with_suffix]) {
                let mut format = it.format.clone();
                if cpus & with_suffix == 0 {
                    format.printed_suffix.clear();
                }
                let layout = OperandLayout {
                    fields: it.fields.clone(),
                    syntax: it.syntax.clone(),
                    format: self.out.formats.add(format),
                };
                let layout = self.out.layouts.add(layout);
                self.add_row(Row { cpus, layout, ..it.row.clone() });
            }
        }
    }

    fn add_row(&mut self, row: Row) {
        let own = self.out.row_range(row.operation);
        match self.out.rows[own].iter_mut().find(|other| **other == Row { cpus: other.cpus, ..row.clone() }) {
            Some(same) => same.cpus |= row.cpus,
            None => self.out.rows.push(row),
        }
    }
}
