//! The selection patterns of the vector families.

pub(super) mod bitwise;
pub(super) mod compare;
pub(super) mod convert;
pub(super) mod double;
pub(super) mod float;
pub(super) mod half;
pub(super) mod integer;
pub(super) mod movement;
