//! The tables that take a decoder from bits to a real.

use crate::digest::{Digest, Pattern};
use crate::tree::{Node, Trees};

use super::put;

/// The candidate of an empty leaf: never certain, and the first of none.
const EMPTY: [u8; 40] = {
    let mut bytes = [0; 40];
    bytes[37] = 1;
    bytes
};

/// The records that `isa-core`'s `lookup.rs` reads.
pub struct Lookup {
    pub roots: Vec<u8>,
    pub nodes: Vec<u8>,
    pub candidates: Vec<u8>,
}

impl Lookup {
    pub fn of(trees: &Trees, digests: &[Digest]) -> Self {
        let first_loads = starts(digests.iter().map(|digest| digest.groups));
        let mut candidates = Vec::new();
        for leaf in &trees.leaves {
            let members: Vec<_> = leaf.iter().map(|&member| &trees.patterns[member as usize]).collect();
            for (at, (family, pattern)) in members.iter().enumerate().rev() {
                let rivals: Vec<_> = members[..at].iter().map(|(_, rival)| rival).collect();
                let (group, rank) = digests[*family].places[pattern.op];
                candidate(&mut candidates, pattern, &rivals, *family, [first_loads[*family] + group, rank]);
            }
            if members.is_empty() {
                candidates.extend(EMPTY);
            }
        }
        let leaves = starts(trees.leaves.iter().map(|leaf| leaf.len().max(1)));
        let count = candidates.len() / 40;
        let node = |node: &Node| match *node {
            Node::Leaf(leaf) => leaves[leaf] as u64,
            Node::Branch { first, shift, width } => {
                (count + first) as u64 | ((1 << width) - 1) << 32 | (shift as u64) << 48
            }
        };
        Lookup {
            roots: trees.roots.iter().map(node).flat_map(u64::to_le_bytes).collect(),
            nodes: (0..count as u64).chain(trees.nodes.iter().map(node)).flat_map(u64::to_le_bytes).collect(),
            candidates,
        }
    }
}

/// Where each of several runs starts, if they follow one another.
fn starts(lengths: impl Iterator<Item = usize>) -> Vec<usize> {
    lengths.scan(0, |end, length| Some(std::mem::replace(end, *end + length))).collect()
}

/// `rivals` are the more specific patterns of its leaf.
fn candidate(bytes: &mut Vec<u8>, pattern: &Pattern, rivals: &[&Pattern], family: usize, load: [usize; 2]) {
    let is_simple = pattern.simple_size != 0;
    let (ones, zeros) = rivals.iter().fold((!0, !0), |(ones, zeros), it| (ones & it.bits, zeros & it.mask & !it.bits));
    let telling = if is_simple && !rivals.is_empty() { (ones | zeros) & !pattern.mask } else { 0 };
    [pattern.mask, pattern.bits | ones & telling, telling].into_iter().for_each(|wide| put(bytes, 8, wide));
    [pattern.row, pattern.plan, pattern.op].into_iter().chain(load).for_each(|index| put(bytes, 2, index));
    [pattern.form, family, pattern.simple_size].into_iter().for_each(|index| put(bytes, 1, index));
    put(bytes, 1, !is_simple || !rivals.is_empty());
    put(bytes, 2, 1 + rivals.len());
}
