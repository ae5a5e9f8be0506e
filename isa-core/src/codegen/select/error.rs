//! Why a tree was refused.

use core::fmt;

use super::{MAX_DEPTH, MAX_NODES};
use crate::Error;
use crate::codegen::Type;

/// What is wrong with a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// No pattern of the target has its name, type and operands.
    NoPattern,
    /// It leaves out a type, and patterns of several types would do.
    Ambiguous,
    /// Its user needs a value of this type, and it is none.
    Expected(Type),
    /// Its value has this type, which the destination cannot hold.
    Destination(Type),
    /// Its value is divergent, and the destination is uniform.
    Divergent,
    /// It gives no value, but one is asked for.
    NoValue,
    /// Its value has this type, and no register is free for it.
    NeedsScratch(Type),
    /// It is a register that an earlier instruction has overwritten, or its instruction would overwrite a value.
    Overwritten,
    /// It lies beyond [`MAX_DEPTH`] or [`MAX_NODES`].
    TooLarge,
    /// Its instruction cannot be encoded or expanded.
    Refused(Error),
}

impl Reason {
    pub(super) fn at<V>(self, value: V) -> SelectError<V> {
        SelectError { value, reason: self }
    }

    /// Of the failures of several patterns, the one that came nearest explains best.
    pub(super) fn nearness(&self) -> u8 {
        match self {
            Reason::NoPattern => 0,
            Reason::NoValue | Reason::Destination(_) => 1,
            Reason::Expected(_) => 2,
            Reason::Refused(error) if !matches!(error.cause(), crate::Cause::NeedsScratch(_)) => 3,
            _ => 4,
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Reason::NoPattern => f.write_str("no pattern matches it"),
            Reason::Ambiguous => f.write_str("several types are possible; write one, as in `add.i32` or `sext.i32.i8`"),
            Reason::Expected(ty) => write!(f, "expected a value of type {ty}"),
            Reason::Destination(ty) => write!(f, "the destination cannot hold its value, of type {ty}"),
            Reason::Divergent => f.write_str("its value is divergent here, and the destination is uniform"),
            Reason::NoValue => f.write_str("it gives no value"),
            Reason::NeedsScratch(ty) => write!(f, "it needs a scratch register for a value of type {ty}"),
            Reason::Overwritten => f.write_str("an instruction would overwrite a register that is still needed"),
            Reason::TooLarge => write!(f, "a tree has at most {MAX_NODES} nodes, and nests at most {MAX_DEPTH} deep"),
            Reason::Refused(error) => error.fmt(f),
        }
    }
}

/// A [`Reason`], with the node that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SelectError<V> {
    /// The node.
    pub value: V,
    /// What is wrong with it.
    pub reason: Reason,
}

impl<V: fmt::Debug> fmt::Display for SelectError<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot select {:?}: {}", self.value, self.reason)
    }
}

impl<V: fmt::Debug> core::error::Error for SelectError<V> {}
