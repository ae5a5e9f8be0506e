//! How the selector sees a compiler's own data structures.

use super::{Storage, Type};

/// One node of a tree.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Node<'a, R> {
    /// A value that is already in a register. It takes the type that its user expects.
    Register(R),
    /// A whole number, which must fit the type that its user expects.
    Integer(i128),
    /// A number that is rounded to the type of float that its user expects.
    Float(f64),
    /// A value that is computed from others.
    Operation {
        /// Its name in LLVM's IR, with any predicate: `add`, `icmp.slt`, `atomicrmw.umax`.
        name: &'a str,
        /// The type that it works on, or converts to. `None` leaves it to its user.
        ty: Option<Type>,
        /// For a conversion, the type of its operand. `None` leaves it to the operand.
        from: Option<Type>,
        /// How many operands it has.
        operands: usize,
    },
}

/// A compiler's intermediate representation, seen as trees.
///
/// A value that is reached twice is computed twice. Select it by itself first, and then show it as a register.
pub trait Ir {
    /// Names a node: an index or a reference.
    type Value: Copy + Eq;
    /// The registers of the instruction set.
    type Register: Storage;

    /// What a value is.
    fn node(&self, value: Self::Value) -> Node<'_, Self::Register>;

    /// An operand of an operation. `index` is less than its number of operands.
    fn operand(&self, value: Self::Value, index: usize) -> Self::Value;
}
