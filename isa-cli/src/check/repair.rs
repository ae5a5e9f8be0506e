//! Puts the fixes of findings into a source, and keeps the rest of its text.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::bail;
use isa_asm::check::{Finding, Kind, Trace};
use isa_asm::{Diagnostic, Diagnostics, Place};
use isa_core::{Flow, OwnAddress};

use super::text::Checked;
use super::{Report, Text, Wanted};

/// A statement of a macro gets one fix in each round, which serves all its expansions.
const MOST_ROUNDS: usize = 32;
/// How many lines after one that takes its own address may add to that.
const ADDRESS_REACH: usize = 8;

/// One line of a function that needs a look at its statement.
enum Task<'a> {
    Insert(Vec<&'a Finding>),
    /// It branches over new code, so it must go by a label.
    Branch,
    /// It adds to the address that a line before took, and so many new bytes lie between the two.
    Add {
        between: usize,
        is_relocated: bool,
    },
}

impl Text<'_> {
    /// Mends the findings that `is_wanted`, until `checked` would have none.
    pub fn repair(
        &self,
        mut source: Vec<u8>,
        mut checked: Checked,
        is_wanted: impl Fn(&Finding) -> bool,
    ) -> anyhow::Result<Result<Vec<u8>, Diagnostics>> {
        for _ in 0..MOST_ROUNDS {
            let tasks: Vec<_> = checked.reports.iter().flat_map(|report| tasks(report, &is_wanted)).collect();
            if tasks.is_empty() {
                return Ok(Ok(source));
            }
            let lines: Vec<_> = tasks.iter().map(|(line, _)| *line).collect();
            let mut edits = Edits::new(&source, self.path);
            let mut errors = Vec::new();
            for (((_, line), task), trace) in tasks.iter().zip(self.trace(&source, &lines)?) {
                if let Err(why) = edits.carry_out(task, trace.as_ref()) {
                    errors.push(refusal(task, *line, why, trace));
                }
            }
            if !errors.is_empty() {
                return Ok(Err(errors.into_iter().collect()));
            }
            source = edits.finish();
            checked = match self.check(&source, Wanted::default())? {
                Ok(checked) => checked,
                Err(errors) => return Ok(Err(errors)),
            };
        }
        bail!("{}: faults remain after {MOST_ROUNDS} rounds of repairs; expand its macros with `asm` first", self.path)
    }
}

fn refusal(task: &Task<'_>, line: usize, why: &'static str, trace: Option<Trace>) -> Diagnostic {
    let message = match task {
        Task::Insert(findings) => format!("{}, and that cannot be mended", findings[0].message),
        Task::Branch | Task::Add { .. } => "new waits would spoil this distance".to_owned(),
    };
    Finding::new(Kind::Hazard, line, message, why).diagnostic(trace, None)
}

fn tasks<'a>(report: &'a Report, is_wanted: &impl Fn(&Finding) -> bool) -> Vec<((&'a Report, usize), Task<'a>)> {
    let lines = report.graph.lines();
    let faults: Vec<_> = report.findings.iter().filter(|it| it.kind.is_fault() && is_wanted(it)).collect();
    if faults.is_empty() {
        return Vec::new();
    }
    // The bytes that are inserted before each line, and at it.
    let mut growth = vec![0; lines.len()];
    faults.iter().for_each(|it| growth[it.line] += it.fix.iter().map(|it| it.description().size()).sum::<usize>());
    (1..growth.len()).for_each(|line| growth[line] += growth[line - 1]);
    let mut all: Vec<_> =
        faults.chunk_by(|a, b| a.line == b.line).map(|it| (it[0].line, Task::Insert(it.into()))).collect();
    for (index, line) in lines.iter().enumerate() {
        let target = line.instruction.flow(line.address).target().filter(|_| line.flow.target().is_some());
        // A branch lands on what is inserted before its target.
        let before = |line: usize| line.checked_sub(1).map_or(0, |it| growth[it]);
        let end = target.map(|address| lines.partition_point(|line| line.address < address));
        all.extend(end.filter(|&end| before(end) != growth[index]).map(|_| (index, Task::Branch)));
        if line.instruction.description().fact::<OwnAddress>().is_some() {
            let task = |user: usize| {
                let is_relocated = report.relocated.binary_search(&user).is_ok();
                (user, Task::Add { between: growth[user] - growth[index], is_relocated })
            };
            all.extend(additions(report, index).map(task));
        }
    }
    all.into_iter().map(|(line, task)| ((report, line), task)).collect()
}

/// The lines soon after `start` that combine its result with a constant.
fn additions(report: &Report, start: usize) -> impl Iterator<Item = usize> {
    let lines = report.graph.lines();
    let mut address = Vec::new();
    lines[start].instruction.registers(|register, role, _| address.extend(role.writes().then_some(register)));
    let following = (start + 1..lines.len()).take(ADDRESS_REACH).take_while(|&index| lines[index].flow == Flow::Next);
    following.filter(move |&index| {
        let instruction = &lines[index].instruction;
        let mut reads_it = false;
        instruction.registers(|register, role, _| reads_it |= role.reads() && address.contains(&register));
        reads_it && instruction.operands().any(|site| site.constant().is_some())
    })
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

    fn carry_out(&mut self, task: &Task<'_>, trace: Option<&Trace>) -> Result<(), &'static str> {
        let place = &trace.ok_or("no statement has made it")?.place;
        let statement = &place.text[place.range.clone()];
        let operands = statement.split_once([' ', '\t']).unwrap_or_default().1;
        let operand = operands.rsplit(',').next().unwrap_or_default().trim();
        match *task {
            Task::Insert(ref findings) => self.insert(findings, place),
            Task::Branch if is_label(operand) => Ok(()),
            Task::Branch => Err("give the branch a label to go to"),
            Task::Add { is_relocated: false, .. } if is_distance(operand) => Err("count the distance between labels"),
            // With `.` in it, the expression follows the instruction by itself.
            Task::Add { between: between @ 1.., is_relocated: true } if !statement.replace(' ', "").contains("(.-") => {
                let start = self.start_of(place)?;
                if !self.source[start..].starts_with(statement.as_bytes()) {
                    return Err("its offset must grow, but a macro's arguments give it");
                }
                self.insertions.insert(start + statement.len(), format!("+{between}"));
                Ok(())
            }
            Task::Add { .. } => Ok(()),
        }
    }

    fn insert(&mut self, findings: &[&Finding], place: &Place) -> Result<(), &'static str> {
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

/// A number, but not 0 or -1, which only carry into an upper half.
fn is_distance(text: &str) -> bool {
    let digits = text.trim_start_matches(['-', '+']);
    !matches!(text, "0" | "-1") && (digits.starts_with("0x") || digits.bytes().all(|byte| byte.is_ascii_digit()))
}

/// A name, or a numbered label as in `1f`.
fn is_label(text: &str) -> bool {
    let is_name = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.$".contains(&byte));
    is_name && !text.starts_with("0x") && !text.bytes().all(|byte| byte.is_ascii_digit()) && text != "."
}
