//! The usual way in which a rule refuses an operand.

use isa_core::{Cause, Error, Name, Operand, Untyped};

/// Refuses an operand, if the instruction has a `T` of that name and it breaks the rule.
pub(crate) fn refuse<T: Operand>(
    instruction: &Untyped,
    name: Name,
    rule: &'static str,
    breaks_it: impl FnOnce(T) -> bool,
) -> Result<(), Error> {
    refuse_as(instruction, name, Cause::Invalid(rule), breaks_it)
}

/// As [`refuse`], for any cause.
pub(crate) fn refuse_as<T: Operand>(
    instruction: &Untyped,
    name: Name,
    cause: Cause,
    breaks_it: impl FnOnce(T) -> bool,
) -> Result<(), Error> {
    match instruction.operand(name) {
        Some(site) if site.downcast().is_some_and(breaks_it) => Err(site.error(cause)),
        _ => Ok(()),
    }
}
