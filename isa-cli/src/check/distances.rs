//! The distances within code, which new instructions must not spoil.

use std::collections::{BTreeMap, HashSet};

use isa_asm::abi::{SHF_EXECINSTR, STT_SECTION};
use isa_asm::flow::Line;
use isa_core::{Flow, OwnAddress, Register, Role};

use super::{Checks, Report};
use crate::input::elf::contents::{Contents, Definition, Relocation};

/// How many lines after one that takes its own address may add to that.
const ADDRESS_REACH: usize = 16;

/// A line whose constant counts from the address of a line, which may be itself.
#[derive(Clone, Copy)]
pub struct Distance {
    pub line: usize,
    pub from: usize,
    /// The address that it leads to. `None` if a linker works that out.
    pub to: Option<u64>,
    /// As in [`Relocated`].
    addend: Option<i64>,
    /// Whether the line reads the address that it counts from.
    pub reads_address: bool,
}

impl Distance {
    fn known(line: usize, from: usize, to: u64) -> Self {
        Distance { line, from, to: Some(to), addend: None, reads_address: false }
    }
}

/// A line that a linker will change.
pub struct Relocated {
    line: usize,
    /// `None` if the file does not state it, or if it counts through code, and so moves with that.
    addend: Option<i64>,
}

impl Relocated {
    pub fn new(line: usize, relocation: &Relocation, contents: &Contents<'_>) -> Self {
        let symbol = relocation.symbol.and_then(|index| contents.symbols.get(index));
        let counts_through_code = symbol.is_some_and(|symbol| match symbol.definition {
            Definition::At(place) if symbol.kind == STT_SECTION => {
                contents.sections.get(place.section).is_some_and(|section| section.flags & SHF_EXECINSTR.0 != 0)
            }
            _ => false,
        });
        Relocated { line, addend: relocation.addend.filter(|_| !counts_through_code) }
    }
}

fn registers(line: &Line, has_role: fn(Role) -> bool) -> Vec<Register> {
    let mut all = Vec::new();
    line.instruction.registers(|register, role, _| all.extend(has_role(role).then_some(register)));
    all
}

/// Those of a function, in order.
pub fn distances(lines: &[Line], relocated: &[Relocated], checks: &dyn Checks) -> Vec<Distance> {
    let takes_address = |line: &Line| line.instruction.description().fact::<OwnAddress>().is_some();
    let relocation = |line: usize| relocated.binary_search_by_key(&line, |it| it.line).ok().map(|at| &relocated[at]);
    let mut all = Vec::new();
    for (from, line) in lines.iter().enumerate() {
        if let Some(to) = line.flow.target() {
            all.push(Distance::known(from, from, to));
        } else if takes_address(line) {
            let following = lines[from + 1..].iter().take(ADDRESS_REACH);
            let end = from + 1 + following.take_while(|it| it.flow == Flow::Next && !takes_address(it)).count();
            let mut address = registers(line, Role::writes);
            for (line, later) in lines[..end].iter().enumerate().skip(from + 1) {
                if let Some(&Relocated { addend, .. }) = relocation(line) {
                    let reads_address = registers(later, Role::reads).iter().any(|it| address.contains(it));
                    all.push(Distance { line, from, to: None, addend, reads_address });
                }
                let written = registers(later, Role::writes);
                address.retain(|it| !written.contains(it));
            }
            let formed = checks.formed_address(&lines[from..end]).filter(|it| relocation(from + it.0).is_none());
            all.extend(formed.map(|(index, to)| Distance::known(from + index, from, to)));
        }
    }
    all
}

/// What a distance comes to, in terms that hold from one version of the code to the next.
#[derive(Clone, Copy)]
pub struct Landing {
    /// The bytes from where it counts to its line.
    pub span: u64,
    /// Where it leads from its symbol, up to a constant, if it counts from its own place.
    pub aim: Option<i64>,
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
        let span = address(distance.line) - from;
        Landing {
            span,
            aim: distance.addend.map(|addend| addend.wrapping_sub_unsigned(span)),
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
