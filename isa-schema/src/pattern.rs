//! The steps of a selection pattern.

use crate::record::{coded, record};

record! {
    /// A node of a pattern's tree, or a field that the pattern pins. Nodes come before their operands, and pins last.
    PatternStep, PatternStepView {
        /// A [`StepKind`].
        kind: u8,
        /// An operation's count of operands; otherwise the index of a field or of an implicit register.
        index: u8,
        /// One more than the index of the family's function that a constant goes through, or zero.
        function: u8,
        /// Steps in its subtree, itself included.
        length: u8,
        /// The type of its value, as [`type_code`] gives it; zero for none.
        value_type: u16,
        /// The type that an operation is named with.
        named_type: u16,
        /// The type of a conversion's operand.
        source_type: u16,
        /// The index of an operation's name.
        name: u16,
        /// A number; the field or register that a pin copies; or a gathered constant's place in the tree.
        argument: i32,
    }
}

coded! {
    /// What a [`PatternStep`] matches or sets.
    StepKind {
        /// An operation, with its operands in order.
        Operation,
        /// An operation whose first two operands may trade places.
        CommutingOperation,
        /// Any value, in a field.
        Field,
        /// A lane's index that is no constant, in a field.
        Index,
        /// A constant, in a field.
        Immediate,
        /// A condition in an implicit register.
        Implicit,
        /// One particular number.
        Number,
        /// Sets a field to a number.
        PinNumber,
        /// Sets a field to an implicit register.
        PinImplicit,
        /// Sets a field to what another holds.
        PinSameAs,
        /// One of several constants that a function turns into this field's value.
        GatheredIntoField,
        /// Another of those constants.
        Gathered,
    }
}

/// The bit of a type's code that says that its elements are floats.
pub const FLOAT_TYPE: u16 = 0x80;

/// The code of a type such as `i32` or `v4f32`: its lanes in the high byte, or zero for a scalar, and its element's bits
/// in the low one, with [`FLOAT_TYPE`].
pub fn type_code(name: &str) -> Option<u16> {
    let number = |digits: &str| digits.parse::<u8>().ok().filter(|_| !digits.starts_with(['0', '+']));
    let (lanes, element) = name.split_at(name.find(['i', 'f'])?);
    let lanes = if lanes.is_empty() { 0 } else { number(lanes.strip_prefix('v')?)? };
    let element = match (element.starts_with('f'), number(&element[1..])?) {
        (false, bits @ 1..=64) => u16::from(bits),
        (true, bits @ (16 | 32 | 64)) => u16::from(bits) | FLOAT_TYPE,
        _ => return None,
    };
    Some(u16::from(lanes) << 8 | element)
}
