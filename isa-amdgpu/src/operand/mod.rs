//! Registers and constants: the operands that every unit shares.
//!
//! One type, [`Location`], stands for all of them. Its parameters say what [data] it holds and which [class] of
//! places it takes, and the aliases here name the usual pairs.
//!
//! | text | meaning | code |
//! | --- | --- | --- |
//! | `s5`, `vcc_lo`, `m0`, `-16`, `0.5` | a scalar register or an inline constant | below 256: see [`Scalar`](enum@Scalar) |
//! | `v5`, `a5` | a vector or an accumulation register | 256 plus its number; the number alone in a field of 8 bits |
//! | `s[4:5]`, `v[0:3]` | a tuple of registers | that of its first |
//! | `v5.l`, `v5.h` | a half of a register, from gfx11 on | the register's, and a bit for the half |
//! | `0x1234`, `lit(1)` | a literal, in a word after the instruction | 255 |
//! | `0x123456789`, `lit64(1)` | a 64-bit literal, in two words after the instruction, on gfx12.5 | 254 |
//! | `-v5`, `\|v5\|`, `sext(v5)` | a source with a modifier | the source's, and a bit of the format |

pub mod class;
pub(crate) mod codec;
pub(crate) mod constant;
pub mod data;
mod location;
pub(crate) mod parse;
pub(crate) mod print;
mod registers;
mod source;
mod spec;
pub(crate) mod wide;

pub use location::Location;
pub use registers::{Agpr, Scalar, Vgpr};
pub(crate) use registers::{implicit_registers, scalar_register, vector_register};
pub use source::{Place, Source};
pub(crate) use spec::{Spec, keeps_other_half};
pub use wide::Literal64;

/// A scalar register that is written.
pub type SDst<T> = Location<T, { class::SCALAR_REGISTER }>;
/// A scalar register that is read, or one of the hardware's read-only values.
pub type SReg<T> = Location<T, { class::SCALAR }>;
/// A scalar register, or a read-only value other than the bounds of an address range.
pub type SWord = Location<data::B32, { class::SCALAR & !class::APERTURE }>;
/// A scalar register or any constant.
pub type SSrc<T> = Location<T, { class::SCALAR | class::INLINE | class::LITERAL }>;
/// A scalar register, or a constant that takes no extra word.
pub type SInline<T> = Location<T, { class::SCALAR | class::INLINE }>;
/// A vector register.
pub type VReg<T> = Location<T, { class::VGPR }>;
/// An accumulation register.
pub type AReg<T> = Location<T, { class::AGPR }>;
/// The first source of a vector instruction: any register or constant.
pub type Src0<T> = Location<T, { class::ANY }>;
/// A later source of a vector instruction: any register or constant but `lds_direct`.
pub type VSrc<T> = Location<T, { class::ANY & !class::LDS_DIRECT }>;
/// A scalar register with one bit for each lane.
pub type LaneMask = SReg<data::Lanes>;
/// A vector or accumulation register.
pub type AvReg<T> = Location<T, { class::VGPR | class::AGPR }>;

/// A scalar register that is written.
pub type SDst32 = SDst<data::B32>;
/// A pair of scalar registers that is written.
pub type SDst64 = SDst<data::B64>;
/// A scalar register or a constant, as 32 bits.
pub type SSrc32 = SSrc<data::B32>;
/// A pair of scalar registers or a constant, as 64 bits.
pub type SSrc64 = SSrc<data::B64>;
