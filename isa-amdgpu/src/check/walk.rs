//! The walk along every path of a function.

use std::collections::BTreeSet;

use isa_asm::check::{Finding, Kind};
use isa_asm::flow::{Graph, Line};
use isa_core::Flow;

use super::Checker;
use super::claims::{Claim, NeededWaits, Origin};
use super::faults::{Fault, Fix, Fixes};
use super::kinds::Kinds;
use super::requests::Requests;
use super::rule::{Processors, Remedy, Rule};
use super::sequences::{Open, Sequences};
use super::step::Step;
use super::table::RULES;
use super::waits::Waits;
use crate::define::*;
use crate::scalar::Sopp;
use crate::timing::Counter;

/// What may be under way before an instruction.
#[derive(Clone, Default)]
struct State {
    requests: Requests,
    sequences: Sequences,
}

/// The blocks that are yet to be walked, in sweeps towards the end of the code.
///
/// The first sweeps start at the top, which settles loops in a row and in a nest. Later ones start at the last block that
/// waits, so that what runs back along a chain of overlapping loops does so all at once.
struct Queue {
    waiting: BTreeSet<usize>,
    position: usize,
    sweeps: usize,
}

impl Queue {
    const SWEEPS_FROM_THE_TOP: usize = 2;

    fn new(blocks: usize) -> Self {
        Queue { waiting: (0..blocks).collect(), position: 0, sweeps: 1 }
    }

    fn pop(&mut self) -> Option<usize> {
        self.position = match self.waiting.range(self.position..).next() {
            Some(&next) => next,
            None => {
                self.sweeps += 1;
                *if self.sweeps <= Self::SWEEPS_FROM_THE_TOP { self.waiting.first()? } else { self.waiting.last()? }
            }
        };
        self.waiting.take(&self.position)
    }
}

pub struct Walk<'a> {
    checker: &'a Checker,
    graph: &'a Graph,
    steps: &'a [Step],
    /// Those of the processor that this code could break.
    rules: Vec<&'static Rule>,
    needed: NeededWaits,
    fixes: Fixes,
}

impl<'a> Walk<'a> {
    pub fn new(checker: &'a Checker, graph: &'a Graph, steps: &'a [Step]) -> Self {
        let processor = Processors::of(&checker.target, checker.replays);
        let kinds: Kinds = steps.iter().map(|step| step.kinds).collect();
        let may_end = |rule: &&Rule| rule.then.iter().all(|(_, who)| who.may_be_among(kinds));
        let rules = RULES.iter().filter(|rule| rule.processors.include(processor)).filter(may_end).collect();
        Walk { checker, graph, steps, rules, needed: NeededWaits::default(), fixes: Fixes::new(checker.target) }
    }

    pub fn findings(mut self) -> Vec<Finding> {
        let (lines, blocks) = (self.graph.lines(), self.graph.blocks());
        let mut all = Vec::new();
        for (block, faults) in blocks.iter().zip(self.faults()) {
            for (line, fault) in faults {
                let (before, fault) = placed(fault, line, &lines[..line], block.lines.start);
                let mut finding = fault.finding(line, self.graph, &self.steps[line], &mut self.fixes);
                finding.before = before;
                all.push(finding);
            }
        }
        all.extend(self.strict_waits());
        all
    }

    /// Those of each block, with their lines. A block is walked again whenever more may be under way at its start. The
    /// registers and the counts bound how often that can be, whatever the size of the code.
    fn faults(&mut self) -> Vec<Vec<(usize, Fault)>> {
        let blocks = self.graph.blocks();
        let mut starts = vec![State::default(); blocks.len()];
        if let Some(entry) = starts.first_mut().filter(|_| self.checker.is_called) {
            let requests = Requests::of_a_caller(&self.checker.target);
            *entry = State { requests, sequences: Sequences::of_a_caller(&self.rules) };
        }
        let mut found = vec![Vec::new(); blocks.len()];
        let mut queue = Queue::new(blocks.len());
        while let Some(index) = queue.pop() {
            let mut state = starts[index].clone();
            found[index].clear();
            blocks[index].lines.clone().for_each(|line| self.pass(line, &mut state, &mut found[index]));
            for &successor in &blocks[index].successors {
                let start = &mut starts[successor];
                if start.requests.join(&state.requests, &mut self.needed) | start.sequences.join(&state.sequences) {
                    queue.waiting.insert(successor);
                }
            }
        }
        found
    }

    fn pass(&mut self, line: usize, state: &mut State, found: &mut Vec<(usize, Fault)>) {
        let (step, target) = (&self.steps[line], &self.checker.target);
        match self.checker.advises {
            _ if step.waits.is_empty() => {}
            true => state.requests.wait_in(line, &step.waits, &mut self.needed, target),
            false => state.requests.wait(&step.waits, target),
        }
        if step.kinds.contains(Kinds::PARAMETER) {
            state.sequences.wait(step);
        }
        state.requests.translate(step, target);
        if let Some(fault) = self.missing_wait(line, state) {
            self.assume(&fault, state);
            found.push((line, fault));
        }
        // Each remedy also counts towards the gaps of the others, so nops come last.
        for _ in 0..self.rules.len() {
            let Some(fault) = self.hazard(line, state) else { break };
            self.assume(&fault, state);
            found.push((line, fault));
        }
        if step.kinds.contains(Kinds::LDS_ACCESS) {
            found.extend(state.requests.take_copy(&mut self.needed).map(|copy| (line, Fault::Copy(copy))));
        }
        if step.leaves() {
            *state = State { requests: Requests::default(), sequences: Sequences::of_a_caller(&self.rules) };
        } else {
            state.requests.issue(step, line, target);
            state.sequences.pass(line, self.steps, &self.rules);
        }
    }

