//! MSA's registers, immediates and data formats.

use isa_core::{Operand, operand};

use crate::Mips;

/// A vector register. Its low half is the [`Fpr`](crate::define::Fpr) of the same number.
#[operand(Mips, bits = 5, register = 128, what = "a vector register")]
#[code(0..=31, "$w{}")]
pub struct Vector(pub u8);

/// One of MSA's eight control registers.
#[operand(Mips, bits = 5, register = 32, what = "an MSA control register")]
#[rustfmt::skip]
#[code(0..=7, "${}")]
#[code(0, "$msair")] #[code(1, "$msacsr")] #[code(2, "$msaaccess")] #[code(3, "$msasave")]
#[code(4, "$msamodify")] #[code(5, "$msarequest")] #[code(6, "$msamap")] #[code(7, "$msaunmap")]
pub struct VectorControl(pub u8);

/// A lane's index, which must be less than the number of lanes. Lane 0 holds the lowest bits.
#[operand(Mips)]
pub struct Lane(pub u8);

/// A bit's index in a lane, or a shift count. It must be less than the lane's width.
#[operand(Mips)]
pub struct BitIndex(pub u8);

/// A number from -16 to 15.
#[operand(Mips, bits = 5, signed)]
pub struct Simm5(pub i8);

/// A number from 0 to 255.
#[operand(Mips, bits = 8)]
pub struct Uimm8(pub u8);

/// A number from -512 to 511.
#[operand(Mips, bits = 10, signed)]
pub struct Simm10(pub i16);

/// An offset in bytes, from -512 to 511.
#[operand(Mips, bits = 10, signed)]
pub struct ByteOffset(pub i16);

/// An offset in bytes: a multiple of 2 from -1024 to 1022.
#[operand(Mips, bits = 10, signed, scale = 2)]
pub struct HalfOffset(pub i16);

/// An offset in bytes: a multiple of 4 from -2048 to 2044.
#[operand(Mips, bits = 10, signed, scale = 4)]
pub struct WordOffset(pub i16);

/// An offset in bytes: a multiple of 8 from -4096 to 4088.
#[operand(Mips, bits = 10, signed, scale = 8)]
pub struct DoubleOffset(pub i16);

/// A way to divide a vector into lanes.
pub trait DataFormat {
    /// The offset of a load or store, which the encoding counts in lanes.
    type Offset: Operand;
}

/// The offset of a load or store in data format `F`.
pub type Scaled<F> = <F as DataFormat>::Offset;

/// Sixteen lanes of 8 bits.
pub enum B {}
/// Eight lanes of 16 bits.
pub enum H {}
/// Four lanes of 32 bits.
pub enum W {}
/// Two lanes of 64 bits.
pub enum D {}

impl DataFormat for B {
    type Offset = ByteOffset;
}

impl DataFormat for H {
    type Offset = HalfOffset;
}

impl DataFormat for W {
    type Offset = WordOffset;
}

impl DataFormat for D {
    type Offset = DoubleOffset;
}
