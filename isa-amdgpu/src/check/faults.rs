//! What the walk finds, and the words for it. A block may be walked many times, so the words come last.

use std::collections::HashMap;

use isa_asm::check::{Finding, Kind};
use isa_asm::flow::Graph;
use isa_core::{Flow, InstructionSet, Typed, Untyped};

use super::claims::{Claim, Need, Origin};
use super::name_among;
use super::registers::Registers;
use super::rule::Rule;
use super::step::{Part, Step, nop_bits};
use super::waits::Waits;
use crate::define::DepCtr;
use crate::vector::VgprMsb;
use crate::{Instruction, Target};

#[derive(Clone, Copy)]
pub enum Fault {
    /// `claim` is the nearest of those in the way.
    Wait {
        claim: Claim,
        waits: Waits,
    },
    Hazard {
        rule: &'static Rule,
        cause: Option<usize>,
        registers: Registers,
        fix: Fix,
    },
    /// LDS is accessed while a copy is under way.
    Copy(Claim),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Fix {
    Wait(Waits),
    Insert(&'static str),
    Depctr(DepCtr),
    VectorNops(u8),
    Nops(u8),
}

impl Fix {
    fn text(self, target: &Target) -> Vec<String> {
        match self {
            Fix::Wait(waits) => waits.text(target),
            Fix::Insert(text) => vec![text.to_owned()],
            Fix::Depctr(counters) => vec![format!("s_waitcnt_depctr {}", counters.0)],
            Fix::VectorNops(count) => vec!["v_nop".to_owned(); count.into()],
            Fix::Nops(count) => {
                let (count, longest) = (usize::from(count), 1 << nop_bits(target));
                (0..count).step_by(longest).map(|done| format!("s_nop {}", (count - done).min(longest) - 1)).collect()
            }
        }
    }

    fn lack(self) -> String {
        let too_soon = |count, unit| format!("{count} {unit}{} too soon", if count == 1 { "" } else { "s" });
        match self {
            Fix::Insert(_) => "too soon".to_owned(),
            Fix::Wait(_) | Fix::Depctr(_) => "with no wait".to_owned(),
            Fix::VectorNops(count) => too_soon(count, "vector instruction"),
            Fix::Nops(count) => too_soon(count, "wait state"),
        }
    }
}

/// The instructions of each fix, parsed once.
pub struct Fixes {
    target: Target,
    known: HashMap<Fix, Vec<(Untyped, Step)>>,
}

impl Fixes {
    pub fn new(target: Target) -> Self {
        Fixes { target, known: HashMap::new() }
    }

    pub fn instructions(&mut self, fix: Fix) -> &[(Untyped, Step)] {
        let target = self.target;
        let parse = |text: &String| {
            let instruction = Instruction::parse(target, text).ok()?.untyped(target).ok()?;
            let step = Step::new(&instruction, 4, VgprMsb::default());
            Some((instruction, step))
        };
        self.known.entry(fix).or_insert_with(|| fix.text(&target).iter().filter_map(parse).collect())
    }
}

impl Fault {
    pub fn fix(&self) -> Option<Fix> {
        match *self {
            Fault::Wait { waits, .. } => Some(Fix::Wait(waits)),
            Fault::Hazard { fix, .. } => Some(fix),
            Fault::Copy(_) => None,
        }
    }

    pub fn finding(self, line: usize, graph: &Graph, step: &Step, fixes: &mut Fixes) -> Finding {
        let instruction = &graph.lines()[line].instruction;
        let cause_of = |claim: Claim| (claim.origin == Origin::Request).then_some(claim.line as usize);
        let (kind, (message, rule), cause) = match self {
            Fault::Wait { claim, .. } => {
                let returns = graph.lines()[line].flow == Flow::Return && step.leaves();
                (Kind::Wait, missing_wait(&claim, instruction, step, returns), cause_of(claim))
            }
            Fault::Hazard { rule, cause, registers, fix } => {
                let message = match name_among(instruction, registers) {
                    Some(register) => format!("`{register}` is used {}", fix.lack()),
                    None => format!("`{}` comes {}", instruction.description().mnemonic(), fix.lack()),
                };
                (Kind::Hazard, (message, rule.why), cause)
            }
            Fault::Copy(claim) => {
                let waits = Waits::from_iter([(claim.counter, claim.count(&fixes.target))]);
                let wait = waits.text(&fixes.target).concat();
                let message = format!("LDS is accessed while a copy is under way, which `{wait}` would wait for");
                let rule = "that is a fault if both reach the same bytes, and the check does not know addresses";
                (Kind::Unchecked, (message, rule), cause_of(claim))
            }
        };
        let mut finding = Finding::new(kind, line, message, rule);
        finding.cause = cause;
        if let Some(fix) = self.fix() {
            finding.fix = fixes.instructions(fix).iter().map(|(instruction, _)| instruction.clone()).collect();
        }
        finding
    }
}

/// The message and the rule.
fn missing_wait(claim: &Claim, instruction: &Untyped, step: &Step, returns: bool) -> (String, &'static str) {
    let (registers, is_result) = (claim.registers.into(), claim.need == Need::Result);
    let verb = if is_result && step.has(Part::READ, registers) { "read" } else { "overwritten" };
    match name_among(instruction, registers).filter(|_| !returns || is_result) {
        Some(register) if claim.origin == Origin::Caller => (
            format!("`{register}` is {verb} while the caller's accesses may be under way"),
            "by the ABI, a function starts by waiting for its caller's accesses",
        ),
        Some(register) if is_result => (
            format!("`{register}` is {verb} before its load is back"),
            "only a wait on its counter tells that a load is back",
        ),
        Some(register) => (
            format!("`{register}` is overwritten while an earlier instruction may still read it"),
            "only a wait on its counter tells that a request has read its registers",
        ),
        None if returns => {
            ("the function returns with an access under way".into(), "by the ABI, a function waits before it returns")
        }
        None => {
            ("a scalar load is under way at this branch".into(), "up to gfx7, a scalar load that returns spoils `vccz`")
        }
    }
}
