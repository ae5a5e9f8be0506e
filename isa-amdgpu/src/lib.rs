//! The AMDGPU instruction set, from gfx600 to gfx1251.
//!
//! ```
//! use isa_amdgpu::operand::Scalar;
//! use isa_amdgpu::scalar::Sop2;
//! use isa_amdgpu::{Decoder, Gfx, Instruction, Typed};
//!
//! let add = Sop2::SAddU32 { sdst: Scalar::Sgpr(0).into(), src0: Scalar::Sgpr(1).into(), src1: 5.into() };
//! let bytes = add.encode(Gfx::Gfx900)?;
//! assert_eq!(*bytes, [0x01, 0x85, 0x00, 0x80]);
//!
//! for item in Decoder::new(Gfx::Gfx1200, &bytes) {
//!     let instruction = item?.instruction;
//!     assert!(matches!(instruction, Instruction::Sop2(Sop2::SAddU32 { .. })));
//!     assert_eq!(instruction.display(Gfx::Gfx1200).to_string(), "s_add_co_u32 s0, s1, 5");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The manual
//!
//! These pages are generated from the definitions. Search them for a mnemonic of any generation, such as
//! `s_add_co_u32`, or start here:
//!
//! - [`Instruction`] lists the families. Each has its opcode maps, and an entry for each operation.
//! - [`Gfx`] compares the processors, their modes and their latencies.
//! - [`scalar::formats`], [`vector::formats`], [`ds::formats`] and [`memory::formats`] have the bit layouts.
//! - [`operand`] explains registers and constants, and [`Scalar`](enum@operand::Scalar) has their codes.
//! - To carry instructions out, see [`constant_bits`](operand::Location::constant_bits), the methods of
//!   [`vector::Form`], and [`Dual::split`](vector::Dual::split).
//! - On gfx12.5, [`vector::VgprMsb`] gives the vector registers that code reaches after `s_set_vgpr_msb`.
//! - [`define`] shows how another crate adds instructions.
//!
//! The feature `select`, which is on by default, adds the patterns for instruction selection. The feature `run`
//! adds the semantics, and an emulator in the module `run`.
#![cfg_attr(not(feature = "asm"), no_std)]

#[cfg(feature = "asm")]
pub mod asm;
#[cfg(feature = "asm")]
pub mod check;
mod codegen;
#[cfg(feature = "select")]
mod constants;
pub mod ds;
pub mod memory;
pub mod operand;
mod processors;
pub mod pseudo;
mod refusal;
#[cfg(feature = "run")]
pub mod run;
pub mod scalar;
pub mod timing;
mod translation;
pub mod vector;

pub use codegen::AnyRegister;
pub use isa_core::{self, InstructionSet, Processor, Typed};
pub use processors::{Class, Feature, Flag, Gfx, Implicit};

/// Everything that a definition can name. A family starts with `use isa_amdgpu::define::*`.
///
/// Another crate adds instructions with a family of its own, and a set that holds both. An encoding or a spelling
/// that is taken already is a compile error, which names both instructions.
///
/// ```
/// use isa_amdgpu::InstructionSet;
/// use isa_amdgpu::define::*;
///
/// #[isa(Gfx)]
/// pub enum Custom {
///     /// Averages two unsigned words.
///     #[sop2(op = 95, gfx = "9..")]
///     SAvgU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
/// }
///
/// #[isa_set(Gfx)]
/// pub enum Extended {
///     Shipped(isa_amdgpu::Instruction),
///     Custom(Custom),
/// }
///
/// fn main() {
///     assert_eq!(*Extended::assemble(Gfx::Gfx900, "s_avg_u32 s0, s1, 5").unwrap(), [0x01, 0x85, 0x80, 0xaf]);
///     assert_eq!(*Extended::assemble(Gfx::Gfx900, "s_add_u32 s0, s1, 5").unwrap(), [0x01, 0x85, 0x00, 0x80]);
/// }
/// ```
///
/// `isa_core::Decoder<Extended>` decodes both, and `asm::Amdgpu::<Extended>::for_set` is the assembler
/// for both. A set may also hold only some of the shipped families.
pub mod define {
    pub use isa_core::{format, forms, isa, isa_set, operand, patterns, shape};

