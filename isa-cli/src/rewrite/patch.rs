//! New code for one place.

use isa_asm::Error;
use isa_core::expr::{self, Extent, Notation, Symbols, Term};
use isa_core::{InstructionSet, Target, Untyped};

use super::Label;
use crate::code::text;

/// A part of new code.
#[derive(Clone)]
pub(super) enum Piece {
    Label(Label),
    Instruction(Box<NewInstruction>),
}

#[derive(Clone)]
pub(super) struct NewInstruction {
    pub instruction: Untyped,
    pub size: usize,
    pub spelling: Spelling,
}

/// How the source gives an instruction.
#[derive(Clone)]
pub(super) enum Spelling {
    /// As data, since text can lose bits.
    Data(String),
    /// As the caller wrote it, since it names a symbol.
    Text(String),
    /// As its text, with a label for the operand of that index.
    Branch(usize, Label),
}

impl Piece {
    pub fn names_symbol(&self) -> bool {
        matches!(self, Piece::Instruction(new) if !matches!(new.spelling, Spelling::Data(_)))
    }

    pub fn instruction(&self) -> Option<&Untyped> {
        match self {
            Piece::Instruction(new) => Some(&new.instruction),
            Piece::Label(_) => None,
        }
    }
}

/// The index of the operand that names a place in the code.
pub(super) fn branch_operand(instruction: &Untyped) -> Option<usize> {
    instruction.operands().find(|site| site.branch_target(0).is_some()).map(|site| site.description().index())
}

/// Appends instructions to one place in a [`Function`](super::Function).
///
/// They go in as they are given. Waits, and whatever else the processor's hazards ask for, are up to the caller.
pub struct Patch<'a, I: InstructionSet> {
    pub(super) target: Target<I::Processor>,
    pub(super) pieces: &'a mut Vec<Piece>,
}

impl<I: InstructionSet> Patch<'_, I> {
    /// Appends an instruction that names no place in the code.
    pub fn push(&mut self, instruction: impl Into<I>) -> Result<&mut Self, Error> {
        self.push_untyped(instruction.into().untyped(self.target)?)
    }

    /// Appends the text of one instruction, whose operands may name the object's symbols.
    pub fn assemble(&mut self, text: &str) -> Result<&mut Self, Error> {
        let refusal = |reason: &dyn std::fmt::Display| Error::new(format!("`{}`: {reason}", text.escape_debug()));
        if text.contains(['\n', '\r', ';']) {
            return Err(refusal(&"expected one instruction, with no comment"));
        }
        let mut symbols = AnySymbols(self.target.notation());
        let parsed = I::parse_with(self.target, text, Some(&mut symbols)).map_err(|error| refusal(&error))?;
        if parsed.fixup.is_none() {
            return self.push_untyped(parsed.instruction);
        }
        let size = parsed.bytes.ok_or_else(|| refusal(&"a pseudo cannot name a symbol here"))?.len();
        Ok(self.add(parsed.instruction, size, Spelling::Text(text.into())))
    }

    /// Appends a branch to `label`. The offset that `instruction` holds is replaced.
    pub fn branch(&mut self, instruction: impl Into<I>, label: Label) -> Result<&mut Self, Error> {
        let instruction = instruction.into().untyped(self.target)?;
        let operand = branch_operand(&instruction);
        let operand = operand.ok_or_else(|| Error::new(format!("`{instruction}` has no operand for a label")))?;
        let size = instruction.encode()?.len();
        Ok(self.add(instruction, size, Spelling::Branch(operand, label)))
    }

    /// Puts a [new label](super::Function::new_label) before the next instruction.
    pub fn bind(&mut self, label: Label) -> &mut Self {
        self.pieces.push(Piece::Label(label));
        self
    }

    fn push_untyped(&mut self, instruction: Untyped) -> Result<&mut Self, Error> {
        if branch_operand(&instruction).is_some() {
            return Err(Error::new(format!("`{instruction}` would not follow code that moves; give it a label")));
        }
        let bytes = instruction.encode()?;
        let mut data = Vec::new();
        text::data(&mut data, &bytes, &self.target);
        Ok(self.add(instruction, bytes.len(), Spelling::Data(String::from_utf8_lossy(&data).into())))
    }

    fn add(&mut self, instruction: Untyped, size: usize, spelling: Spelling) -> &mut Self {
        self.pieces.push(Piece::Instruction(Box::new(NewInstruction { instruction, size, spelling })));
        self
    }
}

/// Leaves each operand that is no plain number to the assembler.
struct AnySymbols(Notation);

impl Symbols for AnySymbols {
    fn evaluate(&mut self, text: &str, extent: Extent) -> Result<(Term, usize), expr::Error> {
        if let Ok((value, length)) = self.0.constant(text, extent) {
            return Ok((Term::Known(value), length));
        }
        let operand = text.split(',').next().unwrap_or_default().trim_end();
        // A base register may follow, as in `%lo(x)($2)`.
        Ok((Term::Deferred(0), operand.find(")(").map_or(operand.len(), |end| end + 1)))
    }
}
