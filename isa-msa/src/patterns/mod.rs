//! The patterns for instruction selection.

pub(crate) mod arithmetic;
pub(crate) mod bitwise;
mod constants;
pub(crate) mod float;
pub(crate) mod integer;
pub(crate) mod pseudo;
pub(crate) mod transfer;
