//! Launches an AMDGPU kernel.

use std::io::{self, BufWriter, IsTerminal, Stderr, Write};
use std::num::NonZeroUsize;
use std::sync::Mutex;

use anyhow::{Context, anyhow};
use isa_object::launch::{Error, Launch, Observer, Traced};

use super::arguments::Argument;
use super::lines::source_line;
use crate::commands::progress::Progress;
use crate::input::elf::Elf;

const ARGUMENTS: &str = "\
Arguments of a kernel:
  u32:7                 a number: i8 to i64, u8 to u64, f16, bf16, f32 or f64
  f32:1,2.5,0*6         a list, which is printed after the run; `0*6` is six zeros
  in:FILE               a buffer with a file's bytes, or the array of a .npy file
  inout:FILE            the same, and the file gets what the kernel leaves
  out:FILE:BYTES        a buffer of zeros, which goes to a file
  out:FILE.npy:f32:2x3  the same, as an array
  local:BYTES           a part of LDS";

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Kernels", after_help = ARGUMENTS)]
#[group(id = "launch")]
pub struct Options {
    /// How many workgroups there are.
    #[arg(long, value_name = "X[,Y,Z]", value_parser = extents)]
    grid: Option<[u32; 3]>,
    /// How many work-items a workgroup has.
    #[arg(long, value_name = "X[,Y,Z]", value_parser = extents)]
    block: Option<[u32; 3]>,
    /// Bytes of LDS beyond the kernel's own.
    #[arg(long, value_name = "BYTES")]
    lds: Option<u32>,
    /// How many workgroups run at a time. By default, one on each core.
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Options {
    pub fn is_given(&self) -> bool {
        self.grid.is_some() || self.block.is_some() || self.lds.is_some() || self.threads.is_some()
    }
}

fn extents(text: &str) -> Result<[u32; 3], String> {
    let mut all = [1; 3];
    let parts: Vec<&str> = text.split([',', 'x', 'X']).collect();
    for (index, part) in parts.into_iter().enumerate() {
        let extent = part.trim().parse().ok().filter(|&extent| extent > 0);
        *all.get_mut(index).ok_or("there are at most three dimensions")? =
            extent.ok_or("expected numbers from 1 on")?;
    }
    Ok(all)
}

pub fn run(file: &Elf<'_>, options: &super::Options) -> anyhow::Result<()> {
    let Options { grid, block, lds, threads } = options.kernel;
    let (name, arguments) =
        options.arguments.split_first().context("name the kernel after the file; `kernels` lists them")?;
    let mut launch = Launch::new(file, name).with_context(|| options.input.name())?;
    let (grid, block) =
        grid.zip(block).context("say how many workgroups and work-items there are, with `--grid` and `--block`")?;
    launch = launch.grid(grid).block(block).dynamic_lds(lds.unwrap_or(0));
    launch = threads.into_iter().fold(launch, Launch::threads);
    launch = options.max_steps.into_iter().fold(launch, Launch::max_steps);
    let parameters = launch.parameters().unwrap_or_default();
    let read = |(index, text): (usize, &String)| {
        Argument::read(text, parameters.get(index).copied(), &options.input)
            .with_context(|| format!("argument {}, `{}`", index + 1, text.escape_debug()))
    };
    let mut arguments = arguments.iter().enumerate().map(read).collect::<anyhow::Result<Vec<_>>>()?;
    Argument::check_outputs(&arguments)?;

    let watcher = Watcher {
        workgroups: grid.into_iter().fold(1, |all: u64, count| all.saturating_mul(count.into())),
        progress: Mutex::new(Progress::new(!options.trace && io::stderr().is_terminal())),
        trace: options.trace.then(|| Mutex::new(BufWriter::new(io::stderr()))),
    };
    let outcome = launch.run(&mut arguments.iter_mut().map(Argument::value).collect::<Vec<_>>(), &watcher);
    drop(watcher);
    outcome.map_err(|error| match &error {
        Error::Stopped(stop) if let Some(line) = stop.address.and_then(|it| source_line(file, it)) => {
            anyhow!("{line}: {error}")
        }
        _ => anyhow!(error).context(options.input.name()),
    })?;
    arguments.iter().try_for_each(Argument::deliver)
}

struct Watcher {
    workgroups: u64,
    progress: Mutex<Progress>,
    trace: Option<Mutex<BufWriter<Stderr>>>,
}

impl Observer for Watcher {
    fn traces(&self) -> bool {
        self.trace.is_some()
    }

    fn trace(&self, step: &Traced<'_>) {
        let Some(Ok(mut out)) = self.trace.as_ref().map(Mutex::lock) else { return };
        let [x, y, z] = step.workgroup;
        _ = writeln!(out, "({x},{y},{z}) wave {} {:#x}: {}", step.wave, step.address, step.instruction);
        step.changes.iter().for_each(|(place, value)| _ = writeln!(out, "    {place} = {value}"));
    }

    /// A trace that nobody reads any more ends the run.
    fn goes_on(&self, finished: u64) -> bool {
        if let Ok(mut progress) = self.progress.try_lock() {
            progress.update(format_args!("{finished} of {} workgroups", self.workgroups), finished, self.workgroups);
        }
        self.trace.as_ref().is_none_or(|out| out.lock().is_ok_and(|mut out| out.flush().is_ok()))
    }
}
