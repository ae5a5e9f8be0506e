//! What the tables cannot say: rules on registers, control flow that depends on operands, and aliases that compute.

use isa_core::{Cause, Error, Flow, Untyped};

use crate::define::{Bits16, Gpr, Simm16, Uimm5};
use crate::names::{OFFSET, RD, RS, RT};

/// The fact that an operation's format is a double, which takes a pair of 32-bit registers.
#[derive(Debug)]
pub struct Double;

/// The fact that its result has another format than its source.
#[derive(Debug)]
pub struct Conversion;

/// The numbers of `rs` and `rt`. A missing register counts as `$zero`.
fn sources(instruction: &Untyped) -> (u8, u8) {
    let number = |name| instruction.downcast::<Gpr>(name).map_or(0, |register| register.0);
    (number(RS), number(RT))
}

fn require(holds: bool, rule: &'static str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Cause::Invalid(rule).into()) }
}

// These four tell operations with one opcode apart.

pub fn nonzero(instruction: &Untyped) -> Result<(), Error> {
    let (rs, _) = sources(instruction);
    require(rs != 0, "the source must not be `$zero`")
}

pub fn distinct(instruction: &Untyped) -> Result<(), Error> {
    let (rs, rt) = sources(instruction);
    require(rs.min(rt) != 0 && rs != rt, "the registers must differ, and not be `$zero`")
}

pub fn ascending(instruction: &Untyped) -> Result<(), Error> {
    let (rs, rt) = sources(instruction);
    require(0 < rs && rs < rt, "the registers must ascend, and not be `$zero`")
}

pub fn descending(instruction: &Untyped) -> Result<(), Error> {
    let (rs, rt) = sources(instruction);
    require(rs >= rt, "the first register's number must not be below the second's")
}

/// Checks that a call can run again after an exception in its delay slot.
pub fn restartable(instruction: &Untyped) -> Result<(), Error> {
    match instruction.operand(RD) {
        Some(link) if link.downcast::<Gpr>() == instruction.downcast(RS) => {
            Err(link.error(Cause::Invalid("the return address must not replace the target")))
        }
        _ => Ok(()),
    }
}

/// The flow of a jump through a register: a call if it links, and a return if it goes to `$ra`.
pub fn through_register(instruction: &Untyped, _flow: Flow) -> Flow {
    let is_exact = instruction.downcast::<Bits16>(OFFSET).is_none_or(|offset| offset.0 == 0);
    match (instruction.downcast(RD).unwrap_or(Gpr::ZERO), instruction.downcast(RS)) {
        (Gpr::ZERO, Some(Gpr::RA)) if is_exact => Flow::Return,
        (Gpr::ZERO, _) => Flow::Jump(None),
        _ => Flow::Call(None),
    }
}

/// The flow of a branch that is always taken if it compares a register with itself, as `b` does.
pub fn taken_if_equal(instruction: &Untyped, flow: Flow) -> Flow {
    let (rs, rt) = sources(instruction);
    if rs == rt { Flow::Jump(flow.target()) } else { flow }
}

/// The flow of a branch that is never taken if it compares a register with itself, as `nal` does.
pub fn untaken_if_equal(instruction: &Untyped, flow: Flow) -> Flow {
    let (rs, rt) = sources(instruction);
    if rs == rt { Flow::Next } else { flow }
}

/// The flow of a branch that links.
pub fn calls(_instruction: &Untyped, flow: Flow) -> Flow {
    Flow::Call(flow.target())
}

/// The flow of an instruction that leaves a handler.
pub fn returns(_instruction: &Untyped, _flow: Flow) -> Flow {
    Flow::Return
}

/// The constant whose addition subtracts this one.
pub fn negated(constant: Simm16) -> Option<Simm16> {
    constant.0.checked_neg().map(Simm16)
}

/// The count that `dsll32` and its like hold for a shift by 32 or more.
pub fn less_32(count: Uimm5) -> Option<Uimm5> {
    count.0.checked_sub(32).map(Uimm5)
}
