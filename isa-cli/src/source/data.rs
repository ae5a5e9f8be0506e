//! A section that holds no code.

use std::io::{self, Write};

use object::elf;

use super::flush;
use super::marks::Marks;
use super::plan::Plan;
use crate::code::text;

const BYTES_ON_A_LINE: usize = 16;
const LONGEST_STRING: usize = 100;

pub(super) fn write(plan: &Plan<'_>, index: usize, marks: &mut Marks<'_>, out: &mut dyn Write) -> io::Result<()> {
    let section = &plan.contents.sections[index];
    let passages = &plan.sections[index].passages;
    let mut lines = Vec::new();
    let mut at = 0;
    while at < section.size {
        let passage = passages.range(at..).next();
        if let Some((_, passage)) = passage.filter(|(start, _)| **start == at) {
            marks.write_until(at, passage.end, &mut lines);
            writeln!(lines, "{}", passage.text)?;
            at = passage.end;
        } else {
            marks.write_until(at, at + 1, &mut lines);
            let stops = [marks.next_offset(), passage.map(|(start, _)| *start)];
            let end = stops.into_iter().flatten().fold(section.size, u64::min);
            at += match section.bytes.get(at as usize..end as usize) {
                Some(bytes) => line(plan, bytes, section.has(elf::SHF_STRINGS), &mut lines)? as u64,
                None => writeln!(lines, "\t.zero {}", end - at).map(|()| end - at)?,
            };
        }
        flush(&mut lines, out)?;
    }
    Ok(())
}

/// Writes a directive for the start of `bytes`, and tells how many it gives.
fn line(plan: &Plan<'_>, bytes: &[u8], is_text: bool, out: &mut Vec<u8>) -> io::Result<usize> {
    let target = plan.object.machine.target();
    let zeros = bytes.iter().take_while(|&&byte| byte == 0).count();
    if zeros == bytes.len() || zeros >= BYTES_ON_A_LINE {
        let size = if zeros == bytes.len() { zeros } else { zeros / 4 * 4 };
        return writeln!(out, "\t.zero {size}").map(|()| size);
    }
    if is_text {
        let string =
            bytes[..bytes.len().min(LONGEST_STRING)].split_inclusive(|&byte| byte == 0).next().unwrap_or(bytes);
        let escaped = |&byte: &u8| match byte {
            b' '..=b'~' if !b"\"\\".contains(&byte) => char::from(byte).to_string(),
            _ => format!("\\{byte:03o}"),
        };
        return writeln!(out, "\t.ascii \"{}\"", string.iter().map(escaped).collect::<String>()).map(|()| string.len());
    }
    // Unlike `.long`, no dialect expects `.4byte` to be aligned.
    let (directive, unit) = if bytes.len() >= 4 { (".4byte", 4) } else { (".byte", 1) };
    let size = bytes.len().min(BYTES_ON_A_LINE) / unit * unit;
    out.push(b'\t');
    text::units(out, directive, unit, &bytes[..size], target);
    out.push(b'\n');
    Ok(size)
}
