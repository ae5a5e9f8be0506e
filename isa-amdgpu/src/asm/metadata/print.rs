//! MessagePack to the YAML that assembles to it.

use std::fmt::Write;

use rmpv::Value;

use super::{MAX_NESTING, pack, scalar};

/// The block for a note's contents, unless it would assemble to other bytes.
pub(in crate::asm) fn block(packed: &[u8], directives: (&str, &str)) -> Option<String> {
    let document = rmpv::decode::read_value_with_max_depth(&mut &*packed, 2 * MAX_NESTING).ok()?;
    let mut yaml = String::from("---");
    append(&mut yaml, &document, 0, false)?;
    yaml.push_str("\n...");
    let is_faithful = pack(&yaml.lines().collect::<Vec<_>>(), directives).ok()? == packed;
    is_faithful.then(|| format!("\t{}\n{yaml}\n\t{}", directives.0, directives.1))
}

/// Appends a value after its key or its dash.
fn append(out: &mut String, value: &Value, indent: usize, follows_dash: bool) -> Option<()> {
    let start_line = |out: &mut String, index: usize| match index {
        0 if follows_dash => write!(out, " ").ok(),
        _ => write!(out, "\n{:indent$}", "").ok(),
    };
    match value {
        Value::Array(items) if !items.is_empty() => items.iter().enumerate().try_for_each(|(index, item)| {
            start_line(out, index)?;
            out.push('-');
            append(out, item, indent + 2, true)
        }),
        Value::Map(entries) if !entries.is_empty() => entries.iter().enumerate().try_for_each(|(index, entry)| {
            start_line(out, index)?;
            write!(out, "{}:", inline(&entry.0)?).ok()?;
            append(out, &entry.1, indent + 2, false)
        }),
        _ => write!(out, " {}", inline(value)?).ok(),
    }
}

fn inline(value: &Value) -> Option<String> {
    Some(match value {
        Value::Nil => "!nil ''".into(),
        Value::Boolean(_) | Value::Integer(_) => value.to_string(),
        Value::F32(_) | Value::F64(_) => format!("!float {}", value.as_f64()?),
        Value::String(text) => string(text.as_str()?),
        Value::Array(items) if items.is_empty() => "[]".into(),
        Value::Map(entries) if entries.is_empty() => "{}".into(),
        _ => return None,
    })
}

fn string(text: &str) -> String {
    let tag = if scalar(text).is_str() { "" } else { "!str " };
    if text.contains(char::is_alphanumeric) && text.chars().all(|it| it.is_ascii_alphanumeric() || "_.".contains(it)) {
        return format!("{tag}{text}");
    }
    let escaped = |character: char| match character {
        ' '..='~' if !"\"\\".contains(character) => character.to_string(),
        _ => format!("\\U{:08x}", u32::from(character)),
    };
    format!("{tag}\"{}\"", text.chars().map(escaped).collect::<String>())
}
