//! The tables of patterns and expansions, which the macros write.
#![allow(missing_docs)]

use super::{Expansion, Type};
use crate::{Error, Subtarget, Untyped};

/// A family's selection patterns.
pub struct Patterns {
    /// By the name of their root, and then largest first.
    pub rows: &'static [PatternRow],
    /// The names of the operations in their trees.
    pub names: &'static [&'static str],
    pub functions: &'static [PatternFunction],
}

#[derive(Clone, Copy)]
pub enum PatternFunction {
    One(fn(i64, Type, &Subtarget) -> Option<i64>),
    Many(fn(&[i64], Type, &Subtarget) -> Option<i64>),
}

pub type Expand = fn(&Untyped, &mut Expansion<'_>) -> Result<(), Error>;

pub struct PatternRow {
    pub root: &'static str,
    pub text: &'static str,
    pub steps: &'static [[u8; isa_schema::PatternStep::SIZE]],
    pub processors: u64,
    pub operation: u16,
    /// How many operations its tree has, and how many of them commute.
    pub size: u8,
    pub commuting: u8,
    /// Decides between patterns of one size and cost.
    pub rank: i16,
    pub divergent: Option<bool>,
    pub output: Output,
}

/// Where a pattern's value goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    None,
    Field(u8),
    Implicit(u8),
}

/// Whether an operand holds a value of so many bits or, with zero, can be left at its default.
pub const fn suits_pattern(info: &crate::Info, bits: u16) -> bool {
    match (bits, info.width) {
        (0, _) => info.__has_default(),
        (_, 0) => bits <= 64,
        (_, width) => width == bits || bits < width && width <= 64,
    }
}

pub struct Expander {
    pub text: &'static str,
    pub run: Expand,
}
