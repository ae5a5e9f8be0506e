//! The operands of scalar accesses.

use isa_core::operand;

pub use super::offset::ScalarOffset;
use crate::Gfx;
use crate::operand::data::{B64, B128};
use crate::operand::{Location, class};

/// The scalar registers that memory is loaded into or stored from.
pub type SData<T> = Location<T, { class::SGPR | class::NAMED | class::NULL }>;
/// A pair of scalar registers that holds an address.
pub type Pointer = Location<B64, { class::SCALAR_REGISTER }>;
/// The scalar registers that describe a buffer, an image or a sampler.
pub type Descriptor<T = B128> = Location<T, { class::SGPR }>;

/// Bytes from the base to what is prefetched.
#[operand(Gfx, bits = 24, signed, hex)]
pub struct PrefetchOffset(pub i32);

/// A small number in the place of the data register.
#[operand(Gfx, hex_from = 65)]
pub struct SmemImm(pub u8);
