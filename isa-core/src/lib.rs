//! Define an instruction set with attributes, and get its encoder, decoder, printer, parser and descriptions.
//!
//! The attributes check a definition and turn it into constant tables. This crate is the one engine that walks
//! those tables, for every instruction set. It needs neither `std` nor an allocator.
//!
//! ```
//! use isa_core::{Decoder, InstructionSet, Typed, format, isa, isa_set, operand, subtargets};
//!
//! #[subtargets(key = rev)]
//! pub enum Toy {
//!     #[target("1")]
//!     Toy1,
//! }
//!
//! #[operand(Toy, bits = 4, register = 32)]
//! #[code(0..=15, "r{}")]
//! pub struct Reg(pub u8);
//!
//! #[format(Toy)]
//! #[layout(bits = "1111 op:8 00000000 rd:4 ra:4 rb:4")]
//! #[outputs(rd)]
//! pub struct rrr {}
//!
//! #[isa(Toy)]
//! pub enum Alu {
//!     #[rrr(op = 1)]
//!     #[flags(Commutable)]
//!     Add { rd: Reg, ra: Reg, rb: Reg },
//! }
//!
//! #[isa_set(Toy)]
//! pub enum Instruction {
//!     Alu(Alu),
//! }
//!
//! # fn main() -> Result<(), isa_core::Error> {
//! let add = Alu::Add { rd: Reg(1), ra: Reg(2), rb: Reg(3) };
//! let bytes = add.encode(Toy::Toy1)?;
//! assert_eq!(*bytes, [0x23, 0x01, 0x10, 0xf0]);
//! assert_eq!(Instruction::parse(Toy::Toy1, "add r1, r2, r3")?, add.into());
//! let first = Decoder::<Instruction>::new(Toy::Toy1, &bytes).next().unwrap().unwrap();
//! assert_eq!(first.instruction.display(Toy::Toy1).to_string(), "add r1, r2, r3");
//! # Ok(())
//! # }
//! ```
//!
//! The rest of this page covers every attribute. [`tablegen`] maps LLVM's ideas to them.
//!
#![doc = include_str!("../docs/language.md")]
#![no_std]

mod byte_order;
pub mod codegen;
mod compat;
mod decode;
mod decoder;
mod describe;
mod encode;
mod error;
pub mod expr;
mod fact;
mod fast;
mod member;
mod operand;
mod outline;
mod parse;
mod print;
#[cfg(test)]
mod routes;
pub mod semantics;
mod table;
mod target;
mod translation;
mod typed;
mod untyped;
mod values;

#[allow(deprecated)]
pub use compat::Direct;
pub use decode::Decoding;
pub use decoder::{DecodeError, Decoded, Decoder};
pub use describe::{BitField, Description, Flow, OperandDescription, Operation, OperationId, Role};
pub use encode::{Encoded, Encoding};
pub use error::{Cause, Error};
pub use fact::{ComputedTarget, Fact, OwnAddress};
pub use isa_macros::{features, format, forms, isa, isa_set, operand, patterns, shape, subtargets};
pub use isa_schema::Flags;
pub use member::{ImplicitRegister, Member, SchedulingClass, TargetFlag};
pub use operand::{CodeRange, Codes, Condition, Info, Operand, OperandType, Register, Site, Style, Value};
pub use parse::{Fixup, Parsed, Parser};
pub use print::Text;
pub use target::{Feature, Processor, Processors, Subtarget, Target};
pub use translation::Translation;
pub use typed::{InstructionSet, Typed};
pub use untyped::{Name, Untyped};

#[cfg(doc)]
#[doc = include_str!("../docs/tablegen.md")]
pub mod tablegen {}

/// What the generated code refers to. No part of the public interface.
#[doc(hidden)]
pub mod __private {
    pub use crate::decoder::{BuildItem, build_item};
    pub use crate::operand::{
        CodeClass, CodeName, Distance, Number, Switch, Table, list_registers, narrow_code, parse_list, print_list,
    };
    pub use crate::outline::{IsAnyMissing, Outline};
    pub use crate::print::Snippet;
    pub use crate::table::*;
    pub use crate::typed::{Forms, Raw, Shape};
    pub use isa_macros::generate;
}

/// Hands the macros a path to this crate that holds in every crate downstream, whatever they call it.
#[doc(hidden)]
#[macro_export]
macro_rules! __generate {
    ($($tokens:tt)*) => { $crate::__private::generate! { $crate $($tokens)* } };
}
