//! A single register.

use core::fmt;

/// One register, as the unit of reading and writing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Register {
    file: &'static str,
    number: u16,
    name: &'static str,
    pub(crate) implicit: Option<bool>,
}

impl Register {
    /// The register of that name, which is number `number` in `file`.
    pub const fn new(name: &'static str, file: &'static str, number: u16) -> Self {
        Register { file, number, name, implicit: None }
    }

    /// For [`Operand::registers`](crate::Operand::registers): says whether it counts as implicit, where the layout alone would mislead.
    #[must_use]
    pub const fn implicit(self, implicit: bool) -> Self {
        Register { implicit: Some(implicit), ..self }
    }

    /// Its name in assembly text.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The name of the set of registers that it belongs to.
    pub fn file(&self) -> &'static str {
        self.file
    }

    /// Its place in that set, which is the same on every processor.
    pub fn number(&self) -> u16 {
        self.number
    }
}

impl fmt::Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
