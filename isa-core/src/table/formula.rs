//! Arithmetic on operands' raw values, for `#[check]` and `#[alias]`.

pub use isa_schema::Operator;

use crate::values::Values;
use crate::{Cause, Error, Untyped};

pub enum Formula {
    Number(i64),
    /// The raw value of the operand of this index, as a signed number.
    Operand(u8),
    Binary(Operator, &'static Formula, &'static Formula),
}

impl Formula {
    pub(crate) fn evaluate(&self, values: &Values) -> Option<i128> {
        match *self {
            Formula::Number(number) => Some(number.into()),
            Formula::Operand(index) => Some(values.raw(index.into()).cast_signed().into()),
            Formula::Binary(operator, left, right) => operator.apply(left.evaluate(values)?, right.evaluate(values)?),
        }
    }

    pub(crate) fn holds(&self, values: &Values) -> bool {
        self.evaluate(values).is_some_and(|value| value != 0)
    }

    pub(crate) fn reads(&self, operand: usize) -> bool {
        match *self {
            Formula::Number(_) => false,
            Formula::Operand(index) => usize::from(index) == operand,
            Formula::Binary(_, left, right) => left.reads(operand) || right.reads(operand),
        }
    }

    /// Refuses an instruction for which it does not hold, and blames the last operand that it reads.
    pub fn check(&self, instruction: &Untyped, rule: &'static str) -> Result<(), Error> {
        if self.holds(instruction.values()) {
            return Ok(());
        }
        let blamed = instruction.operands().filter(|site| self.reads(site.index)).last();
        Err(blamed.map_or(Cause::Invalid(rule).into(), |site| site.error(Cause::Invalid(rule))))
    }
}
