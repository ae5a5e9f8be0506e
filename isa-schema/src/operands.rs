//! Where operands stand, in the bits and in the text.

/// Where an operand's value is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binding {
    /// In the layout's bits, or implied by it.
    Bits,
    /// In the words that follow the layout.
    Trailing,
    /// Not in this encoding, so it must keep its default.
    Absent,
    /// Only in the text.
    Text,
    /// An operand of a pseudo or of an alias, which has no bits to fit.
    Unencoded,
}

/// What one step of a syntax does after its fixed text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Action {
    /// The operand of this index. A modifier has no fixed text or place: it follows a blank.
    Operand(u8),
    /// An operand that stands just here, even if it is a modifier.
    Placed(Placement),
    /// Nothing but the fixed text.
    Text,
    /// The mnemonic, and the form's suffix.
    Mnemonic,
    /// So many steps after this one are printed only if an operand in them differs from its default.
    Optional(u8),
    /// The steps up to `WordEnd` make one word, with no blanks.
    WordStart,
    /// Ends that word.
    WordEnd,
}

/// How an operand is written in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    /// The index of the operand.
    pub operand: u8,
    /// The text names the value that is this much greater, as in a list of consecutive registers.
    pub offset: u8,
    /// How its sign is written.
    pub sign: Sign,
}

/// Whether a number is written with its sign even if that is `+`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    /// It is not.
    OnlyMinus,
    /// `+5`. The text may leave the plus out.
    Printed,
    /// `+5`, right after other text.
    Required,
    /// ` + 5`.
    Spaced,
}

impl Action {
    /// The index of the operand that it writes, if any.
    #[inline]
    pub fn operand(self) -> Option<usize> {
        match self {
            Action::Operand(operand) | Action::Placed(Placement { operand, .. }) => Some(operand.into()),
            _ => None,
        }
    }
}
