//! `--lines`: each line of input is a case of its own, and gets one line of output.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::Context;

use crate::files::{Input, Output};

/// Answers every line, and tells whether all succeeded. A blank line gets a blank answer.
pub fn answer(input: &Input, output: &Output, answer: impl Fn(&str) -> anyhow::Result<String>) -> anyhow::Result<bool> {
    output.spare(input)?;
    let mut lines = Lines { reader: BufReader::with_capacity(1 << 16, input.open()?), is_after_return: false };
    output.write_with(|out| {
        let mut all_held = true;
        let mut line = Vec::new();
        while lines.read(&mut line).with_context(|| format!("cannot read {}", input.name()))? {
            let text = String::from_utf8_lossy(&line);
            let text = text.trim_start_matches('\u{feff}').trim_ascii_end();
            match if text.is_empty() { Ok(String::new()) } else { answer(text) } {
                Ok(answer) => writeln!(out, "{answer}")?,
                Err(error) => {
                    all_held = false;
                    let foreign = text.chars().find(|it| !it.is_ascii()).map(u32::from);
                    let note = foreign.map(|code| format!(" (the line holds U+{code:04X}, which is not ASCII)"));
                    writeln!(out, "error: {error:#}{}", note.unwrap_or_default())?;
                }
            }
            // A person or a program may be waiting for this answer before asking again.
            if matches!(lines.reader.buffer(), [] | [b'\n']) {
                out.flush()?;
            }
        }
        Ok(all_held)
    })
}

/// Lines that end with LF, CR or both. One is given as soon as it ends, without a wait for the LF after a CR.
struct Lines<R> {
    reader: BufReader<R>,
    is_after_return: bool,
}

impl<R: Read> Lines<R> {
    /// Replaces `line` with the next, and tells whether there was one.
    fn read(&mut self, line: &mut Vec<u8>) -> io::Result<bool> {
        line.clear();
        if self.is_after_return && self.reader.fill_buf()?.starts_with(b"\n") {
            self.reader.consume(1);
        }
        loop {
            let buffer = self.reader.fill_buf()?;
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            line.extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
            self.is_after_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = end.map_or(buffer.len(), |end| end + 1);
            self.reader.consume(used);
            if end.is_some() || used == 0 {
                return Ok(end.is_some() || !line.is_empty());
            }
        }
    }
}
