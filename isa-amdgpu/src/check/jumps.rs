//! Where jumps through registers lead.

use isa_asm::flow::Line;
use isa_core::{Flow, Name, Register, Untyped};

use crate::names;
use crate::scalar::{Sop1, Sop2};

/// How far before a jump the making of its address may start.
const REACH: usize = 16;
/// By the ABI, this pair of SGPRs holds the address to return to.
const RETURN_ADDRESS: &str = "s30";

/// Corrects the flow of each jump or call through a register that returns, or whose address the lines before it work out
/// from `s_getpc_b64` and constants. Call it before [`Graph::new`](isa_asm::flow::Graph::new).
pub fn follow_jumps(lines: &mut [Line]) {
    for index in 0..lines.len() {
        let line = &lines[index];
        let is_indirect = matches!(line.flow, Flow::Jump(None) | Flow::Call(None));
        if !is_indirect || !matches!(line.instruction.typed(), Some(Sop1::SSetpcB64 { .. } | Sop1::SSwappcB64 { .. })) {
            continue;
        }
        let Some(register) = first_register(&line.instruction, names::SRC0) else { continue };
        let mut known = Known::default();
        lines[index.saturating_sub(REACH)..index].iter().for_each(|line| known.run(line));
        lines[index].flow = match known.value(register) {
            // A linker has yet to add the distance to another function.
            Some(low) if Some(low) == known.own_address => line.flow.aimed_at(Some(u64::MAX)),
            Some(low) if known.own_address.is_some() => line.flow.aimed_at(Some(near(line, low))),
            _ if register.name() == RETURN_ADDRESS && line.flow == Flow::Jump(None) => Flow::Return,
            _ => line.flow,
        };
    }
}

/// `lines` start with `s_getpc_b64`. Gives the index of the first that adds something known to its result, and the sum.
/// A scalar load adds its offset.
pub fn formed_address(lines: &[Line]) -> Option<(usize, u64)> {
    let register = first_register(&lines.first()?.instruction, names::SDST)?;
    let mut known = Known::default();
    for (index, line) in lines.iter().enumerate() {
        let is_source = |name| first_register(&line.instruction, name) == Some(register);
        if is_source(names::SRC0) || is_source(names::SRC1) {
            return Some((index, near(line, known.result(line)?)));
        } else if is_source(names::SBASE) {
            let offset = line.instruction.operand(names::OFFSET)?.constant()?;
            return Some((index, near(line, known.value(register)?.wrapping_add(offset as u32))));
        }
        known.run(line);
    }
    None
}

/// The address with that lower word that is nearest to a line.
fn near(line: &Line, low: u32) -> u64 {
    line.address.wrapping_add_signed(low.wrapping_sub(line.address as u32).cast_signed().into())
}

fn first_register(instruction: &Untyped, name: Name) -> Option<Register> {
    let mut first = None;
    instruction.operand(name)?.registers(|register, _| _ = first.get_or_insert(register));
    first
}

/// The registers whose values are known. Of an address, the lower word is enough.
#[derive(Default)]
struct Known {
    values: Vec<(Register, u32)>,
    own_address: Option<u32>,
}

impl Known {
    fn value(&self, register: Register) -> Option<u32> {
        self.values.iter().find(|it| it.0 == register).map(|it| it.1)
    }

    fn run(&mut self, line: &Line) {
        let instruction = &line.instruction;
        let result = self.result(line).zip(first_register(instruction, names::SDST));
        instruction.registers(|register, role, _| self.values.retain(|it| !role.writes() || it.0 != register));
        self.values.extend(result.map(|(value, register)| (register, value)));
        if matches!(line.flow, Flow::Call(_)) {
            self.values.clear();
        }
    }

    fn result(&mut self, line: &Line) -> Option<u32> {
        let instruction = &line.instruction;
        let source = |name| {
            let constant = instruction.operand(name)?.constant().map(|value| value as u32);
            constant.or_else(|| self.value(first_register(instruction, name)?))
        };
        let (first, second) = (source(names::SRC0), source(names::SRC1));
        match (instruction.typed(), instruction.typed()) {
            (Some(Sop1::SGetpcB64 { .. }), _) => Some(*self.own_address.insert((line.address as u32).wrapping_add(4))),
            (Some(Sop1::SMovB32 { .. }), _) => first,
            (Some(Sop1::SAbsI32 { .. }), _) => Some(first?.cast_signed().unsigned_abs()),
            (_, Some(Sop2::SAddU32 { .. } | Sop2::SAddI32 { .. } | Sop2::SAddU64 { .. })) => {
                Some(first?.wrapping_add(second?))
            }
            (_, Some(Sop2::SSubU32 { .. } | Sop2::SSubI32 { .. })) => Some(first?.wrapping_sub(second?)),
            _ => None,
        }
    }
}
