//! The check of delay slots and forbidden slots.

use isa_asm::check::{self, Finding, transfers_control};
use isa_asm::flow::Graph;
use isa_core::{InstructionSet, Target, Typed, Untyped};

use super::emit::is_also_forbidden;
use crate::{Flag, Instruction, Mips};

/// Finds the slots that hold a branch, a jump or a return from an exception, and a delay slot that is missing.
pub fn check_slots(target: impl Into<Target<Mips>>, graph: &Graph) -> Vec<Finding> {
    let target = target.into();
    let nop = Instruction::parse(target, "nop").and_then(|nop| nop.untyped(target)).ok();
    let is_unfit = |instruction: &Untyped| transfers_control(instruction) || is_also_forbidden(instruction);
    let forbids =
        |instruction: &Untyped| transfers_control(instruction) && instruction.description().has(Flag::ForbiddenSlot);
    let mut all = check::delay_slots(graph, is_unfit, nop.as_ref());
    all.extend(check::slots(graph, "forbidden slot", forbids, is_unfit, nop.as_ref()));
    all.sort_by_key(|finding| finding.line);
    all
}
