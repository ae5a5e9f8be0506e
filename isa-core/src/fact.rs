//! Facts of an instruction set's own types.

use core::any::Any;
use core::fmt;

use crate::Untyped;

/// A value that an instruction set attaches to its operations, its processors or its operand types.
///
/// Any constant whose type implements `Debug` will do. The type is the key: `#[fact(Passes(4))]` on an operation is read
/// back by [`description.fact::<Passes>()`](crate::Description::fact).
pub trait Fact: Any + fmt::Debug + Sync {}

impl<T: Any + fmt::Debug + Sync> Fact for T {}

/// The fact that an operation writes its own address, or a near one, to a register. Numbers that are added to that register
/// are then distances in the code, which tools that move code must see to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OwnAddress;

/// The fact that a jump goes where its operands say, though none of them is a label. The function gets the instruction and
/// its address, and gives the target if that is known.
#[derive(Clone, Copy)]
pub struct ComputedTarget(pub fn(&Untyped, u64) -> Option<u64>);

impl fmt::Debug for ComputedTarget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("ComputedTarget")
    }
}

/// The last one of type `F`.
#[inline]
pub(crate) fn find_fact<F: Fact>(facts: &[&'static dyn Fact]) -> Option<&'static F> {
    facts.iter().rev().find_map(|&fact| (fact as &dyn Any).downcast_ref())
}
