//! The check behind `#[reserved]`.

use crate::{Cause, Error, Name, Untyped};

/// Refuses an instruction in which one of the named operands has the raw value beside its name.
pub fn refuse_reserved(instruction: &Untyped, values: &[(Name, u64)]) -> Result<(), Error> {
    let reserved = |&(name, value): &(Name, u64)| instruction.operand(name).filter(|site| site.raw() == value);
    values.iter().find_map(reserved).map_or(Ok(()), |site| Err(site.error(Cause::Invalid("this value is reserved"))))
}
