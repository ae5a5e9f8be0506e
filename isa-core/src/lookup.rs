//! The tables that take bits, or a mnemonic, to the reals that they can be.
#![allow(missing_docs)]

use crate::table::{Family, Plan, field, short};

/// The lookup tables over all families of an instruction set.
pub struct Set {
    /// For each processor, the root of its decision tree.
    pub roots: &'static [[u8; 8]],
    /// These start with a leaf for each candidate, so that a leaf is its own only child.
    pub nodes: &'static [[u8; 8]],
    /// Each leaf's least specific candidate comes first, and its rivals follow.
    pub candidates: &'static [[u8; 40]],
    /// One for each candidate.
    pub plans: &'static [&'static Plan],
    /// An open-addressed hash table of indices into `entries`.
    pub buckets: &'static [[u8; 4]],
    pub entries: &'static [[u8; 20]],
    pub names: &'static str,
    /// Longest first.
    pub suffixes: &'static [&'static str],
}

/// Looks each candidate's plan up once, at compile time.
pub const fn plans_of<const N: usize>(
    candidates: &'static [[u8; 40]],
    families: &[&'static Family],
) -> [&'static Plan; N] {
    let (mut plans, mut at) = ([&Plan::NONE; N], 0);
    while at < N {
        let candidate = Candidate(&candidates[at]);
        if candidate.simple_size() != 0 {
            plans[at] = &families[candidate.family() as usize].plans[candidate.plan()];
        }
        at += 1;
    }
    plans
}

/// A step in a decision tree: where its children start, and a mask and a shift for the bits that pick one.
#[derive(Clone, Copy)]
pub(crate) struct Node(&'static [u8; 8]);

impl Node {
    const NONE: Node = Node(&[0xff, 0xff, 0xff, 0xff, 0, 0, 0, 0]);

    #[inline(always)]
    fn first(self) -> usize {
        u32::from_le_bytes(field(self.0, 0)) as usize
    }

    #[inline(always)]
    fn is_leaf(self) -> bool {
        short(self.0, 4) == 0
    }

    #[inline(always)]
    fn child(self, low: u64) -> usize {
        self.first() + usize::from(low.wrapping_shr(self.0[6].into()) as u16 & short(self.0, 4))
    }
}

/// A real that some bits may turn out to be.
#[derive(Clone, Copy)]
pub(crate) struct Candidate(&'static [u8; 40]);

impl Candidate {
    #[inline(always)]
    fn difference(self, low: u64) -> u64 {
        low ^ u64::from_le_bytes(field(self.0, 8))
    }

    /// `low` is the first two words.
    #[inline(always)]
    pub(crate) fn matches(self, low: u64) -> bool {
        self.difference(low) & u64::from_le_bytes(field(self.0, 0)) == 0
    }

    /// Whether it matches, is simple, and the words differ from what all of its rivals have in common.
    #[inline(always)]
    fn is_certain(self, low: u64) -> bool {
        let telling = u64::from_le_bytes(field(self.0, 16));
        self.matches(low) && self.difference(low) & telling >= self.0[37].into()
    }

    #[inline]
    pub(crate) fn row(self) -> usize {
        short(self.0, 24).into()
    }

    #[inline]
    pub(crate) const fn plan(self) -> usize {
        u16::from_le_bytes([self.0[26], self.0[27]]) as usize
    }

    #[inline]
    pub(crate) fn op(self) -> u16 {
        short(self.0, 28)
    }

    /// Its operation's group among all those of the set, and its rank in that group.
    #[inline]
    pub(crate) fn place(self) -> (usize, usize) {
        (short(self.0, 30).into(), short(self.0, 32).into())
    }

    #[inline]
    pub(crate) fn form(self) -> u8 {
        self.0[34]
    }

    #[inline]
    pub(crate) const fn family(self) -> u8 {
        self.0[35]
    }

    /// The size of its layout, or zero if more than its first two words and its operands decide whether it fits.
    #[inline]
    pub(crate) const fn simple_size(self) -> usize {
        self.0[36] as usize
    }

    /// How many candidates its leaf has from this one on.
    fn count(self) -> usize {
        short(self.0, 38).into()
    }
}

/// A mnemonic that some processors accept for an operation.
#[derive(Clone, Copy)]
pub(crate) struct Entry(&'static [u8; 20]);

impl Entry {
    pub(crate) fn processors(self) -> u64 {
        u64::from_le_bytes(field(self.0, 0))
    }

    fn name_start(self) -> usize {
        u32::from_le_bytes(field(self.0, 8)) as usize
    }

    pub(crate) fn op(self) -> usize {
        short(self.0, 12).into()
    }

    pub(crate) fn family(self) -> u8 {
        self.0[15]
    }

    pub(crate) fn alias(self) -> Option<usize> {
        usize::from(self.0[16]).checked_sub(1)
    }
}

impl Set {
    #[inline]
    pub(crate) fn root(&self, processor: u8) -> Node {
        self.roots.get(usize::from(processor)).map_or(Node::NONE, Node)
    }

    #[inline(always)]
    fn step(&self, node: Node, low: u64) -> Option<Node> {
        self.nodes.get(node.child(low)).map(Node)
    }

    /// The first real that two words are on the processor that has this root, if that real is simple.
    #[inline(always)]
    pub(crate) fn simple_match(&self, root: Node, depth: usize, low: u64) -> Option<(Candidate, &'static Plan)> {
        // A fixed number of steps has no branch to mispredict. If it ends short of a leaf, `first` is no candidate.
        let node = (0..depth).try_fold(root, |node, _| self.step(node, low))?;
        match self.with_plan(node.first()) {
            Some((usual, plan)) if usual.is_certain(low) => Some((usual, plan)),
            _ => self.search(node, low),
        }
    }

    #[inline(always)]
    fn with_plan(&self, index: usize) -> Option<(Candidate, &'static Plan)> {
        Some((Candidate(self.candidates.get(index)?), self.plans.get(index)?))
    }

    #[cold]
    #[inline(never)]
    fn search(&self, node: Node, low: u64) -> Option<(Candidate, &'static Plan)> {
        self.below(node, low).find(|(it, _)| it.matches(low)).filter(|(it, _)| it.simple_size() != 0)
    }

    /// The reals that two words can be on the processor, most specific first.
    pub(crate) fn candidates(&self, processor: u8, low: u64) -> impl Iterator<Item = Candidate> + use<> {
        self.below(self.root(processor), low).map(|(candidate, _)| candidate)
    }

    #[inline]
    fn below(&self, mut node: Node, low: u64) -> impl Iterator<Item = (Candidate, &'static Plan)> + use<> {
        while !node.is_leaf() {
            node = self.step(node, low).unwrap_or(Node::NONE);
        }
        let count = self.candidates.get(node.first()).map_or(0, |first| Candidate(first).count());
        let own = node.first()..node.first() + count;
        let (candidates, plans) = (self.candidates.get(own.clone()).unwrap_or(&[]), self.plans.get(own).unwrap_or(&[]));
        candidates.iter().map(Candidate).zip(plans.iter().copied()).rev()
    }

    pub(crate) fn all_entries(&self) -> impl Iterator<Item = Entry> + Clone + use<> {
        self.entries.iter().map(Entry)
    }

    pub(crate) fn name(&self, entry: Entry) -> &'static str {
        self.names.get(entry.name_start()..entry.name_start() + usize::from(entry.0[14])).unwrap_or("")
    }

    /// Everything that goes by a mnemonic, in any letter case.
    #[inline]
    pub(crate) fn entries(&self, mnemonic: &str) -> impl ExactSizeIterator<Item = Entry> + Clone + use<> {
        let (buckets, entries) = (self.buckets, self.entries);
        let hash = mnemonic.bytes().fold(0u32, |hash, byte| hash.rotate_left(5).wrapping_add(u32::from(byte | 0x20)));
        let mut at = (hash.wrapping_mul(0x9e37_79b1) >> 12) as usize;
        loop {
            at &= buckets.len().wrapping_sub(1);
            let bucket = buckets.get(at).unwrap_or(&[0; 4]);
            let (first, count) = (usize::from(short(bucket, 0)), usize::from(short(bucket, 2)));
            let found = entries.get(first..first + count).unwrap_or(&[]);
            let is_it = |name: &str| name == mnemonic || name.eq_ignore_ascii_case(mnemonic);
            if found.first().is_none_or(|entry| is_it(self.name(Entry(entry)))) {
                return found.iter().map(Entry);
            }
            at += 1;
        }
    }
}
