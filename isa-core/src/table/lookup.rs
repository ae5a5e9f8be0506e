//! The tables that lead from bits, or from a mnemonic, to the rows that they can be.

use isa_schema::{Bucket, BucketView, Candidate, CandidateView, Node, NodeView, Spelling, SpellingView, Word, ending};

use super::{Family, Layout, entry};

/// The lookup tables over all families of an instruction set.
pub struct Set {
    /// For each processor, the root of its decision tree.
    pub roots: &'static [[u8; Node::SIZE]],
    pub nodes: &'static [[u8; Node::SIZE]],
    pub candidates: &'static [[u8; Candidate::SIZE]],
    /// For each candidate its layout, so that the decoder need not go through the family.
    pub layouts: &'static [&'static Layout],
    pub buckets: &'static [[u8; Bucket::SIZE]],
    /// Those of one mnemonic are together, in the order in which to try them.
    pub spellings: &'static [[u8; Spelling::SIZE]],
    /// The indices of the spellings whose mnemonic is not the text's first word, in the order in which to try them.
    pub unhashed: &'static [u32],
    /// The text of all mnemonics.
    pub names: &'static str,
    /// The suffixes that select a form, longest first.
    pub suffixes: &'static [Suffix],
}

/// What follows a mnemonic to select a form, in a shape that is quick to compare.
#[derive(Clone, Copy)]
pub struct Suffix {
    pub(crate) text: &'static str,
    ending: u64,
    /// The bits of `ending` that its text gives.
    mask: u64,
}

impl Suffix {
    pub(crate) const NONE: Suffix = Suffix::new("");

    pub const fn new(text: &'static str) -> Self {
        let mask = if text.len() >= 8 { u64::MAX } else { !(u64::MAX >> (8 * text.len())) };
        Suffix { text, ending: ending(text.as_bytes()), mask }
    }

    /// What comes before it in a word.
    #[inline(always)]
    pub(crate) fn stem_of<'a>(&self, word: Word<'a>) -> Option<Word<'a>> {
        if (word.ending ^ self.ending) & self.mask != 0 {
            return None;
        }
        let (stem, end) = word.text.split_at_checked(word.text.len().checked_sub(self.text.len())?)?;
        (end.len() <= 8 || end.eq_ignore_ascii_case(self.text)).then(|| Word::new(stem))
    }

    /// Whether a mnemonic with this suffix may be of a form with the other.
    #[inline]
    pub(crate) fn selects(&self, other: &Suffix) -> bool {
        self.mask == 0 || self.ending == other.ending && (self.mask != u64::MAX || self.text == other.text)
    }
}

