//! An assembler for the source language of GNU as and llvm-mc, for any instruction set.
//!
//! An [`Assembler`] turns source text into an ELF object or a flat binary. All that it knows of the instruction set
//! comes from a [`Target`], which has one required method.
//!
//! ```
//! use isa_asm::{Assembler, Context, Error, Format, Target};
//!
//! struct Halting;
//!
//! impl Target for Halting {
//!     fn instruction(&mut self, text: &str, cx: &mut Context) -> Result<(), Error> {
//!         match text {
//!             "halt" => cx.emit(&[0x76]),
//!             _ => Err(Error::new("unknown instruction")),
//!         }
//!     }
//! }
//!
//! let source = ".rept 2\n halt\n .endr\n .byte end\n end:";
//! let assembly = Assembler::new(Halting).format(Format::Binary).assemble("halt.s", source)?;
//! assert_eq!(assembly.bytes, [0x76, 0x76, 3]);
//! # Ok::<(), isa_asm::Diagnostics>(())
//! ```

mod arguments;
mod assembler;
mod builder;
pub mod check;
mod choice;
mod conditions;
mod context;
mod debug;
mod diagnostic;
mod dialect;
mod directives;
mod elf;
mod evaluate;
mod expression;
mod fixup;
pub mod flow;
mod fragment;
mod image;
mod instructions;
mod layout;
pub mod limits;
mod listing;
mod log;
mod macros;
mod names;
mod non_ascii;
mod prefix_sums;
mod reader;
mod resolve;
mod retarget;
mod section;
mod site;
mod source;
mod statement;
mod symbol;
mod target;

pub use arguments::Arguments;
pub use assembler::{Assembler, Assembly, Format};
pub use builder::{BranchPadding, Builder, Label};
pub use context::{Block, Context};
pub use diagnostic::{Diagnostic, Diagnostics, Error, Place, Severity};
pub use elf::link::{Formula, Linker};
pub use expression::Expr;
pub use instructions::Instructions;
pub use listing::Listed;
pub use retarget::{Retargeted, Rewrite};
pub use section::{Location, SectionSpec};
pub use symbol::{Counter, Symbol, SymbolAttributes};
pub use target::{ElfHeader, Field, FrameConventions, Reference, Relocation, RelocationEntry, Syntax, Target};

/// The ELF constants that a [`Target`] names, from the `object` crate.
pub use object::elf as abi;
