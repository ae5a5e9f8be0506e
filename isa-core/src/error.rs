//! Errors, as plain values that need no allocator.

use core::fmt;
use core::ops::Range;

use crate::{Processors, Subtarget};

/// Why something was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// No processor has an instruction of this name. Holds the nearest name, if one is near.
    UnknownMnemonic(Option<&'static str>),
    /// The bits are no instruction on any processor.
    UnknownEncoding,
    /// The bytes end in the middle of an instruction.
    Truncated,
    /// It exists, but only on these other processors.
    Unavailable(Processors),
    /// The text holds something other than this.
    Expected(&'static str),
    /// A number is outside these bounds, which are inclusive.
    OutOfRange {
        /// The least value that fits.
        min: i64,
        /// The greatest value that fits.
        max: i64,
    },
    /// A number or register is not a multiple of this.
    Misaligned(u32),
    /// The instruction is a pseudo with no encoding of its own.
    NeedsExpansion,
    /// An expansion needs one more scratch register, for an operand of this class.
    NeedsScratch(&'static str),
    /// The value breaks the rule that the text states.
    Invalid(&'static str),
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cause::UnknownMnemonic(None) => f.write_str("unknown instruction"),
            Cause::UnknownMnemonic(Some(near)) => write!(f, "unknown instruction; did you mean `{near}`?"),
            Cause::UnknownEncoding => f.write_str("these bits are no instruction"),
            Cause::Truncated => f.write_str("the bytes end in the middle of an instruction"),
            Cause::Unavailable(others) if others.is_empty() => f.write_str("no processor has it"),
            Cause::Unavailable(others) => write!(f, "it exists on {others}"),
            Cause::Expected(what) => write!(f, "expected {what}"),
            Cause::OutOfRange { min, max } => write!(f, "the value must be from {min} to {max}"),
            Cause::Misaligned(multiple) => write!(f, "it must be aligned to a multiple of {multiple}"),
            Cause::NeedsExpansion => f.write_str("a pseudo has no encoding; expand it first"),
            Cause::NeedsScratch(class) => write!(f, "it needs a scratch register of class {class}"),
            Cause::Invalid(rule) => f.write_str(rule),
        }
    }
}

/// A [`Cause`], with what it is about and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error {
    cause: Cause,
    subject: &'static str,
    processor: &'static str,
    span: Option<(u32, u32)>,
    pub(crate) operand: Option<u8>,
}

impl Error {
    /// Why it was refused.
    pub fn cause(&self) -> Cause {
        self.cause
    }

    /// The mnemonic or the name of the operand at fault.
    pub fn subject(&self) -> Option<&'static str> {
        Some(self.subject).filter(|subject| !subject.is_empty())
    }

    /// The index of the operand at fault.
    pub fn operand(&self) -> Option<usize> {
        self.operand.map(usize::from)
    }

    /// The bytes at fault, if the input was text.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.map(|(start, end)| start as usize..end as usize)
    }

    /// Names what the error is about.
    #[must_use]
    pub fn about(self, subject: &'static str) -> Self {
        Error { subject, ..self }
    }

    pub(crate) fn on(self, target: &Subtarget) -> Self {
        Error { processor: target.name(), ..self }
    }

    pub(crate) fn at(self, span: Range<usize>) -> Self {
        let narrow = |offset: usize| u32::try_from(offset).unwrap_or(u32::MAX);
        Error { span: Some((narrow(span.start), narrow(span.end))), ..self }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Error { cause, subject: "", processor: "", span: None, operand: None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Error { cause, subject, processor, .. } = self;
        let processor = if processor.is_empty() { "this processor" } else { processor };
        match (cause, self.subject(), self.operand) {
            (Cause::Unavailable(_), Some(_), Some(_)) => {
                write!(f, "this `{subject}` is not available on {processor}; {cause}")
            }
            (Cause::Unavailable(_), Some(_), None) => write!(f, "`{subject}` is not available on {processor}; {cause}"),
            (Cause::Unavailable(_), None, _) => write!(f, "this is not available on {processor}; {cause}"),
            (_, Some(_), _) => write!(f, "`{subject}`: {cause}"),
            (_, None, _) => cause.fmt(f),
        }
    }
}

impl core::error::Error for Error {}