/// Fills [`Set::layouts`].
pub const fn layouts_of<const N: usize>(
    candidates: &'static [[u8; Candidate::SIZE]],
    families: &[&'static Family],
) -> [&'static Layout; N] {
    let mut layouts = [&Layout::EMPTY; N];
    let mut at = 0;
    while at < N {
        let candidate = CandidateView(&candidates[at]);
        if candidate.fast_size() != 0 {
            layouts[at] = &families[candidate.family() as usize].layouts[candidate.layout() as usize];
        }
        at += 1;
    }
    layouts
}

/// A leaf with no candidates, and no node either.
const DEAD_END: NodeView = NodeView(&Node { first: u32::MAX, mask: 0, shift: 0 }.to_bytes());

/// Whether an instruction that starts with these 64 bits has the candidate's fixed bits.
#[inline(always)]
fn matches(candidate: CandidateView, bits: u64) -> bool {
    (bits ^ candidate.bits()) & candidate.mask() == 0
}

/// Whether it matches, and no more specific candidate can.
///
/// A candidate is *contested* if its leaf has more specific ones, as `nop` is more specific than `sll`. Its
/// *discriminating* bits are those on which all of them agree, so an instruction that differs there is none of them.
#[inline(always)]
fn is_certain(candidate: CandidateView, bits: u64) -> bool {
    let difference = (bits ^ candidate.bits()) & candidate.discriminating();
    // Without a branch: an uncontested candidate passes always, and a contested one if there is any difference.
    matches(candidate, bits) && difference >= candidate.is_contested().into()
}

impl Set {
    #[inline]
    pub(crate) fn root(&self, processor: u8) -> NodeView {
        entry(self.roots, processor).map_or(DEAD_END, NodeView)
    }

    #[inline(always)]
    fn child(&self, node: NodeView, bits: u64) -> Option<NodeView> {
        let choice = bits.wrapping_shr(node.shift().into()) as u16 & node.mask();
        self.nodes.get(node.first() as usize + usize::from(choice)).map(NodeView)
    }

    /// The most specific candidate for an instruction's first 64 bits, if it has a `fast_size`. One without needs more
    /// than those bits and its operands to tell whether it fits, such as a later word or a rule.
    ///
    /// It takes `depth` steps whatever the bits, so there is no branch to mispredict. That reaches most leaves.
    #[inline(always)]
    pub(crate) fn fast_match(
        &self,
        root: NodeView,
        depth: usize,
        bits: u64,
    ) -> Option<(CandidateView, &'static Layout)> {
        let node = (0..depth).try_fold(root, |node, _| self.child(node, bits))?;
        // Inner nodes come after all the leaves in the table, so their `first` is no candidate's index.
        match self.candidate(node.first() as usize) {
            Some((candidate, layout)) if is_certain(candidate, bits) => Some((candidate, layout)),
            _ => self.finish_match(node, bits),
        }
    }

    #[inline(always)]
    fn candidate(&self, index: usize) -> Option<(CandidateView, &'static Layout)> {
        Some((CandidateView(self.candidates.get(index)?), self.layouts.get(index)?))
    }

    #[cold]
    #[inline(never)]
    fn finish_match(&self, node: NodeView, bits: u64) -> Option<(CandidateView, &'static Layout)> {
        self.matches_below(node, bits).next().filter(|(candidate, _)| candidate.fast_size() != 0)
    }

    /// The candidates that an instruction's first 64 bits match on a processor, most specific first.
    pub(crate) fn matches(&self, processor: u8, bits: u64) -> impl Iterator<Item = CandidateView> {
        self.matches_below(self.root(processor), bits).map(|(candidate, _)| candidate)
    }

    #[inline]
    fn matches_below(&self, mut node: NodeView, bits: u64) -> impl Iterator<Item = (CandidateView, &'static Layout)> {
        while node.mask() != 0 {
            node = self.child(node, bits).unwrap_or(DEAD_END);
        }
        let first = node.first() as usize;
        let count = self.candidate(first).map_or(0, |(candidate, _)| candidate.count().into());
        let leaf = (first..first + count).rev().filter_map(|index| self.candidate(index));
        leaf.filter(move |(candidate, _)| matches(*candidate, bits))
    }

    pub(crate) fn all_spellings(&self) -> impl Iterator<Item = SpellingView> + Clone + use<> {
        self.spellings.iter().map(SpellingView)
    }

    pub(crate) fn unhashed_spellings(&self) -> impl Iterator<Item = SpellingView> + use<> {
        let spellings = self.spellings;
        self.unhashed.iter().filter_map(move |&index| entry(spellings, index as usize).map(SpellingView))
    }

    #[inline(always)]
    pub(crate) fn name(&self, spelling: SpellingView) -> &'static str {
        let start = spelling.name_start() as usize;
        self.names.get(start..start + usize::from(spelling.name_length())).unwrap_or("")
    }

    /// The spellings of a word, in any letter case.
    #[inline(always)]
    pub(crate) fn spellings_of(&self, word: Word<'_>) -> impl ExactSizeIterator<Item = SpellingView> + Clone + use<> {
        self.find(word).unwrap_or(&[]).iter().map(SpellingView)
    }

    #[inline(always)]
    fn find(&self, word: Word<'_>) -> Option<&'static [[u8; Spelling::SIZE]]> {
        let mut at = word.hash();
        loop {
            at &= self.buckets.len().wrapping_sub(1);
            let bucket = BucketView(entry(self.buckets, at)?);
            if bucket.ending() == word.ending {
                let found = self.spellings.get(bucket.first() as usize..)?.get(..bucket.count() as usize)?;
                if word.starts_as(self.name(SpellingView(found.first()?)).as_bytes()) {
                    return Some(found);
                }
            } else if bucket.count() == 0 {
                return None;
            }
            at += 1;
        }
    }
}
