//! The tables that lead a decoder from bits to a row, and a parser from a mnemonic to an operation.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use isa_schema::{Anchor, Bucket, Candidate, Node, Spelling, Word};

use super::{hash_table, insert_by_hash, narrow};
use crate::resolve::digest::{self, BitPattern, Digest};
use crate::resolve::tree::{self, Trees};
use crate::support::sort_partially;

pub struct Decoding {
    pub roots: Vec<Node>,
    pub nodes: Vec<Node>,
    pub candidates: Vec<Candidate>,
}

/// Where each of several runs starts, if they follow one another.
pub fn starts(lengths: impl Iterator<Item = usize>) -> Vec<usize> {
    lengths.scan(0, |end, length| Some(std::mem::replace(end, *end + length))).collect()
}

impl Decoding {
    pub fn of(trees: &Trees, digests: &[Digest]) -> Self {
        let first_groups = starts(digests.iter().map(|digest| digest.contents.groups));
        let mut candidates = Vec::new();
        for leaf in &trees.leaves {
            let members: Vec<&(usize, BitPattern)> =
                leaf.iter().map(|&member| &trees.patterns[member as usize]).collect();
            for (at, (family, pattern)) in members.iter().enumerate().rev() {
                let more_specific: Vec<&BitPattern> = members[..at].iter().map(|(_, other)| other).collect();
                let (group, rank) = digests[*family].contents.group_places[pattern.operation];
                candidates.push(Candidate {
                    family: narrow(*family),
                    group: narrow(first_groups[*family] + group),
                    rank: narrow(rank),
                    ..candidate(pattern, &more_specific)
                });
            }
            if members.is_empty() {
                candidates.push(Candidate::of_empty_leaf());
            }
        }
        let first_candidates = starts(trees.leaves.iter().map(|leaf| leaf.len().max(1)));
        let leaf = |first: usize| Node { first: narrow(first), mask: 0, shift: 0 };
        let node = |node: &tree::Node| match *node {
            tree::Node::Leaf(index) => leaf(first_candidates[index]),
            tree::Node::Branch { first, shift, width } => {
                Node { first: narrow(candidates.len() + first), mask: (1 << width) - 1, shift: narrow(shift) }
            }
        };
        let nodes = (0..candidates.len()).map(leaf).chain(trees.nodes.iter().map(node)).collect();
        Decoding { roots: trees.roots.iter().map(node).collect(), nodes, candidates }
    }
}

fn candidate(pattern: &BitPattern, more_specific: &[&BitPattern]) -> Candidate {
    let all_ones = more_specific.iter().fold(!0, |ones, other| ones & other.bits);
    let all_zeros = more_specific.iter().fold(!0, |zeros, other| zeros & other.mask & !other.bits);
    let has_shortcut = pattern.is_fast && !more_specific.is_empty();
    let discriminating = if has_shortcut { (all_ones | all_zeros) & !pattern.mask } else { 0 };
    // A candidate holds only the first 64 bits.
    Candidate {
        mask: pattern.mask as u64,
        bits: (pattern.bits | (all_ones & discriminating)) as u64,
        discriminating: discriminating as u64,
        row: narrow(pattern.row),
        layout: narrow(pattern.layout),
        operation: narrow(pattern.operation),
        form: narrow(pattern.form),
        fast_size: if pattern.is_fast { pattern.size } else { 0 },
        is_contested: (!pattern.is_fast || !more_specific.is_empty()).into(),
        count: narrow(1 + more_specific.len()),
        ..Candidate::default()
    }
}

#[derive(Default)]
pub struct Parsing {
    pub buckets: Vec<Bucket>,
    pub spellings: Vec<Spelling>,
    pub unhashed: Vec<u32>,
    pub names: String,
}

/// A spelling, with what decides when it is tried.
#[derive(Clone)]
struct Choice<'a> {
    family: usize,
    spelling: digest::Spelling,
    sizes: &'a Sizes,
}

