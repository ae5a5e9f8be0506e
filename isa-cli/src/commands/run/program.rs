//! Runs a program for a CPU.

use std::io;

use anyhow::anyhow;
use isa_core::Target;
use isa_core::semantics::Cpu;
use isa_object::process::{self, Error, Process, Program};

use super::Options;

/// What `run` works with: a [`Cpu`] for the processors `P`.
#[derive(Clone, Copy, Debug)]
pub struct Runner<P>(fn(Target<P>, &Program<'_>, &Options) -> Result<u8, Error>);

/// A [`Runner`] with its target.
pub type Emulator = Box<dyn Fn(&Program<'_>, &Options) -> Result<u8, Error>>;

impl<P: isa_core::Processor> Runner<P> {
    /// Runs programs on a `C`.
    pub const fn of<C: Cpu<Instruction: isa_core::Typed<Processor = P>>>() -> Self {
        Runner(run_on::<C>)
    }

    pub(crate) fn on(self, target: Target<P>) -> Emulator {
        Box::new(move |program, options| self.0(target, program, options))
    }
}

fn run_on<C: Cpu>(
    target: isa_core::semantics::TargetOf<C>,
    program: &Program<'_>,
    options: &Options,
) -> Result<u8, Error> {
    let name = options.input.name();
    let arguments: Vec<&str> = [&name].into_iter().chain(&options.arguments).map(String::as_str).collect();
    let mut input = io::stdin().lock();
    let mut output = io::stdout().lock();
    let mut errors = io::LineWriter::new(io::stderr().lock());
    let mut settings = process::Options::new(&mut input, &mut output, &mut errors);
    settings.max_steps = options.max_steps;
    settings.trace = options.trace;
    Process::<C>::load(target, program, &arguments)?.run(settings)
}

/// Gives the exit status. `line_of` finds the source line of an address.
pub fn run(
    emulator: &Emulator,
    program: Result<Program<'_>, Error>,
    options: &Options,
    line_of: impl Fn(u64) -> Option<String>,
) -> anyhow::Result<u8> {
    #[cfg(feature = "run-amdgpu")]
    anyhow::ensure!(!options.kernel.is_given(), "`--grid`, `--block`, `--lds` and `--threads` are for kernels");
    program.and_then(|program| emulator(&program, options)).map_err(|error| {
        let line = if let Error::Stop { address, .. } = error { line_of(address) } else { None };
        anyhow!(error).context(line.unwrap_or_else(|| options.input.name()))
    })
}
