//! From an operation's `#[select]`s to the rows of its patterns.

mod signatures;
mod ties;
mod typing;

use std::collections::BTreeMap;

use proc_macro2::{Ident, Span, TokenStream};

pub use ties::Outline;

use super::plan::{Binding, Role};
use super::{Interner, Resolved};
use crate::errors::{self, Errors};
use crate::model::{Cpus, Effect, FLAGS, Field, Isa, Operation, Property, Selection, Tree, Ty};
use signatures::{Kind, Want};
use typing::{Node, Part, Typer, leaf_text};

/// As `isa-core` has room for.
const MAX_LEAVES: usize = 6;
const MAX_NODES: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub enum Output {
    None,
    Field(u8),
    Implicit(u8),
}

pub struct Pattern {
    pub root: String,
    pub text: String,
    /// Records of twelve bytes, which `isa-core`'s `codegen/pattern.rs` reads.
    pub steps: Vec<u8>,
    pub size: usize,
    pub rank: i32,
    pub commuting: usize,
    pub divergent: Option<bool>,
    pub output: Output,
    pub outline: Outline,
}

/// What only the compiler can tell of a field's type: that it holds so many bits or, with zero, has a default.
pub struct FieldCheck {
    pub ty: TokenStream,
    pub bits: u16,
    pub span: Span,
    pub message: String,
}

#[derive(Default)]
pub struct Patterns {
    pub all: Vec<Pattern>,
    pub names: Interner<String>,
    /// Each with whether it takes a slice of constants.
    pub functions: Interner<(Ident, bool)>,
    pub checks: BTreeMap<(String, u16), FieldCheck>,
}

/// Turns the trees of one `#[select]` into patterns.
struct Binder<'a> {
    isa: &'a Isa,
    op: usize,
    /// The fields that have bits or are a pseudo's, each with its index.
    fields: &'a [(usize, &'a Field, Role)],
    selection: &'a Selection,
    cpus: Cpus,
    span: Span,
    out: &'a mut Patterns,
}

/// `properties` are those of the enum, the shape and the variant. The operation's rows are the last in `resolved`.
pub fn read<'a>(
    isa: &Isa,
    (op, operation): (usize, &Operation<'_>),
    properties: impl Iterator<Item = &'a Property> + Clone,
    resolved: &mut Resolved,
    errors: &mut Errors,
) {
    let rows = &resolved.rows[resolved.rows.partition_point(|row| row.op < op)..];
    let has_tree = |it: &Property| matches!(&it.effect, Effect::Select(it) if it.tree.is_some());
    let Some(first) = rows.first().filter(|_| properties.clone().any(has_tree)) else { return };
    let slots = resolved.plans.all[first.plan].slots.iter().map(|&slot| &resolved.slots.all[slot]);
    let fields = operation.fields.operands.iter().zip(slots).enumerate();
    let fields = fields.filter(|(_, (_, slot))| !matches!(slot.binding, Binding::Absent | Binding::Text));
    let fields: Vec<_> = fields.map(|(index, (field, slot))| (index, field, slot.role)).collect();
    let commutable = FLAGS.iter().position(|flag| *flag == "Commutable").unwrap_or(0);
    let is_commutable = resolved.facts.all[first.facts].flags >> commutable & 1 != 0;

    let (mut data, mut withheld) = (&[][..], 0);
    for property in properties.clone() {
        match &property.effect {
            Effect::Data(types) => data = types,
            Effect::Presence(names, with) if names.iter().any(|(name, _)| name == "select") => {
                withheld = if *with { withheld & !property.cpus } else { withheld | property.cpus };
            }
            _ => {}
        }
    }
    let (available, mut defaults) =
        (rows.iter().fold(0, |cpus, row| cpus | row.cpus) & !withheld, Selection::default());
    for property in properties {
        let Effect::Select(own) = &property.effect else { continue };
        let selection = Selection {
            divergent: own.divergent.or(defaults.divergent),
            into: own.into.clone().or(defaults.into.clone()),
            priority: own.priority.or(defaults.priority),
            pins: [&defaults.pins[..], &own.pins].concat(),
            tree: None,
        };
        let (cpus, span) = (property.cpus & available, property.span);
        match &own.tree {
            None => defaults = selection,
            Some(_) if cpus == 0 => {}
            Some(tree) => {
                let mut binder =
                    Binder { isa, op, fields: &fields, selection: &selection, cpus, span, out: &mut resolved.patterns };
                errors.take(binder.add_all(tree, data, is_commutable));
            }
        }
    }
}

fn step(kind: u8, [index, function, length]: [usize; 3], value: Option<Ty>, ty: Option<Ty>, last: u32) -> Vec<u8> {
    let (value, ty) = (Ty::code(value).to_le_bytes(), Ty::code(ty).to_le_bytes());
    [&[kind, index as u8, function as u8, length as u8][..], &value, &ty, &last.to_le_bytes()].concat()
}

impl<'a> Binder<'a> {
    /// One for each type of `#[data]` that makes a difference, with and without an offset, and mirrored.
    fn add_all(&mut self, tree: &Tree, data: &[Ty], is_commutable: bool) -> syn::Result<()> {
        let (bare, mut seen) = (tree.without_offset(), Vec::new());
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
        let (name, bits) = (&field.name, ty.map_or(0, Ty::size));
        let message = match ty {
            Some(ty) => format!("type mismatch: `{name}` is a `{}`, which does not hold {ty}", field.type_name),
            None => {
                format!("the pattern leaves `{name}` unbound; make it a leaf, or give it a value with `{name} = ..`")
            }
        };
        self.out.checks.entry((field.type_name.clone(), bits)).or_insert(FieldCheck {
            ty: field.ty.clone(),
            bits,
            span,
            message,
        });
    }