/// The bytes in an operation's shortest encoding and in its longest. A pseudo has none.
type Sizes = Option<(u8, u8)>;

impl Choice<'_> {
    /// Operations that print a mnemonic come first, then those that only read it, then aliases.
    fn rank(&self) -> impl Ord + use<> {
        let digest::Spelling { operation, alias, signature, anchor, specificity, .. } = self.spelling;
        (Reverse(specificity), alias != 0, signature == 0, self.family, operation, alias, anchor)
    }

    /// More fixed text wins, so that `(a)` is not read as a number. With as much, a shorter encoding does.
    fn precedes(&self, other: &Choice<'_>) -> bool {
        let is_shorter = self.sizes.zip(*other.sizes).is_some_and(|((_, longest), (shortest, _))| longest < shortest);
        self.spelling.specificity == other.spelling.specificity && is_shorter
    }
}

fn in_order(mut choices: Vec<Choice<'_>>) -> Vec<Choice<'_>> {
    choices.sort_by_key(Choice::rank);
    choices.dedup_by(|later, earlier| {
        let is_same = later.rank() == earlier.rank() && later.spelling.name == earlier.spelling.name;
        earlier.spelling.cpus |= if is_same { later.spelling.cpus } else { 0 };
        is_same
    });
    sort_partially(choices, Choice::precedes)
}

fn sizes(digest: &Digest) -> Vec<Sizes> {
    let mut all = vec![None; digest.variants.len()];
    for &BitPattern { operation, size, .. } in &digest.contents.encodings {
        let (shortest, longest) = all[operation].unwrap_or((size, size));
        all[operation] = Some((size.min(shortest), size.max(longest)));
    }
    all
}

impl Parsing {
    pub fn of(digests: &[Digest]) -> Self {
        let sizes: Vec<Vec<Sizes>> = digests.iter().map(sizes).collect();
        let mut by_name: BTreeMap<String, Vec<Choice<'_>>> = BTreeMap::new();
        for (family, digest) in digests.iter().enumerate() {
            for spelling in &digest.contents.spellings {
                let choice = Choice { family, spelling: spelling.clone(), sizes: &sizes[family][spelling.operation] };
                by_name.entry(spelling.name.to_ascii_lowercase()).or_default().push(choice);
            }
        }
        let mut tables = Parsing { buckets: hash_table(by_name.len()), ..Parsing::default() };
        let mut unhashed = Vec::new();
        for (name, choices) in by_name {
            let choices = in_order(choices);
            tables.add_bucket(&name, choices.len());
            for choice in choices {
                if choice.spelling.anchor != Anchor::FirstWord {
                    unhashed.push((tables.spellings.len(), choice.clone()));
                }
                tables.add_spelling(&choice);
            }
        }
        unhashed.sort_by_key(|(_, choice)| choice.rank());
        let unhashed = sort_partially(unhashed, |(_, one), (_, other)| one.precedes(other));
        Parsing { unhashed: unhashed.into_iter().map(|(index, _)| narrow(index)).collect(), ..tables }
    }

    /// For the `count` spellings that are added next.
    fn add_bucket(&mut self, name: &str, count: usize) {
        let word = Word::new(name);
        let bucket = Bucket { ending: word.ending, first: narrow(self.spellings.len()), count: narrow(count) };
        insert_by_hash(&mut self.buckets, word.hash(), bucket);
    }

    fn add_spelling(&mut self, Choice { family, spelling, .. }: &Choice<'_>) {
        if !self.names.ends_with(&spelling.name) {
            self.names.push_str(&spelling.name);
        }
        self.spellings.push(Spelling {
            processors: spelling.cpus,
            name_start: narrow(self.names.len() - spelling.name.len()),
            name_length: narrow(spelling.name.len()),
            operation: narrow(spelling.operation),
            alias: narrow(spelling.alias),
            family: narrow(*family),
            anchor: spelling.anchor as u8,
            specificity: spelling.specificity,
        });
    }
}
