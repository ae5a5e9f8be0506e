//! `isa objdump`: a listing of the code in a file.

mod labels;
mod listing;
mod parallel;

use std::io::{self, IsTerminal, Write};
use std::ops::Range;

use anyhow::{Context, bail};
use clap::ColorChoice;

use self::labels::Labels;
use self::listing::{Listing, Style};
use super::progress::Progress;
use super::{Session, takes_color};
use crate::code::find::{Source, Wanted};
use crate::code::{Code, Object};
use crate::files::Output;
use crate::input::elf::contents::Contents;
use crate::machine::Machine;

#[derive(clap::Args, Debug)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    output: Output,
    /// Lists only the code of this symbol. It may be given several times.
    #[arg(long, value_name = "NAME")]
    symbol: Vec<String>,
    /// Writes a JSON object for each instruction.
    #[arg(long)]
    json: bool,
    /// Shows each relocation after its instruction.
    #[arg(short, long, conflicts_with = "json")]
    reloc: bool,
    /// Puts a label at each target of a branch, and names it in the branch.
    #[arg(long, alias = "symbolize-operands", conflicts_with = "json")]
    labels: bool,
    /// Shows the descriptors of kernels after the code.
    #[arg(long, conflicts_with_all = ["json", "symbol"])]
    descriptors: bool,
    /// When to use colours.
    #[arg(long, value_name = "WHEN", default_value_t)]
    color: ColorChoice,
    /// As other object dumpers take it; code is all that is listed anyway.
    #[arg(short, long, hide = true)]
    disassemble: bool,
}

/// The part of a section to list.
struct Stretch<'a> {
    code: &'a Code<'a>,
    range: Range<usize>,
    machine: &'a dyn Machine,
}

/// The `ranges` of a section, which are in order, divided where the modes change.
fn stretches<'a>(object: &'a Object<'a>, code: &'a Code<'a>, ranges: &[Range<usize>]) -> Vec<Stretch<'a>> {
    let parts = object.parts(code);
    let mut all = Vec::new();
    for range in ranges {
        let reached = &parts[parts.partition_point(|(part, _)| part.end <= range.start)..];
        for (part, machine) in reached.iter().take_while(|(part, _)| part.start < range.end) {
            all.push(Stretch { code, range: range.start.max(part.start)..range.end.min(part.end), machine: *machine });
        }
    }
    all
}

pub fn run(session: &Session<'_>, options: &Options) -> anyhow::Result<bool> {
    let Options { source, output, symbol: symbols, .. } = options;
    output.spare(&source.input)?;
    let style = match options.color {
        _ if options.json => Style::Json,
        ColorChoice::Always => Style::Colored,
        ColorChoice::Auto if !output.is_file() && takes_color(&io::stdout()) => Style::Colored,
        _ => Style::Plain,
    };
    let is_on_terminal = !output.is_file() && io::stdout().is_terminal();
    let mut progress = Progress::new(!is_on_terminal && io::stderr().is_terminal());
    let mut missing: Vec<_> = symbols.iter().collect();
    output.write_with(|out| {
        source.each_object(session, Wanted::All, &mut |object| {
            let stretches = if symbols.is_empty() { whole(object) } else { named(object, symbols, &mut missing) };
            let descriptors = descriptors(object, options, &mut missing);
            if stretches.is_empty() && descriptors.is_empty() && !symbols.is_empty() {
                return Ok(());
            }
            let contents = object.file.filter(|_| options.reloc || options.labels).map(Contents::read).transpose();
            let contents = contents.with_context(|| source.input.name())?;
            let labels = options.labels.then(|| Labels::find(&stretches, contents.as_ref()));
            let relocations = contents.as_ref().filter(|_| options.reloc);
            let listing = Listing::new(object, style).with_relocations(relocations).with_labels(labels);
            listing.heading(&source.input.name(), out)?;
            parallel::write(&listing, &stretches, &mut progress, out)?;
            Ok(out.write_all(descriptors.as_bytes())?)
        })?;
        if let Some(name) = missing.first() {
            bail!("{}: its code has no symbol `{}`", source.input.name(), name.escape_debug());
        }
        Ok(true)
    })
}

/// The text of the descriptors that the options ask for.
fn descriptors(object: &Object<'_>, options: &Options, missing: &mut Vec<&String>) -> String {
    let Some(file) = object.file.filter(|_| !options.json) else { return String::new() };
    let mut text = String::new();
    for symbol in &file.symbols {
        if (options.descriptors || options.symbol.iter().any(|name| symbol.name == &**name))
            && let Some(block) = object.machine.descriptor(file, symbol)
        {
            missing.retain(|name| symbol.name != &***name);
            text += &format!("\n{:016x} <{}>:\n{block}\n", symbol.address, symbol.name);
        }
    }
    text
}

/// Writes all of an object's code as JSON.
pub fn json(object: &Object<'_>, out: &mut dyn Write) -> io::Result<()> {
    parallel::write(&Listing::new(object, Style::Json), &whole(object), &mut Progress::new(false), out)
}

fn whole<'a>(object: &'a Object<'a>) -> Vec<Stretch<'a>> {
    object
        .sections
        .iter()
        .flat_map(|code| stretches(object, code, std::slice::from_ref(&(0..code.bytes.len()))))
        .collect()
}

/// The code of the symbols in `names`. A symbol without a size reaches to the next.
fn named<'a>(object: &'a Object<'a>, names: &[String], missing: &mut Vec<&String>) -> Vec<Stretch<'a>> {
    let mut all = Vec::new();
    for code in &object.sections {
        let mut listed = 0;
        let mut ranges = Vec::new();
        for mark in code.marks.iter().filter(|mark| names.iter().any(|name| mark.symbol.name == &**name)) {
            missing.retain(|name| mark.symbol.name != &***name);
            let range = mark.offset.max(listed)..code.end_of(mark);
            if !range.is_empty() {
                listed = range.end;
                ranges.push(range);
            }
        }
        all.extend(stretches(object, code, &ranges));
    }
    all
}
