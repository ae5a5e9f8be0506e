//! What the tables say of an encoding, as `explain` and `list` give it.

use std::collections::HashMap;

use isa_core::codegen::Pattern;
use isa_core::{BitField, Description, OperandDescription, Processors, Role, Style};
use serde_json::{Value, json};

/// The mnemonic as it is printed.
pub fn name(encoding: &Description) -> String {
    [encoding.mnemonic(), encoding.suffix()].concat()
}

/// The format and the opcode.
pub fn place(encoding: &Description) -> String {
    encoding.format().map_or("pseudo".into(), |format| format!("{format} {:#x}", encoding.opcode()))
}

/// A row for each name and place among `encodings`, with the processors that have it.
pub fn availability(encodings: impl Iterator<Item = Description>) -> Vec<[String; 3]> {
    let mut rows = Vec::<(_, Processors)>::new();
    let mut seen = HashMap::new();
    for encoding in encodings {
        let key = (name(&encoding), place(&encoding));
        let row = *seen.entry((encoding.operation(), key.clone())).or_insert(rows.len());
        match rows.get_mut(row) {
            Some((_, processors)) => *processors = processors.union(encoding.processors()),
            None => rows.push((key, encoding.processors())),
        }
    }
    rows.into_iter().map(|((name, place), processors)| [name, place, processors.to_string()]).collect()
}

pub fn flags(encoding: &Description) -> Vec<&'static str> {
    encoding.flags().iter_names().map(|(name, _)| name).collect()
}

/// The trees that it is selected for, on any of its processors.
pub fn patterns(encoding: &Description) -> Vec<&'static str> {
    let holds = |it: &Pattern| encoding.processors().iter().any(|target| it.processors().contains(&target));
    encoding.operation().patterns().filter(holds).map(|pattern| pattern.text()).collect()
}

pub fn role(role: Role) -> &'static str {
    match role {
        Role::Read => "read",
        Role::Write => "write",
        Role::ReadWrite => "read-write",
    }
}

/// What a field is called in this encoding; `None` where the layout gives the bits themselves.
pub fn field_name(encoding: &Description, field: &BitField) -> Option<String> {
    // A layout may offer several names for the same bits, as `a/b`.
    let is_used = |name: &&str| {
        let stem = name.trim_start_matches(['=', '!']).split(['.', '[']).next();
        encoding.operands().any(|operand| Some(operand.name()) == stem)
    };
    let used: Vec<_> = field.name.split('/').filter(is_used).collect();
    let name = if used.is_empty() { field.name.split('/').next()?.into() } else { used.join("/") };
    (!field.name.starts_with(['0', '1'])).then_some(name)
}

/// The bits of a field within the first sixteen bytes.
pub fn bits_of(field: &BitField, bits: u128) -> u128 {
    bits >> field.start & ((1 << field.width) - 1)
}

/// The value of a field, if it is the same in every instruction of the encoding.
pub fn fixed_value(encoding: &Description, field: &BitField) -> Option<u64> {
    let (mask, bits) = encoding.pattern();
    (bits_of(field, !mask) == 0).then_some(bits_of(field, bits) as u64)
}

pub fn operand(operand: OperandDescription) -> Value {
    json!({
        "name": operand.name(),
        "role": role(operand.role()),
        "class": operand.class(),
        "width": operand.width(),
        "modifier": !matches!(operand.style(), Style::Positional | Style::Hidden),
        "fixed": operand.is_fixed(),
    })
}

/// With the `bits` of an instruction, every field has a value. Without, only the fixed ones do.
pub fn encoding(encoding: &Description, bits: Option<u128>) -> Value {
    let field = |field: BitField| {
        let name = field_name(encoding, &field);
        let value = bits.map(|bits| bits_of(&field, bits) as u64).or(fixed_value(encoding, &field));
        json!({ "name": name, "start": field.start, "width": field.width, "value": value })
    };
    let (operation, (mask, pattern)) = (encoding.operation(), encoding.pattern());
    let lower_case = |name: &str| name.to_ascii_lowercase();
    json!({
        "pseudo": operation.name(),
        "summary": operation.summary(),
        "mnemonic": name(encoding),
        "syntax": encoding.syntax().to_string(),
        "processors": encoding.processors().iter().map(|processor| processor.name()).collect::<Vec<_>>(),
        "format": encoding.format(),
        "form": encoding.form(),
        "opcode": encoding.format().map(|_| encoding.opcode()),
        "size": encoding.size(),
        "mask": format!("{mask:#x}"),
        "pattern": format!("{pattern:#x}"),
        "fields": encoding.bit_fields().map(field).collect::<Vec<_>>(),
        "operands": encoding.operands().map(operand).collect::<Vec<_>>(),
        "flags": flags(encoding),
        "target_flags": encoding.target_flags().collect::<Vec<_>>(),
        "implicit_uses": encoding.uses().map(lower_case).collect::<Vec<_>>(),
        "implicit_defs": encoding.defs().map(lower_case).collect::<Vec<_>>(),
        "patterns": patterns(encoding),
        "expansion": encoding.expansion(),
        "scheduling_class": encoding.scheduling_class(),
        "twin": operation.twin().map(|twin| twin.name()),
    })
}
