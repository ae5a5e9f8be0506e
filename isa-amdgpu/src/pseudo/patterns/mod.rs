//! The selection patterns of the pseudos.

pub(super) mod scalar;
pub(super) mod vector;
