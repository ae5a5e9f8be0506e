//! The `isa` command as a library. A few lines give any instruction set that is defined with `isa-core` the whole
//! command line:
//!
//! ```no_run
//! # #[cfg(feature = "msa")] mod example {
//! # use isa_msa::Instruction;
//! fn main() -> std::process::ExitCode {
//!     isa_cli::Program::new("isa-mine", "1.0.0").with_set::<Instruction>().run()
//! }
//! # }
//! ```
//!
//! An instruction set that needs more than its definitions say implements [`Architecture`]. The module [`rewrite`] edits
//! the functions of an object from Rust, and [`erased`] is what bindings to other languages are built on.
//!
//! The default features `amdgpu` and `msa` add the two shipped instruction sets, and `compression` reads compressed
//! offload bundles.
#![forbid(unsafe_code)]

mod architecture;
mod check;
mod code;
mod commands;
pub mod erased;
mod files;
pub mod input;
mod machine;
mod output;
mod program;
pub mod rewrite;
mod source;

#[cfg(feature = "amdgpu")]
pub use architecture::amdgpu::Amdgpu;
#[cfg(feature = "msa")]
pub use architecture::mips::Mips;
pub use architecture::{Annotator, Architecture};
pub use check::Checks;
pub use commands::run::Runner;
pub use commands::select::Backend;
pub use files::Mapper;
pub use isa_asm;
pub use program::Program;
