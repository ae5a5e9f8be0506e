//! What an operand's value stands for, apart from its bits and its text.

use core::fmt;

use super::{Operand, Register, Site, Value};
use crate::values::Parts;
use crate::{Cause, Role, Subtarget, Untyped};

type EachRegister<'a> = &'a mut dyn FnMut(Register, Role);

/// The methods of an operand type that it may [share](super::Info::means_as) with others.
pub(crate) struct Meaning {
    pub settle: fn(u64, &mut Untyped) -> Result<(), Cause>,
    pub registers: fn(Site<'_>, EachRegister<'_>),
    pub constant: fn(Site<'_>) -> Option<i64>,
    pub value: fn(Site<'_>) -> Value,
    pub branch_target: fn(Site<'_>, u64) -> Option<u64>,
    pub resolve: fn(Site<'_>, i64, u64) -> Result<Parts, Cause>,
    pub from_number: fn(i128, &Subtarget) -> Option<u64>,
    /// The parts of a raw value that [`Operand::to_raw`] gave.
    pub split: fn(u64) -> Parts,
}

impl Meaning {
    pub const fn of<T: Operand>() -> &'static Self {
        &const {
            Meaning {
                settle: settle::<T>,
                registers: registers::<T>,
                constant: constant::<T>,
                value: value::<T>,
                branch_target: branch_target::<T>,
                resolve: resolve::<T>,
                from_number: from_number::<T>,
                split: split::<T>,
            }
        }
    }
}

impl fmt::Debug for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Meaning")
    }
}

fn settle<T: Operand>(raw: u64, instruction: &mut Untyped) -> Result<(), Cause> {
    T::from_raw(raw).settle(instruction)
}

fn registers<T: Operand>(site: Site<'_>, each: EachRegister<'_>) {
    site.load::<T>().registers(site, each);
}

fn constant<T: Operand>(site: Site<'_>) -> Option<i64> {
    site.load::<T>().constant(site)
}

fn value<T: Operand>(site: Site<'_>) -> Value {
    site.load::<T>().as_value(site)
}

fn branch_target<T: Operand>(site: Site<'_>, address: u64) -> Option<u64> {
    site.load::<T>().branch_target(address)
}

fn resolve<T: Operand>(site: Site<'_>, value: i64, address: u64) -> Result<Parts, Cause> {
    Ok(site.load::<T>().resolve(value, address, site)?.to_parts())
}

fn from_number<T: Operand>(number: i128, target: &Subtarget) -> Option<u64> {
    Some(T::__from_number(number, target)?.to_raw())
}

fn split<T: Operand>(raw: u64) -> Parts {
    T::from_raw(raw).to_parts()
}
