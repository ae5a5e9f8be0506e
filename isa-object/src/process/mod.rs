//! Runs a static Linux program, or a flat image, on any [`Cpu`].
//!
//! A program reaches nothing but its own memory and the three streams that it is given.
//!
//! ```
//! use isa_core::semantics::{Cpu, TargetOf};
//! use isa_object::elf::Elf;
//! use isa_object::process::{Options, Process, Program};
//!
//! fn output_of<C: Cpu>(target: TargetOf<C>, file: &[u8]) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
//!     let program = Program::from_elf(&Elf::parse(file)?)?;
//!     let mut output = Vec::new();
//!     let (mut input, mut errors) = (std::io::empty(), std::io::sink());
//!     Process::<C>::load(target, &program, &["name"])?.run(Options::new(&mut input, &mut output, &mut errors))?;
//!     Ok(output)
//! }
//! ```

mod cache;
mod linux;
mod memory;
mod ports;
mod program;
mod trace;

use std::io::{self, Read, Write};

use isa_core::semantics::{Cpu, Fault, Memory, Platform, Step, TargetOf};
pub use program::Program;

use self::cache::Cache;
use self::linux::{Kernel, Outcome};
use self::memory::{Access, AddressSpace};
use self::ports::Ports;
use self::trace::Tracer;

/// Why a program did not run to its end.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It cannot be loaded.
    #[error("{0}")]
    Load(String),
    /// An instruction stopped it.
    #[error("{}at {address:#x}: {cause}", instruction.as_ref().map_or(String::new(), |text| format!("`{text}` ")))]
    #[non_exhaustive]
    Stop {
        /// Where it stands.
        address: u64,
        /// Its text, unless there is no instruction there.
        instruction: Option<String>,
        /// What went wrong.
        cause: String,
    },
    /// One of its streams failed.
    #[error("a standard stream failed")]
    Stream(#[from] io::Error),
}

/// A run's streams and limits.
#[non_exhaustive]
pub struct Options<'a> {
    /// Standard input.
    pub input: &'a mut dyn Read,
    /// Standard output.
    pub output: &'a mut dyn Write,
    /// Standard error, which also takes the trace.
    pub errors: &'a mut dyn Write,
    /// Stops the run after so many instructions.
    pub max_steps: Option<u64>,
    /// Shows each instruction, and what it changed.
    pub trace: bool,
}

impl<'a> Options<'a> {
    /// These streams, with no limit and no trace.
    pub fn new(input: &'a mut dyn Read, output: &'a mut dyn Write, errors: &'a mut dyn Write) -> Self {
        Options { input, output, errors, max_steps: None, trace: false }
    }
}

/// A program in memory, and the processor that runs it.
pub struct Process<C> {
    cpu: C,
    memory: AddressSpace,
    kernel: Kernel,
}

impl<C: Cpu> Process<C> {
    /// Makes a program ready to run. On Linux, the first of the arguments is its name.
    ///
    /// # Errors
    /// If it does not fit in memory, or is given arguments that its platform cannot pass.
    pub fn load(target: TargetOf<C>, program: &Program<'_>, arguments: &[&str]) -> Result<Self, Error> {
        let mut memory = AddressSpace::new();
        let mut kernel = Kernel::new(program, target.is_big_endian());
        let mut start = program.start;
        if let Platform::Bare { size, .. } = C::PLATFORM {
            if arguments.len() > 1 {
                return Err(Error::Load(format!("a program for {} takes no arguments", target.name())));
            } else if program.end() > size {
                return Err(Error::Load(format!("it passes the end of memory, at {size:#x}")));
            }
            memory.map(0, size, Access::ALL)?;
            program.copy_to(&mut memory);
        } else {
            start.stack = kernel.load(program, arguments, &mut memory)?;
        }
        Ok(Process { cpu: C::start(target, start, &mut memory), memory, kernel })
    }

    /// The processor's state.
    pub fn cpu(&mut self) -> &mut C {
        &mut self.cpu
    }

    /// The program's memory.
    pub fn memory(&mut self) -> &mut dyn Memory {
        &mut self.memory
    }

