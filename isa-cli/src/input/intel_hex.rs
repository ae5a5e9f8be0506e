//! Intel HEX: lines of bytes with their addresses.

use anyhow::{Context, bail, ensure};
use ihex::Record;

/// An address, and the bytes from there on.
pub type Run = (u64, Vec<u8>);

/// Whether a file starts with a record.
pub fn is_intel_hex(file: &[u8]) -> bool {
    const SHORTEST_RECORD: usize = 10;
    let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file).trim_ascii_start();
    let digits = file.strip_prefix(b":").and_then(|rest| rest.get(..SHORTEST_RECORD));
    digits.is_some_and(|digits| digits.iter().all(u8::is_ascii_hexdigit))
}

/// The runs of adjacent bytes, by rising address.
pub fn parse(file: &[u8]) -> anyhow::Result<Vec<Run>> {
    // Old tools end a text file with this control character.
    let text = encoding_rs::UTF_8.decode(file).0.replace("\r\n", "\n").replace('\x1a', "");
    let mut records: Vec<Run> = Vec::new();
    let mut base = 0;
    let mut has_ended = false;
    for (line, number) in text.split(['\n', '\r']).map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty()) {
        ensure!(!has_ended, "line {number}: this follows the record that ends the file");
        match Record::from_record_string(line).with_context(|| format!("line {number} is no record of Intel HEX"))? {
            Record::Data { offset, value } => records.push((base + u64::from(offset), value)),
            Record::ExtendedSegmentAddress(segment) => base = u64::from(segment) << 4,
            Record::ExtendedLinearAddress(page) => base = u64::from(page) << 16,
            Record::StartSegmentAddress { .. } | Record::StartLinearAddress(_) => {}
            Record::EndOfFile => has_ended = true,
        }
    }
    ensure!(has_ended, "it lacks the record that ends Intel HEX, so it may have been cut short");
    records.sort_by_key(|(address, _)| *address);
    let mut runs: Vec<Run> = Vec::new();
    for (address, bytes) in records.into_iter().filter(|(_, bytes)| !bytes.is_empty()) {
        match runs.last_mut().map(|(start, run)| (*start + run.len() as u64, run)) {
            Some((end, _)) if end > address => bail!("it gives the address {address:#x} twice"),
            Some((end, run)) if end == address => run.extend(bytes),
            _ => runs.push((address, bytes)),
        }
    }
    Ok(runs)
}
