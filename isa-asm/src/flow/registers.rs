//! Sets of registers that spread along a graph's edges.

use std::collections::VecDeque;
use std::ops::Range;

use foldhash::HashMap;
use isa_core::{Flow, Register};

use super::{Graph, Line};

/// The bit that stands for every register that no effect names.
const OTHERS: usize = 0;
const WORD_BITS: usize = u64::BITS as usize;

/// What one line does to a set of registers. Removals count first, in whatever order they are given.
#[derive(Debug, Default)]
pub struct Effects {
    /// The register of each bit after [`OTHERS`], and the reverse.
    registers: Vec<Register>,
    bits: HashMap<Register, usize>,
    removed: Vec<usize>,
    added: Vec<usize>,
    adds_all: bool,
}

impl Effects {
    /// Puts a register into the set.
    pub fn add(&mut self, register: Register) {
        let bit = self.bit(register);
        self.added.push(bit);
    }

    /// Takes a register out of the set.
    pub fn remove(&mut self, register: Register) {
        let bit = self.bit(register);
        self.removed.push(bit);
    }

    /// Puts every register into the set, also those that the function never names.
    pub fn add_all(&mut self) {
        self.adds_all = true;
    }

    /// Does what `line` does in [`Graph::liveness`].
    pub fn of_liveness(&mut self, line: &Line) {
        // A delay slot may be skipped unless its branch is taken.
        let may_be_skipped = matches!(line.flow, Flow::Branch(_));
        line.instruction.registers(|register, role, _| {
            if role.reads() {
                self.add(register);
            } else if !may_be_skipped {
                self.remove(register);
            }
        });
        self.adds_all |= line.escapes;
    }

    fn bit(&mut self, register: Register) -> usize {
        *self.bits.entry(register).or_insert_with(|| {
            self.registers.push(register);
            self.registers.len()
        })
    }
}

/// One line's share of the [`Effects`].
struct Step {
    removed: Range<usize>,
    added: Range<usize>,
    adds_all: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    Forward,
    Backward,
}

/// For each line of a [`Graph`], the registers of which something holds just before it, on at least one path.
#[derive(Clone, Debug)]
pub struct RegisterSets {
    registers: Vec<Register>,
    bits: HashMap<Register, usize>,
    /// The words in one line's set.
    width: usize,
    words: Vec<u64>,
}

impl Graph {
    /// The registers whose values may yet be read.
    ///
    /// All are live where control [escapes](Line::escapes), and none where it returns or stops. A write ends a value's
    /// life, which on a GPU holds only for the active lanes. For other rules, use [`backward`](Self::backward).
    pub fn liveness(&self) -> RegisterSets {
        self.backward(|line, effects| effects.of_liveness(line))
    }

    /// Spreads registers from the lines that add them to all that can come before, as far as a line that removes them.
    pub fn backward(&self, effects: impl FnMut(&Line, &mut Effects)) -> RegisterSets {
        Solver::new(self, Direction::Backward, effects).solve()
    }

    /// Spreads registers from the lines that add them to all that can come after, as far as a line that removes them.
    pub fn forward(&self, effects: impl FnMut(&Line, &mut Effects)) -> RegisterSets {
        Solver::new(self, Direction::Forward, effects).solve()
    }
}

impl RegisterSets {
    /// Whether the set before the line of that index holds `register`. Past the last line, sets are empty.
    pub fn contains(&self, line: usize, register: Register) -> bool {
        self.has_bit(line, self.bits.get(&register).copied().unwrap_or(OTHERS))
    }

    /// The set before the line of that index, in no order, and without the registers that only
    /// [`add_all`](Effects::add_all) has named.
    pub fn before(&self, line: usize) -> impl Iterator<Item = Register> {
        self.registers.iter().zip(1..).filter(move |(_, bit)| self.has_bit(line, *bit)).map(|(&register, _)| register)
    }

    fn has_bit(&self, line: usize, bit: usize) -> bool {
        let set = self.words.chunks(self.width).nth(line);
        set.is_some_and(|set| set[bit / WORD_BITS] >> (bit % WORD_BITS) & 1 == 1)
    }
}

struct Solver<'a> {
    graph: &'a Graph,
    direction: Direction,
    effects: Effects,
    steps: Vec<Step>,
    width: usize,
    /// The set before each line.
    words: Vec<u64>,
}

impl<'a> Solver<'a> {
    fn new(graph: &'a Graph, direction: Direction, mut describe: impl FnMut(&Line, &mut Effects)) -> Self {
        let mut effects = Effects::default();
        let step = |line| {
            let (removed, added) = (effects.removed.len(), effects.added.len());
            describe(line, &mut effects);
            let adds_all = std::mem::take(&mut effects.adds_all);
            Step { removed: removed..effects.removed.len(), added: added..effects.added.len(), adds_all }
        };
        let steps: Vec<_> = graph.lines.iter().map(step).collect();
        let width = (effects.registers.len() + 1).div_ceil(WORD_BITS);
        Self { graph, direction, effects, words: vec![0; steps.len() * width], steps, width }
    }

    /// A block is walked again only when a register has joined its input, so the count of registers bounds the walks.
    fn solve(mut self) -> RegisterSets {
        let blocks = &self.graph.blocks;
        let width = self.width;
        let mut inputs = vec![0; blocks.len() * width];
        let mut is_queued = vec![true; blocks.len()];
        let mut queue: VecDeque<_> = match self.direction {
            Direction::Forward => (0..blocks.len()).collect(),
            Direction::Backward => (0..blocks.len()).rev().collect(),
        };
        let mut set = vec![0; width];
        while let Some(index) = queue.pop_front() {
            is_queued[index] = false;
            let block = &blocks[index];
            set.copy_from_slice(&inputs[index * width..][..width]);
            self.walk(block.lines.clone(), &mut set);
            for &next in if self.direction == Direction::Forward { &block.successors } else { &block.predecessors } {
                if merge(&mut inputs[next * width..][..width], &set) && !std::mem::replace(&mut is_queued[next], true) {
                    queue.push_back(next);
                }
            }
        }
        RegisterSets { registers: self.effects.registers, bits: self.effects.bits, width, words: self.words }
    }

    fn walk(&mut self, lines: Range<usize>, set: &mut [u64]) {
        match self.direction {
            Direction::Forward => lines.for_each(|line| {
                self.record(line, set);
                self.apply(line, set);
            }),
            Direction::Backward => lines.rev().for_each(|line| {
                self.apply(line, set);
                self.record(line, set);
            }),
        }
    }

    fn record(&mut self, line: usize, set: &[u64]) {
        self.words[line * self.width..][..self.width].copy_from_slice(set);
    }

    fn apply(&self, line: usize, set: &mut [u64]) {
        let step = &self.steps[line];
        for bit in &self.effects.removed[step.removed.clone()] {
            set[bit / WORD_BITS] &= !(1 << (bit % WORD_BITS));
        }
        for bit in &self.effects.added[step.added.clone()] {
            set[bit / WORD_BITS] |= 1 << (bit % WORD_BITS);
        }
        if step.adds_all {
            set.fill(u64::MAX);
        }
    }
}

/// Tells whether `into` has grown.
fn merge(into: &mut [u64], set: &[u64]) -> bool {
    let has_news = into.iter().zip(set).any(|(old, new)| new & !old != 0);
    into.iter_mut().zip(set).for_each(|(old, new)| *old |= new);
    has_news
}
