//! One operand of one instruction.

use core::fmt;

use super::{Operand, Register, Value};
use crate::table::Field;
use crate::{Cause, Error, Fact, Name, OperandDescription, Role, Subtarget, Text, Untyped};

/// An operand in an instruction. It prints as the operand's text.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub(crate) instruction: &'a Untyped,
    pub(crate) field: &'static Field,
    pub(crate) index: usize,
}

impl<'a> Site<'a> {
    /// The instruction that it belongs to.
    #[inline]
    pub fn instruction(&self) -> &'a Untyped {
        self.instruction
    }

    /// The processor and its modes.
    #[inline]
    pub fn target(&self) -> &'a Subtarget {
        &self.instruction.target
    }

    /// Its index, name, role, class and width.
    #[inline]
    pub fn description(&self) -> OperandDescription {
        OperandDescription { field: self.field, index: self.index }
    }

    /// Whether it has this name.
    #[inline]
    pub fn is(&self, name: Name) -> bool {
        self.field.key == name
    }

    /// Whether it is read, written, or both.
    #[inline]
    pub fn role(&self) -> Role {
        self.field.role
    }

    /// Its type's fact of type `F`, if [`Info::facts`](crate::Info::facts) gave it one.
    #[inline]
    pub fn fact<F: Fact>(&self) -> Option<&'static F> {
        self.field.ty.fact()
    }

    /// The bits of its code that the layout holds, up to bit 31.
    #[inline]
    pub fn covered(&self) -> u32 {
        self.field.covered as u32
    }

    #[inline]
    pub(crate) fn raw(&self) -> u64 {
        self.instruction.values().raw(self.index)
    }

    /// Its value as a `T`, with no check that it is one.
    #[inline]
    pub(crate) fn load<T: Operand>(&self) -> T {
        self.instruction.values().load(self.index)
    }

    /// Its value, if its type is `T` or [reads as](crate::Info::reads_as) one.
    #[inline]
    pub fn downcast<T: Operand>(&self) -> Option<T> {
        self.field.ty.is::<T>().then(|| self.load())
    }

    /// What it is, in terms that hold for every instruction set.
    pub fn value(&self) -> Value {
        (self.field.ty.meaning.value)(*self)
    }

    /// The constant that it stands for, if it is one.
    pub fn constant(&self) -> Option<i64> {
        (self.field.ty.meaning.constant)(*self)
    }

    /// The address that it points to, if the instruction stands at `address`.
    #[inline]
    pub fn branch_target(&self, address: u64) -> Option<u64> {
        (self.field.ty.meaning.branch_target)(*self, address)
    }

    /// Calls `each` for every single register that it names.
    pub fn registers(&self, mut each: impl FnMut(Register, Role)) {
        (self.field.ty.meaning.registers)(*self, &mut |mut register, role| {
            register.implicit = None;
            each(register, role);
        });
    }

    /// An error that points at this operand.
    #[cold]
    pub fn error(&self, cause: Cause) -> Error {
        let mut error = Error::from(cause).about(self.field.name).on(self.target());
        error.operand = u8::try_from(self.index).ok();
        error
    }
}

impl fmt::Display for Site<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Text::new();
        (self.field.print)(*self, &mut text);
        f.pad(text.as_str())
    }
}

impl fmt::Debug for Site<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.field.ty.debug)(self.instruction.values(), self.index, f)
    }
}
