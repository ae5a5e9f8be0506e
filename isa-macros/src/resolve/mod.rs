//! From declarations to reals: what each operation is on each processor, in each form.

mod aliases;
mod names;
mod patterns;
mod plan;
mod settings;

use std::collections::HashMap;
use std::hash::Hash;

use proc_macro2::{Span, TokenStream};

pub use aliases::{Alias, Pin};
pub use patterns::{Outline, Output, Pattern};
pub use plan::{Binding, Frame, Plan, Role, Slot, Syntax};

use crate::args;
use crate::errors::Errors;
use crate::model::{
    Cpus, Effect, Expansion, Family, Form, Format, Isa, Layout, Operation, Property, Real, Rule, Scope,
};
use settings::Settings;

/// Keeps one copy of each value, in the order of their first use.
pub struct Interner<T> {
    pub all: Vec<T>,
    index: HashMap<T, usize>,
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Interner { all: Vec::new(), index: HashMap::new() }
    }
}

impl<T: Clone + Eq + Hash> Interner<T> {
    pub fn add(&mut self, value: T) -> usize {
        *self.index.entry(value).or_insert_with_key(|value| {
            self.all.push(value.clone());
            self.all.len() - 1
        })
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Facts {
    /// The common flags in the low half, and the target flags in the high half.
    pub flags: u128,
    pub uses: u128,
    pub defs: u128,
    pub class: Option<usize>,
    pub expansion: Option<usize>,
}

/// One real, on all the processors that agree about it.
#[derive(Clone, PartialEq, Eq)]
pub struct Row {
    pub cpus: Cpus,
    pub op: usize,
    pub form: usize,
    pub opcode: u64,
    /// The fixed bits, and those that are only preset.
    pub bits: u128,
    pub plan: usize,
    pub facts: usize,
    pub mnemonic: usize,
    pub also_read: Vec<usize>,
}

/// A field that must be at least as wide as its type's codes, which only the compiler can tell.
pub struct WidthCheck {
    pub ty: TokenStream,
    pub width: u8,
    pub span: Span,
    pub message: String,
}

#[derive(Default)]
pub struct Resolved {
    /// In the order of their operations.
    pub rows: Vec<Row>,
    pub plans: Interner<Plan>,
    pub frames: Interner<Frame>,
    pub slots: Interner<Slot>,
    pub facts: Interner<Facts>,
    pub mnemonics: Interner<String>,
    /// Types and functions, by their text.
    pub tokens: HashMap<String, TokenStream>,
    pub width_checks: HashMap<(String, u8), WidthCheck>,
    /// For each operation.
    pub aliases: Vec<Vec<Alias>>,
    pub twins: Vec<Option<usize>>,
    pub patterns: patterns::Patterns,
    /// Each with the index of its operation.
    pub expansions: Vec<(usize, Expansion)>,
}

/// One way to encode an operation: a declared real, and the rule that derives a form from it. A pseudo has
/// neither.
#[derive(Clone, Copy)]
struct Route<'a> {
    real: Option<&'a Real>,
    form: Option<(usize, &'a Form, &'a Rule)>,
    span: Span,
    cpus: Cpus,
}

/// A real whose suffix is still open, since that depends on which other forms there are.
struct Draft {
    row: Row,
    slots: Vec<usize>,
    syntax: Syntax,
    frame: Frame,
    quiet: bool,
    span: Span,
}

struct Resolver<'a> {
    isa: &'a Isa,
    scope: &'a Scope,
    family: &'a Family<'a>,
    out: Resolved,
    errors: &'a mut Errors,
    /// By the two formats' names, a processor and the first format's layout.
    joined: HashMap<(&'a str, &'a str, u32, usize), Option<std::rc::Rc<Layout>>>,
}

