//! `isa asm`: a source file to an object, a flat binary or a listing, under llvm-mc's flags.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::{Args, ValueEnum};
use isa_asm::{Assembler, Assembly, Format, Listed, Target};
use isa_core::Cause;
use serde_json::json;

use super::{Session, lines, show};
use crate::code::text;
use crate::files::{Input, Output};
use crate::machine::{Job, Machine, Selection};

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
    /// Writes a line table for the source itself, unless it describes one with `.file` and `.loc`.
    #[arg(short = 'g', conflicts_with = "lines")]
    debug_lines: bool,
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
#[derive(Args, Clone, Debug, Default)]
pub struct Environment {
    /// A directory in which `.include` searches.
    #[arg(short = 'I', value_name = "DIR")]
    include: Vec<PathBuf>,
    /// Gives a symbol a value.
    #[arg(long, value_name = "NAME=VALUE", value_parser = definition)]
    defsym: Vec<(String, String)>,
    /// Not an option of every command that reads a source.
    #[arg(skip)]
    debug_lines: bool,
}

impl Environment {
    pub fn new(include: Vec<PathBuf>, symbols: &[(String, i64)]) -> Self {
        let defsym = symbols.iter().map(|(name, value)| (name.clone(), format!("{value:#x}"))).collect();
        Environment { include, defsym, debug_lines: false }
    }

    pub fn with_lines(&self) -> Self {
        Environment { debug_lines: true, ..self.clone() }
    }