    /// Runs until the program ends, and gives its exit status.
    ///
    /// # Errors
    /// If an instruction faults, the steps run out, or a stream fails.
    pub fn run(&mut self, mut options: Options<'_>) -> Result<u8, Error> {
        let status = self.run_steps(&mut options);
        options.output.flush()?;
        status
    }

    fn run_steps(&mut self, options: &mut Options<'_>) -> Result<u8, Error> {
        let mut cache = Cache::new(self.cpu.target());
        let mut tracer = options.trace.then(|| Tracer::new(&self.cpu));
        let limit = options.max_steps.unwrap_or(u64::MAX);
        for _ in 0..limit {
            let address = self.cpu.pc();
            let step = cache.step_at(address, &mut self.memory).map_err(|fault| self.unfetched(fault))?;
            let status = match &mut tracer {
                None => self.execute(step, options, None),
                Some(tracer) => self.execute_traced(step, options, tracer),
            };
            if let Some(status) = status? {
                return Ok(status);
            }
        }
        let address = self.cpu.pc();
        let step = cache.step_at(address, &mut self.memory).map_err(|fault| self.unfetched(fault))?;
        Err(stop(step, address, format!("the program has not ended after {limit} steps")))
    }

    fn execute_traced(
        &mut self,
        step: &Step<C>,
        options: &mut Options<'_>,
        tracer: &mut Tracer,
    ) -> Result<Option<u8>, Error> {
        writeln!(options.errors, "{:#x}: {}", self.cpu.pc(), step.instruction())?;
        let status = self.execute(step, options, Some(tracer))?;
        tracer.show_changes(&self.cpu, options.errors)?;
        Ok(status)
    }

    /// Gives the exit status, if the program ends.
    #[inline(always)]
    fn execute(
        &mut self,
        step: &Step<C>,
        options: &mut Options<'_>,
        tracer: Option<&mut Tracer>,
    ) -> Result<Option<u8>, Error> {
        let address = self.cpu.pc();
        let execute = |memory: &mut dyn Memory| match tracer {
            None => self.cpu.execute(step, memory),
            Some(tracer) => self.cpu.execute(step, &mut tracer.watching(memory)),
        };
        let result = if let Platform::Bare { console, exit, .. } = C::PLATFORM {
            let mut ports = Ports { memory: &mut self.memory, options, console, exit, failure: None };
            let result = execute(&mut ports);
            ports.failure.map_or(Ok(result), Err)?
        } else {
            execute(&mut self.memory)
        };
        match result {
            Ok(()) => Ok(None),
            Err(fault) => self.handle(fault, step, address, options),
        }
    }

    #[cold]
    fn unfetched(&mut self, fault: Fault) -> Error {
        let address = self.cpu.pc();
        let mut bytes = vec![0; self.cpu.target().unit()];
        let cause = match (fault, self.memory.read(address, &mut bytes)) {
            (Fault::Load { .. }, _) => "there is no code here".to_owned(),
            (_, Ok(())) => format!("{fault}: {bytes:02x?}"),
            _ => fault.to_string(),
        };
        Error::Stop { address, instruction: None, cause }
    }

    #[cold]
    fn handle(
        &mut self,
        fault: Fault,
        step: &Step<C>,
        address: u64,
        options: &mut Options<'_>,
    ) -> Result<Option<u8>, Error> {
        let call = match fault {
            Fault::Exit(status) => return Ok(Some(status)),
            Fault::SystemCall => self.cpu.system_call(),
            _ => return Err(stop(step, address, fault.to_string())),
        };
        match self.kernel.serve(call, &mut self.memory, options)? {
            Outcome::Answer(result) => self.cpu.answer(result),
            Outcome::Exit(status) => return Ok(Some(status)),
            Outcome::Unknown => {
                let cause = format!(
                    "system call {} is not supported; a program has only its memory and the standard streams",
                    call.number
                );
                return Err(stop(step, address, cause));
            }
        }
        Ok(None)
    }
}

fn stop<C: Cpu>(step: &Step<C>, address: u64, cause: String) -> Error {
    Error::Stop { address, instruction: Some(step.instruction().to_string()), cause }
}
