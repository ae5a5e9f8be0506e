//! `--lines`: each line of input is a case of its own, and gets one line of output.

use std::io::{BufRead, BufReader};

use anyhow::Context;

use crate::files::{Input, Output};

/// Answers every line, and tells whether all succeeded.
pub fn answer(input: &Input, output: &Output, answer: impl Fn(&str) -> anyhow::Result<String>) -> anyhow::Result<bool> {
    let mut reader = BufReader::with_capacity(1 << 16, input.open()?);
    output.write_with(|out| {
        let (mut all_held, mut line) = (true, Vec::new());
        while reader.read_until(b'\n', &mut line).with_context(|| format!("cannot read {}", input.name()))? > 0 {
            match answer(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim_ascii_end()) {
                Ok(answer) => writeln!(out, "{answer}")?,
                Err(error) => {
                    all_held = false;
                    writeln!(out, "error: {error:#}")?;
                }
            }
            line.clear();
            // A person or a program may be waiting for this answer before asking again.
            if reader.buffer().is_empty() {
                out.flush()?;
            }
        }
        Ok(all_held)
    })
}