    pub fn apply<T: Target>(&self, assembler: Assembler<T>, machine: &dyn Machine) -> anyhow::Result<Assembler<T>> {
        let assembler = self.include.iter().fold(assembler.debug_lines(self.debug_lines), Assembler::include_dir);
        self.defsym.iter().try_fold(assembler, |assembler, (name, text)| {
            let value = machine.number(text).with_context(|| format!("`--defsym {}`", name.escape_debug()))?;
            Ok(assembler.define(name, value))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum FileType {
    /// The statements after expansion.
    Asm,
    /// A relocatable ELF object.
    Obj,
    /// A linked code object, which a runtime can load.
    Hsaco,
    /// A flat binary.
    Bin,
    /// The same with its addresses, as Intel HEX.
    #[value(alias = "ihex")]
    Hex,
    /// A listing with addresses, bytes and a table of symbols.
    Lst,
    /// Nothing: only checks the source.
    Null,
}

/// The value waits for the instruction set, whose notation it may use.
fn definition(text: &str) -> Result<(String, String), String> {
    let (name, value) = text.split_once('=').filter(|parts| !parts.0.is_empty()).ok_or("expected NAME=VALUE")?;
    let is_word = value.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if is_word && !value.starts_with(|first: char| first.is_ascii_digit()) {
        return Err("expected a number".into());
    }
    Ok((name.into(), value.into()))
}

pub fn run(session: &Session<'_>, options: &Options) -> anyhow::Result<bool> {
    let Options { input, output, filetype, environment, .. } = options;
    if options.lines {
        let machine = session.sets.select(&session.selection)?;
        return lines::answer(input, output, |line| {
            let parsed = machine.parse(line)?;
            // What becomes of a pseudo, or of an instruction with a shorter form, is up to the assembler.
            let expanded = || {
                let job = Job { path: "", source: line.into(), environment };
                machine.assemble(job, Format::Binary, false)?.ok().map(|it| it.bytes).context(Cause::NeedsExpansion)
            };
            let own = parsed.bytes.filter(|_| parsed.instruction.description().__other_forms().is_empty());
            let bytes = own.map_or_else(expanded, |bytes| Ok(bytes.to_vec()))?;
            Ok(if options.json { record(&parsed.instruction.to_string(), &bytes) } else { text::bytes(&bytes, " ") })
        });
    }
    output.spare(input)?;
    // A wrong option is reported before any input is waited for.
    session.sets.select_any(&session.selection)?;
    let source = input.read()?;
    let machine = machine_for(session, &source)?;
    let target = machine.target();
    let format = match filetype {
        FileType::Obj => Format::Object,
        FileType::Hsaco => Format::SharedObject,
        FileType::Bin => Format::Binary,
        FileType::Hex => Format::IntelHex,
        // Where there is no linker, addresses have meaning only in an image.
        _ if target.__conventions().is_flat && target.__elf().is_none() => Format::Binary,
        _ => Format::Object,
    };
    let environment = &Environment { debug_lines: options.debug_lines, ..environment.clone() };
    let job = Job { path: &input.name(), source, environment };
    let result = machine.assemble(job, format, matches!(filetype, FileType::Asm | FileType::Lst))?;
    show(result.as_ref().map_or_else(|errors| errors, |assembly| &assembly.warnings));
    let Ok(assembly) = result else { return Ok(false) };
    assembly.included.iter().try_for_each(|path| output.spare_file(path))?;

    let comment = options.show_encoding.then_some(machine.target().comment());
    let listed = |it: &Listed| if options.json { record(&it.text, &it.bytes) + "\n" } else { line(it, comment) };
    let bytes = match filetype {
        FileType::Asm => assembly.listing.iter().map(listed).collect::<String>().into_bytes(),
        FileType::Lst => with_addresses(&assembly).into_bytes(),
        FileType::Obj | FileType::Hsaco | FileType::Bin | FileType::Hex => assembly.bytes,
        FileType::Null => Vec::new(),
    };
    let messages: &mut dyn Write = if output.is_file() { &mut io::stdout() } else { &mut io::stderr() };
    messages.write_all(assembly.printed.as_bytes())?;
    output.write(&bytes).map(|()| true)
}

/// The target that the options name, or else the source.
pub fn machine_for(session: &Session<'_>, source: &[u8]) -> anyhow::Result<Box<dyn Machine>> {
    let named = session.sets.select_any(&session.selection)?;
    named.map_or_else(|| session.sets.select(&with_stated_target(session, source)), Ok)
}

/// The options, with those that `disasm` has written in the first line of a source, or else with a directive's.
fn with_stated_target(session: &Session<'_>, source: &[u8]) -> Selection {
    let line = String::from_utf8_lossy(source.split(|&byte| byte == b'\n').next().unwrap_or_default());
    let mut selection = session.selection.clone();
    if let [_comment, program, "asm", options @ ..] = &line.split_whitespace().collect::<Vec<_>>()[..]
        && *program == session.program
    {
        let value = |name| options.iter().find_map(|option| option.strip_prefix(name)).map(String::from);
        selection.mcpu = value("--mcpu=");
        selection.mattr.splice(..0, value("--mattr="));
    } else {
        let text = String::from_utf8_lossy(source);
        let stated = |line| session.sets.iter().find_map(|set| set.target_in(line));
        if let Some((processor, triple)) = text.trim_start_matches('\u{feff}').lines().find_map(stated) {
            selection.mcpu = Some(processor.to_owned());
            selection.triple = selection.triple.or(triple.map(String::from));
        }
    }
    selection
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

/// A listing with the address and the bytes of each statement, and then the symbols.
fn with_addresses(assembly: &Assembly) -> String {
    const BYTES_ON_A_LINE: usize = 8;
    const WIDTH: usize = 3 * BYTES_ON_A_LINE - 1;
    let highest = assembly.listing.iter().map(|statement| statement.address).max().unwrap_or(0);
    let digits = text::hex_digits(highest).max(4);
    let mut lines = Vec::new();
    for statement in &assembly.listing {
        let contents = if statement.bytes.is_empty() { &statement.data } else { &statement.bytes };
        let mut rows = contents.chunks(BYTES_ON_A_LINE).map(|row| text::bytes(row, " "));
        let first = rows.next().unwrap_or_default();
        let source = line(statement, None).replace('\t', "    ");
        lines.push(format!("{:0digits$x}  {first:WIDTH$}  {}", statement.address, source.trim_end()));
        let addresses = (1..).map(|row| statement.address + row * BYTES_ON_A_LINE as u64);
        lines.extend(rows.zip(addresses).map(|(row, address)| format!("{address:0digits$x}  {row}")));
    }
    if !assembly.symbols.is_empty() {
        lines.push("\nSymbols:".into());
    }
    lines.extend(assembly.symbols.iter().map(|(name, value)| format!("{value:0digits$x}  {}", name.escape_debug())));
    lines.into_iter().map(|line| line + "\n").collect()
}
