//! The `isa` command, for AMDGPU and MIPS.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use clap::{Args, Parser};
use isa_amdgpu::asm::Amdgpu;
use isa_cli::asm;
use isa_cli::lines::{self, Job};
use isa_core::{InstructionSet, Processor, Target};
use isa_msa::asm::MipsAssembly;

/// Assembles, disassembles and explains machine instructions.
#[derive(Parser)]
#[command(name = "isa", version)]
enum Command {
    /// Turns text into bytes.
    Asm(AsmOptions),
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

#[derive(Args)]
#[command(mut_arg("lines", |lines| lines.required(false).conflicts_with_all(["source", "triple"])))]
struct AsmOptions {
    #[command(flatten)]
    common: Options,
    /// The runtime, or the ABI and byte order, such as amdgcn-amd-amdpal or mipsel-linux-gnu.
    #[arg(long)]
    triple: Option<String>,
    #[command(flatten)]
    source: asm::Options,
}

fn assemble(AsmOptions { common, triple, source }: &AsmOptions) -> anyhow::Result<bool> {
    if let Some(gfx) = isa_amdgpu::Gfx::from_name(&common.mcpu) {
        let target = triple.iter().try_fold(Amdgpu::new(gfx), |target, triple| target.with_triple(triple))?;
        return asm::run(target.with_attributes(&common.mattr)?, source);
    }
    let mips =
        isa_msa::Mips::from_name(&common.mcpu).with_context(|| format!("unknown processor `{}`", common.mcpu))?;
    let target = triple.iter().try_fold(MipsAssembly::new(mips), |target, triple| target.with_triple(triple))?;
    asm::run(target.with_attributes(&common.mattr)?, source)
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
    let (job, options) = match Command::parse_from(std::env::args_os().map(asm::with_two_dashes)) {
        Command::Asm(options) if !options.common.lines => return Ok(ExitCode::from(u8::from(!assemble(&options)?))),
        Command::Asm(options) => (Job::Assemble, options.common),
        Command::Disasm(options) => (Job::Disassemble, options),
        Command::Explain(options) => (Job::Explain, options),
    };
    let outcome = run::<isa_amdgpu::Instruction>(job, &options).or_else(|| run::<isa_msa::Instruction>(job, &options));
    let all_held = outcome.with_context(|| format!("unknown processor `{}`", options.mcpu))??;
    Ok(if all_held { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
