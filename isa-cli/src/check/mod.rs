//! Divides code into functions, and has each checked.

mod distances;
mod repair;
mod text;

use std::ops::Range;

use isa_asm::check::{Finding, Kind};
use isa_asm::flow::{Graph, Line};
use isa_core::{Flags, Flow, Subtarget};

use self::distances::{Distance, Relocated, distances};
pub use self::text::Text;
use crate::code::{Code, Mark, Object};
use crate::input::elf::contents::Contents;
use crate::input::elf::{Symbol, SymbolKind};
use crate::machine::Machine;

/// What `check` asks of an instruction set. A closure from a graph to its findings is one.
pub trait Checks {
    /// Whether a function starts at a symbol.
    fn starts_function(&self, symbol: &Symbol<'_>) -> bool {
        symbol.kind == SymbolKind::Function
    }

    /// Corrects the flow of those jumps through registers whose target it can tell.
    fn follow_jumps(&self, _lines: &mut [Line]) {}

    /// `lines` start with one that takes its own address. Gives the first that adds a constant to that, and the sum.
    fn formed_address(&self, _lines: &[Line]) -> Option<(usize, u64)> {
        None
    }

    /// Checks the function at which these symbols stand. With `advises`, it also tells what could be faster.
    fn check(&self, graph: &Graph, symbols: &[&Symbol<'_>], advises: bool) -> Vec<Finding>;

    /// Named numbers on the function's use of registers.
    fn figures(&self, _graph: &Graph, _symbols: &[&Symbol<'_>]) -> Vec<(&'static str, u32)> {
        Vec::new()
    }
}

impl<F: Fn(&Graph) -> Vec<Finding>> Checks for F {
    fn check(&self, graph: &Graph, _: &[&Symbol<'_>], _: bool) -> Vec<Finding> {
        self(graph)
    }
}

/// What is to be found besides faults.
#[derive(Clone, Copy, Default)]
pub struct Wanted {
    pub advice: bool,
    pub figures: bool,
}

/// One function, and what was found in it.
pub struct Report {
    /// The index of its section in [`Object::sections`].
    pub section: usize,
    pub name: Option<String>,
    pub graph: Graph,
    pub findings: Vec<Finding>,
    pub figures: Vec<(&'static str, u32)>,
    pub distances: Vec<Distance>,
}

pub fn each_function(
    object: &Object<'_>,
    wanted: Wanted,
    each: &mut dyn FnMut(Report) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let contents = object.file.filter(|file| file.is_relocatable).map(Contents::read).transpose()?;
    let mut by_target: Vec<(Subtarget, _)> = vec![(*object.machine.target(), object.machine.checks(object.file)?)];
    for (section, code) in object.sections.iter().enumerate() {
        for (range, marks) in functions(code, &*by_target[0].1) {
            let machine = object.machine_at(code, range.start);
            let known = by_target.iter().position(|it| it.0 == *machine.target());
            if known.is_none() {
                by_target.push((*machine.target(), machine.checks(object.file)?));
            }
            let checks = &*by_target[known.unwrap_or(by_target.len() - 1)].1;
            let Decoded { mut lines, relocated, mut findings } = decode(code, range, machine, contents.as_ref());
            let distances = distances(&lines, &relocated, checks);
            checks.follow_jumps(&mut lines);
            let graph = Graph::new(lines);
            let past_the_end = runs_on(&graph, code);
            findings.extend(past_the_end.filter(|it| findings.last().is_none_or(|last| last.line != it.line)));
            let symbols: Vec<_> = marks.iter().map(|mark| mark.symbol).collect();
            findings.extend(checks.check(&graph, &symbols, wanted.advice));
            findings.sort_by_key(|finding| (finding.before, finding.line));
            let figures = if wanted.figures { checks.figures(&graph, &symbols) } else { Vec::new() };
            let name = symbols.iter().min_by_key(|it| !checks.starts_function(it)).map(|it| it.name.to_string());
            each(Report { section, name, graph, findings, figures, distances })?;
        }
    }
    Ok(())
}

/// Each function's offsets, and the symbols at its start. What lies past a function's size is one more, unless it is padding.
fn functions<'m, 'a>(code: &'m Code<'a>, checks: &dyn Checks) -> Vec<(Range<usize>, &'m [Mark<'a>])> {
    let places = code.marks.chunk_by(|one, other| one.offset == other.offset);
    let starts =
        places.filter(|marks| marks[0].offset == 0 || marks.iter().any(|mark| checks.starts_function(mark.symbol)));
    let starts: Vec<_> = [(0, &[][..])].into_iter().chain(starts.map(|marks| (marks[0].offset, marks))).collect();
    let mut all = Vec::new();
    for (index, &(start, marks)) in starts.iter().enumerate() {
        let next = starts.get(index + 1).map_or(code.bytes.len(), |next| next.0);
        let sized = marks.iter().filter(|mark| checks.starts_function(mark.symbol) && mark.symbol.size > 0);
        let end = sized.map(|mark| code.end_of(mark)).max().map_or(next, |end| end.clamp(start, next));
        all.push((start..end, marks));
        let mut words = code.bytes[end..next].chunks(4).collect::<Vec<_>>();
        words.dedup();
        // An assembler pads with one instruction, and a linker with another.
        all.extend((words.len() > 2).then_some((end..next, &[][..])));
    }
    all.retain(|(range, _)| !range.is_empty());
    all
}

/// Whether control runs from the last line into what follows the function.
fn runs_on(graph: &Graph, code: &Code<'_>) -> Option<Finding> {
    let (last, block) = graph.lines().last().zip(graph.blocks().last())?;
    let is_reached = block.lines.start == 0 || !block.predecessors.is_empty();
    let has_more = last.address.wrapping_sub(code.address) + (last.size as u64) < code.bytes.len() as u64;
    let is_trap = last.instruction.description().flags().contains(Flags::Trap);
    let goes_on = matches!(last.flow, Flow::Next | Flow::Branch(_)) && !is_trap;
    let (message, rule) = ("this runs on past the end of its function", "no path from here is checked");
    (is_reached && has_more && goes_on).then(|| Finding::new(Kind::Unchecked, graph.lines().len() - 1, message, rule))
}

#[derive(Default)]
struct Decoded {
    lines: Vec<Line>,
    relocated: Vec<Relocated>,
    findings: Vec<Finding>,
}

fn decode(code: &Code<'_>, range: Range<usize>, machine: &dyn Machine, contents: Option<&Contents<'_>>) -> Decoded {
    let mut all = Decoded::default();
    let section = contents.and_then(|contents| contents.sections.get(code.index));
    code.walk(machine, range, |item| {
        let address = code.address.wrapping_add(item.offset as u64);
        let Some(instruction) = item.instruction else {
            let runs_on = |last: &Line| {
                last.address.wrapping_add(last.size as u64) == address
                    && matches!(last.flow, Flow::Next | Flow::Branch(_))
            };
            if all.lines.last().is_some_and(runs_on) {
                let (message, rule) = ("the bytes after this are no instruction", "no path through them is checked");
                all.findings.push(Finding::new(Kind::Unchecked, all.lines.len() - 1, message, rule));
            }
            return;
        };
        let mut line = Line::new(address, item.bytes.len(), instruction.clone());
        let span = item.offset as u64..(item.offset + item.bytes.len()) as u64;
        if let Some((contents, [relocation, ..])) = contents.zip(section.map(|section| section.relocations_in(span))) {
            line.flow = line.flow.aimed_at(None);
            all.relocated.push(Relocated::new(all.lines.len(), relocation, contents));
        }
        all.lines.push(line);
    });
    all
}
