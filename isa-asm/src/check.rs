//! What a check of some code finds, for any instruction set.

use isa_core::{Flags, Untyped};

use crate::flow::{Graph, Line};
use crate::{Diagnostic, Place, Severity};

/// What sort of thing was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A register is used while an access to memory still owns it.
    Wait,
    /// Two instructions stand too close together for the processor.
    Hazard,
    /// The code uses more than it is given.
    Limit,
    /// No fault as such: the check cannot tell what happens here.
    Unchecked,
    /// No fault: the code could be faster.
    Advice,
}

impl Kind {
    /// Whether the code may give wrong results.
    pub fn is_fault(self) -> bool {
        matches!(self, Kind::Wait | Kind::Hazard | Kind::Limit)
    }
}

/// Something about one line of a [`Graph`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// What sort of thing it is.
    pub kind: Kind,
    /// The index of the line.
    pub line: usize,
    /// The index of the line whose effect is still under way there.
    pub cause: Option<usize>,
    /// What is wrong.
    pub message: String,
    /// Why that is wrong, in a sentence.
    pub rule: &'static str,
    /// The least that mends it. Later findings take it as being there.
    pub fix: Vec<Untyped>,
    /// The index of the line before which that goes: its own, unless nothing may stand there.
    pub before: usize,
}

/// Where in a source an instruction comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// Its statement.
    pub place: Place,
    /// The macro calls and includes that led there, innermost first.
    pub backtrace: Vec<(String, Place)>,
}

impl Finding {
    /// One with no cause and no fix.
    pub fn new(kind: Kind, line: usize, message: impl Into<String>, rule: &'static str) -> Self {
        Finding { kind, line, cause: None, message: message.into(), rule, fix: Vec::new(), before: line }
    }

    /// The rule and the fix, in words.
    pub fn help(&self) -> String {
        let quoted: Vec<_> = self.fix.iter().map(|instruction| format!("`{instruction}`")).collect();
        let it = if self.before == self.line { "it" } else { "the instruction before" };
        match &quoted[..] {
            [] => self.rule.to_owned(),
            [first, _, ..] if quoted.iter().all(|other| other == first) => {
                format!("{}; put {first} before {it} {} times", self.rule, quoted.len())
            }
            _ => format!("{}; put {} before {it}", self.rule, quoted.join(" and ")),
        }
    }

    /// As a message about a source, given where its line and its cause come from.
    pub fn diagnostic(&self, line: Option<Trace>, cause: Option<Trace>) -> Diagnostic {
        let (place, mut backtrace) = line.map_or((None, Vec::new()), |it| (Some(it.place), it.backtrace));
        if let Some(cause) = cause {
            backtrace.push(("it follows this instruction".into(), cause.place));
            backtrace.extend(cause.backtrace);
        }
        let severity = if self.kind.is_fault() { Severity::Error } else { Severity::Warning };
        Diagnostic { severity, message: self.message.clone(), help: Some(self.help()), place, backtrace }
    }
}

/// Whether an instruction branches, calls or returns.
pub fn transfers_control(instruction: &Untyped) -> bool {
    instruction.description().flags().intersects(Flags::Branch | Flags::Call | Flags::Return)
}

/// Finds the lines that `has_slot` and whose next instruction `is_unfit`. `nop` is what would fill the slot.
pub fn slots(
    graph: &Graph,
    name: &str,
    has_slot: impl Fn(&Untyped) -> bool,
    is_unfit: impl Fn(&Untyped) -> bool,
    nop: Option<&Untyped>,
) -> Vec<Finding> {
    let follows = |first: &Line, second: &Line| first.address.wrapping_add(first.size as u64) == second.address;
    let pairs = graph.lines().array_windows().enumerate();
    let faulty = pairs.filter(|(_, [first, second])| {
        follows(first, second) && has_slot(&first.instruction) && is_unfit(&second.instruction)
    });
    let finding = |(index, [_, second]): (usize, &[Line; 2])| {
        let message = format!("`{}` stands in a {name}", second.instruction.description().mnemonic());
        let finding = Finding::new(Kind::Hazard, index + 1, message, "a slot must not change the flow of control");
        Finding { cause: Some(index), fix: nop.into_iter().cloned().collect(), ..finding }
    };
    faulty.map(finding).collect()
}

/// Finds the delay slots that are missing, or hold what `is_unfit`.
pub fn delay_slots(graph: &Graph, is_unfit: impl Fn(&Untyped) -> bool, nop: Option<&Untyped>) -> Vec<Finding> {
    let has_slot = |instruction: &Untyped| instruction.description().flags().contains(Flags::DelaySlot);
    let mut all = slots(graph, "delay slot", has_slot, is_unfit, nop);
    if graph.lines().last().is_some_and(|last| has_slot(&last.instruction)) {
        let rule = "the instruction after a branch runs too";
        all.push(Finding::new(Kind::Hazard, graph.lines().len() - 1, "the function ends before this delay slot", rule));
    }
    all
}
