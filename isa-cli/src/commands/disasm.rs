//! `isa disasm`: code to source that assembles to the same code, data and symbols.

use super::{Session, asm, lines, objdump, warn};
use crate::code::find::{Source, Wanted};
use crate::files::Output;

#[derive(clap::Args, Debug)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    output: Output,
    /// Takes each line as the bytes of one instruction, and answers with its text or an error.
    #[arg(long, conflicts_with_all = ["raw", "object", "origin"])]
    lines: bool,
    /// Writes a JSON object for each instruction, instead of source.
    #[arg(long)]
    json: bool,
}

pub fn run(session: &Session<'_>, Options { source, output, lines, json }: &Options) -> anyhow::Result<bool> {
    if *lines {
        let machine = session.sets.select(&session.selection)?;
        return lines::answer(&source.input, output, |line| {
            let bytes = machine.parse_hex(line.as_bytes())?;
            let text = machine.decode_one(&bytes)?.to_string();
            Ok(if *json { asm::record(&text, &bytes) } else { text })
        });
    }
    output.spare(&source.input)?;
    output.write_with(|out| {
        source.each_object(session, Wanted::One, &mut |object| {
            if *json {
                return Ok(objdump::json(object, out)?);
            }
            let warnings = crate::source::write(session.program, &source.input.name(), object, out)?;
            warnings.iter().for_each(|warning| warn(warning));
            Ok(())
        })?;
        Ok(true)
    })
}
