//! Puts the fixes of findings into a source, and keeps the rest of its text.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::bail;
use isa_asm::check::{Finding, Kind, Trace};
use isa_asm::{Diagnostic, Diagnostics, Place};

use super::distances::{Distance, landings, mnemonic};
use super::text::Checked;
use super::{Report, Text, Wanted};

/// A statement of a macro gets one fix in each round, which serves all its expansions.
const MOST_ROUNDS: usize = 32;

type Outcome<T> = anyhow::Result<Result<T, Diagnostics>>;

impl Text<'_> {
    /// Mends the findings that `is_wanted`, until `checked` would have none.
    pub fn repair(
        &self,
        mut source: Vec<u8>,
        mut checked: Checked,
        is_wanted: impl Fn(&Finding) -> bool,
    ) -> Outcome<Vec<u8>> {
        for _ in 0..MOST_ROUNDS {
            checked
                .reports
                .iter_mut()
                .for_each(|report| report.findings.retain(|it| it.kind.is_fault() && is_wanted(it)));
            if checked.reports.iter().all(|report| report.findings.is_empty()) {
                return Ok(Ok(source));
            }
            (source, checked) = match self.round(&source, &checked.reports)? {
                Ok(next) => next,
                Err(errors) => return Ok(Err(errors)),
            };
        }
        bail!("{}: faults remain after {MOST_ROUNDS} rounds of repairs; expand its macros with `asm` first", self.path)
    }

    /// Inserts the fixes, and makes sure that every distance still leads where it did.
    fn round(&self, source: &[u8], reports: &[Report]) -> Outcome<(Vec<u8>, Checked)> {
        let groups = reports
            .iter()
            .flat_map(|report| report.findings.chunk_by(|a, b| a.before == b.before).map(move |it| (report, it)));
        let groups: Vec<_> = groups.collect();
        let distances: Vec<_> =
            reports.iter().flat_map(|report| report.distances.iter().map(move |it| (report, it))).collect();
        let lines = groups.iter().map(|(report, findings)| (*report, findings[0].before));
        let lines: Vec<_> = lines.chain(distances.iter().map(|(report, it)| (*report, it.line))).collect();
        let traces = self.trace(source, &lines)?;
        let (of_groups, of_distances) = traces.split_at(groups.len());

        let mut edits = Edits::new(source, self.path);
        let mut errors = Vec::new();
        for ((_, findings), trace) in groups.iter().zip(of_groups) {
            let outcome =
                trace.as_ref().ok_or("no statement has made it").and_then(|it| edits.insert(findings, &it.place));
            errors.extend(
                outcome
                    .err()
                    .map(|why| refusal(format!("{}, and that cannot be mended", findings[0].message), why, trace)),
            );
        }
        let raise = |((report, distance), trace): (&(&Report, &Distance), &Option<Trace>)| match trace {
            Some(trace) if distance.to.is_none() => edits.raise_offset(growth_within(report, distance), &trace.place),
            _ => None,
        };
        let raised: Vec<_> = distances.iter().zip(of_distances).map(raise).collect();
        if !errors.is_empty() {
            return Ok(Err(errors.into_iter().collect()));
        }

        let source = edits.finish();
        let checked = match self.check(&source, Wanted::default())? {
            Ok(checked) => checked,
            Err(errors) => return Ok(Err(errors)),
        };
        let added = groups.iter().flat_map(|it| it.1).flat_map(|finding| &finding.fix).map(mnemonic).collect();
        let (old, new) = (landings(reports, &added), landings(&checked.reports, &added));
        let holds = |index: usize| {
            let Some(new) = new.get(index).filter(|_| new.len() == old.len()) else { return false };
            let is_relative = raised[index].is_some() || distances[index].1.reads_address;
            new.is_as(&old[index])
                && raised[index].is_none_or(|bytes| new.span == old[index].span + bytes)
                && (!is_relative || new.aim == old[index].aim)
        };
        let spoilt = (0..old.len()).filter(|&index| !holds(index));
        let errors: Diagnostics = spoilt
            .map(|it| refusal("new waits would spoil this distance".into(), "let labels give it", &of_distances[it]))
            .collect();
        Ok(if errors.is_empty() { Ok((source, checked)) } else { Err(errors) })
    }
}

