//! Puts a function's old and new code in one row, checks that, and turns it into edits to the source.

use std::collections::{BTreeMap, HashSet};

use isa_asm::Error;
use isa_asm::flow::Line;
use isa_core::{Text, Untyped};

use super::function::Change;
use super::patch::{Piece, Spelling, branch_operand};
use super::{Function, Label, Rewritable, islands};
use crate::source::plan::{Edit, Fate};

/// A part of the new function, which goes with the original line of that index.
pub(super) struct Item<'a> {
    pub line: usize,
    pub content: Content<'a>,
}

pub(super) enum Content<'a> {
    Label(Label),
    /// An original line that does not branch within the function.
    Kept(&'a Line),
    /// New code, with its size and its source.
    Plain(&'a Untyped, usize, &'a str),
    Branch {
        instruction: &'a Untyped,
        size: usize,
        operand: usize,
        to: Label,
        is_original: bool,
    },
    /// An island's jump.
    Jump(Label),
}

impl<'a> Content<'a> {
    pub fn instruction(&self) -> Option<&'a Untyped> {
        match *self {
            Content::Kept(line) => Some(&line.instruction),
            Content::Plain(instruction, ..) | Content::Branch { instruction, .. } => Some(instruction),
            Content::Label(_) | Content::Jump(_) => None,
        }
    }

    fn is_original(&self) -> bool {
        matches!(self, Content::Kept(_) | Content::Branch { is_original: true, .. })
    }

    fn of(piece: &'a Piece) -> Self {
        match piece {
            Piece::Label(label) => Content::Label(*label),
            Piece::Instruction(new) => match new.spelling {
                Spelling::Branch(operand, to) => {
                    Content::Branch { instruction: &new.instruction, size: new.size, operand, to, is_original: false }
                }
                Spelling::Data(ref text) | Spelling::Text(ref text) => Content::Plain(&new.instruction, new.size, text),
            },
        }
    }
}

/// The edits by their offsets in the section. The names of their labels start with `prefix`.
pub(super) fn edits<A: Rewritable>(function: &Function<'_, A>, prefix: &str) -> Result<BTreeMap<u64, Edit>, Error> {
    let mut items = items(function);
    check_labels(&items)?;
    check_neighbours::<A>(function, &items)?;
    if let Some(islands) = A::ISLANDS {
        items = islands::relax(items, islands, function.labels, A::governs)?;
    }
    let used: HashSet<_> = items.iter().filter_map(|item| new_target(function, item)).collect();
    let name = |label: Label| format!("{prefix}{}", label.0);
    let lines = function.graph().lines();
    let mut edits = BTreeMap::new();
    for group in items.chunk_by(|a, b| a.line == b.line) {
        let line = &lines[group[0].line];
        let end = function.range.start as u64 + (line.address - lines[0].address) + line.size as u64;
        let mut edit = Edit { end, before: String::new(), fate: Fate::Removed, after: String::new() };
        for item in group {
            let out = if edit.fate == Fate::Kept { &mut edit.after } else { &mut edit.before };
            match item.content {
                Content::Label(label) if used.contains(&label) => *out += &format!("{}:\n", name(label)),
                Content::Label(_) => {}
                Content::Kept(_) => edit.fate = Fate::Kept,
                Content::Branch { .. } if new_target(function, item).is_none() => edit.fate = Fate::Kept,
                Content::Branch { instruction, operand, to, .. } => *out += &branch(instruction, operand, &name(to))?,
                Content::Jump(to) => out.extend(A::ISLANDS.map(|islands| (islands.jump)(&name(to)) + "\n")),
                Content::Plain(.., text) => *out += &format!("\t{text}\n"),
            }
        }
        let replacement = function.changes.get(&group[0].line).and_then(|change| change.replacement.as_ref());
        let has_code = |pieces: &[Piece]| pieces.iter().any(|piece| piece.instruction().is_some());
        if replacement.is_some_and(|pieces| has_code(pieces) && !pieces.iter().any(Piece::names_symbol)) {
            edit.fate = Fate::Replaced;
        }
        if edit.fate != Fate::Kept || !edit.before.is_empty() || !edit.after.is_empty() {
            edits.insert(end - line.size as u64, edit);
        }
    }
    Ok(edits)
}

