//! The selection patterns of the scalar families.

pub(super) mod sop1;
pub(super) mod sop2;
pub(super) mod sopc;