fn refusal(message: String, why: &'static str, trace: &Option<Trace>) -> Diagnostic {
    Finding::new(Kind::Hazard, 0, message, why).diagnostic(trace.clone(), None)
}

/// The bytes of the fixes between the two lines of a distance.
fn growth_within(report: &Report, distance: &Distance) -> u64 {
    let after = &report.findings[report.findings.partition_point(|it| it.before <= distance.from)..];
    let within = after.iter().take_while(|it| it.before <= distance.line);
    within.flat_map(|it| &it.fix).map(|it| it.description().size() as u64).sum()
}

struct Edits<'a> {
    source: &'a [u8],
    path: &'a str,
    lines: Vec<Range<usize>>,
    line_end: &'static str,
    /// By offset. The first for each counts.
    insertions: BTreeMap<usize, String>,
}

impl<'a> Edits<'a> {
    fn new(source: &'a [u8], path: &'a str) -> Self {
        let mut lines = Vec::new();
        let mut start = if source.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
        for at in 0..source.len() {
            if source[at] == b'\n' || source[at] == b'\r' && source.get(at + 1) != Some(&b'\n') {
                lines.push(std::mem::replace(&mut start, at + 1)..at);
            }
        }
        lines.push(start..source.len());
        let line_end = if source.array_windows().any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };
        Edits { source, path, lines, line_end, insertions: BTreeMap::new() }
    }

    /// Adds to an operand that a linker counts from its own place. Gives what it has added, unless there is no need.
    fn raise_offset(&mut self, bytes: u64, place: &Place) -> Option<u64> {
        let statement = &place.text[place.range.clone()];
        let is_relative = |text: &&str| text.contains("@rel") || text.contains("pcrel");
        // With `.` in it, an expression follows its instruction by itself.
        let operand = statement.split(',').find(is_relative).filter(|it| !it.replace(' ', "").contains("(.-"))?;
        let start = self.start_of(place).ok().filter(|&start| self.source[start..].starts_with(statement.as_bytes()));
        let Some(start) = start else { return Some(0) };
        let end = start + statement.find(operand).unwrap_or(0) + operand.trim_end().len();
        let added = self.insertions.entry(end).or_insert(if bytes == 0 { String::new() } else { format!("+{bytes}") });
        Some(added.parse().unwrap_or(0))
    }

    fn insert(&mut self, findings: &[Finding], place: &Place) -> Result<(), &'static str> {
        if let Some(finding) = findings.iter().find(|finding| finding.fix.is_empty()) {
            return Err(finding.rule);
        }
        let start = self.start_of(place)?;
        let line = &self.source[self.lines[place.line - 1].start..start];
        let indent = if line.trim_ascii().is_empty() { String::from_utf8_lossy(line) } else { "\t".into() };
        let texts = findings.iter().flat_map(|finding| &finding.fix).map(|it| format!("{it}{}{indent}", self.line_end));
        let text = texts.collect();
        self.insertions.entry(start).or_insert(text);
        Ok(())
    }

    /// The offset of a statement in the source.
    fn start_of(&self, place: &Place) -> Result<usize, &'static str> {
        let line = self.lines.get(place.line.wrapping_sub(1)).filter(|_| place.path == self.path);
        let line = line.ok_or("it is in another file; `asm` writes the source with its includes expanded")?.clone();
        let (before, statement) = place.text.split_at(place.range.start);
        let (own_before, own) = self.source[line.clone()].split_at_checked(before.len()).unwrap_or_default();
        // Comments have become blanks.
        let has_same_start = own_before.iter().zip(before.bytes()).all(|(&own, byte)| own == byte || byte == b' ');
        let has_same_mnemonic = own.first().is_some_and(|&it| it == b'\\' || Some(it) == statement.bytes().next());
        let why = "a macro's arguments hide where it starts; `asm` writes the source with its macros expanded";
        (has_same_start && has_same_mnemonic).then_some(line.start + before.len()).ok_or(why)
    }

    fn finish(self) -> Vec<u8> {
        let mut out = Vec::new();
        let mut copied = 0;
        for (offset, text) in self.insertions {
            out.extend(self.source[copied..offset].iter().chain(text.as_bytes()));
            copied = offset;
        }
        out.extend(&self.source[copied..]);
        out
    }
}
