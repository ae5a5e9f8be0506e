//! Builds code from typed instructions and labels, with no text in between.

use std::ops::Range;

use isa_core::{Decoder, InstructionSet, Untyped};

use crate::Error;
use crate::check::Finding;
use crate::flow::{Graph, Line};

/// A place in the code of the [`Builder`] that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label(usize);

/// The bytes that a processor needs after a branch over this many bytes.
pub type BranchPadding = fn(distance: i64) -> &'static [u8];

/// Collects instructions of `I` for one processor, and points branches at their labels.
pub struct Builder<I: InstructionSet> {
    target: isa_core::Target<I::Processor>,
    code: Vec<u8>,
    /// Each label's offset in `code`, and how many branches come before it.
    labels: Vec<Option<(usize, usize)>>,
    branches: Vec<Branch>,
    /// The parts of `code` that are no instructions.
    data: Vec<Range<usize>>,
    padding: BranchPadding,
}

struct Branch {
    instruction: Untyped,
    operand: usize,
    label: Label,
    offset: usize,
    size: usize,
    padding: &'static [u8],
}

impl<I: InstructionSet> Builder<I> {
    /// A builder with no code.
    pub fn new(target: impl Into<isa_core::Target<I::Processor>>) -> Self {
        let (code, labels, branches, data) = Default::default();
        Self { target: target.into(), code, labels, branches, data, padding: |_| &[] }
    }

    /// Works around a processor that mishandles branches of certain lengths.
    #[must_use]
    pub fn with_branch_padding(self, padding: BranchPadding) -> Self {
        Self { padding, ..self }
    }

    /// A new label, which branches may use before it is bound.
    pub fn label(&mut self) -> Label {
        self.labels.push(None);
        Label(self.labels.len() - 1)
    }

    /// Puts `label` before the next instruction.
    pub fn bind(&mut self, label: Label) -> Result<(), Error> {
        let unbound = self.labels.get_mut(label.0).filter(|place| place.is_none());
        *unbound.ok_or_else(|| Error::new(format!("{label:?} is already bound, or is another builder's")))? =
            Some((self.code.len(), self.branches.len()));
        Ok(())
    }

    /// Appends an instruction.
    pub fn push(&mut self, instruction: impl Into<I>) -> Result<(), Error> {
        self.code.extend_from_slice(&instruction.into().encode(self.target)?);
        Ok(())
    }

    /// Appends a branch to `label`. The offset that `instruction` holds is replaced.
    pub fn branch(&mut self, instruction: impl Into<I>, label: Label) -> Result<(), Error> {
        let instruction = instruction.into().untyped(self.target)?;
        let operand =
            instruction.operands().find(|site| site.branch_target(0).is_some()).map(|site| site.description().index());
        let operand = operand.ok_or_else(|| Error::new(format!("`{instruction}` has no operand for a label")))?;
        let (bytes, offset) = (instruction.encode()?, self.code.len());
        self.code.extend_from_slice(&bytes);
        self.branches.push(Branch { instruction, operand, label, offset, size: bytes.len(), padding: &[] });
        Ok(())
    }

    /// Appends data.
    pub fn data(&mut self, bytes: &[u8]) {
        self.data.push(self.code.len()..self.code.len() + bytes.len());
        self.code.extend_from_slice(bytes);
    }

