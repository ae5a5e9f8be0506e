//! What `#[does]` is written with, and what an instruction set implements so that its definitions run.
//!
//! An operation is a function from named things to named things. Its operands and its *places*, such as `PC`, each
//! implement [`Read`] and perhaps [`Write`] for a [`Unit`], which is the state that they live in. The guide's section
//! "Semantics" has a whole example.

mod arithmetic;
mod cpu;
mod memory;

use core::fmt;
use core::ops::{Deref, DerefMut};

pub use arithmetic::{Arithmetic, Shift};
pub use cpu::{Cpu, Platform, Service, Start, Step, SystemCall, TargetOf};
pub use memory::Memory;

use crate::{Description, Fact, Operand, Untyped};

/// Why an instruction did not complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The operation has no `#[does]`.
    NoSemantics,
    /// It read where there is no memory.
    Load {
        /// The first byte.
        address: u64,
    },
    /// It wrote where there is no memory, or none that can be written.
    Store {
        /// The first byte.
        address: u64,
    },
    /// Anything else that stops the run, in words.
    Trap(&'static str),
    /// The program ended, with this status.
    Exit(u8),
    /// The program asks the operating system for something; [`Cpu::system_call`] tells what.
    SystemCall,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::NoSemantics => f.write_str("this operation cannot be run"),
            Fault::Load { address } => write!(f, "there is nothing to read at {address:#x}"),
            Fault::Store { address } => write!(f, "there is nothing to write at {address:#x}"),
            Fault::Trap(cause) => f.write_str(cause),
            Fault::Exit(status) => write!(f, "the program ended with status {status}"),
            Fault::SystemCall => f.write_str("the program calls the operating system"),
        }
    }
}

impl core::error::Error for Fault {}

/// The view of a name for which `#[does]` states no type.
#[derive(Clone, Copy, Debug)]
pub enum Natural {}

/// What a statement runs in. It is `self` in `#[does]`, and dereferences to the unit.
#[non_exhaustive]
pub struct Context<'a, U> {
    /// The state.
    pub unit: &'a mut U,
    /// Where loads and stores go.
    pub memory: &'a mut dyn Memory,
    /// The instruction that runs.
    pub instruction: &'a Untyped,
    /// The lane that is computed.
    pub lane: usize,
    /// Whatever the unit tells its operands, such as a rounding mode. If it is a constant, the compiler specialises.
    pub mode: u32,
    /// While a name is read or written, its position in [`Statement::accesses`].
    pub slot: usize,
}

impl<U> Context<'_, U> {
    /// The same context, for one lane.
    #[inline(always)]
    pub fn at(&mut self, lane: usize, mode: u32) -> Context<'_, U> {
        Context { unit: self.unit, memory: self.memory, instruction: self.instruction, lane, mode, slot: 0 }
    }

    #[doc(hidden)]
    #[inline(always)]
    pub fn __operand<T: Operand>(&self, index: usize) -> T {
        self.instruction.values().load(index)
    }
}

impl<U> Deref for Context<'_, U> {
    type Target = U;

    #[inline(always)]
    fn deref(&self) -> &U {
        self.unit
    }
}

impl<U> DerefMut for Context<'_, U> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut U {
        self.unit
    }
}

/// The state that a family's operations run on. `View` is the type that a `#[does]` states for all of its names.
pub trait Unit<View = Natural>: Sized + 'static {
    /// Runs a statement for each lane. By default there is one.
    ///
    /// # Errors
    /// The first that the statement gives.
    #[inline(always)]
    fn each_lane(
        cx: Context<'_, Self>,
        statement: impl Fn(Context<'_, Self>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        statement(cx)
    }
}

/// An operand or a place that has a value in the unit `U`, seen as a `View`.
#[diagnostic::on_unimplemented(message = "`{Self}` cannot be read from `{U}` as `{View}`")]
pub trait Read<U, View = Natural> {
    /// The type that its name has in a statement.
    type Value;

