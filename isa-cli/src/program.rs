//! The command line as a whole.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::architecture::{Declared, Running};
use crate::commands::{Session, asm, check, disasm, explain, list, objdump, report, retarget, run, select};
use crate::machine::{Selection, Sets};
use crate::{Architecture, Mapper};

/// Assembles, disassembles and explains machine instructions.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    selection: Selection,
}

#[derive(Subcommand)]
enum Command {
    /// Assembles a source file.
    Asm(asm::Options),
    /// Turns code into source that assembles to the same code, data and symbols.
    Disasm(disasm::Options),
    /// Lists the code in a file, with addresses, bytes and symbols.
    Objdump(objdump::Options),
    /// Tells what each AMDGPU kernel in a file needs.
    #[cfg(feature = "amdgpu")]
    Kernels(crate::commands::kernels::Options),
    /// Runs a program or a kernel on an emulator.
    Run(run::Options),
    /// Finds missing waits, hazards, and registers beyond a kernel's own.
    Check(check::Options),
    /// Tells how an instruction is encoded, and what it reads, writes and does.
    Explain(explain::Options),
    /// Lists a processor's instructions, or how they differ from another's.
    List(list::Options),
    /// Rewrites a source file's instructions for another processor.
    Retarget(retarget::Options),
    /// Selects the instructions for a tree of operations, written `DST = EXPR`.
    Select(select::Options),
    /// Expands a pseudo to the instructions that it stands for.
    Expand(select::Options),
    /// Writes a script that completes commands in a shell.
    Completions {
        /// The shell.
        shell: clap_complete::Shell,
    },
}

/// A program with all the commands of `isa`, for the instruction sets that it is given.
pub struct Program {
    pub(crate) name: &'static str,
    pub(crate) version: &'static str,
    pub(crate) sets: Sets,
    mapper: Option<Mapper>,
}

impl Program {
    /// A program with no instruction set yet.
    pub fn new(name: &'static str, version: &'static str) -> Self {
        Self { name, version, sets: Sets::default(), mapper: None }
    }

    /// Adds an instruction set. `--mcpu`, or an ELF file, chooses among them.
    #[must_use]
    pub fn with<A: Architecture>(mut self) -> Self {
        self.sets.add::<A>();
        self
    }

    /// Adds an `#[isa_set]` whose definitions tell all that the commands need.
    #[must_use]
    pub fn with_set<I: isa_core::InstructionSet>(self) -> Self {
        self.with::<Declared<I>>()
    }

    /// Adds the `#[isa_set]` of a [`Cpu`](isa_core::semantics::Cpu), on which `run` then runs programs.
    #[must_use]
    pub fn with_cpu<C: isa_core::semantics::Cpu>(self) -> Self {
        self.with::<Running<C>>()
    }

    /// Adds AMDGPU and MIPS, as far as their features are on.
    #[must_use]
    pub fn with_shipped_sets(self) -> Self {
        let program = self;
        #[cfg(feature = "amdgpu")]
        let program = program.with::<crate::Amdgpu>();
        #[cfg(feature = "msa")]
        let program = program.with::<crate::Mips>();
        #[allow(clippy::let_and_return)]
        program
    }

    /// Maps binary files into memory instead of reading them.
    #[must_use]
    pub fn mapping_with(self, mapper: Mapper) -> Self {
        Self { mapper: Some(mapper), ..self }
    }

    /// Carries out the process's arguments. The status is 1 after a failure, and 2 for faulty arguments.
    pub fn run(self) -> ExitCode {
        ExitCode::from(self.run_with(std::env::args_os()))
    }

    /// The same for other arguments, the first of which is the program's name. Faulty arguments and `--help` end the
    /// process.
    pub fn run_with(&self, arguments: impl IntoIterator<Item = OsString>) -> u8 {
        let matches = self.interface().get_matches_from(arguments.into_iter().map(with_two_dashes));
        let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        match self.carry_out(arguments) {
            Ok(status) => status,
            Err(error) if error.chain().any(is_closed_pipe) => 0,
            Err(error) => {
                report(&error);
                1
            }
        }
    }

    fn interface(&self) -> clap::Command {
        Arguments::command().name(self.name).version(self.version)
    }

    fn carry_out(&self, Arguments { command, selection }: Arguments) -> anyhow::Result<u8> {
        let session = &Session { program: self.name, sets: &self.sets, selection, mapper: self.mapper };
        let all_held = match &command {
            Command::Run(options) => return run::run(session, options),
            Command::Asm(options) => asm::run(session, options),
            Command::Disasm(options) => disasm::run(session, options),
            Command::Objdump(options) => objdump::run(session, options),
            #[cfg(feature = "amdgpu")]
            Command::Kernels(options) => crate::commands::kernels::run(session, options),
            Command::Check(options) => check::run(session, options),
            Command::Explain(options) => explain::run(session, options),
            Command::List(options) => list::run(session, options),
            Command::Retarget(options) => retarget::run(session, options),
            Command::Select(options) => select::run(session, select::Source::Tree, options),
            Command::Expand(options) => select::run(session, select::Source::Pseudo, options),
            Command::Completions { shell } => Ok(io::stdout().write_all(&self.completions(*shell)).map(|()| true)?),
        };
        Ok(u8::from(!all_held?))
    }

    fn completions(&self, shell: clap_complete::Shell) -> Vec<u8> {
        let with_processors = |arg: clap::Arg| match arg.get_value_names() {
            Some([name]) if name == "CPU" => arg.value_parser(PossibleValuesParser::new(self.sets.processor_names())),
            _ => arg,
        };
        let interface = self.interface().mut_args(with_processors);
        let mut interface = interface.mut_subcommands(|command| command.mut_args(with_processors));
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut interface, self.name, &mut script);
        script
    }
}

/// Whether the reader of the output has had enough, as `head` does.
fn is_closed_pipe(error: &(dyn std::error::Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Gives a second dash to the long options that llvm-mc takes with one.
fn with_two_dashes(argument: OsString) -> OsString {
    const LONG: &[&str] = &["-mcpu", "-mattr", "-triple", "-defsym", "-filetype", "-show-encoding"];
    match argument.to_str() {
        Some(text) if text.split('=').next().is_some_and(|name| LONG.contains(&name)) => format!("-{text}").into(),
        _ => argument,
    }
}
