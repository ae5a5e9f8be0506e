//! An instruction's text, as a list of steps that the printer and the parser both follow.

use core::num::NonZero;

use isa_schema::limits;
pub use isa_schema::{Action, Placement, Sign};

use super::{Field, Formula};
use crate::print::Snippet;
use crate::values::Values;
use crate::{Subtarget, Untyped};

#[derive(Clone, Copy)]
pub struct Syntax {
    pub steps: &'static [Step],
    /// Whether the steps spell the whole text. Otherwise they follow the mnemonic.
    pub is_whole_line: bool,
}

pub struct Step {
    /// The fixed text that comes first.
    pub(crate) before: Snippet<8>,
    /// The one mark that this text comes to, apart from a blank after it.
    pub(crate) mark: Option<NonZero<u8>>,
    /// Whether it is no more than a blank.
    pub(crate) is_blank: bool,
    pub(crate) action: Action,
}

impl Step {
    pub const fn new(before: &'static str, action: Action) -> Self {
        let mark = match *before.as_bytes() {
            [mark] | [mark, b' '] if mark.is_ascii_punctuation() && mark != b'_' => NonZero::new(mark),
            _ => None,
        };
        Step { before: Snippet::new(before), mark, is_blank: matches!(before.as_bytes(), [] | [b' ']), action }
    }
}

/// The raw value that the text names in one place. It wraps round, as the numbers in a list of registers do.
pub(crate) fn shown_value(placement: Placement, raw: u64, field: &Field) -> u64 {
    if placement.offset == 0 {
        return raw;
    }
    let bits = if field.ty.info.bits() == 0 { field.width().max(1) } else { field.ty.info.bits().into() };
    raw.wrapping_add(placement.offset.into()) & (u64::MAX >> (64 - bits))
}

/// Another way to write an operation.
pub struct Alias {
    pub mnemonic: &'static str,
    pub processors: u64,
    pub syntax: Syntax,
    /// The operands that only the alias has. They take the last indices, the first of them the very last.
    pub own_operands: &'static [&'static Field],
    /// The operands that follow from what was written.
    pub assignments: &'static [(u8, Assignment)],
    /// For printing: what to write, where that is no operand's own value.
    pub inverse: &'static [(u8, Formula)],
    /// What must hold of the written values.
    pub condition: Option<Formula>,
    pub is_printed: bool,
}

pub enum Assignment {
    Formula(Formula),
    /// A function of the raw value that was written for the same operand.
    Function(fn(u64) -> Option<u64>),
}

impl Assignment {
    /// Whether it needs the value of an operand.
    pub(crate) fn reads(&self, own: u8, operand: usize) -> bool {
        match self {
            Assignment::Formula(formula) => formula.reads(operand),
            Assignment::Function(_) => usize::from(own) == operand,
        }
    }
}

impl Alias {
    /// The field of that index: one of the instruction's, or of the alias's own.
    #[inline]
    pub(crate) fn field(alias: Option<&Alias>, instruction: &Untyped, index: usize) -> Option<&'static Field> {
        instruction
            .field(index)
            .or_else(|| alias?.own_operands.get((limits::OPERANDS - 1).checked_sub(index)?).copied())
    }

    fn evaluate(&self, formula: &Formula, operand: u8, instruction: &Untyped, values: &Values) -> Option<u64> {
        if let Formula::Operand(other) = *formula {
            return Some(values.raw(other.into()));
        }
        let ty = Alias::field(Some(self), instruction, operand.into())?.ty;
        (ty.meaning.from_number)(formula.evaluate(values)?, instruction.target())
    }

    /// The raw value that one of the assignments gives, unless it is out of range.
    pub(crate) fn assigned(&self, entry: &(u8, Assignment), instruction: &Untyped, written: &Values) -> Option<u64> {
        match entry {
            (operand, Assignment::Formula(formula)) => self.evaluate(formula, *operand, instruction, written),
            (operand, Assignment::Function(function)) => function(written.raw(usize::from(*operand))),
        }
    }

    pub(crate) fn allows(&self, written: &Values) -> bool {
        self.condition.as_ref().is_none_or(|condition| condition.holds(written))
    }

    pub(crate) fn is_printed_on(&self, target: &Subtarget) -> bool {
        self.is_printed && target.is_in(self.processors)
    }

    /// The values to write for an instruction, if the inverse gives some.
    pub(crate) fn values_to_write(&self, instruction: &Untyped) -> Option<Values> {
        let mut written = instruction.values().clone();
        for (operand, formula) in self.inverse {
            written
                .set_raw(usize::from(*operand), self.evaluate(formula, *operand, instruction, instruction.values())?);
        }
        Some(written)
    }

    /// Whether an instruction has the values of those assignments that are a plain number.
    #[inline(always)]
    pub(crate) fn has_its_numbers(&self, instruction: &Untyped) -> bool {
        self.assignments.iter().all(|(operand, assignment)| match *assignment {
            Assignment::Formula(Formula::Number(number)) => {
                instruction.values().raw((*operand).into()) == number.cast_unsigned()
            }
            _ => true,
        })
    }

    /// Whether reading these values back gives the instruction, so that the alias may be printed for it.
    #[inline]
    pub(crate) fn spells(&self, instruction: &Untyped, written: &Values) -> bool {
        let agrees = |entry: &(u8, Assignment)| {
            let actual = instruction.values().raw(entry.0.into());
            match entry.1 {
                Assignment::Formula(Formula::Number(number)) => actual == number.cast_unsigned(),
                _ => self.assigned(entry, instruction, written) == Some(actual),
            }
        };
        self.assignments.iter().all(agrees) && self.allows(written)
    }
}
