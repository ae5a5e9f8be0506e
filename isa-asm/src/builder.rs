//! Builds code from typed instructions and labels, with no text in between.

use isa_core::{InstructionSet, Untyped};

use crate::Error;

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
        Self { target: target.into(), code: Vec::new(), labels: Vec::new(), branches: Vec::new(), padding: |_| &[] }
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
        self.code.extend_from_slice(bytes);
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
