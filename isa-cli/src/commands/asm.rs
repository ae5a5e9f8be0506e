//! `isa asm`: a source file to an object, a flat binary or a listing, under llvm-mc's flags.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::{Args, ValueEnum};
use isa_asm::{Assembler, Format, Listed, Target};
use isa_core::Cause;
use isa_core::expr::{Extent, constant};
use serde_json::json;

use super::{Session, lines, show};
use crate::code::text;
use crate::files::{Input, Output};
use crate::machine::Job;

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
    /// The kind of output.
    #[arg(long, value_enum, default_value_t = FileType::Asm)]
    filetype: FileType,
    /// Adds each instruction's bytes to the listing.
    #[arg(long)]
    show_encoding: bool,
    #[command(flatten)]
    environment: Environment,
    /// Takes each line as one instruction, and answers with its bytes or an error.
    #[arg(long, conflicts_with_all = ["filetype", "show_encoding", "include", "defsym"])]
    lines: bool,
    /// Writes a JSON object for each statement, with its text and bytes.
    #[arg(long, conflicts_with = "filetype")]
    json: bool,
}

/// What a source can refer to.
#[derive(Args, Debug)]
pub struct Environment {
    /// A directory in which `.include` searches.
    #[arg(short = 'I', value_name = "DIR")]
    include: Vec<PathBuf>,
    /// Gives a symbol a value.
    #[arg(long, value_name = "NAME=VALUE", value_parser = definition)]
    defsym: Vec<(String, i64)>,
}

impl Environment {
    pub fn apply<T: Target>(&self, assembler: Assembler<T>) -> Assembler<T> {
        let assembler = self.include.iter().fold(assembler, Assembler::include_dir);
        self.defsym.iter().fold(assembler, |assembler, (name, value)| assembler.define(name, *value))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum FileType {
    /// The statements after expansion.
    Asm,
    /// A relocatable ELF object.
    Obj,
    /// The code alone.
    Bin,
    /// Nothing: only checks the source.
    Null,
}

fn definition(text: &str) -> Result<(String, i64), String> {
    let (name, value) = text.split_once('=').filter(|parts| !parts.0.is_empty()).ok_or("expected NAME=VALUE")?;
    match constant(value, Extent::Whole).map_err(|error| error.to_string())? {
        (number, length) if length == value.len() => Ok((name.into(), number)),
        _ => Err("expected a number".into()),
    }
}

pub fn run(session: &Session<'_>, options: &Options) -> anyhow::Result<bool> {
    let Options { input, output, filetype, environment, .. } = options;
    let machine = session.sets.select(&session.selection)?;
    if options.lines {
        return lines::answer(input, output, |line| {
            let parsed = machine.parse(line)?;
            // Whether a pseudo is expanded is up to the assembler for whole files.
            let expanded = || {
                let job = Job { path: "", source: line.into(), environment };
                machine.assemble(job, Format::Binary, false)?.ok().map(|it| it.bytes).context(Cause::NeedsExpansion)
            };
            let bytes = parsed.bytes.map_or_else(expanded, |bytes| Ok(bytes.to_vec()))?;
            Ok(if options.json { record(&parsed.instruction.to_string(), &bytes) } else { text::bytes(&bytes, " ") })
        });
    }
    output.spare(input)?;
    let format = if *filetype == FileType::Bin { Format::Binary } else { Format::Object };
    let job = Job { path: &input.name(), source: input.read()?, environment };
    let result = machine.assemble(job, format, *filetype == FileType::Asm)?;
    show(result.as_ref().map_or_else(|errors| errors, |assembly| &assembly.warnings));
    let Ok(assembly) = result else { return Ok(false) };
    assembly.included.iter().try_for_each(|path| output.spare_file(path))?;

    let comment = options.show_encoding.then_some(machine.target().comment());
    let listed = |it: &Listed| if options.json { record(&it.text, &it.bytes) + "\n" } else { line(it, comment) };
    let bytes = match filetype {
        FileType::Asm => assembly.listing.iter().map(listed).collect::<String>().into_bytes(),
        FileType::Obj | FileType::Bin => assembly.bytes,
        FileType::Null => Vec::new(),
    };
    let messages: &mut dyn Write = if output.is_file() { &mut io::stdout() } else { &mut io::stderr() };
    messages.write_all(assembly.printed.as_bytes())?;
    output.write(&bytes).map(|()| true)
}

/// A statement as JSON.
pub fn record(text: &str, bytes: &[u8]) -> String {
    json!({ "bytes": text::bytes(bytes, ""), "text": text }).to_string()
}

/// One line of a listing. With a `comment` mark, an instruction shows its bytes.
fn line(statement: &Listed, comment: Option<&str>) -> String {
    let text = statement.text.replace(|it: char| it.is_control() && it != '\t', " ");
    let Some(comment) = comment.filter(|_| !statement.bytes.is_empty()) else {
        return format!("{}{text}\n", if text.ends_with(':') || statement.is_verbatim { "" } else { "\t" });
    };
    let bytes: Vec<_> = statement.bytes.iter().map(|byte| format!("{byte:#04x}")).collect();
    format!("\t{text:<39} {comment} encoding: [{}]\n", bytes.join(","))
}
