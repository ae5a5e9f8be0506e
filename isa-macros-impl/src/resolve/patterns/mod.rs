//! From an operation's `#[select]`s to the rows of its patterns.

mod signatures;
mod ties;
mod typing;

use isa_schema::{Binding, Flags, PatternStep, StepKind, limits};
use proc_macro2::{Ident, Span};
use signatures::{Kind, Want};
pub use ties::Outline;
use typing::{Node, Part, Typer, leaf_text};

use super::{Resolved, Role, TypeChecks, TypeTest};
use crate::model::{Cpus, Effect, Field, Isa, Operation, Property, Selection, Tree, Ty};
use crate::support::tokens::Fragment;
use crate::support::{Errors, Interner, errors};

#[derive(Clone, Copy, PartialEq)]
pub enum Output {
    None,
    Field(u8),
    Implicit(u8),
}

pub struct Pattern {
    pub root: String,
    pub text: String,
    pub steps: Vec<PatternStep>,
    pub size: usize,
    pub rank: i16,
    pub commuting: usize,
    pub divergent: Option<bool>,
    pub output: Output,
    pub outline: Outline,
}

/// A function that a constant goes through.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Function {
    pub name: Ident,
    pub takes_several: bool,
    /// The `#[patterns]` item that has a constant for it.
    pub home: Option<Fragment>,
}

#[derive(Default)]
pub struct Patterns {
    pub all: Vec<Pattern>,
    pub names: Interner<String>,
    pub functions: Interner<Function>,
}

/// Turns the trees of one `#[select]` into patterns.
struct Binder<'a> {
    isa: &'a Isa,
    operation: usize,
    /// The fields that have bits or are a pseudo's, each with its index.
    fields: &'a [(usize, &'a Field, Role)],
    selection: &'a Selection,
    cpus: Cpus,
    span: Span,
    out: &'a mut Patterns,
    type_checks: &'a mut TypeChecks,
}

/// `properties` are those of the enum, the shape and the variant. The operation's rows are the last in `resolved`.
pub fn read<'a>(
    isa: &Isa,
    (index, operation): (usize, &Operation<'_>),
    properties: impl Iterator<Item = &'a Property> + Clone,
    resolved: &mut Resolved,
    errors: &mut Errors,
) {
    let rows = &resolved.rows[resolved.row_range(index)];
    let has_tree = |it: &Property| matches!(&it.effect, Effect::Select(it) if it.tree.is_some());
    let Some(first) = rows.first().filter(|_| properties.clone().any(has_tree)) else { return };
    let fields = operation.fields.operands.iter().zip(resolved.fields_of(first)).enumerate();
    let fields = fields.filter(|(_, (_, bound))| !matches!(bound.binding, Binding::Absent | Binding::Text));
    let fields: Vec<_> = fields.map(|(index, (field, bound))| (index, field, bound.role)).collect();
    let is_commutable =
        Flags::from_bits_retain(resolved.properties[first.properties].flags).contains(Flags::Commutable);

    let mut data = &[][..];
    let mut withheld = 0;
    for property in properties.clone() {
        match &property.effect {
            Effect::Data(types) => data = types,
            Effect::Presence { names, is_present } if names.iter().any(|name| name == "select") => {
                withheld = if *is_present { withheld & !property.cpus } else { withheld | property.cpus };
            }
            _ => {}
        }
    }
    let available = rows.iter().fold(0, |cpus, row| cpus | row.cpus) & !withheld;
    let mut defaults = Selection::default();
    for property in properties {
        let Effect::Select(own) = &property.effect else { continue };
        let selection = Selection {
            divergent: own.divergent.or(defaults.divergent),
            into: own.into.clone().or(defaults.into.clone()),
            priority: own.priority.or(defaults.priority),
            pins: [&defaults.pins[..], &own.pins].concat(),
            home: own.home.clone(),
            tree: None,
        };
        let cpus = property.cpus & available;
        match &own.tree {
            None => defaults = selection,
            Some(_) if cpus == 0 => {}
            Some(tree) => {
                let mut binder = Binder {
                    isa,
                    operation: index,
                    fields: &fields,
                    selection: &selection,
                    cpus,
                    span: property.span,
                    out: &mut resolved.patterns,
                    type_checks: &mut resolved.type_checks,
                };
                errors.take(binder.add_all(tree, data, is_commutable));
            }
        }
    }
}

/// A step that has no operands.
fn single(kind: StepKind, index: usize, argument: i32) -> PatternStep {
    PatternStep { kind: kind as u8, index: index as u8, length: 1, argument, ..PatternStep::default() }
}

