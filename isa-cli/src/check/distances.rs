//! The distances within code, which new instructions must not spoil.

use std::collections::{BTreeMap, HashSet};

use isa_asm::flow::Line;
use isa_core::{Flow, OwnAddress};

use super::{Checks, Report};

/// How many lines after one that takes its own address may add to that.
const ADDRESS_REACH: usize = 16;

/// A line whose constant counts from the address of a line, which may be itself.
#[derive(Clone, Copy)]
pub struct Distance {
    pub line: usize,
    pub from: usize,
    /// The address that it leads to. `None` if a linker works that out.
    pub to: Option<u64>,
}

/// Those of a function, in order. `relocated` are the lines that a linker will change.
pub fn distances(lines: &[Line], relocated: &[usize], checks: &dyn Checks) -> Vec<Distance> {
    let takes_address = |line: &Line| line.instruction.description().fact::<OwnAddress>().is_some();
    let is_relocated = |line: &usize| relocated.binary_search(line).is_ok();
    let mut all = Vec::new();
    for (from, line) in lines.iter().enumerate() {
        if let Some(to) = line.flow.target() {
            all.push(Distance { line: from, from, to: Some(to) });
        } else if takes_address(line) {
            let following = lines[from + 1..].iter().take(ADDRESS_REACH);
            let end = from + 1 + following.take_while(|it| it.flow == Flow::Next && !takes_address(it)).count();
            all.extend((from + 1..end).filter(is_relocated).map(|line| Distance { line, from, to: None }));
            let formed = checks.formed_address(&lines[from..end]).filter(|it| !is_relocated(&(from + it.0)));
            all.extend(formed.map(|(index, to)| Distance { line: from + index, from, to: Some(to) }));
        }
    }
    all
}

/// What a distance comes to, in terms that hold from one version of the code to the next.
#[derive(Clone, Copy)]
pub struct Landing {
    /// The bytes from where it counts to its line.
    pub span: u64,
    length: Option<u64>,
    /// How many lines that are no padding come before its end.
    rank: usize,
    /// How far its end is past the last line before it.
    beyond: u64,
}

impl Landing {
    /// Data may move with its alignment. If the distance to it has changed, then a label gives that.
    pub fn is_as(&self, old: &Landing) -> bool {
        let follows_label = old.beyond > 0 && self.span == old.span && self.length != old.length;
        self.rank == old.rank && (self.beyond == old.beyond || follows_label)
    }
}

/// Those of all distances, in order. Lines with the mnemonics in `added` are padding, as are nops.
pub fn landings(reports: &[Report], added: &HashSet<String>) -> Vec<Landing> {
    let mut ends = BTreeMap::new();
    let mut rank = 0;
    for (report, line) in reports.iter().flat_map(|report| report.graph.lines().iter().map(move |line| (report, line)))
    {
        let mnemonic = mnemonic(&line.instruction);
        rank += usize::from(!mnemonic.ends_with("nop") && !added.contains(&mnemonic));
        ends.insert((report.section, line.address + line.size as u64), rank);
    }
    let landing = |report: &Report, distance: &Distance| {
        let address = |line: usize| report.graph.lines()[line].address;
        let from = address(distance.from);
        let to = distance.to.unwrap_or(from);
        let before = ends.range(..=(report.section, to)).next_back();
        let (end, rank) =
            before.map_or((0, 0), |(&(section, end), &rank)| (end * u64::from(section == report.section), rank));
        Landing {
            span: address(distance.line) - from,
            length: distance.to.map(|to| to.wrapping_sub(from)),
            rank,
            beyond: to - end,
        }
    };
    reports.iter().flat_map(|report| report.distances.iter().map(move |distance| landing(report, distance))).collect()
}

pub fn mnemonic(instruction: &isa_core::Untyped) -> String {
    instruction.to_string().split(' ').next().unwrap_or_default().to_owned()
}
