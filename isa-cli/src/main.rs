//! The `isa` command, for AMDGPU and MIPS.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use clap::{Args, Parser};
use isa_cli::lines::{self, Job};
use isa_core::{InstructionSet, Processor, Target};

/// Assembles, disassembles and explains machine instructions.
#[derive(Parser)]
#[command(name = "isa", version)]
enum Command {
    /// Turns text into bytes.
    Asm(Options),
    /// Turns bytes into text.
    Disasm(Options),
    /// Tells what an instruction reads, writes and does.
    Explain(Options),
}

#[derive(Args)]
struct Options {
    /// The processor, such as gfx1100 or mips64r5.
    #[arg(long)]
    mcpu: String,
    /// Modes to switch, such as +wavefrontsize64.
    #[arg(long, default_value = "", allow_hyphen_values = true)]
    mattr: String,
    /// Takes each line as a case of its own.
    #[arg(long, required = true)]
    lines: bool,
    /// Writes JSON.
    #[arg(long)]
    json: bool,
}

fn run<I: InstructionSet>(job: Job, options: &Options) -> Option<anyhow::Result<bool>> {
    let target = Target::from(I::Processor::from_name(&options.mcpu)?).with_attributes(&options.mattr);
    Some(target.map_err(Into::into).and_then(|target| {
        let mut out = io::BufWriter::new(io::stdout().lock());
        let all_held = lines::run::<I>(job, target, io::stdin().lock(), &mut out)?;
        out.flush()?;
        Ok(all_held)
    }))
}

fn main() -> anyhow::Result<ExitCode> {
    let (job, options) = match Command::parse() {
        Command::Asm(options) => (Job::Assemble, options),
        Command::Disasm(options) => (Job::Disassemble, options),
        Command::Explain(options) => (Job::Explain, options),
    };
    let outcome = run::<isa_amdgpu::Instruction>(job, &options).or_else(|| run::<isa_msa::Instruction>(job, &options));
    let all_held = outcome.with_context(|| format!("unknown processor `{}`", options.mcpu))??;
    Ok(if all_held { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
