//! The walk along every path of a function.

use std::collections::{BTreeMap, BTreeSet};

use isa_asm::check::{Finding, Kind};
use isa_asm::flow::Graph;
use isa_core::{Flow, InstructionSet, Typed, Untyped};

use super::kinds::Kinds;
use super::registers::Registers;
use super::requests::{Claim, Requests};
use super::rule::{Processors, Remedy, Rule};
use super::sequences::{Open, Sequences};
use super::step::{Part, Step, nop_bits};
use super::table::RULES;
use super::waits::Waits;
use super::{Checker, name_among};
use crate::Instruction;
use crate::define::*;
use crate::scalar::Sopp;
use crate::timing::Counter;
use crate::vector::VgprMsb;

/// What may be under way before an instruction.
#[derive(Clone, Default)]
struct State {
    requests: Requests,
    sequences: Sequences,
}

pub struct Walk<'a> {
    checker: &'a Checker,
    graph: &'a Graph,
    steps: &'a [Step],
    rules: Vec<&'static Rule>,
    /// For a wait's line and counter: the greatest count that the uses after it allow.
    loosest: BTreeMap<usize, Waits>,
}

impl<'a> Walk<'a> {
    pub fn new(checker: &'a Checker, graph: &'a Graph, steps: &'a [Step]) -> Self {
        let processor = Processors::of(&checker.target, checker.replays);
        let rules = RULES.iter().filter(|rule| rule.processors.include(processor)).collect();
        Walk { checker, graph, steps, rules, loosest: BTreeMap::new() }
    }

    /// A block is walked again whenever more may be under way at its start. That ends, since all counts are bounded.
    pub fn findings(mut self) -> Vec<Finding> {
        let blocks = self.graph.blocks();
        let mut starts = vec![State::default(); blocks.len()];
        if let Some(entry) = starts.first_mut().filter(|_| self.checker.is_called) {
            let requests = Requests::of_a_caller(&self.checker.target);
            *entry = State { requests, sequences: Sequences::of_a_caller(&self.rules) };
        }
        let mut found = vec![Vec::new(); blocks.len()];
        let mut queue: BTreeSet<usize> = (0..blocks.len()).collect();
        let mut index = 0;
        // Sweeps through the code, so that a chain of loops is not walked once for each.
        while let Some(&next) = queue.range(index..).next().or(queue.first()) {
            index = next;
            queue.remove(&index);
            let mut state = starts[index].clone();
            found[index].clear();
            blocks[index].lines.clone().for_each(|line| self.pass(line, &mut state, &mut found[index]));
            for &successor in &blocks[index].successors {
                let start = &mut starts[successor];
                if start.requests.join(&state.requests) | start.sequences.join(&state.sequences) {
                    queue.insert(successor);
                }
            }
        }
        let mut all: Vec<_> = found.into_iter().flatten().collect();
        // What the first instruction of a clause needs must come before the `s_clause`.
        for finding in all
            .iter_mut()
            .filter(|it| it.line > 0 && blocks.binary_search_by_key(&it.line, |it| it.lines.start).is_err())
        {
            let previous = &self.graph.lines()[finding.line - 1].instruction;
            finding.before -= usize::from(matches!(previous.typed(), Some(Sopp::SClause { .. })));
        }
        all.extend(self.strict_waits());
        all
    }

    fn pass(&mut self, line: usize, state: &mut State, found: &mut Vec<Finding>) {
        let (step, target) = (&self.steps[line], &self.checker.target);
        if !step.waits.is_empty() {
            state.requests.wait(&step.waits, self.checker.advises.then_some(line), target);
        }
        state.requests.translate(step, target);
        if let Some(finding) = self.missing_wait(line, state) {
            self.assume(&finding, state);
            found.push(finding);
        }
        // Each remedy also counts towards the gaps of the others, so nops come last.
        for _ in &self.rules {
            let Some(finding) = self.hazard(line, state) else { break };
            self.assume(&finding, state);
            found.push(finding);
        }
        if step.kinds.contains(Kinds::LEAVING) {
            *state = State { requests: Requests::default(), sequences: Sequences::of_a_caller(&self.rules) };
        } else {
            state.requests.issue(step, line, &self.checker.target);
            state.sequences.pass(line, self.steps, &self.rules);
        }
    }

    /// Goes on as if the fix were there, so that one mistake is reported once.
    fn assume(&self, finding: &Finding, state: &mut State) {
        for instruction in &finding.fix {
            let step = Step::new(instruction, 4, VgprMsb::default());
            state.requests.wait(&step.waits, None, &self.checker.target);
            state.sequences.age(&step);
        }
    }

