//! The offsets that scalar accesses to a buffer refuse.

use isa_core::{Error, Untyped};

use crate::define::*;
use crate::names;
use crate::refusal::refuse;

const FORWARD: &str = "an offset into a buffer is not negative";

pub(super) fn goes_forward(instruction: &Untyped) -> Result<(), Error> {
    refuse(instruction, names::OFFSET, FORWARD, |offset: ScalarOffset| offset.bytes() < 0)
}

pub(super) fn prefetches_forward(instruction: &Untyped) -> Result<(), Error> {
    refuse(instruction, names::OFFSET, FORWARD, |PrefetchOffset(bytes)| bytes < 0)
}
