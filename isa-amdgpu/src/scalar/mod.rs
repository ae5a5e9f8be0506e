//! The scalar unit: one value for the whole wave, and all control flow.

mod counters;
pub(crate) mod flow;
pub mod formats;
mod hints;
mod hwreg;
mod immediates;
mod message;
#[cfg(feature = "select")]
mod patterns;
mod sop1;
mod sop2;
mod sopc;
mod sopk;
mod sopp;

pub use sop1::Sop1;
pub use sop2::Sop2;
pub use sopc::Sopc;
pub use sopk::Sopk;
pub use sopp::Sopp;

/// The operands that only scalar instructions have.
pub mod operands {
    pub use super::counters::{DepCtr, Dependency, Waitcnt};
    pub use super::hints::{Delay, DelayAlu, GprIndexMode, Version};
    pub use super::hwreg::{HwReg, HwRegId, HwRegister};
    pub use super::immediates::*;
    pub use super::message::{Message, SendMsg};
}

use isa_core::{Cause, Parser};

/// Reads 16 bits as a signed or an unsigned number.
fn sixteen_bits(input: &mut Parser<'_>) -> Result<u16, Cause> {
    input.integer_in(-0x8000..=0xffff).map(|value| value as u16)
}
