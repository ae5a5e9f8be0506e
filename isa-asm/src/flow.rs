//! A function's control-flow graph, and what holds of its registers along it, for any instruction set.
//!
//! Time and memory grow linearly with the code.

mod registers;

use std::ops::Range;

use foldhash::HashMap;
use isa_core::{DecodeError, Decoder, Flags, Flow, InstructionSet, Target, Untyped};

pub use self::registers::{Effects, RegisterSets};

/// An instruction in a [`Graph`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Line {
    /// Where it stands.
    pub address: u64,
    /// Its size in bytes.
    pub size: usize,
    /// The instruction.
    pub instruction: Untyped,
    /// Where control goes right after it. A delay slot has the flow of its branch, and that branch has `Next`.
    pub flow: Flow,
    /// Whether code that the graph lacks may run next: a callee, what a register points to, or what lies outside.
    pub escapes: bool,
}

/// Lines that run one after another. A call does not end a block.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Block {
    /// Its indices in [`Graph::lines`]; never empty.
    pub lines: Range<usize>,
    /// The indices of the blocks that can come next.
    pub successors: Vec<usize>,
    /// The indices of those that can come before.
    pub predecessors: Vec<usize>,
}

/// The instructions of a function, divided into basic blocks. The first line is its entry.
#[derive(Clone, Debug)]
pub struct Graph {
    lines: Vec<Line>,
    blocks: Vec<Block>,
}

impl Graph {
    /// The graph of `code`, which stands at `address` and holds only instructions.
    pub fn decode<I: InstructionSet>(
        target: impl Into<Target<I::Processor>>,
        code: &[u8],
        address: u64,
    ) -> Result<Self, DecodeError> {
        let mut decoder = Decoder::<I>::new(target, code);
        let mut all = Vec::new();
        while let Some(decoded) = decoder.next_untyped().transpose()? {
            let address = address.wrapping_add(decoded.offset as u64);
            all.push(Line::new(address, decoded.bytes.len(), decoded.instruction.clone()));
        }
        Ok(Self::new(all))
    }

    /// The graph of lines in the order of their addresses. Control that runs into a gap [escapes](Line::escapes).
    pub fn new(mut lines: Vec<Line>) -> Self {
        let successors = connect(&mut lines);
        Self { blocks: divide(&successors), lines }
    }

    /// The instructions, in order.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The blocks, in the order of their lines.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The index of the line that starts at `address`.
    pub fn line_at(&self, address: u64) -> Option<usize> {
        self.lines.binary_search_by_key(&address, |line| line.address).ok()
    }
}

impl Line {
    /// A line for [`Graph::new`]. If a linker has yet to fill in its target, take that out of its `flow`.
    pub fn new(address: u64, size: usize, instruction: Untyped) -> Self {
        Self { address, size, flow: instruction.flow(address), instruction, escapes: false }
    }

    fn has_delay_slot(&self) -> bool {
        self.instruction.description().flags().contains(Flags::DelaySlot)
    }
}

/// The line after one, if control goes on to it, and the line that it may branch to.
#[derive(Clone, Copy)]
struct Successors {
    next: Option<usize>,
    taken: Option<usize>,
    is_branch: bool,
}

/// Moves each flow to its delay slot, marks the lines that escape, and finds the successors of each.
fn connect(lines: &mut [Line]) -> Vec<Successors> {
    let by_address: HashMap<_, _> = lines.iter().enumerate().map(|(index, line)| (line.address, index)).collect();
    let find = |address: Option<u64>| by_address.get(&address?).copied();
    let mut is_target = vec![false; lines.len()];
    lines.iter().filter_map(|line| find(line.flow.target())).for_each(|index| is_target[index] = true);
    let mut all = Vec::with_capacity(lines.len());
    let mut delayed = None;
    for index in 0..lines.len() {
        let end = lines[index].address.wrapping_add(lines[index].size as u64);
        let following = Some(index + 1).filter(|&next| lines.get(next).is_some_and(|next| next.address == end));
        let line = &mut lines[index];
        // A branch into a slot runs it as an ordinary instruction.
        let is_entered_slot = delayed.is_some() && is_target[index];
        if let Some(flow) = delayed.take() {
            line.flow = flow;
        } else if line.has_delay_slot() && following.is_some() {
            delayed = Some(std::mem::replace(&mut line.flow, Flow::Next));
        }
        let goes_on = is_entered_slot || matches!(line.flow, Flow::Next | Flow::Branch(_) | Flow::Call(_));
        let jumps = matches!(line.flow, Flow::Jump(_) | Flow::Branch(_));
        let is_call = matches!(line.flow, Flow::Call(_));
        let taken = find(line.flow.target()).filter(|_| jumps);
        line.escapes = is_call || jumps && taken.is_none() || goes_on && following.is_none();
        all.push(Successors { next: following.filter(|_| goes_on), taken, is_branch: jumps });
    }
    all
}

fn divide(successors: &[Successors]) -> Vec<Block> {
    let mut starts_block = vec![false; successors.len() + 1];
    starts_block[0] = true;
    for (index, line) in successors.iter().enumerate() {
        starts_block[index + 1] |= line.is_branch || line.next.is_none();
        line.taken.into_iter().for_each(|target| starts_block[target] = true);
    }
    let mut blocks: Vec<Block> = Vec::new();
    let mut block_of = Vec::with_capacity(successors.len());
    for (index, &starts) in starts_block[..successors.len()].iter().enumerate() {
        match blocks.last_mut() {
            Some(block) if !starts => block.lines.end += 1,
            _ => blocks.push(Block { lines: index..index + 1, successors: Vec::new(), predecessors: Vec::new() }),
        }
        block_of.push(blocks.len() - 1);
    }
    for index in 0..blocks.len() {
        let Successors { next, taken, .. } = successors[blocks[index].lines.end - 1];
        for line in [next, taken.filter(|_| taken != next)].into_iter().flatten() {
            blocks[index].successors.push(block_of[line]);
            blocks[block_of[line]].predecessors.push(index);
        }
    }
    blocks
}
