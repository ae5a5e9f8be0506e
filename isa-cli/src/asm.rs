//! `isa asm`: a source file to an object, a flat binary or a listing, under llvm-mc's flags.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::{Args, ValueEnum};
use isa_asm::{Assembler, Format, Listed, Target};
use isa_core::expr::{Extent, constant};

use crate::output;

/// The options of `isa asm` that every instruction set has.
#[derive(Args, Debug)]
#[group(id = "source")]
pub struct Options {
    /// The source file. Without one, or with `-`, standard input is read.
    file: Option<PathBuf>,
    /// Where to write the output, instead of standard output.
    #[arg(short, long)]
    output: Option<PathBuf>,
    /// The kind of output.
    #[arg(long, value_enum, default_value_t = FileType::Asm)]
    filetype: FileType,
    /// Adds each instruction's bytes to the listing.
    #[arg(long)]
    show_encoding: bool,
    /// A directory in which `.include` searches.
    #[arg(short = 'I', value_name = "DIR")]
    include: Vec<PathBuf>,
    /// Gives a symbol a value.
    #[arg(long, value_name = "NAME=VALUE", value_parser = definition)]
    defsym: Vec<(String, i64)>,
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

/// Gives a second dash to the long options that llvm-mc takes with one.
pub fn with_two_dashes(argument: OsString) -> OsString {
    const LONG: &[&str] = &["-mcpu", "-mattr", "-triple", "-defsym", "-filetype", "-show-encoding"];
    match argument.to_str() {
        Some(text) if text.split('=').next().is_some_and(|name| LONG.contains(&name)) => format!("-{text}").into(),
        _ => argument,
    }
}

/// Assembles the source, shows its diagnostics, and tells whether it had no error.
///
/// # Errors
/// If the source cannot be read or the output written.
pub fn run(target: impl Target, options: &Options) -> anyhow::Result<bool> {
    let is_named = |path: &&Path| *path != Path::new("-");
    let (name, source) = match options.file.as_deref().filter(is_named) {
        Some(path) => {
            (path.to_string_lossy(), std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?)
        }
        None => {
            let mut source = Vec::new();
            io::stdin().read_to_end(&mut source).context("cannot read standard input")?;
            ("<stdin>".into(), source)
        }
    };
    let format = if options.filetype == FileType::Bin { Format::Binary } else { Format::Object };
    let comment = options.show_encoding.then_some(char::from(target.syntax().comment));
    let mut assembler = Assembler::new(target).format(format).listing(options.filetype == FileType::Asm);
    assembler = options.include.iter().fold(assembler, |assembler, directory| assembler.include_dir(directory));
    assembler = options.defsym.iter().fold(assembler, |assembler, (name, value)| assembler.define(name, *value));
    let result = assembler.assemble(&name, source);
    let diagnostics = result.as_ref().map_or_else(|errors| errors, |assembly| &assembly.warnings);
    io::stderr().write_all(diagnostics.render(io::stderr().is_terminal()).as_bytes())?;
    let Ok(assembly) = result else { return Ok(false) };

    let bytes = match options.filetype {
        FileType::Asm => assembly.listing.iter().flat_map(|it| line(it, comment).into_bytes()).collect(),
        FileType::Obj | FileType::Bin => assembly.bytes,
        FileType::Null => Vec::new(),
    };
    match options.output.as_deref().filter(is_named) {
        Some(path) => {
            io::stdout().write_all(assembly.printed.as_bytes())?;
            output::write(path, &bytes).with_context(|| format!("cannot write {}", path.display()))?;
        }
        None => {
            io::stderr().write_all(assembly.printed.as_bytes())?;
            io::stdout().write_all(&bytes)?;
        }
    }
    io::stdout().flush()?;
    Ok(true)
}

/// One line of a listing. With a `comment` character, an instruction shows its bytes.
fn line(statement: &Listed, comment: Option<char>) -> String {
    let text = statement.text.replace(char::is_control, " ");
    let Some(comment) = comment.filter(|_| !statement.bytes.is_empty()) else {
        return format!("{}{text}\n", if text.ends_with(':') { "" } else { "\t" });
    };
    let bytes: Vec<_> = statement.bytes.iter().map(|byte| format!("{byte:#04x}")).collect();
    format!("\t{text:<39} {comment} encoding: [{}]\n", bytes.join(","))
}
