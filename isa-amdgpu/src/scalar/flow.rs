//! Control flow that the flags of an operation do not tell.

use isa_core::{Flow, Untyped};

use super::operands::{Message, SendMsg};
use crate::names;
use crate::operand::{Place, Source};

pub fn returns(_: &Untyped, _: Flow) -> Flow {
    Flow::Return
}

pub fn faults(_: &Untyped, _: Flow) -> Flow {
    Flow::Stop
}

/// To an address in a register or on the stack of forks, or else to the next instruction.
pub fn branches_indirectly(_: &Untyped, _: Flow) -> Flow {
    Flow::Branch(None)
}

/// One message's answer goes to the program counter.
pub fn follows_answer(instruction: &Untyped, flow: Flow) -> Flow {
    match instruction.downcast(names::MESSAGE) {
        Some(SendMsg::Named { message: Message::GetTbaToPc, .. }) => Flow::Jump(None),
        _ => flow,
    }
}

/// The address that lies a constant number of bytes after the instruction's end.
pub fn after_constant(instruction: &Untyped, address: u64) -> Option<u64> {
    let source = instruction.operand(names::SRC0)?;
    let (size, distance) = match Source::at(source)?.place() {
        Place::Literal(bits) => (8, bits.cast_signed().into()),
        Place::Literal64(bits) => (12, bits.cast_signed()),
        _ => (4, source.constant()?),
    };
    Some(address.wrapping_add(size).wrapping_add_signed(distance))
}
