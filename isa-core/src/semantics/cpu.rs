//! What a unit needs to run whole programs: a counter, a way to start, and a way to reach the outside.

use core::fmt;

use super::{Action, Fault, Memory};
use crate::{Decoder, Flags, InstructionSet, Target, Typed, Untyped};

/// The target of a [`Cpu`]'s instruction set.
pub type TargetOf<C> = Target<<<C as Cpu>::Instruction as Typed>::Processor>;

/// A unit that fetches its own instructions. With it, `isa-object` and `isa-cli` run programs.
pub trait Cpu: Sized + 'static {
    /// Its `#[isa_set]` enum.
    type Instruction: InstructionSet;

    /// What its programs run on.
    const PLATFORM: Platform = Platform::Linux;

    /// The state in which a program begins, once it is in `memory`.
    fn start(target: TargetOf<Self>, start: Start, memory: &mut dyn Memory) -> Self;

    /// The processor and the modes that its code is decoded for.
    fn target(&self) -> TargetOf<Self>;

    /// The address of the instruction that runs next.
    fn pc(&self) -> u64;

    /// Runs the instruction that stands at [`pc`](Self::pc), and moves on.
    ///
    /// # Errors
    /// If it faults. The counter then stays on it, except after [`Fault::SystemCall`].
    fn execute(&mut self, step: &Step<Self>, memory: &mut dyn Memory) -> Result<(), Fault>;

    /// Gives the name and the value of each register but the counter, always in the same order.
    fn registers(&self, each: &mut dyn FnMut(fmt::Arguments<'_>, u128));

    /// What the program asks of Linux, after a [`Fault::SystemCall`].
    fn system_call(&mut self) -> SystemCall {
        SystemCall::new(0, None, [0; 4])
    }

    /// Takes that call's result, or its error by Linux's generic numbers.
    fn answer(&mut self, _result: Result<u64, u16>) {}

    /// Fetches, decodes and executes one instruction.
    ///
    /// # Errors
    /// As [`Step::fetch`] and [`execute`](Self::execute).
    fn step(&mut self, memory: &mut dyn Memory) -> Result<(), Fault> {
        let step = Step::fetch(self.target(), self.pc(), memory)?;
        self.execute(&step, memory)
    }
}

/// What a [`Cpu`]'s programs run on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Platform {
    /// Linux, which gives them a stack and system calls.
    Linux,
    /// Plain memory from address zero, with two ports.
    Bare {
        /// How many bytes there are.
        size: u64,
        /// A byte that is stored here is printed. A load takes a byte of the input, or zero at its end.
        console: u64,
        /// A byte that is stored here ends the run, and is its status.
        exit: u64,
    },
}

/// Where a program begins.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Start {
    /// Its first instruction.
    pub entry: u64,
    /// The stack pointer, on Linux.
    pub stack: u64,
    /// The `e_flags` of its file, if that is ELF.
    pub elf_flags: Option<u32>,
    /// The addresses of its segments of the first types from `PT_LOPROC` on, which may tell of modes.
    pub processor_segments: [Option<u64>; 4],
}

/// A program's request to Linux.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SystemCall {
    /// Its number on this processor.
    pub number: u64,
    /// What that means, if it is known.
    pub service: Option<Service>,
    /// The first arguments. Flags have Linux's generic values.
    pub arguments: [u64; 4],
}

impl SystemCall {
    /// A request with these fields.
    pub fn new(number: u64, service: Option<Service>, arguments: [u64; 4]) -> Self {
        SystemCall { number, service, arguments }
    }

    /// A request by the numbers that RISC-V and the other newer architectures share.
    pub fn generic(number: u64, arguments: [u64; 4]) -> Self {
        let service = match number {
            63 => Some(Service::Read),
            64 => Some(Service::Write),
            65 => Some(Service::Readv),
            66 => Some(Service::Writev),
            93 | 94 => Some(Service::Exit),
            214 => Some(Service::Brk),
            215 => Some(Service::Munmap),
            222 => Some(Service::Mmap),
            226 => Some(Service::Mprotect),
            29 | 78..=80 | 96 | 99 | 134 | 135 | 163 | 216 | 233 | 261 | 278 | 291 | 293 => Some(Service::Optional),
            _ => None,
        };
        SystemCall { number, service, arguments }
    }
}

/// The system calls that a program can make. Most have Linux's names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Service {
    Read,
    Write,
    Readv,
    Writev,
    Exit,
    Brk,
    Mmap,
    Munmap,
    Mprotect,
    /// One that C libraries try and can do without, such as `ioctl`, `fstat` or `rseq`. It fails with `ENOSYS`.
    Optional,
    /// One that the [`Cpu`] has carried out itself. It gives zero.
    Done,
}

/// A decoded instruction, ready to run any number of times.
#[derive(Debug)]
pub struct Step<C> {
    instruction: Untyped,
    action: Option<Action<C>>,
    flags: Flags,
    size: usize,
}

impl<C: Cpu> Step<C> {
    /// The most bytes that an instruction has: a layout, and the words after it.
    pub const MAX_SIZE: usize = 32;

    /// Decodes the instruction at an address, and reads no byte beyond it.
    ///
    /// # Errors
    /// If there is no memory there, or no instruction.
    pub fn fetch(target: TargetOf<C>, address: u64, memory: &mut dyn Memory) -> Result<Self, Fault> {
        let unit = target.unit();
        if !address.is_multiple_of(unit as u64) {
            return Err(Fault::Trap("the address of an instruction is not aligned"));
        }
        let mut bytes = [0; 32];
        for size in (unit..=Self::MAX_SIZE).step_by(unit) {
            let known = size - unit;
            match memory.read(address.wrapping_add(known as u64), &mut bytes[known..size]) {
                Err(fault) if known == 0 => return Err(fault),
                Err(_) => break,
                Ok(()) => {}
            }
            if let Some(Ok(decoded)) = Decoder::<C::Instruction>::new(target, &bytes[..size]).next_untyped() {
                let description = decoded.instruction.description();
                let instruction = decoded.instruction.clone();
                let size = decoded.bytes.len();
                return Ok(Step { instruction, action: description.action(), flags: description.flags(), size });
            }
        }
        Err(Fault::Trap("these bytes are no instruction"))
    }

    /// What it is.
    pub fn instruction(&self) -> &Untyped {
        &self.instruction
    }

    /// Its operation's flags.
    pub fn flags(&self) -> Flags {
        self.flags
    }

    /// How many bytes it has.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Does what its `#[does]` says, for [`Cpu::execute`].
    ///
    /// # Errors
    /// If it faults, or has no semantics.
    #[inline]
    pub fn run(&self, cpu: &mut C, memory: &mut dyn Memory) -> Result<(), Fault> {
        self.action.ok_or(Fault::NoSemantics)?.run(cpu, memory, &self.instruction)
    }
}
