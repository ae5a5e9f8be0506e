//! `isa run`: carries out a program or a kernel, by the definitions' semantics.

#[cfg(feature = "run-amdgpu")]
mod arguments;
#[cfg(feature = "run-amdgpu")]
mod kernel;
mod lines;
#[cfg(feature = "run-amdgpu")]
mod numbers;
mod program;

use anyhow::{Context, ensure};
use isa_asm::{Format, Listed};
use isa_object::process::Program;
pub use program::{Emulator, Runner};

use super::asm::{self, Environment};
use super::{Session, show};
use crate::code::find::{Source, Wanted};
use crate::files::Input;
use crate::input::elf::{self, Elf};
use crate::input::{bundle, intel_hex, kind};
use crate::machine::{Job, Machine};

#[derive(clap::Args, Debug)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// A kernel's name and its arguments, or a program's arguments.
    #[arg(value_name = "ARGUMENT")]
    arguments: Vec<String>,
    /// Shows each instruction, and what it changed, on standard error.
    #[arg(long)]
    trace: bool,
    /// Stops a program, or a workgroup, that has run this many instructions.
    #[arg(long, value_name = "N")]
    max_steps: Option<u64>,
    /// Takes this one of the bundled code objects, counted from 1.
    #[arg(long, value_name = "N")]
    object: Option<usize>,
    /// Reads a flat image, whatever it looks like.
    #[arg(long, conflicts_with = "object")]
    raw: bool,
    /// The address of a flat image's first byte.
    #[arg(long, value_name = "ADDRESS", conflicts_with = "object")]
    origin: Option<String>,
    #[command(flatten)]
    environment: Environment,
    #[cfg(feature = "run-amdgpu")]
    #[command(flatten)]
    kernel: kernel::Options,
}

/// Gives the exit status.
pub fn run(session: &Session<'_>, options: &Options) -> anyhow::Result<u8> {
    let name = options.input.name();
    let contents = options.input.map(session.mapper)?;
    let contents = (*contents).as_ref();
    let is_object = elf::is_elf(contents) || bundle::find(contents).with_context(|| name.clone())?.is_some();
    if !is_object && !options.raw && !intel_hex::is_intel_hex(contents) && is_source(contents) {
        ensure!(options.origin.is_none(), "{name}: a source tells its own addresses, so it takes no `--origin`");
        return run_source(session, options, contents);
    }
    let mut status = 0;
    let source = Source::of(&options.input, options.object).or_bare(options.raw, options.origin.clone());
    source.each_object_in(contents, session, Wanted::One, &mut |object| {
        status = match object.file {
            Some(file) => run_object(&*object.machine, file, options)?,
            None => {
                let runs: Vec<_> = object.sections.iter().map(|code| (code.address, code.bytes)).collect();
                run_image(&*object.machine, &runs, None, options, |_| None)?
            }
        };
        Ok(())
    })?;
    Ok(status)
}

/// Even a short text is taken for a source, since `--raw` can say otherwise.
fn is_source(file: &[u8]) -> bool {
    let is_plain = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    kind::is_text(file) || file.iter().all(is_plain)
}

/// A program for a CPU is assembled to an image of memory, since only some targets can be linked here.
fn run_source(session: &Session<'_>, options: &Options, source: &[u8]) -> anyhow::Result<u8> {
    let machine = asm::machine_for(session, source)?;
    let is_image = machine.emulator().is_some();
    let environment = if is_image { &options.environment } else { &options.environment.with_lines() };
    let job = Job { path: &options.input.name(), source: source.into(), environment };
    let result = machine.assemble(job, if is_image { Format::Image } else { Format::SharedObject }, is_image)?;
    show(result.as_ref().map_or_else(|errors| errors, |assembly| &assembly.warnings));
    let Ok(assembly) = result else { return Ok(1) };
    if !is_image {
        return run_object(&*machine, &Elf::parse(&assembly.bytes)?, options);
    }
    let runs = intel_hex::parse(&assembly.bytes)?;
    let runs: Vec<_> = runs.iter().map(|(address, bytes)| (*address, &bytes[..])).collect();
    let mut instructions = assembly.listing.iter().filter(|it| it.line.is_some());
    let start = assembly.symbols.iter().find(|(name, _)| matches!(&**name, "_start" | "__start"));
    let entry = start.map(|(_, address)| address.cast_unsigned()).or(instructions.next().map(|it| it.address));
    run_image(&*machine, &runs, entry, options, |address| {
        let holds = |it: &&Listed| (it.address..it.address + it.bytes.len() as u64).contains(&address);
        assembly.listing.iter().find(holds)?.line.as_ref().map(|(path, line)| format!("{path}:{line}"))
    })
}

/// Without an `entry`, it starts at its lowest address.
fn run_image(
    machine: &dyn Machine,
    runs: &[(u64, &[u8])],
    entry: Option<u64>,
    options: &Options,
    line_of: impl Fn(u64) -> Option<String>,
) -> anyhow::Result<u8> {
    let emulator = machine.emulator().with_context(|| format!("{}: bare code cannot be run", options.input.name()))?;
    let entry = entry.or(runs.first().map(|(address, _)| *address)).unwrap_or(0);
    program::run(&emulator, Program::from_image(runs, entry, has_wide_pointers(machine)?), options, line_of)
}

/// Whether the target's objects are of 64 bits.
fn has_wide_pointers(machine: &dyn Machine) -> anyhow::Result<bool> {
    let job = Job { path: "", source: Vec::new(), environment: &Environment::default() };
    let empty = machine.assemble(job, Format::Object, false)?;
    Ok(empty.is_ok_and(|object| Elf::parse(&object.bytes).is_ok_and(|file| file.is_64)))
}

fn run_object(machine: &dyn Machine, file: &Elf<'_>, options: &Options) -> anyhow::Result<u8> {
    #[cfg(feature = "run-amdgpu")]
    if crate::machine::typed_target::<crate::Amdgpu>(machine).is_some() {
        return kernel::run(file, options).map(|()| 0);
    }
    let emulator = machine.emulator().with_context(|| format!("code for {} cannot be run", machine.target().name()))?;
    program::run(&emulator, Program::from_elf(file), options, |address| lines::source_line(file, address))
}
