//! An operand's value, in terms that hold for every instruction set.

use super::{Operand, Register, Site};

/// What an operand is, for tools that know no operand types. [`Site::value`] gives it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// One register, or several. [`Site::registers`] names them all.
    #[non_exhaustive]
    Register {
        /// The first of them.
        first: Register,
        /// How many there are.
        count: u16,
    },
    /// An integer constant.
    Integer(i64),
    /// A floating-point constant.
    Float(f64),
    /// A branch target, in bytes from the instruction's own address.
    Distance(i64),
    /// One of several names, such as a condition or a rounding mode.
    Name(&'static str),
    /// A modifier that is set or not.
    Switch(bool),
    /// Anything else, as its raw value. Its text says more.
    Other(u64),
}

impl Value {
    /// What an operand's registers, target and constant make it. This is the default of [`Operand::as_value`].
    pub fn of<T: Operand>(operand: T, site: Site<'_>) -> Value {
        let mut first = None;
        let mut count = 0;
        operand.registers(site, &mut |mut register, _| {
            register.implicit = None;
            first.get_or_insert(register);
            count += 1;
        });
        let distance = operand.branch_target(0).filter(|_| T::INFO.relative);
        match (first, distance, operand.constant(site)) {
            (Some(first), ..) => Value::Register { first, count },
            (_, Some(distance), _) => Value::Distance(distance.cast_signed()),
            (_, _, Some(constant)) => Value::Integer(constant),
            _ => Value::Other(operand.to_raw()),
        }
    }
}
