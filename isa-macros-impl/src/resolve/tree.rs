//! The decision trees that take a decoder from an instruction's bits to a few candidates.

use std::collections::{HashMap, HashSet};

use super::digest::{BitPattern, Digest};

const MAX_WIDTH: usize = 10;
/// No level of the tree parts patterns that overlap, so a handful of them are compared in turn.
const MAX_LEAF: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Node {
    /// An index into the leaves.
    Leaf(usize),
    /// A run of bits picks one of the nodes from `first` on.
    Branch { first: usize, shift: usize, width: usize },
}

/// One tree for each processor. Processors share every subtree that they agree on.
#[derive(Default)]
pub struct Trees {
    /// Each pattern with the index of its family, most specific first.
    pub patterns: Vec<(usize, BitPattern)>,
    pub roots: Vec<Node>,
    pub nodes: Vec<Node>,
    /// Indices into `patterns`. Two patterns that can match the same bits meet in some leaf.
    pub leaves: Vec<Vec<u32>>,
    known: HashMap<Vec<u32>, Node>,
}

impl Trees {
    pub fn build(digests: &[Digest], processors: usize) -> Trees {
        let mut patterns: Vec<_> = digests
            .iter()
            .enumerate()
            .flat_map(|(family, it)| it.contents.encodings.iter().map(move |&it| (family, it)))
            .collect();
        patterns.sort_by_key(|(_, pattern)| pattern.mask.count_zeros());
        let mut trees = Trees { patterns, ..Trees::default() };
        for cpu in 0..processors {
            let own =
                (0..).zip(&trees.patterns).filter(|(_, (_, it))| it.cpus >> cpu & 1 != 0).map(|(at, _)| at).collect();
            let root = trees.node(own);
            trees.roots.push(root);
        }
        trees
    }

    /// The pairs of patterns that some bits match both, each with its family. A pair may come more than once.
    pub fn overlapping_pairs(&self) -> impl Iterator<Item = ((usize, &BitPattern), (usize, &BitPattern))> {
        let member = |index: u32| (self.patterns[index as usize].0, self.pattern(index));
        let pairs = self.leaves.iter().flat_map(|leaf| {
            leaf.iter().enumerate().flat_map(|(at, &one)| leaf[..at].iter().map(move |&other| (one, other)))
        });
        pairs.filter(|&(one, other)| self.overlap(one, other)).map(move |(one, other)| (member(one), member(other)))
    }

    fn overlap(&self, one: u32, other: u32) -> bool {
        let (one, other) = (self.pattern(one), self.pattern(other));
        (one.bits ^ other.bits) & one.mask & other.mask == 0
    }

    /// How many levels it takes to reach most leaves.
    pub fn usual_depth(&self) -> usize {
        let mut level: HashSet<Node> = self.roots.iter().copied().collect();
        let mut depth = 0;
        let is_leaf = |node: &&Node| matches!(node, Node::Leaf(_));
        while 4 * level.iter().filter(is_leaf).count() < 3 * self.leaves.len() {
            level = level.iter().flat_map(|node| self.children(node)).copied().collect();
            depth += 1;
        }
        depth
    }

    /// A leaf is its own child.
    fn children<'a>(&'a self, node: &'a Node) -> &'a [Node] {
        match *node {
            Node::Leaf(_) => std::slice::from_ref(node),
            Node::Branch { first, width, .. } => &self.nodes[first..first + (1 << width)],
        }
    }

    fn pattern(&self, index: u32) -> &BitPattern {
        &self.patterns[index as usize].1
    }

    fn node(&mut self, members: Vec<u32>) -> Node {
        if let Some(&node) = self.known.get(&members) {
            return node;
        }
        let node = match self.window(&members) {
            Some((shift, width)) => self.branch(&members, shift, width),
            None => {
                self.leaves.push(members.clone());
                Node::Leaf(self.leaves.len() - 1)
            }
        };
        self.known.insert(members, node);
        node
    }

    fn branch(&mut self, members: &[u32], shift: usize, width: usize) -> Node {
        let all = (1 << width) - 1;
        let mut children = vec![Vec::new(); all + 1];
        for &member in members {
            let BitPattern { mask, bits, .. } = self.pattern(member);
            let free = !(mask >> shift) as usize & all;
            let fixed = (bits >> shift) as usize & all;
            // Steps through every subset of the free bits.
            let subsets = std::iter::successors(Some(free), |&subset| subset.checked_sub(1).map(|it| it & free));
            subsets.for_each(|subset| children[fixed | subset].push(member));
        }
        let nodes: Vec<Node> = children.into_iter().map(|child| self.node(child)).collect();
        let first = self.nodes.len();
        self.nodes.extend(nodes);
        Node::Branch { first, shift, width }
    }

    /// The run of bits, within the first 64, that tells the members apart best. A bit is worth more the more members
    /// fix it, and nothing unless they disagree on it.
    fn window(&self, members: &[u32]) -> Option<(usize, usize)> {
        let overlaps = |(at, &one): (usize, &u32)| members[..at].iter().any(|&other| self.overlap(one, other));
        if members.len() <= 1 || members.len() <= MAX_LEAF && members.iter().enumerate().any(overlaps) {
            return None;
        }
        let mut counts = [[0u64; 2]; 64];
        for pattern in members.iter().map(|&member| self.pattern(member)) {
            let mut rest = pattern.mask as u64;
            while rest != 0 {
                let bit = rest.trailing_zeros() as usize;
                counts[bit][(pattern.bits >> bit & 1) as usize] += 1;
                rest &= rest - 1;
            }
        }
        let worth = counts.map(|[zeros, ones]| if zeros > 0 && ones > 0 { (zeros + ones).pow(2) } else { 0 });
        let least = worth.iter().max()? / 4;
        let is_useful = |bit: usize| worth[bit] > least;
        let windows = (0..64).filter(|&low| is_useful(low)).map(|low| {
            let high = (low..(low + MAX_WIDTH).min(64)).rfind(|&bit| is_useful(bit)).unwrap_or(low);
            (worth[low..=high].iter().sum::<u64>(), low, high - low + 1)
        });
        windows.max().map(|(_, shift, width)| (shift, width))
    }
}