pub fn family<'a>(isa: &'a Isa, scope: &'a Scope, family: &'a Family<'a>, errors: &'a mut Errors) -> Resolved {
    names::check_overlaps(family, errors);
    let twins = names::twins(family, errors);
    let mut resolver =
        Resolver { isa, scope, family, out: Resolved { twins, ..Resolved::default() }, errors, joined: HashMap::new() };
    for (op, operation) in family.operations.iter().enumerate() {
        let before = resolver.errors.count();
        names::check(resolver.scope, operation, resolver.errors);
        names::check_expansion(operation, resolver.own(operation), resolver.errors);
        let routes = resolver.routes(operation);
        let drafts = routes.into_iter().flat_map(|route| resolver.drafts(op, route)).collect();
        resolver.finish(operation, drafts);
        let has_rows = resolver.out.rows.last().is_some_and(|row| row.op == op);
        if !has_rows && resolver.is_sound(operation) && resolver.errors.count() == before && before == 0 {
            let message =
                "no processor has this operation; give it a format attribute or `#[pseudo]`, and check its conditions";
            resolver.errors.at(operation.ident.span(), message);
        }
        let first = resolver.out.rows.get(resolver.out.rows.partition_point(|row| row.op < op));
        let mnemonic = first.map_or(&operation.stem, |row| &resolver.out.mnemonics.all[row.mnemonic]);
        let aliases = aliases::read(family, operation, mnemonic, resolver.errors);
        resolver.out.aliases.push(aliases);
        patterns::read(isa, (op, operation), resolver.own(operation), &mut resolver.out, resolver.errors);
    }
    if resolver.out.rows.len() >= usize::from(u16::MAX) {
        resolver.errors.at(Span::call_site(), "a family has at most 65,534 reals; split it");
    }
    resolver.out
}

/// Splits a set of processors until no condition tells two in one part apart.
fn partition(cpus: Cpus, conditions: impl Iterator<Item = Cpus>) -> Vec<Cpus> {
    let mut parts = vec![cpus];
    for condition in conditions.filter(|&it| it & cpus != 0 && it & cpus != cpus) {
        parts = parts.iter().flat_map(|part| [part & condition, part & !condition]).filter(|&part| part != 0).collect();
    }
    parts.retain(|&part| part != 0);
    parts.sort_by_key(|part| part.trailing_zeros());
    parts
}

impl<'a> Resolver<'a> {
    fn is_sound(&self, operation: &Operation<'_>) -> bool {
        !operation.is_broken && operation.reals.iter().all(|real| self.scope.format(&real.format).is_some())
    }

    /// The properties of an operation itself, most general first.
    fn own(&self, operation: &'a Operation<'a>) -> impl Iterator<Item = &'a Property> + Clone + use<'a> {
        self.family.properties.iter().chain(operation.shape_properties).chain(&operation.properties)
    }

