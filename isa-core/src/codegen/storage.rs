//! What a code generator must know of an instruction set's registers.

use core::fmt;

use super::{Constant, Expansion, Type};
use crate::{Cause, Error, OperandType, Subtarget, Untyped};

/// Any register of an instruction set that can hold a value, or a tuple of them.
///
/// Several methods fill an operand, which they know by its type, and give its
/// [raw value](crate::Operand::to_raw). They need not check what encoding checks.
pub trait Storage: Copy + Eq + fmt::Debug {
    /// The register of that name in assembly text.
    fn parse(name: &str, target: &Subtarget) -> Option<Self>;

    /// Itself, or its first part, as the place for a value of type `ty`; `None` if it is unfit for one.
    fn holding(self, ty: Type, target: &Subtarget) -> Option<Self>;

    /// Itself, or its first part, as an operand of that type.
    #[allow(deprecated)]
    fn as_operand(self, operand: &OperandType) -> Option<u64> {
        self.operand(operand.class(), operand.width().unwrap_or(0))
    }

    /// Emits a copy of a value.
    ///
    /// # Errors
    /// If no instructions can make that copy.
    fn copy_from(self, source: Self, ty: Type, out: &mut Expansion<'_>) -> Result<(), Error>;

    /// Emits what gives it a constant value.
    ///
    /// # Errors
    /// If no instructions can, or they need a scratch register that is lacking.
    fn load(self, value: Constant, ty: Type, out: &mut Expansion<'_>) -> Result<(), Error>;

    /// Emits what gives each lane of a vector a constant of its own.
    ///
    /// # Errors
    /// As for [`load`](Self::load).
    fn load_lanes(self, _lanes: &[Constant], _ty: Type, _out: &mut Expansion<'_>) -> Result<(), Error> {
        Err(Cause::Invalid("this register cannot hold that constant").into())
    }

    /// Whether writing one changes the other.
    fn overlaps(self, other: Self) -> bool {
        self == other
    }

    /// For a tuple: all but its first register, so that each part of it can be lent by itself.
    fn rest(self) -> Option<Self> {
        None
    }

    /// The tuple that it makes with `next`, if that follows it, so that single registers can be lent together.
    fn joined(self, _next: Self) -> Option<Self> {
        None
    }

    /// Whether it keeps what is written, and has no other effect, so that it can be a temporary.
    fn can_be_lent(self) -> bool {
        true
    }

    /// Whether a value of type `ty` in it can differ between the threads that run together.
    fn is_divergent(self, _ty: Type) -> bool {
        false
    }

    /// A constant in an operand that also takes registers, or that is no plain number.
    #[allow(deprecated)]
    fn constant_operand(value: Constant, ty: Type, operand: &OperandType, target: &Subtarget) -> Option<u64> {
        Self::constant(value, ty, operand.class(), target)
    }

    /// One of the `#[registers]`, if patterns name it. Conditions may go there without being lent it.
    fn implicit(_name: &str, _target: &Subtarget) -> Option<Self> {
        None
    }

    /// The type of an address or a lane's index, where the tree does not say.
    fn address_type(_target: &Subtarget) -> Type {
        Type::I32
    }

    /// Emits what must come right before an instruction that a pattern gave.
    ///
    /// # Errors
    /// If that cannot be encoded.
    fn prepare(_instruction: &Untyped, _out: &mut Expansion<'_>) -> Result<(), Error> {
        Ok(())
    }

    #[doc(hidden)]
    #[deprecated = "implement `as_operand`"]
    fn operand(self, _class: &str, _width: u16) -> Option<u64> {
        None
    }

    #[doc(hidden)]
    #[deprecated = "implement `constant_operand`"]
    fn constant(_value: Constant, _ty: Type, _class: &str, _target: &Subtarget) -> Option<u64> {
        None
    }
}

/// A register, or a tuple from each of its registers on.
pub(super) fn tails<R: Storage>(register: R) -> impl Iterator<Item = R> + Clone {
    core::iter::successors(Some(register), |it| it.rest())
}
