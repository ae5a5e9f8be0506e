//! An explanation for people.

use std::iter::repeat;

use isa_core::{Description, OperandDescription, Operation, Subtarget};

use super::{Instruction, Subject, diagram};
use crate::code::text;
use crate::commands::{facts, table};

/// One line.
pub fn summary(subject: &Subject) -> String {
    let line = |operation: &Operation| format!("{}: {}", operation.name(), operation.summary());
    match subject {
        Subject::Instruction(instruction) => line(&instruction.value.description().operation()),
        Subject::Operations(operations) => operations.iter().map(line).collect::<Vec<_>>().join(" "),
    }
}

pub fn of(subject: &Subject, target: Option<&Subtarget>) -> String {
    match subject {
        Subject::Instruction(instruction) => of_instruction(instruction),
        Subject::Operations(all) => all.iter().map(|it| of_operation(*it, target)).collect::<Vec<_>>().join("\n"),
    }
}

fn of_instruction(instruction: &Instruction) -> String {
    let Instruction { value, bytes } = instruction;
    let encoding = value.description();
    let operation = value.description().operation();
    let operands: Vec<_> = value.operands().map(|site| operand(site.description(), site.to_string())).collect();
    let flow = match instruction.flow() {
        ("next", _) => String::new(),
        (kind, Some(target)) => format!("{kind}, from address 0 to {target}"),
        (kind, None) => kind.into(),
    };
    let own = [
        ("pseudo", operation.name().into()),
        ("bytes", text::bytes(bytes, " ")),
        ("reads", instruction.registers(|role, _| role.reads()).join(" ")),
        ("writes", instruction.registers(|role, _| role.writes()).join(" ")),
        ("flow", flow),
    ];
    paragraphs([
        format!("{value}\n{}", indented(operation.summary())),
        diagram::draw(&encoding, Some(instruction)),
        table("  ", &operands),
        properties(own, &encoding, value.target()),
        table("  ", &facts::availability(operation.encodings())),
    ])
}

fn of_operation(operation: Operation, target: Option<&Subtarget>) -> String {
    let mut parts = vec![format!("{}\n{}", operation.name(), indented(operation.summary()))];
    for (encoding, target) in target.into_iter().flat_map(|it| operation.encodings_on(it).zip(repeat(it))) {
        let operands: Vec<_> = encoding.operands().map(|it| operand(it, String::new())).collect();
        let own = [
            ("also reads", encoding.uses().collect::<Vec<_>>().join(" ").to_ascii_lowercase()),
            ("also writes", encoding.defs().collect::<Vec<_>>().join(" ").to_ascii_lowercase()),
        ];
        let syntax = indented(&encoding.syntax().to_string());
        parts.extend([
            syntax,
            diagram::draw(&encoding, None),
            table("  ", &operands),
            properties(own, &encoding, target),
        ]);
    }
    paragraphs(parts.into_iter().chain([table("  ", &facts::availability(operation.encodings()))]))
}

fn indented(line: &str) -> String {
    if line.is_empty() { String::new() } else { format!("  {line}\n") }
}

fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn operand(operand: OperandDescription, text: String) -> [String; 5] {
    let width = operand.width().map(|width| format!("{width} bits")).unwrap_or_default();
    [operand.name().into(), text, facts::role(operand.role()).into(), operand.class().into(), width]
}

/// The rows of `own` and those that every encoding has, where they say something.
fn properties<const N: usize>(own: [(&str, String); N], encoding: &Description, target: &Subtarget) -> String {
    let cycles = |count| format!("{count} cycle{}", if count == 1 { "" } else { "s" });
    let flags: Vec<_> = facts::flags(encoding).into_iter().chain(encoding.target_flags()).collect();
    let twin = encoding.operation().twin().map_or("", |twin| twin.name());
    let rows = own.into_iter().chain([
        ("does", encoding.semantics().map(ToString::to_string).unwrap_or_default()),
        ("encoding", facts::place(encoding)),
        ("flags", flags.join(" ")),
        ("twin", twin.into()),
        ("class", encoding.scheduling_class().unwrap_or_default().into()),
        ("latency", encoding.latency(target).map_or("unknown".into(), cycles)),
        ("unit", encoding.unit(target).unwrap_or("unknown").into()),
    ]);
    let patterns = encoding.operation().patterns().filter(|pattern| pattern.processors().contains(target));
    let steps = encoding.expansion().into_iter().flat_map(str::lines).map(|step| ("expands to", step.into()));
    let rows = rows.chain(patterns.map(|pattern| ("pattern", pattern.text().into()))).chain(steps);
    table("  ", &rows.filter(|row| !row.1.is_empty()).map(|(name, value)| [name.into(), value]).collect::<Vec<_>>())
}
