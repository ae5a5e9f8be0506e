//! A set's tables, which lead from bits or from a mnemonic to rows.

use crate::record::record;

record! {
    /// A step in a decision tree over an instruction's first 64 bits: the next node is
    /// `first + (bits >> shift & mask)`.
    ///
    /// A leaf has no mask, and `first` is the index of its first candidate. The table starts with a leaf for each
    /// candidate, so a step from a leaf stays there.
    Node, NodeView {
        /// The index of its first child.
        first: u32,
        /// The bits that pick a child, after the shift.
        mask: u16,
        /// Where those bits start.
        shift: u16,
    }
}

record! {
    /// A row that some bits may turn out to be. A leaf's candidates run from the least specific to the most.
    Candidate, CandidateView {
        /// The fixed bits among the first 64.
        mask: u64,
        /// Their values, and in `discriminating` the values that the more specific candidates have there.
        bits: u64,
        /// Bits outside `mask` on which all the more specific candidates agree. If the instruction differs from them
        /// there, none of those can match.
        discriminating: u64,
        /// The index of the row in its family.
        row: u16,
        /// A copy of the row's layout.
        layout: u16,
        /// A copy of the row's operation.
        operation: u16,
        /// Among all groups of the set, the one whose operations have the same fields as this.
        group: u16,
        /// The operation's place in that group.
        rank: u16,
        /// A copy of the row's form.
        form: u8,
        /// The index of the family in the set.
        family: u8,
        /// Bytes in its layout; zero if the first 64 bits and the operands don't decide whether it fits.
        fast_size: u8,
        /// One unless a match settles it: there are more specific candidates, or `fast_size` is zero.
        is_contested: u8,
        /// How many candidates its leaf has from this one on.
        count: u16,
    }
}

impl Candidate {
    /// Stands in a leaf that has no candidate.
    pub fn of_empty_leaf() -> Candidate {
        Candidate { is_contested: 1, ..Candidate::default() }
    }
}

record! {
    /// A slot of the open-addressed hash table of mnemonics.
    Bucket, BucketView {
        /// The mnemonic's [`ending`].
        ending: u64,
        /// The index of the mnemonic's first spelling.
        first: u32,
        /// How many spellings it has; zero if the slot is free.
        count: u32,
    }
}

record! {
    /// A mnemonic that some processors read as an operation, or as one of its aliases.
    Spelling, SpellingView {
        /// One bit for each processor.
        processors: u64,
        /// Where the mnemonic starts in the set's text of all names.
        name_start: u32,
        /// The index of the operation in its family.
        operation: u16,
        /// One more than the index of the alias, or zero.
        alias: u16,
        /// Bytes in the mnemonic.
        name_length: u8,
        /// The index of the family in the set.
        family: u8,
        /// Where the mnemonic stands in the text: an [`Anchor`].
        anchor: u8,
        /// How much fixed text the syntax has. More is tried first.
        specificity: u8,
    }
}

/// Where a mnemonic stands in an instruction's text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Anchor {
    /// It is the first word, so the hash table finds it.
    #[default]
    FirstWord,
    /// It starts the first word, which goes on with operands.
    Start,
    /// Other text may come before it.
    Inside,
    /// The text does not have it.
    Nowhere,
}

impl Anchor {
    /// The anchor that a table holds as this number.
    #[inline]
    pub const fn from_code(code: u8) -> Anchor {
        match code {
            0 => Anchor::FirstWord,
            1 => Anchor::Start,
            2 => Anchor::Inside,
            _ => Anchor::Nowhere,
        }
    }
}

/// A word that may be a mnemonic, in a shape that is quick to hash and compare. Letter case makes no difference.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    /// As it is written.
    pub text: &'a str,
    /// Its [`ending`].
    pub ending: u64,
}

impl<'a> Word<'a> {
    /// Works out its ending.
    #[inline(always)]
    pub fn new(text: &'a str) -> Self {
        Word { text, ending: ending(text.as_bytes()) }
    }

    /// Where the search for it starts in the hash table, before that is cut to the table's size.
    #[inline(always)]
    pub fn hash(self) -> usize {
        whole_words(self.text.as_bytes()).fold(mix(0, self.ending), mix) as u32 as usize
    }

    /// Whether it is a mnemonic that has the same ending. Of other text than names it may be said by mistake.
    #[inline(always)]
    pub fn starts_as(self, mnemonic: &[u8]) -> bool {
        self.text.len() == mnemonic.len()
            && whole_words(self.text.as_bytes()).zip(whole_words(mnemonic)).all(|(one, other)| one == other)
    }
}

/// One step of a hash, after which each bit depends on all eight bytes.
#[inline(always)]
pub(crate) fn mix(hash: u64, bytes: u64) -> u64 {
    let product = u128::from(hash ^ bytes) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}

/// The bytes before a name's [`ending`], and some of that, in eights and in small letters.
#[inline]
fn whole_words(name: &[u8]) -> impl Iterator<Item = u64> {
    let before_last = name.split_last().map_or(name, |(_, before)| before);
    before_last.as_chunks().0.iter().map(|word| u64::from_le_bytes(*word) | LOWER_CASE)
}

/// The bits that make each of eight letters a small one.
const LOWER_CASE: u64 = 0x2020_2020_2020_2020;

/// The last eight bytes of a name in small letters, with the very last one highest. A shorter name has blanks before it.
#[inline]
pub const fn ending(bytes: &[u8]) -> u64 {
    let missing = 8 * 8_usize.saturating_sub(bytes.len());
    let ending = match *bytes {
        [.., a, b, c, d, e, f, g, h] => u64::from_le_bytes([a, b, c, d, e, f, g, h]),
        // The two halves overlap.
        [a, b, c, d, ..] if let [.., e, f, g, h] = *bytes => {
            (u32::from_le_bytes([a, b, c, d]) as u64) << missing | (u32::from_le_bytes([e, f, g, h]) as u64) << 32
        }
        [a, b, c] => u64::from_be_bytes([c, b, a, 0, 0, 0, 0, 0]),
        [a, b] => u64::from_be_bytes([b, a, 0, 0, 0, 0, 0, 0]),
        [a] => (a as u64) << 56,
        _ => 0,
    };
    ending | LOWER_CASE
}
