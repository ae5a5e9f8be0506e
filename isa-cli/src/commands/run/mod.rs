//! `isa run`: carries out a program or a kernel, by the definitions' semantics.

#[cfg(feature = "run-amdgpu")]
mod arguments;
#[cfg(feature = "run-amdgpu")]
mod kernel;
mod lines;
#[cfg(feature = "run-amdgpu")]
mod numbers;

use anyhow::{Context, bail};
use isa_asm::Format;

use super::asm::{self, Environment};
use super::{Session, show};
use crate::code::find::{Source, Wanted};
use crate::files::Input;
use crate::input::elf::{self, Elf};
use crate::input::{bundle, kind};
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
    if !is_object && kind::is_text(contents) {
        return run_source(session, options, contents);
    }
    let mut status = 0;
    Source::of(&options.input, options.object).each_object_in(contents, session, Wanted::One, &mut |object| {
        let file = object.file.with_context(|| format!("{name}: bare code cannot be run"))?;
        status = run_object(&*object.machine, file, options)?;
        Ok(())
    })?;
    Ok(status)
}

fn run_source(session: &Session<'_>, options: &Options, source: &[u8]) -> anyhow::Result<u8> {
    let machine = asm::machine_for(session, source)?;
    let job =
        Job { path: &options.input.name(), source: source.into(), environment: &options.environment.with_lines() };
    let result = machine.assemble(job, Format::SharedObject, false)?;
    show(result.as_ref().map_or_else(|errors| errors, |assembly| &assembly.warnings));
    let Ok(assembly) = result else { return Ok(1) };
    run_object(&*machine, &Elf::parse(&assembly.bytes)?, options)
}

fn run_object(machine: &dyn Machine, file: &Elf<'_>, options: &Options) -> anyhow::Result<u8> {
    #[cfg(feature = "run-amdgpu")]
    if crate::machine::typed_target::<crate::Amdgpu>(machine).is_some() {
        return kernel::run(file, options).map(|()| 0);
    }
    bail!("code for {} cannot be run", machine.target().name())
}