impl<'a> Binder<'a> {
    /// One for each type of `#[data]` that makes a difference, with and without an offset, and mirrored.
    fn add_all(&mut self, tree: &Tree, data: &[Ty], is_commutable: bool) -> syn::Result<()> {
        let bare = tree.without_offset();
        let mut seen = Vec::new();
        for data in data.iter().copied().map(Some).chain(data.is_empty().then_some(None)) {
            let typer = Typer { data, is_commutable };
            let mut root = typer.node(tree, Want::Anything)?;
            if !is_commutable {
                let all: Vec<String> = root.all().into_iter().map(Node::text).collect();
                root.keep_order(&|leaf| all.iter().filter(|it| **it == leaf.text()).count() > 1);
            }
            if seen.contains(&root.text()) {
                continue;
            }
            seen.push(root.text());
            self.add(&root, None, false)?;
            if let Some((bare, Tree::Immediate(offset, _))) = &bare {
                self.add(&typer.node(bare, Want::Anything)?, Some(offset), false)?;
            }
            root.mirrored().map_or(Ok(()), |mirrored| self.add(&mirrored, None, true))?;
        }
        Ok(())
    }

    fn field(&self, name: &Ident) -> syn::Result<(usize, &'a Field, Role)> {
        self.fields.iter().copied().find(|(_, field, _)| *name == field.name).ok_or_else(|| {
            let known = self.fields.iter().map(|(_, field, _)| &field.name);
            syn::Error::new(name.span(), errors::unknown("field", &name.to_string(), known))
        })
    }

    fn implicit(&self, name: &Ident) -> Option<usize> {
        self.isa.registers.iter().position(|register| name == register)
    }

    fn check(&mut self, field: &Field, ty: Option<Ty>, span: Span) {
        let name = &field.name;
        self.type_checks.add(&field.ty, TypeTest::SuitsPattern(ty.map_or(0, Ty::size)), span, || match ty {
            Some(ty) => format!("type mismatch: `{name}` is a `{}`, which does not hold {ty}", field.ty.text),
            None => {
                format!("the pattern leaves `{name}` unbound; make it a leaf, or give it a value with `{name} = ..`")
            }
        });
    }

    /// Its place in the family's table, counted from one.
    fn function(&mut self, name: &Ident, takes_several: bool) -> syn::Result<u8> {
        let index =
            self.out.functions.add(Function { name: name.clone(), takes_several, home: self.selection.home.clone() });
        u8::try_from(index + 1)
            .map_err(|_| syn::Error::new(name.span(), "a family's patterns use at most 255 functions"))
    }

    /// The step for the node at `place`. Notes in `bound` the field that it binds.
    fn step(&mut self, place: i32, node: &Node<'_>, bound: &mut Vec<usize>) -> syn::Result<PatternStep> {
        let value_type = Ty::code(node.value);
        let leaf =
            |kind, index, function, argument| PatternStep { value_type, function, ..single(kind, index, argument) };
        let (name, kind, function) = match &node.part {
            Part::Operation { name, ty, from, signature } => {
                let kind = if signature.commutes { StepKind::CommutingOperation } else { StepKind::Operation };
                return Ok(PatternStep {
                    length: node.all().len() as u8,
                    named_type: Ty::code(*ty),
                    source_type: Ty::code(*from),
                    name: self.out.names.add(name.clone()) as u16,
                    ..leaf(kind, node.operands.len(), 0, 0)
                });
            }
            Part::Leaf(Tree::Number(number, _), _) => return Ok(leaf(StepKind::Number, 0, 0, *number)),
            Part::Leaf(Tree::Name(name), _) if let Some(register) = self.implicit(name) => {
                return Ok(leaf(StepKind::Implicit, register, 0, 0));
            }
            Part::Leaf(Tree::Name(name), false) => (name, StepKind::Field, 0),
            Part::Leaf(Tree::Name(name), true) => (name, StepKind::Index, 0),
            Part::Leaf(Tree::Immediate(name, None), _) => (name, StepKind::Immediate, 0),
            Part::Leaf(Tree::Immediate(name, Some(function)), _) => {
                (name, StepKind::Immediate, self.function(function, false)?)
            }
            Part::Leaf(Tree::Gathered(function, Some(name)), _) => {
                (name, StepKind::GatheredIntoField, self.function(function, true)?)
            }
            Part::Leaf(Tree::Gathered(function, None), _) => {
                return Ok(leaf(StepKind::Gathered, 0, self.function(function, true)?, place));
            }
            Part::Leaf(other, _) => return Err(syn::Error::new(other.span(), "expected a leaf")),
        };
        let (index, field, role) = self.field(name)?;
        if role == Role::Write {
            return Err(syn::Error::new(
                name.span(),
                format!("`{name}` is only written; to read it too, add `#[tied({name})]`"),
            ));
        } else if matches!(kind, StepKind::Field | StepKind::Index) && node.value.is_some() {
            self.check(field, node.value, name.span());
        }
        bound.push(index);
        Ok(leaf(kind, index, function, place))
    }

