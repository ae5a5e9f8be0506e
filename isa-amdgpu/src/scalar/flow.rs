//! Control flow that the flags of an operation do not tell.

use isa_core::{Flow, Untyped};

use super::operands::{Message, SendMsg};
use crate::names;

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
