//! What `scale_offset` asks of an address.

use isa_core::{Error, Untyped};

use crate::define::*;
use crate::names;
use crate::refusal::refuse;

/// Only an offset in a vector register can be scaled, and not a whole address.
pub(super) fn scales_an_index(instruction: &Untyped) -> Result<(), Error> {
    let has_index = || match instruction.downcast::<ScratchIndex>(names::VADDR) {
        Some(index) => index.register().is_some(),
        None => instruction.operand(names::VADDR).is_some() && ByBase::has_base(instruction),
    };
    refuse(instruction, names::CACHE, "`scale_offset` needs an offset in a vector register", |cache: Cache<Reading>| {
        cache.contains(Cache::SCALE_OFFSET) && !has_index()
    })
}