    /// What [`Access::fact`] tells of it, for a unit that prepares its operands.
    const FACTS: &'static [&'static dyn Fact] = &[];

    /// Its value in the context's lane.
    ///
    /// # Errors
    /// If it is not there.
    fn read(&self, cx: &mut Context<'_, U>) -> Result<Self::Value, Fault>;
}

/// An operand or a place that a statement can assign to.
#[diagnostic::on_unimplemented(message = "`{Self}` cannot be written in `{U}` as `{View}`")]
pub trait Write<U, View = Natural>: Read<U, View> {
    /// Gives it a value in the context's lane.
    ///
    /// # Errors
    /// If it is not there.
    fn write(&self, cx: &mut Context<'_, U>, value: Self::Value) -> Result<(), Fault>;
}

/// What `#[does]` says of an operation. It displays as it was written.
#[derive(Debug)]
pub struct Statement {
    text: &'static str,
    accesses: &'static [Access],
}

impl Statement {
    #[doc(hidden)]
    pub const fn __new(text: &'static str, accesses: &'static [Access]) -> Self {
        Statement { text, accesses }
    }

    /// The operands and places that it names, in the order in which it first does.
    pub fn accesses(&self) -> &'static [Access] {
        self.accesses
    }

    /// Whether it is `{}`, as that of a hint is. An emulator need not call its action.
    pub fn is_empty(&self) -> bool {
        self.text == "{}"
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text)
    }
}

/// What a statement does with one name.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Access {
    /// The name of an operand or a place.
    pub name: &'static str,
    /// Its index, if it is an operand.
    pub operand: Option<usize>,
    /// Whether its old value can matter. That holds also for what is assigned only in part, or only sometimes.
    pub reads: bool,
    /// Whether it is assigned to.
    pub writes: bool,
    facts: &'static [&'static dyn Fact],
}

impl Access {
    #[doc(hidden)]
    pub const fn __new(
        name: &'static str,
        operand: Option<usize>,
        [reads, writes]: [bool; 2],
        facts: &'static [&'static dyn Fact],
    ) -> Self {
        Access { name, operand, reads, writes, facts }
    }

    /// The fact of type `F` among [`Read::FACTS`].
    pub fn fact<F: Fact>(&self) -> Option<&'static F> {
        crate::fact::find_fact(self.facts)
    }
}

/// An operation's statement, compiled for the unit `U`.
pub struct Action<U>(fn(Context<'_, U>) -> Result<(), Fault>);

impl<U> Action<U> {
    #[doc(hidden)]
    pub const fn __new(function: fn(Context<'_, U>) -> Result<(), Fault>) -> Self {
        Action(function)
    }

    /// Carries it out with the operands of `instruction`, which must be of its operation.
    ///
    /// # Errors
    /// If the instruction faults. What it has written before that stays.
    #[inline]
    pub fn run(self, unit: &mut U, memory: &mut dyn Memory, instruction: &Untyped) -> Result<(), Fault> {
        self.0(Context { unit, memory, instruction, lane: 0, mode: 0, slot: 0 })
    }
}

impl<U> Clone for Action<U> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<U> Copy for Action<U> {}

impl<U> fmt::Debug for Action<U> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Action")
    }
}

impl Description {
    /// What its `#[does]` says, if its family has `#[runs]`.
    pub fn semantics(&self) -> Option<&'static Statement> {
        crate::fact::find_fact(self.semantic_facts())
    }

    /// That statement as code, if its family runs on a `U`. Keep it beside an instruction that runs often.
    pub fn action<U: 'static>(&self) -> Option<Action<U>> {
        crate::fact::find_fact(self.semantic_facts()).copied()
    }
}

impl Untyped {
    /// Does what its `#[does]` says. Moving on to the next instruction is left to the caller.
    ///
    /// # Errors
    /// If it faults, or has no semantics on a `U`.
    pub fn run<U: 'static>(&self, unit: &mut U, memory: &mut dyn Memory) -> Result<(), Fault> {
        self.description().action().ok_or(Fault::NoSemantics)?.run(unit, memory, self)
    }
}