    /// Inserts the fixes of what `check` finds in the code so far, and gives the findings that have none.
    pub fn repair(&mut self, check: impl FnOnce(&Graph) -> Vec<Finding>) -> Result<Vec<Finding>, Error> {
        let graph = self.graph()?;
        let (mut fixable, others): (Vec<_>, _) = check(&graph).into_iter().partition(|it| !it.fix.is_empty());
        fixable.sort_by_key(|finding| finding.before);
        let mut code = Vec::new();
        // Each offset at which code is inserted, and all that has been up to there.
        let mut growth = vec![(0, 0)];
        for finding in &fixable {
            let line = graph.lines().get(finding.before).ok_or_else(|| Error::new("a finding is of no line"))?;
            let offset = line.address as usize;
            code.extend_from_slice(&self.code[growth[growth.len() - 1].0..offset]);
            finding.fix.iter().try_for_each(|it| it.encode().map(|bytes| code.extend_from_slice(&bytes)))?;
            growth.push((offset, code.len() - offset));
        }
        code.extend_from_slice(&self.code[growth[growth.len() - 1].0..]);
        self.code = code;
        let moved =
            |offset: usize, past: usize| offset + growth[growth[1..].partition_point(|it| it.0 < offset + past)].1;
        // A label stays before what is inserted at its place, and all else moves behind it.
        self.labels.iter_mut().flatten().for_each(|(offset, _)| *offset = moved(*offset, 0));
        self.branches.iter_mut().for_each(|branch| branch.offset = moved(branch.offset, 1));
        self.data.iter_mut().for_each(|range| *range = moved(range.start, 0)..moved(range.start, 0) + range.len());
        Ok(others)
    }

    fn graph(&self) -> Result<Graph, Error> {
        let mut lines = Vec::new();
        let mut start = 0;
        for data in self.data.iter().cloned().chain(std::iter::once(self.code.len()..self.code.len())) {
            let mut decoder = Decoder::<I>::new(self.target, &self.code[start..data.start]);
            while let Some(item) = decoder.next_untyped() {
                let item = item.map_err(|error| Error::new(error.to_string()))?;
                lines.push(Line::new((start + item.offset) as u64, item.bytes.len(), item.instruction.clone()));
            }
            start = data.end;
        }
        for line in lines.iter_mut().filter(|line| line.flow.target().is_some()) {
            let Ok(index) = self.branches.binary_search_by_key(&line.address, |branch| branch.offset as u64) else {
                return Err(Error::new(format!("`{}` goes by a number, which new code would spoil", line.instruction)));
            };
            let target = self.labels.get(self.branches[index].label.0).copied().flatten().map(|it| it.0 as u64);
            line.flow = line.flow.aimed_at(target);
        }
        Ok(Graph::new(lines))
    }

    /// The code, as it must be when it is loaded at `address`. Relative branches work at any address.
    pub fn finish(mut self, address: u64) -> Result<Vec<u8>, Error> {
        let place = |label: Label| {
            self.labels.get(label.0).copied().flatten().ok_or_else(|| Error::new(format!("{label:?} is never bound")))
        };
        let places = self.branches.iter().map(|branch| place(branch.label)).collect::<Result<Vec<_>, _>>()?;
        let mut distances = Vec::new();
        loop {
            let mut shifts = vec![0];
            self.branches.iter().for_each(|branch| shifts.push(shifts[shifts.len() - 1] + branch.padding.len()));
            let mut has_grown = false;
            distances.clear();
            for ((branch, (offset, before)), shift) in self.branches.iter_mut().zip(&places).zip(&shifts) {
                let distance = (offset + shifts[*before]) as i64 - (branch.offset + shift) as i64;
                distances.push(distance);
                if branch.padding.is_empty() {
                    branch.padding = (self.padding)(distance);
                    has_grown |= !branch.padding.is_empty();
                }
            }
            if !has_grown {
                break;
            }
        }
        let mut code = Vec::with_capacity(self.code.len());
        let mut copied = 0;
        for (mut branch, distance) in self.branches.into_iter().zip(distances) {
            code.extend_from_slice(&self.code[copied..branch.offset]);
            copied = branch.offset + branch.size;
            let from = address.wrapping_add(code.len() as u64);
            let resolved = branch.instruction.resolve(branch.operand, (from as i64).wrapping_add(distance), from);
            let bytes = resolved.and_then(|()| branch.instruction.encode()).map_err(|error| {
                Error::new(format!("the branch at offset {} cannot reach {:?}: {error}", code.len(), branch.label))
            })?;
            if bytes.len() != branch.size {
                return Err(Error::new(format!("the branch to {:?} changes its size", branch.label)));
            }
            code.extend(bytes.iter().chain(branch.padding));
        }
        code.extend_from_slice(&self.code[copied..]);
        Ok(code)
    }
}
