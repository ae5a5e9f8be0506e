//! The numbers that statements compute with, and how they lie in registers.

pub mod format;
pub mod mode;
pub mod real;
pub mod view;
