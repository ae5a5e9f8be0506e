//! `--lines`: each line of input is a case of its own, and gets one line of output.

use std::io::{self, BufRead, Write};

use anyhow::{Context, bail};
use isa_core::{Decoder, InstructionSet, Target};

use crate::explain;
use crate::input::{ByteOrder, hex};

/// What to do with each line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Job {
    /// Text to bytes.
    Assemble,
    /// Bytes to text.
    Disassemble,
    /// Text to a JSON description.
    Explain,
}

/// Answers every line, and tells whether all succeeded.
///
/// # Errors
/// If the input cannot be read or the output written.
pub fn run<I: InstructionSet>(
    job: Job,
    target: Target<I::Processor>,
    input: impl BufRead,
    out: &mut impl Write,
) -> io::Result<bool> {
    let mut all_held = true;
    for line in input.split(b'\n') {
        let line = line?;
        match answer::<I>(job, target, String::from_utf8_lossy(&line).trim_start_matches('\u{feff}')) {
            Ok(answer) => writeln!(out, "{answer}")?,
            Err(error) => {
                all_held = false;
                writeln!(out, "error: {error}")?;
            }
        }
    }
    Ok(all_held)
}

fn answer<I: InstructionSet>(job: Job, target: Target<I::Processor>, line: &str) -> anyhow::Result<String> {
    Ok(match job {
        Job::Assemble => {
            I::assemble(target, line)?.iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().join(" ")
        }
        Job::Explain => explain::json(&I::parse_with(target, line, None)?.instruction).to_string(),
        Job::Disassemble => {
            let order = if target.is_big_endian() { ByteOrder::Big } else { ByteOrder::Little };
            let bytes = hex::parse(line.as_bytes(), order)?;
            let mut decoder = Decoder::<I>::new(target, &bytes);
            let decoded = decoder.next_untyped().context("expected the bytes of an instruction")??;
            if decoded.bytes.len() != bytes.len() {
                bail!("`{}` takes {} of the {} bytes", decoded.instruction, decoded.bytes.len(), bytes.len());
            }
            decoded.instruction.to_string()
        }
    })
}