    fn pin(&self, index: usize, value: &Tree, leaves: &[usize]) -> syn::Result<PatternStep> {
        match value {
            Tree::Number(number, _) => Ok(single(StepKind::PinNumber, index, *number)),
            Tree::Name(name) if let Some(register) = self.implicit(name) => {
                Ok(single(StepKind::PinImplicit, index, register as i32))
            }
            Tree::Name(name) if leaves.contains(&self.field(name)?.0) => {
                Ok(single(StepKind::PinSameAs, index, self.field(name)?.0 as i32))
            }
            _ => Err(syn::Error::new(value.span(), "expected a number, an implicit register or one of the leaves")),
        }
    }

    fn output(&mut self, root: &Node<'_>, pinned: &[usize]) -> syn::Result<(Output, String)> {
        let written = self.fields.iter().find(|(index, _, role)| *role != Role::Read && !pinned.contains(index));
        match (&self.selection.into, written, &root.part) {
            _ if root.value.is_none() => Ok((Output::None, String::new())),
            (Some(name), ..) => {
                let unknown = || errors::unknown("implicit register", &name.to_string(), &self.isa.registers);
                let register = self.implicit(name).ok_or_else(|| syn::Error::new(name.span(), unknown()))?;
                Ok((Output::Implicit(register as u8), format!("{name} = ")))
            }
            (None, Some((index, field, _)), _) => {
                self.check(field, root.value, self.span);
                Ok((Output::Field(*index as u8), format!("{} = ", field.name)))
            }
            (.., Part::Operation { signature, .. }) if matches!(signature.kind, Kind::Atomic(_)) => {
                Ok((Output::None, String::new()))
            }
            _ => Err(syn::Error::new(
                self.span,
                "the operation writes no field; name an implicit register with `into = ..`",
            )),
        }
    }

    /// `omitted` is an offset that keeps its default.
    fn add(&mut self, root: &Node<'_>, omitted: Option<&Ident>, is_mirrored: bool) -> syn::Result<()> {
        let nodes = root.all();
        let selection = self.selection;
        let mut bound = Vec::new();
        let steps = nodes.iter().zip(0..).map(|(node, place)| self.step(place, node, &mut bound));
        let mut steps = steps.collect::<syn::Result<Vec<_>>>()?;
        let count = |test: &dyn Fn(&Part<'_>) -> bool| nodes.iter().filter(|node| test(&node.part)).count();
        let size = count(&|part| matches!(part, Part::Operation { .. }));
        let gathered = count(&|part| matches!(part, Part::Leaf(Tree::Gathered(..), _)));
        let constants = gathered + count(&|part| matches!(part, Part::Leaf(Tree::Immediate(..) | Tree::Number(..), _)));
        let commuting = count(&|part| matches!(part, Part::Operation { signature, .. } if signature.commutes));
        let leaves = nodes.iter().filter(|it| matches!(it.part, Part::Leaf(Tree::Name(_) | Tree::Immediate(..), _)));
        if leaves.map(|it| it.text()).collect::<std::collections::BTreeSet<_>>().len() + gathered
            > limits::PATTERN_LEAVES
            || nodes.len() > limits::PATTERN_NODES
        {
            return Err(syn::Error::new(
                self.span,
                format!("a pattern has at most {} nodes, and {} fields", limits::PATTERN_NODES, limits::PATTERN_LEAVES),
            ));
        }
        let mut pinned = Vec::new();
        let mut tail = String::new();
        for (name, value) in &selection.pins {
            let index = self.field(name)?.0;
            if bound.contains(&index) || pinned.contains(&index) {
                return Err(syn::Error::new(name.span(), format!("`{name}` is bound twice")));
            }
            steps.push(self.pin(index, value, &bound)?);
            pinned.push(index);
            tail += &format!(", {name} = {}", leaf_text(value));
        }
        let (output, head) = self.output(root, &pinned)?;
        for &(index, field, role) in
            self.fields.iter().filter(|(index, ..)| !bound.contains(index) && !pinned.contains(index))
        {
            if !(output == Output::Field(index as u8) && role == Role::Write
                || omitted.is_some_and(|name| *name == field.name))
            {
                self.check(field, None, self.span);
            }
        }
        let Part::Operation { name, .. } = &root.part else { return Ok(()) };
        let rank = selection.priority.unwrap_or(0) as i16 * 64 + 2 * constants as i16 + i16::from(!is_mirrored);
        let text = ties::describe(&format!("{size},{rank},{}", output == Output::None), root);
        let values = selection.divergent.map_or(3, |is_divergent| 1 << u8::from(is_divergent));
        let outline = Outline { operation: self.operation, cpus: self.cpus, values, text };
        let text = head + &root.text() + &tail;
        let divergent = selection.divergent;
        self.out.all.push(Pattern {
            root: name.clone(),
            text,
            steps,
            size,
            rank,
            commuting,
            divergent,
            output,
            outline,
        });
        Ok(())
    }
}