    pub use crate::ds::formats::*;
    pub use crate::ds::operands::*;
    pub use crate::memory::formats::*;
    pub use crate::memory::operands::*;
    pub use crate::operand::data::*;
    pub use crate::operand::*;
    pub use crate::processors::{Feature, Gfx};
    pub use crate::pseudo::Imm64;
    pub use crate::scalar::formats::*;
    pub use crate::scalar::operands::*;
    pub use crate::timing::{Indexes, Request, Special};
    pub use crate::vector::formats::*;
    pub use crate::vector::operands::*;
    pub use crate::vector::shapes::*;
    pub use crate::vector::{ByteForm, Form, InterpolationForm, PackedForm, rules};
}

/// A processor with its modes, such as the wave size.
pub type Target = isa_core::Target<Gfx>;

/// Reads [`Instruction`]s from any bytes.
pub type Decoder<'a> = isa_core::Decoder<'a, Instruction>;

/// Any AMDGPU instruction, by family.
#[isa_core::isa_set(Gfx, operands = names)]
#[non_exhaustive]
pub enum Instruction {
    /// Scalar, with one source.
    Sop1(scalar::Sop1),
    /// Scalar, with two sources.
    Sop2(scalar::Sop2),
    /// Scalar, with a 16-bit constant.
    Sopk(scalar::Sopk),
    /// Scalar comparisons.
    Sopc(scalar::Sopc),
    /// Program control.
    Sopp(scalar::Sopp),
    /// Vector moves, within and between lanes.
    Move(vector::Move),
    /// Vector arithmetic on 32- and 64-bit integers.
    Integer(vector::Integer),
    /// Vector logic and shifts.
    Bitwise(vector::Bitwise),
    /// Vector operations on 16-bit integers.
    Short(vector::Short),
    /// Vector arithmetic on 16-bit floats.
    Half(vector::Half),
    /// Vector arithmetic on 32-bit floats.
    Float(vector::Float),
    /// Vector arithmetic on 64-bit floats.
    Double(vector::Double),
    /// Vector conversions.
    Convert(vector::Convert),
    /// Vector conversions of 8-, 6- and 4-bit floats.
    Minifloat(vector::Minifloat),
    /// Vector comparisons.
    Compare(vector::Compare),
    /// Vector arithmetic on packed values.
    Packed(vector::Packed),
    /// Two vector operations at once.
    Dual(vector::Dual),
    /// Interpolation of attributes.
    Interpolate(vector::Interpolate),
    /// Matrix products on CDNA.
    Mfma(vector::Mfma),
    /// Matrix products on gfx11.
    ReplicatedWmma(vector::ReplicatedWmma),
    /// Matrix products on gfx12.
    Wmma(vector::Wmma),
    /// LDS.
    Ds(ds::Ds),
    /// Scalar accesses to memory.
    Smem(memory::Smem),
    /// Accesses to flat, global and scratch addresses.
    Flat(memory::Flat),
    /// Accesses to buffers.
    Mubuf(memory::Mubuf),
    /// Accesses to buffers, with the format in the instruction.
    Mtbuf(memory::Mtbuf),
    /// Accesses to images.
    Mimg(memory::Mimg),
    /// Exports to the graphics pipeline.
    Exp(memory::Exp),
    /// Scalar operations that expand to others.
    ScalarPseudo(pseudo::ScalarPseudo),
    /// Vector operations that expand to others.
    VectorPseudo(pseudo::VectorPseudo),
    /// Two vector operations at once, in three words.
    WideDual(vector::WideDual),
    /// Vector arithmetic on bf16 values.
    Bfloat(vector::Bfloat),
    /// Vector conversions of blocks of tiny floats, on gfx12.5.
    BlockConvert(vector::BlockConvert),
    /// Matrix products on gfx12.5.
    DeepWmma(vector::DeepWmma),
    /// Accesses to flat addresses with a scalar base.
    BasedFlat(memory::BasedFlat),
    /// Asynchronous, shared and monitored accesses, and prefetches.
    Transfer(memory::Transfer),
    /// Copies of tensors.
    Tensor(memory::Tensor),
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
