//! Instruction selection. From the root down, it finds the patterns that have a node's shape (`matching`), takes the
//! largest whose operands can be given registers (`placing`), and computes those operands first (`emitting`).

mod emitting;
mod error;
mod lanes;
mod matching;
mod placing;

pub use error::{Reason, SelectError};

use super::storage::tails;
use super::{Ir, Node, Pattern, Storage};
use crate::table::Family;
use crate::{Subtarget, Target, Typed, Untyped};

/// How deep a tree may nest.
pub const MAX_DEPTH: usize = 64;
/// How many nodes a tree may have.
pub const MAX_NODES: usize = 4096;
/// How many scratch registers a selector uses. It leaves further ones alone.
pub const MAX_SCRATCH: usize = 64;

/// Turns trees into instructions for one target.
#[derive(Clone, Copy)]
pub struct Selector<'a, R> {
    families: &'static [&'static Family],
    target: Subtarget,
    scratch: &'a [R],
}

impl<'a, R: Storage> Selector<'a, R> {
    /// A selector with the patterns of the instructions `I`. Its code may overwrite `scratch`, except for the
    /// registers that a tree names.
    pub fn new<I: Typed>(target: impl Into<Target<I::Processor>>, scratch: &'a [R]) -> Self {
        Selector { families: I::FAMILIES, target: *target.into(), scratch }
    }

    /// Calls `emit` with reals that compute `root` into a register or, with `None`, only have its effects. Gives the
    /// pattern that it took for the root, unless a copy was enough.
    ///
    /// Operands are computed from left to right, and conditions last. The code overwrites `into`, scratch registers,
    /// and the implicit registers of its instructions and conditions. It does not wait for memory, nor pad hazards.
    ///
    /// # Errors
    /// If a node has no pattern, a type or a constant does not fit, or a scratch register is lacking. Then nothing has
    /// been emitted.
    pub fn select<T: Ir<Register = R>>(
        &self,
        ir: &T,
        root: T::Value,
        into: Option<R>,
        mut emit: impl FnMut(&Untyped),
    ) -> Result<Option<Pattern>, SelectError<T::Value>> {
        let mut job = Job { selector: *self, ir, into, lent: 0 };
        job.lent =
            self.scratch.iter().zip(0..MAX_SCRATCH).fold(0, |lent, (it, at)| lent | u64::from(it.can_be_lent()) << at);
        into.into_iter().for_each(|register| job.keep(register));
        job.survey(root, 1, &mut 0)?;
        job.run(root, &mut |_| {})?;
        job.run(root, &mut emit)
    }
}

/// The selection of one tree.
struct Job<'a, T: Ir> {
    selector: Selector<'a, T::Register>,
    ir: &'a T,
    into: Option<T::Register>,
    /// One bit for each scratch register that may be overwritten.
    lent: u64,
}

type Outcome<T, Ok> = Result<Ok, SelectError<<T as Ir>::Value>>;

/// The registers that hold operands of instructions that are still to come, innermost first.
#[derive(Clone, Copy)]
struct Busy<'a, R> {
    registers: &'a [Option<R>],
    outer: Option<&'a Busy<'a, R>>,
}

impl<'a, R: Storage> Busy<'a, R> {
    fn and(&'a self, registers: &'a [Option<R>]) -> Self {
        Busy { registers, outer: Some(self) }
    }

    fn has(&self, register: R) -> bool {
        self.registers.iter().flatten().any(|it| it.overlaps(register)) || self.outer.is_some_and(|it| it.has(register))
    }
}

impl<T: Ir> Job<'_, T> {
    fn target(&self) -> &Subtarget {
        &self.selector.target
    }

    fn keep(&mut self, register: T::Register) {
        let all = self.selector.scratch.iter().zip(0..MAX_SCRATCH);
        all.filter(|(it, _)| it.overlaps(register)).for_each(|(_, at)| self.lent &= !(1 << at));
    }

    /// Holds the tree to the limits, and keeps its registers from being lent.
    fn survey(&mut self, value: T::Value, depth: usize, count: &mut usize) -> Outcome<T, ()> {
        *count += 1;
        if depth > MAX_DEPTH || *count > MAX_NODES {
            return Err(Reason::TooLarge.at(value));
        }
        match self.ir.node(value) {
            Node::Register(register) => self.keep(register),
            Node::Operation { operands, .. } => {
                (0..operands).try_for_each(|at| self.survey(self.ir.operand(value, at), depth + 1, count))?;
            }
            Node::Integer(_) | Node::Float(_) => {}
        }
        Ok(())
    }

    fn scratch(&self) -> impl Iterator<Item = T::Register> + Clone {
        let all = self.selector.scratch.iter().zip(0..MAX_SCRATCH);
        let lent = self.lent;
        all.filter(move |(_, at)| lent >> at & 1 != 0).flat_map(|(register, _)| tails(*register))
    }

    fn reads(&self, value: T::Value, register: T::Register) -> bool {
        match self.ir.node(value) {
            Node::Register(own) => own.overlaps(register),
            Node::Operation { operands, .. } => {
                (0..operands).any(|at| self.reads(self.ir.operand(value, at), register))
            }
            Node::Integer(_) | Node::Float(_) => false,
        }
    }
}