/// The line that an original branch leads to, if that is in the function.
fn old_target<A: Rewritable>(function: &Function<'_, A>, index: usize) -> Option<(usize, Label)> {
    let lines = function.graph().lines();
    let line = &lines[index];
    let operand = branch_operand(&line.instruction)?;
    let target = line.instruction.flow(line.address).target()?;
    // The graph has dropped a target that is a placeholder, and has moved a flow to its delay slot.
    let is_real = lines[index..].iter().take(2).any(|it| it.flow.target() == Some(target));
    Some((operand, Label(function.graph().line_at(target).filter(|_| is_real)?)))
}

/// The label that an item leads to, unless the source says that already.
fn new_target<A: Rewritable>(function: &Function<'_, A>, item: &Item<'_>) -> Option<Label> {
    match item.content {
        Content::Branch { to, is_original: true, .. } if to.0 < function.graph().lines().len() => None,
        Content::Branch { to, .. } | Content::Jump(to) => Some(to),
        _ => None,
    }
}

fn items<'a, A: Rewritable>(function: &'a Function<'_, A>) -> Vec<Item<'a>> {
    let mut items = Vec::new();
    for (index, line) in function.graph().lines().iter().enumerate() {
        let mut add = |content| items.push(Item { line: index, content });
        let change = function.changes.get(&index);
        add(Content::Label(Label(index)));
        change.iter().flat_map(|change| &change.before).map(Content::of).for_each(&mut add);
        match (change.and_then(|change| change.replacement.as_ref()), old_target(function, index)) {
            (Some(pieces), _) => pieces.iter().map(Content::of).for_each(&mut add),
            (None, Some((operand, to))) => {
                add(Content::Branch {
                    instruction: &line.instruction,
                    size: line.size,
                    operand,
                    to,
                    is_original: true,
                });
            }
            (None, None) => add(Content::Kept(line)),
        }
        change.iter().flat_map(|change| &change.after).map(Content::of).for_each(&mut add);
    }
    items
}

fn check_labels(items: &[Item<'_>]) -> Result<(), Error> {
    let mut bound = HashSet::new();
    for item in items {
        if let Content::Label(label) = item.content
            && !bound.insert(label)
        {
            return Err(Error::new(format!("{label:?} is bound twice")));
        }
    }
    items.iter().try_for_each(|item| match item.content {
        Content::Branch { to, .. } if !bound.contains(&to) => Err(Error::new(format!("{to:?} is never bound"))),
        _ => Ok(()),
    })
}

/// The instructions that one governs, such as a delay slot, may be replaced one for one, but no others may join them.
fn check_neighbours<A: Rewritable>(function: &Function<'_, A>, items: &[Item<'_>]) -> Result<(), Error> {
    let lines = function.graph().lines();
    let code: Vec<_> = items.iter().filter_map(|item| Some((item, item.content.instruction()?))).collect();
    for (at, &(item, instruction)) in code.iter().enumerate() {
        let count = A::governs(instruction);
        let governed = || code[at + 1..].iter().take(count).map(|(next, _)| next);
        let is_new_here = |it: &Item<'_>| it.line == item.line && !it.content.is_original();
        let brings_its_own = is_new_here(item) && governed().filter(|next| is_new_here(next)).count() == count;
        // Otherwise it is the original, or stands in its place, and one instruction follows for each line.
        let keeps_the_old = || {
            count == A::governs(&lines[item.line].instruction)
                && governed().map(|next| next.line).eq((item.line + 1..lines.len()).take(count))
                && (1..=count).all(|step| function.changes.get(&(item.line + step)).is_none_or(Change::keeps_place))
        };
        if !brings_its_own && count > 0 && !keeps_the_old() {
            let address = lines[item.line].address;
            let fault = format!("`{instruction}` at {address:#x} governs the next {count} in line");
            return Err(Error::new(fault + ", and the edits would change which those are"));
        }
    }
    Ok(())
}

fn branch(instruction: &Untyped, operand: usize, label: &str) -> Result<String, Error> {
    let mut text = Text::new();
    let place = instruction.print_marking(&mut text, operand);
    let place = place.ok_or_else(|| Error::new(format!("`{instruction}` has no place for a label")))?;
    Ok(format!("\t{}{label}{}\n", &text.as_str()[..place.start], &text.as_str()[place.end..]))
}