    fn instructions(&self, texts: impl IntoIterator<Item = String>) -> Vec<Untyped> {
        let target = self.checker.target;
        texts.into_iter().filter_map(|text| Instruction::parse(target, &text).ok()?.untyped(target).ok()).collect()
    }

    fn name(&self, line: usize, registers: Registers) -> Option<String> {
        name_among(&self.graph.lines()[line].instruction, registers).map(|name| format!("`{name}`"))
    }

    fn missing_wait(&mut self, line: usize, state: &State) -> Option<Finding> {
        let (step, target) = (&self.steps[line], &*self.checker.target);
        let returns = step.kinds.contains(Kinds::LEAVING) && self.graph.lines()[line].flow == Flow::Return;
        let mut waits = Waits::default();
        let mut nearest: Option<&Claim> = None;
        for claim in state.requests.in_the_way(step, returns, target) {
            if let Some((wait, count)) = claim.ended {
                self.loosest.entry(wait).or_default().tighten(claim.counter, count);
                continue;
            }
            waits.tighten(claim.counter, claim.count(target));
            nearest = nearest.filter(|old| old.count(target) < claim.count(target)).or(Some(claim));
        }
        let claim = nearest?;
        if claim.line.is_none() {
            state.requests.of_the_caller().filter(|it| it.ended.is_none()).for_each(|it| waits.tighten(it.counter, 0));
        }
        let register = self.name(line, claim.registers).filter(|_| !returns || claim.is_result);
        let is_read = step.has(Part::READ, claim.registers) && claim.is_result;
        let verb = if is_read { "read" } else { "overwritten" };
        let (message, rule) = match (register, claim.line) {
            (Some(register), None) => (
                format!("{register} is {verb} while the caller's accesses may be under way"),
                "by the ABI, a function starts by waiting for its caller's accesses",
            ),
            (Some(register), _) if claim.is_result => (
                format!("{register} is {verb} before its load is back"),
                "only a wait on its counter tells that a load is back",
            ),
            (Some(register), _) => (
                format!("{register} is overwritten while an earlier instruction may still read it"),
                "only a wait on its counter tells that a request has read its registers",
            ),
            _ if returns => (
                "the function returns with an access under way".into(),
                "by the ABI, a function waits before it returns",
            ),
            _ => (
                "a scalar load is under way at this branch".into(),
                "up to gfx7, a scalar load that returns spoils `vccz`",
            ),
        };
        let mut finding = Finding::new(Kind::Wait, line, message, rule);
        (finding.cause, finding.fix) = (claim.line, self.instructions(waits.text(target)));
        Some(finding)
    }

    fn hazard(&self, line: usize, state: &State) -> Option<Finding> {
        let completed = || state.sequences.completed_by(&self.steps[line], self.steps);
        let urgency = |open: &Open| match open.rule.remedy {
            Remedy::Insert(_) => (3, 0),
            Remedy::Depctr(_) => (2, 0),
            Remedy::VectorNops => (1, open.left),
            Remedy::Nops => (0, open.left),
        };
        let (open, registers) = completed().max_by_key(|(open, _)| urgency(open))?;
        let left = usize::from(open.left);
        let (texts, lack) = match open.rule.remedy {
            Remedy::Insert(text) => (vec![text.to_owned()], "too soon".to_owned()),
            Remedy::Depctr(_) => {
                let add = |all: DepCtr, (open, _): (Open, _)| match open.rule.remedy {
                    Remedy::Depctr(counter) => all.with(counter, 0).unwrap_or(all),
                    _ => all,
                };
                (
                    vec![format!("s_waitcnt_depctr {}", completed().fold(DepCtr::idle(&self.checker.target), add).0)],
                    "with no wait".to_owned(),
                )
            }
            Remedy::VectorNops => (vec!["v_nop".to_owned(); left], too_soon(left, "vector instruction")),
            Remedy::Nops => {
                let longest = 1 << nop_bits(&self.checker.target);
                let nops = (0..left).step_by(longest).map(|done| format!("s_nop {}", (left - done).min(longest) - 1));
                (nops.collect(), too_soon(left, "wait state"))
            }
        };
        let message = match self.name(line, registers) {
            Some(register) => format!("{register} is used {lack}"),
            None => format!("`{}` comes {lack}", self.graph.lines()[line].instruction.description().mnemonic()),
        };
        let mut finding = Finding::new(Kind::Hazard, line, message, open.rule.why);
        (finding.cause, finding.fix) = (open.line, self.instructions(texts));
        Some(finding)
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
                let message = match self.loosest.get(&line).and_then(|it| it.count(counter)) {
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

fn too_soon(count: usize, unit: &str) -> String {
    format!("{count} {unit}{} too soon", if count == 1 { "" } else { "s" })
}
