//! The emulator of user mode, made of the operations' `#[does]`.
//!
//! ```
//! use isa_msa::isa_core::semantics::Cpu;
//! use isa_msa::run::Core;
//! use isa_msa::{Instruction, InstructionSet, Mips};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let mut memory = Instruction::assemble(Mips::Mips32r5, "fill.h $w1, $4")?.to_vec();
//! let mut core = Core::new(Mips::Mips32r5);
//! core.general[4] = 0x0102;
//! core.step(&mut memory)?;
//! assert_eq!((&core.vectors[1][..4], core.pc), (&[2, 1, 2, 1][..], 4));
//! # Ok(())
//! # }
//! ```

mod control;
mod float;
mod functions;
mod linux;
mod memory;
mod places;
mod state;
mod views;

pub use state::Core;

/// All that a `#[does]` can name.
pub(crate) mod prelude {
    pub use super::Core;
    pub use super::float::{AllFloats, AllNarrow, Floats, Fmt, Narrow, Rounding, class, compare, condition::*};
    pub use super::functions::*;
    pub use super::memory::*;
    pub use super::places::*;
    pub use super::views::*;
}
