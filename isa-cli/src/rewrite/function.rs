//! One function, and the edits that it has been given.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use isa_asm::Error;
use isa_asm::flow::{Graph, Line, RegisterSets};
use isa_core::{Register, Target};

use super::patch::{Patch, Piece};
use super::{Edited, Pool, Rewritable};
use crate::architecture::ProcessorOf;
use crate::code::Code;
use crate::input::Name;
use crate::input::elf::contents::Contents;
use crate::machine::{Machine, typed_target};

/// A place to branch to, in the [`Function`] that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Label(pub(super) usize);

/// What happens at one of the original lines.
#[derive(Default)]
pub(super) struct Change {
    pub before: Vec<Piece>,
    pub replacement: Option<Vec<Piece>>,
    pub after: Vec<Piece>,
}

impl Change {
    /// Whether one instruction stands where the line did, with no new ones before it.
    pub fn keeps_place(&self) -> bool {
        let count = |pieces: &[Piece]| pieces.iter().filter_map(Piece::instruction).count();
        count(&self.before) == 0 && self.replacement.as_ref().is_none_or(|pieces| count(pieces) == 1)
    }

    fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.before.iter().chain(self.replacement.iter().flatten()).chain(&self.after)
    }
}

/// A function that is being edited.
///
/// Lines go by their index in its [`graph`](Self::graph). That and the free registers are those of the original code,
/// whatever has been added since.
pub struct Function<'a, A: Rewritable> {
    pub(super) name: Name<'a>,
    /// Its offsets in its section.
    pub(super) range: Range<usize>,
    target: Target<ProcessorOf<A>>,
    graph: Graph,
    pool: Pool,
    busy: Vec<RegisterSets>,
    pub(super) changes: BTreeMap<usize, Change>,
    /// The first labels are those of the lines.
    pub(super) labels: usize,
}

impl<'a, A: Rewritable> Function<'a, A> {
    pub(super) fn read(
        name: Name<'a>,
        code: &Code<'a>,
        range: Range<usize>,
        machine: &dyn Machine,
        contents: &Contents<'a>,
        mut pool: Pool,
    ) -> Result<Self, Error> {
        let mut lines = Vec::new();
        let mut data = None;
        code.walk(machine, range.clone(), |item| {
            let address = code.address + item.offset as u64;
            let Some(instruction) = item.instruction else { return data = data.or(Some(address)) };
            let mut line = Line::new(address, item.bytes.len(), instruction.clone());
            let span = item.offset as u64..(item.offset + item.bytes.len()) as u64;
            if contents.sections.get(code.index).is_some_and(|it| !it.relocations_in(span).is_empty()) {
                line.flow = line.flow.aimed_at(None);
            }
            lines.push(line);
        });
        if let Some(address) = data {
            return Err(Error::new(format!("`{name}` holds bytes at {address:#x} that are no instruction")));
        }
        let mut named = HashSet::new();
        lines.iter().for_each(|line| line.instruction.registers(|register, _, _| _ = named.insert(register)));
        // The file may count too few.
        pool.shared.extend(pool.unused.extract_if(.., |register| named.contains(register)));
        let target = typed_target::<A>(machine).ok_or_else(|| Error::new("it is of another instruction set"))?;
        let labels = lines.len();
        let graph = Graph::new(lines);
        Ok(Self { name, range, target, busy: A::busy(&graph), graph, pool, changes: BTreeMap::new(), labels })
    }

    /// The processor, in this function's modes.
    pub fn target(&self) -> Target<ProcessorOf<A>> {
        self.target
    }

    /// Its original lines and blocks.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The original instructions of a block, each with the index of its line.
    pub fn instructions(&self, block: usize) -> impl Iterator<Item = (usize, A::Instruction)> {
        let lines = self.graph.blocks().get(block).map_or(0..0, |block| block.lines.clone());
        lines.filter_map(|index| Some((index, self.graph.lines()[index].instruction.typed()?)))
    }

    /// The registers that new code may overwrite just before a line. Those that cost no more room come first.
    pub fn free(&self, line: usize) -> impl Iterator<Item = Register> {
        let is_line = line < self.graph.lines().len();
        let is_idle =
            move |register: &&Register| is_line && !self.busy.iter().any(|set| set.contains(line, **register));
        self.pool.shared.iter().filter(is_idle).chain(&self.pool.unused).copied()
    }

    /// The number of the first of `count` such registers in a row, in the [file](Register::file) of that name. It is a
    /// multiple of `count`.
    pub fn free_run(&self, line: usize, file: &str, count: u16) -> Result<u16, Error> {
        let numbers: Vec<_> = self.free(line).filter(|it| it.file() == file).map(|it| it.number()).collect();
        let all: HashSet<_> = numbers.iter().copied().collect();
        let starts_run = |&first: &u16| {
            first.is_multiple_of(count) && (0..count).all(|step| all.contains(&first.wrapping_add(step)))
        };
        numbers.into_iter().find(starts_run).ok_or_else(|| {
            Error::new(format!("`{}` has no {count} free registers in a row in `{file}` at line {line}", self.name))
        })
    }

    /// The place of a line, and of what is inserted before it.
    pub fn label_of(&self, line: usize) -> Result<Label, Error> {
        self.check(line).map(|()| Label(line))
    }

    /// A new label, for [`Patch::bind`].
    pub fn new_label(&mut self) -> Label {
        self.labels += 1;
        Label(self.labels - 1)
    }

    /// Inserts code that runs before a line, also when that is branched to.
    pub fn before(&mut self, line: usize) -> Result<Patch<'_, A::Instruction>, Error> {
        self.patch(line, |change| &mut change.before)
    }

    /// Inserts code that runs when control goes on from a line to the next.
    pub fn after(&mut self, line: usize) -> Result<Patch<'_, A::Instruction>, Error> {
        self.patch(line, |change| &mut change.after)
    }

    /// Takes out a line, for other code to stand in its place.
    pub fn replace(&mut self, line: usize) -> Result<Patch<'_, A::Instruction>, Error> {
        self.patch(line, |change| change.replacement.insert(Vec::new()))
    }

    /// Takes out a line. Branches to it go to what follows.
    pub fn delete(&mut self, line: usize) -> Result<(), Error> {
        self.replace(line).map(drop)
    }

    fn check(&self, line: usize) -> Result<(), Error> {
        match self.graph.lines().len() {
            count if line < count => Ok(()),
            count => Err(Error::new(format!("`{}` has {count} lines, so none has the index {line}", self.name))),
        }
    }

    fn patch(
        &mut self,
        line: usize,
        side: fn(&mut Change) -> &mut Vec<Piece>,
    ) -> Result<Patch<'_, A::Instruction>, Error> {
        self.check(line)?;
        Ok(Patch { target: self.target, pieces: side(self.changes.entry(line).or_default()) })
    }

    /// `None` if there are none.
    pub(super) fn changes(&self) -> Option<Edited<'_>> {
        let old = self.graph.lines();
        let (&index, first) = self.changes.first_key_value()?;
        let keeps_line = first.before.is_empty() && first.replacement.is_none();
        let first_change = old[index].address - old[0].address + if keeps_line { old[index].size as u64 } else { 0 };
        let added = self.changes.values().flat_map(Change::pieces).filter_map(Piece::instruction).collect();
        Some(Edited { name: self.name, old, added, first_change })
    }
}