    /// Its place in the family's table, counted from one.
    fn function(&mut self, name: &Ident, takes_slice: bool) -> syn::Result<usize> {
        let number = Some(self.out.functions.add((name.clone(), takes_slice)) + 1).filter(|&it| it <= 255);
        number.ok_or_else(|| syn::Error::new(name.span(), "a family's patterns use at most 255 functions"))
    }

    /// The step for the node at `place`. Notes in `bound` the field that it binds.
    fn step(&mut self, place: u32, node: &Node<'_>, bound: &mut Vec<usize>) -> syn::Result<Vec<u8>> {
        let leaf = |kind, index, function, last| step(kind, [index, function, 1], node.value, None, last);
        let (name, kind, function) = match &node.part {
            Part::Operation { name, ty, from, signature } => {
                let last = u32::from(Ty::code(*from)) | (self.out.names.add(name.clone()) as u32) << 16;
                return Ok(step(
                    signature.commutes.into(),
                    [node.operands.len(), 0, node.all().len()],
                    node.value,
                    *ty,
                    last,
                ));
            }
            Part::Leaf(Tree::Number(number, _), _) => return Ok(leaf(6, 0, 0, number.cast_unsigned())),
            Part::Leaf(Tree::Name(name), _) if let Some(register) = self.implicit(name) => {
                return Ok(leaf(5, register, 0, 0));
            }
            Part::Leaf(Tree::Name(name), is_index) => (name, 2 + u8::from(*is_index), 0),
            Part::Leaf(Tree::Immediate(name, None), _) => (name, 4, 0),
            Part::Leaf(Tree::Immediate(name, Some(function)), _) => (name, 4, self.function(function, false)?),
            Part::Leaf(Tree::Gathered(function, Some(name)), _) => (name, 10, self.function(function, true)?),
            Part::Leaf(Tree::Gathered(function, None), _) => {
                return Ok(leaf(11, 0, self.function(function, true)?, place));
            }
            Part::Leaf(other, _) => return Err(syn::Error::new(other.span(), "expected a leaf")),
        };
        let (index, field, role) = self.field(name)?;
        if role == Role::Write {
            return Err(syn::Error::new(
                name.span(),
                format!("`{name}` is only written; to read it too, add `#[tied({name})]`"),
            ));
        } else if kind < 4 && node.value.is_some() {
            self.check(field, node.value, name.span());
        }
        bound.push(index);
        Ok(leaf(kind, index, function, place))
    }

    fn pin(&self, index: usize, value: &Tree, leaves: &[usize]) -> syn::Result<Vec<u8>> {
        let (kind, last) = match value {
            Tree::Number(number, _) => (7, number.cast_unsigned()),
            Tree::Name(name) if let Some(register) = self.implicit(name) => (8, register as u32),
            Tree::Name(name) if leaves.contains(&self.field(name)?.0) => (9, self.field(name)?.0 as u32),
            _ => {
                return Err(syn::Error::new(
                    value.span(),
                    "expected a number, an implicit register or one of the leaves",
                ));
            }
        };
        Ok(step(kind, [index, 0, 1], None, None, last))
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
        let (nodes, selection, mut bound) = (root.all(), self.selection, Vec::new());
        let steps = nodes.iter().zip(0..).map(|(node, place)| self.step(place, node, &mut bound));
        let mut steps = steps.collect::<syn::Result<Vec<_>>>()?.concat();
        let count = |test: &dyn Fn(&Part<'_>) -> bool| nodes.iter().filter(|node| test(&node.part)).count();
        let size = count(&|part| matches!(part, Part::Operation { .. }));
        let gathered = count(&|part| matches!(part, Part::Leaf(Tree::Gathered(..), _)));
        let constants = gathered + count(&|part| matches!(part, Part::Leaf(Tree::Immediate(..) | Tree::Number(..), _)));
        let commuting = count(&|part| matches!(part, Part::Operation { signature, .. } if signature.commutes));
        let leaves = nodes.iter().filter(|it| matches!(it.part, Part::Leaf(Tree::Name(_) | Tree::Immediate(..), _)));
        if leaves.map(|it| it.text()).collect::<std::collections::BTreeSet<_>>().len() + gathered > MAX_LEAVES
            || nodes.len() > MAX_NODES
        {
            return Err(syn::Error::new(
                self.span,
                format!("a pattern has at most {MAX_NODES} nodes, and {MAX_LEAVES} fields"),
            ));
        }
        let (mut pinned, mut tail) = (Vec::new(), String::new());
        for (name, value) in &selection.pins {
            let index = self.field(name)?.0;
            if bound.contains(&index) || pinned.contains(&index) {
                return Err(syn::Error::new(name.span(), format!("`{name}` is bound twice")));
            }
            steps.extend(self.pin(index, value, &bound)?);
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
        let rank = selection.priority.unwrap_or(0) * 64 + 2 * constants as i32 + i32::from(!is_mirrored);
        let text = ties::describe(&format!("{size},{rank},{}", output == Output::None), root);
        let values = selection.divergent.map_or(3, |is_divergent| 1 << u8::from(is_divergent));
        let outline = Outline { op: self.op, cpus: self.cpus, values, text };
        let (root, text, divergent) = (name.clone(), head + &root.text() + &tail, selection.divergent);
        self.out.all.push(Pattern { root, text, steps, size, rank, commuting, divergent, output, outline });
        Ok(())
    }
}