    /// Goes on as if the fix were there, so that one mistake is reported once.
    fn assume(&mut self, fault: &Fault, state: &mut State) {
        let Some(fix) = fault.fix() else { return };
        for (_, step) in self.fixes.instructions(fix) {
            state.requests.wait(&step.waits, &self.checker.target);
            state.sequences.age(step);
        }
    }

    fn missing_wait(&mut self, line: usize, state: &State) -> Option<Fault> {
        let (step, target) = (&self.steps[line], &*self.checker.target);
        let returns = step.leaves() && self.graph.lines()[line].flow == Flow::Return;
        let mut waits = Waits::default();
        let mut nearest: Option<&Claim> = None;
        for claim in state.requests.in_the_way(step, returns, target) {
            if claim.origin == Origin::Wait {
                self.needed.note(claim);
                continue;
            }
            waits.tighten(claim.counter, claim.count(target));
            let nearness = |it: &Claim| (std::cmp::Reverse(it.count(target)), it.line);
            nearest = nearest.filter(|old| nearness(old) > nearness(claim)).or(Some(claim));
        }
        let claim = *nearest?;
        if claim.origin == Origin::Caller {
            state.requests.of_the_caller().for_each(|it| waits.tighten(it.counter, 0));
        }
        Some(Fault::Wait { claim, waits })
    }

    fn hazard(&self, line: usize, state: &State) -> Option<Fault> {
        let completed = || state.sequences.completed_by(&self.steps[line], self.steps);
        let urgency = |open: &Open| match open.rule.remedy {
            Remedy::Insert(_) => (3, 0),
            Remedy::Depctr(_) => (2, 0),
            Remedy::VectorNops => (1, open.left),
            Remedy::Nops => (0, open.left),
        };
        let tighten = |all: DepCtr, (open, _): (&Open, _)| match open.rule.remedy {
            Remedy::Depctr(counter) => {
                let count = all.count(counter).unwrap_or(u8::MAX).min(open.allowed_results());
                all.with(counter, count).unwrap_or(all)
            }
            _ => all,
        };
        let (open, registers) = completed().max_by_key(|(open, _)| urgency(open))?;
        let fix = match open.rule.remedy {
            Remedy::Insert(text) => Fix::Insert(text),
            Remedy::Depctr(_) => Fix::Depctr(completed().fold(DepCtr::idle(&self.checker.target), tighten)),
            Remedy::VectorNops => Fix::VectorNops(open.left),
            Remedy::Nops => Fix::Nops(open.left),
        };
        Some(Fault::Hazard { rule: open.rule, cause: open.line, registers, fix })
    }

    /// Stores and copies have no registers to tell what their waits are for.
    fn strict_waits(&self) -> Vec<Finding> {
        let target = &self.checker.target;
        let waits = self.steps.iter().enumerate().filter(|_| self.checker.advises);
        let waits = waits.filter(|(_, step)| step.kinds.contains(Kinds::SALU));
        let mut all = Vec::new();
        for (line, step) in waits {
            for (counter, count) in step.waits.iter().filter(|it| !matches!(it.0, Counter::Store | Counter::Copy)) {
                let name = Waits::name(counter, target);
                let message = match self.needed.count(line, counter) {
                    Some(loosest) if loosest <= count => continue,
                    Some(loosest) => format!("the registers would allow {name}({loosest}), not {count}"),
                    None => format!("no register needs this wait on {name}"),
                };
                all.push(Finding::new(
                    Kind::Advice,
                    line,
                    message,
                    "it may still be there to order accesses to memory",
                ));
            }
        }
        all
    }
}

/// The line before which a fault is mended. A clause must hold no wait, and nothing may come between it and its `s_clause`.
fn placed(fault: Fault, line: usize, earlier: &[Line], block_start: usize) -> (usize, Fault) {
    const LONGEST_CLAUSE: usize = 64;
    let holds_line = |&start: &usize| match earlier[start].instruction.typed() {
        Some(Sopp::SClause { imm }) => line <= start + 1 + usize::from(imm.0) % LONGEST_CLAUSE,
        _ => false,
    };
    match ((block_start..line).rev().take(LONGEST_CLAUSE).find(holds_line), fault) {
        (Some(start), _) if start + 1 == line => (start, fault),
        // The clause's own requests are not counted yet there.
        (Some(start), Fault::Wait { claim, waits }) if !(start..line).contains(&(claim.line as usize)) => {
            (start, Fault::Wait { claim, waits: waits.for_all() })
        }
        _ => (line, fault),
    }
}
