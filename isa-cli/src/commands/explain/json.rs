//! An explanation for programs.

use isa_core::{Description, Operation, Subtarget};
use serde_json::{Value, json};

use super::{Instruction, Subject};
use crate::code::text;
use crate::commands::facts;

pub fn of(subject: &Subject, target: Option<&Subtarget>) -> Value {
    match subject {
        Subject::Instruction(instruction) => of_instruction(instruction),
        Subject::Operations(operations) => of_operations(operations, target),
    }
}

fn extended(mut object: Value, more: Value) -> Value {
    if let (Value::Object(object), Value::Object(more)) = (&mut object, more) {
        object.extend(more);
    }
    object
}

fn of_instruction(instruction: &Instruction) -> Value {
    let Instruction { value, bytes } = instruction;
    let operands =
        value.operands().map(|site| extended(facts::operand(site.description()), json!({ "text": site.to_string() })));
    let (flow, target) = instruction.flow();
    let own = json!({
        "text": value.to_string(),
        "bytes": text::bytes(bytes, ""),
        "size": bytes.len(),
        "operands": operands.collect::<Vec<_>>(),
        "implicit_uses": instruction.registers(|role, is_implicit| role.reads() && is_implicit),
        "implicit_defs": instruction.registers(|role, is_implicit| role.writes() && is_implicit),
        "reads": instruction.registers(|role, _| role.reads()),
        "writes": instruction.registers(|role, _| role.writes()),
        "flow": flow,
        "target": target,
    });
    let encoding = value.description();
    extended(
        extended(facts::encoding(&encoding, Some(instruction.bits())), own),
        on_target(&encoding, Some(value.target())),
    )
}

/// The first encoding, on the target if there is one, with all encodings of all the operations.
fn of_operations(operations: &[Operation], target: Option<&Subtarget>) -> Value {
    let all = || operations.iter().flat_map(Operation::encodings);
    let first = all().find(|it| target.is_none_or(|target| it.processors().contains(target)));
    let encodings: Vec<_> = all().map(|it| facts::encoding(&it, None)).collect();
    let head = first.map_or(json!({}), |first| extended(facts::encoding(&first, None), on_target(&first, target)));
    extended(head, json!({ "encodings": encodings }))
}

/// What depends on the processor.
fn on_target(encoding: &Description, target: Option<&Subtarget>) -> Value {
    let patterns = encoding.operation().patterns().filter(|it| target.is_none_or(|on| it.processors().contains(on)));
    json!({
        "semantics": encoding.semantics().map(ToString::to_string),
        "patterns": patterns.map(|pattern| pattern.text()).collect::<Vec<_>>(),
        "latency": target.and_then(|target| encoding.latency(target)),
        "unit": target.and_then(|target| encoding.unit(target)),
    })
}