    fn routes(&mut self, operation: &'a Operation<'a>) -> Vec<Route<'a>> {
        let mut allowed = self.isa.all();
        let mut declared = Vec::new();
        for property in self.own(operation) {
            match property.effect {
                Effect::Requires(cpus) => allowed &= cpus | !property.cpus,
                Effect::Pseudo => {
                    declared.push(Route { real: None, form: None, span: property.span, cpus: property.cpus })
                }
                _ => {}
            }
        }
        for real in &operation.reals {
            if !self.scope.formats.contains_key(&real.format) {
                self.errors.at(real.span, format!("`{}` is no `#[format]`", real.format));
            }
            let Some(format) = self.scope.format(&real.format) else { continue };
            let cpus = real.cpus.unwrap_or(format.cpus());
            match cpus & allowed & !format.cpus() {
                0 => declared.push(Route { real: Some(real), form: None, span: real.span, cpus }),
                lacking => {
                    self.errors.at(real.span, format!("`{}` has no layout on {}", format.name, self.isa.first(lacking)))
                }
            }
        }
        let mut routes = Vec::new();
        for route in
            declared.into_iter().filter(|_| !operation.is_broken).map(|it| Route { cpus: it.cpus & allowed, ..it })
        {
            let (Some(real), false) = (route.real, operation.forms.is_empty()) else {
                routes.push(route);
                continue;
            };
            let count = routes.len();
            for (index, form) in operation.forms.iter().enumerate() {
                let rules = form.rules.iter().filter(|rule| rule.of.contains(&real.format));
                routes.extend(rules.map(|rule| Route {
                    form: Some((index, form, rule)),
                    cpus: route.cpus & rule.cpus,
                    ..route
                }));
            }
            if routes.len() == count {
                self.errors.at(real.span, format!("none of this operation's forms is `of({})`", real.format));
            }
        }
        routes
    }

    fn drafts(&mut self, op: usize, route: Route<'a>) -> Vec<Draft> {
        let operation = &self.family.operations[op];
        let rule = route.form.map(|(_, _, rule)| rule);
        let names = rule
            .map(|rule| &rule.to[..])
            .filter(|to| !to.is_empty())
            .or(route.real.map(|it| std::slice::from_ref(&it.format)));
        let formats: Vec<&Format> = names.unwrap_or(&[]).iter().filter_map(|name| self.scope.format(name)).collect();
        let extension = match rule.and_then(|rule| rule.append.as_ref()).map(|name| self.scope.format(name)) {
            Some(None) => return Vec::new(),
            other => other.flatten(),
        };
        let inner = route.form.map_or(&[][..], |(_, form, _)| &form.properties).iter().chain(self.own(operation));
        let involved = formats.iter().copied().chain(extension);
        let conditions =
            involved.clone().flat_map(|it| &it.properties).chain(inner.clone()).map(|property| property.cpus);
        let conditions = conditions.chain(involved.flat_map(|it| &it.layouts).map(|layout| layout.cpus));

        let mut drafts = Vec::new();
        for cpus in partition(route.cpus, conditions) {
            let mut refusal = None;
            for format in formats.iter().copied().map(Some).chain(route.real.is_none().then_some(None)) {
                let layout = match format.map(|format| self.layout(format, extension, cpus, route.real)) {
                    Some(None) => continue,
                    other => other.flatten(),
                };
                let outer = format.into_iter().chain(extension).flat_map(|format| &format.properties);
                let settings = Settings::gather(outer.chain(inner.clone()), cpus);
                if route.form.is_some_and(|(_, form, _)| form.names().any(|name| settings.lacks(name))) {
                    refusal = None;
                    break;
                }
                let place = format.zip(layout.as_deref());
                match place.and_then(|place| plan::misplaced(operation, &settings, place, self.isa.first(cpus))) {
                    Some(error) => refusal = refusal.or(Some(error)),
                    None => {
                        refusal = None;
                        drafts.extend(self.draft(op, Route { cpus, ..route }, place, &settings));
                        break;
                    }
                }
            }
            refusal.into_iter().for_each(|error| self.errors.push(error));
        }
        drafts
    }

    fn layout(
        &mut self,
        format: &'a Format,
        extension: Option<&'a Format>,
        cpus: Cpus,
        real: Option<&Real>,
    ) -> Option<std::rc::Rc<Layout>> {
        let index = format.choose(cpus, real)?;
        let key = (&*format.name, extension.map_or("", |it| &it.name), cpus.trailing_zeros(), index);
        let join = || match extension {
            Some(extension) => format.layouts[index].append(extension.layout(cpus)?).ok(),
            None => Some(format.layouts[index].clone()),
        };
        self.joined.entry(key).or_insert_with(|| join().map(Into::into)).clone()
    }

    fn draft(
        &mut self,
        op: usize,
        route: Route<'a>,
        place: Option<(&Format, &Layout)>,
        settings: &Settings<'_>,
    ) -> Option<Draft> {
        let operation = &self.family.operations[op];
        let (mut mask, mut bits, mut opcode) = place.map_or((0, 0, 0), |(_, layout)| (layout.mask, layout.bits, 0));
        for ((key, key_span, value, span), (format, layout)) in
            route.real.iter().flat_map(|it| &it.fixed).zip(place.iter().cycle())
        {
            let mut value = *value;
            if key == "op" {
                if let Some(expr) = route.form.and_then(|(_, _, rule)| rule.opcode.as_ref()) {
                    value = self
                        .errors
                        .take(args::evaluate(expr, Some(("op", value))).map_err(|it| syn::Error::new(*span, it)))?;
                }
                opcode = value;
            }
            let (more, set) = self.errors.take(plan::assign(format, layout, (key, *key_span), (value, *span)))?;
            (mask, bits) = (mask | more, bits | set);
        }
        if let Some((format, layout)) =
            place.filter(|(_, it)| it.assign("op", 0).is_some_and(|(op, _)| op & !mask != 0))
            && !operation.fields.operands.iter().any(|field| field.name == "op")
        {
            self.errors
                .at(route.span, format!("`{}` needs an opcode of {} bits: `op = ..`", format.name, layout.width("op")));
            return None;
        }
        let form = route.form.map(|(_, form, _)| form);
        let mut bound = plan::bind(operation, form, place, settings, mask, &mut self.out, self.errors);
        for &(name, value, [key, span], is_fixed) in &settings.presets {
            if let Some((format, layout)) =
                place.filter(|(_, layout)| layout.width(name) > 0 && layout.width(name) < 32)
            {
                let (place, set) = self.errors.take(plan::assign(format, layout, (name, key), (value, span)))?;
                if place & (mask | bound.claimed) == 0 {
                    bits |= set;
                    bound.frame.mask |= if is_fixed { place } else { 0 };
                }
            }
        }
        let mut facts = settings.facts(self.errors);
        facts.flags |= u128::from(place.is_none());
        if let (None, Some(expansion)) = (place, settings.expansion) {
            facts.expansion = Some(self.out.expansions.len());
            self.out.expansions.push((op, expansion.for_case(operation)));
        }
        let (mnemonic, also_read) = settings.mnemonics(operation, self.errors);
        let row = Row {
            cpus: route.cpus,
            op,
            form: route.form.map_or(0, |(index, ..)| index),
            opcode,
            bits,
            plan: 0,
            facts: self.out.facts.add(facts),
            mnemonic: self.out.mnemonics.add(mnemonic),
            also_read: also_read.into_iter().map(|name| self.out.mnemonics.add(name)).collect(),
        };
        let quiet = form.is_some_and(|form| form.quiet && settings.suffix(&form.name).is_none());
        Some(Draft { row, slots: bound.slots, syntax: bound.syntax, frame: bound.frame, quiet, span: route.span })
    }

    /// Settles the suffixes, joins the rows that came out the same, and refuses two for one processor.
    fn finish(&mut self, operation: &Operation<'_>, drafts: Vec<Draft>) {
        let mut taken = vec![0; operation.forms.len().max(1)];
        let mut drafts = drafts;
        drafts.retain(|draft| {
            let both = taken[draft.row.form] & draft.row.cpus;
            if both != 0 {
                let message = format!("`{}` already has an encoding on {}", operation.ident, self.isa.first(both));
                self.errors.at(draft.span, message);
            }
            taken[draft.row.form] |= draft.row.cpus;
            both == 0
        });
        let first = self.out.rows.len();
        for draft in drafts {
            let others = operation
                .forms
                .iter()
                .zip(&taken)
                .enumerate()
                .filter(|(at, (form, _))| form.quiet && *at != draft.row.form);
            let loud = if draft.quiet { others.fold(0, |cpus, (_, (_, its))| cpus | its) } else { Cpus::MAX };
            for cpus in partition(draft.row.cpus, [loud].into_iter()) {
                let mut frame = draft.frame.clone();
                if cpus & loud == 0 {
                    frame.suffix.1.clear();
                }
                let plan = Plan {
                    slots: draft.slots.clone(),
                    syntax: draft.syntax.clone(),
                    frame: self.out.frames.add(frame),
                };
                let row = Row { cpus, plan: self.out.plans.add(plan), ..draft.row.clone() };
                match self.out.rows[first..].iter_mut().find(|it| **it == Row { cpus: it.cpus, ..row.clone() }) {
                    Some(same) => same.cpus |= cpus,
                    None => self.out.rows.push(row),
                }
            }
        }
    }
}
