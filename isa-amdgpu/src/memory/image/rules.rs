//! The operands that some accesses to images refuse.

use isa_core::{Error, Untyped};

use crate::define::*;
use crate::refusal::refuse;
use crate::{Flag, names};

pub(super) fn is_multisampled(instruction: &Untyped) -> Result<(), Error> {
    let has_no_samples = |dim| !matches!(dim, Dim::Multisampled | Dim::MultisampledPlanes);
    refuse(instruction, names::DIM, "only `2D_MSAA` and `2D_MSAA_ARRAY` have samples", has_no_samples)
}

pub(super) fn gathers_one_component(instruction: &Untyped) -> Result<(), Error> {
    refuse(instruction, names::DMASK, "a gather reads exactly one component", |Dmask(mask)| !mask.is_power_of_two())
}

/// With the register of `tfe` counted, a comparison takes at least two, and anything else at most three.
pub(super) fn has_atomic_size(instruction: &Untyped) -> Result<(), Error> {
    let count = ImageData::count(instruction);
    let fits = if instruction.description().has(Flag::ImageCompareSwap) { count >= 2 } else { count <= 3 };
    let rule = "it is 0x1 for 32 bits or 0x3 for 64, and 0x3 or 0xf with a comparison";
    refuse(instruction, names::DMASK, rule, |Dmask(mask)| !fits || !matches!(mask, 0x1 | 0x3 | 0xf))
}
