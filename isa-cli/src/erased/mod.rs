//! The instruction sets of a [`Program`], chosen at run time. This is the layer that the commands work on, for tools
//! and bindings that name no instruction's type.
//!
//! ```
//! # #[cfg(feature = "msa")] fn main() -> Result<(), isa_cli::erased::Error> {
//! use isa_cli::erased::Replacement;
//!
//! let program = isa_cli::Program::new("tool", "1.0.0").with_shipped_sets();
//! let mips = program.target("mips32r5", "", None)?;
//! let add = mips.parse("addiu $2, $3, 4")?;
//! let edited = mips.replace(&add, &[("rs", Replacement::Text("$sp"))])?;
//! assert_eq!(edited.bytes(), [0x04, 0x00, 0xa2, 0x27]);
//! # Ok(()) }
//! # #[cfg(not(feature = "msa"))] fn main() {}
//! ```

mod check;
mod instruction;
mod object;
mod registers;
mod target;

use std::fmt;

pub use check::Finding;
pub use instruction::{Instruction, Invalid, Replacement, operand_text};
use isa_asm::Diagnostics;
use isa_core::Subtarget;
pub use object::{Code, CodeObject};
pub use target::{Source, Target};

use crate::Program;
use crate::machine::Selection;

impl Program {
    /// Its version.
    pub fn version(&self) -> &'static str {
        self.version
    }

    /// The processors of each instruction set, in their default modes.
    pub fn processors(&self) -> Vec<Vec<Subtarget>> {
        self.sets.iter().map(|set| set.processors()).collect()
    }

    /// The target that `--mcpu`, `--mattr` and `--triple` would choose.
    ///
    /// # Errors
    /// If a name is unknown, or the processor cannot run that way.
    pub fn target(&self, processor: &str, modes: &str, triple: Option<&str>) -> Result<Target, Error> {
        let mattr = Some(modes).filter(|modes| !modes.is_empty()).map(String::from).into_iter().collect();
        let selection = Selection { mcpu: Some(processor.into()), mattr, triple: triple.map(String::from) };
        Ok(Target::new(self.sets.select(&selection)?))
    }
}

/// Why something was refused. It displays as the command's message would.
#[derive(Debug)]
pub struct Error(anyhow::Error);

impl Error {
    /// The assembler's messages, if a source is at fault.
    pub fn diagnostics(&self) -> Option<&Diagnostics> {
        self.0.downcast_ref()
    }
}

impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Self {
        Error(error)
    }
}

impl From<isa_core::Error> for Error {
    fn from(error: isa_core::Error) -> Self {
        Error(error.into())
    }
}

impl From<Diagnostics> for Error {
    fn from(error: Diagnostics) -> Self {
        Error(error.into())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(format!("{:#}", self.0).trim_end())
    }
}

impl std::error::Error for Error {}
