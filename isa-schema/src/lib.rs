//! The format of the tables that `isa-macros` writes and `isa-core` reads. Both depend on one exact version of this
//! crate, which has no stable interface.
//!
//! The long tables are byte strings of fixed-size records, since those cost the compiler nothing. Each record is
//! declared once, as a struct for the writer and a view for the reader.
#![no_std]

mod flags;
mod formula;
pub mod limits;
mod lookup;
mod names;
mod operands;
mod pattern;
mod record;
mod rows;

pub use flags::Flags;
pub use formula::Operator;
pub use lookup::*;
pub use names::*;
pub use operands::*;
pub use pattern::*;
pub use rows::*;
