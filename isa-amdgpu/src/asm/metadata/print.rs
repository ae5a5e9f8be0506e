//! MessagePack to the YAML that assembles to it.

use std::fmt::Write;

use rmpv::Value;

use super::{HSA_BLOCK, MAX_NESTING, pack, scalar};
use crate::asm::RegisterCounts;

/// The block for a note's contents, unless it would assemble to other bytes.
pub(in crate::asm) fn block(packed: &[u8], directives: (&str, &str)) -> Option<String> {
    let yaml = yaml(&unpack(packed)?)?;
    let is_faithful = pack(&yaml.lines().collect::<Vec<_>>(), directives).ok()? == packed;
    is_faithful.then(|| enclosed(&yaml, directives))
}

/// The block for a note whose kernels get other counts. Its bytes change anyway, so its keys may change their order.
pub(in crate::asm) fn block_with_counts(
    packed: &[u8],
    counts: &dyn Fn(&[u8]) -> Option<RegisterCounts>,
) -> Option<String> {
    let mut document = unpack(packed)?;
    if let Some(Value::Array(kernels)) = value_of(&mut document, "amdhsa.kernels") {
        for kernel in kernels {
            let Some(counts) = kernel[".symbol"].as_slice().and_then(counts) else { continue };
            for (key, count) in
                [(".vgpr_count", counts.vgprs), (".agpr_count", counts.agprs), (".sgpr_count", counts.sgprs)]
            {
                value_of(kernel, key).into_iter().for_each(|value| *value = count.into());
            }
        }
    }
    Some(enclosed(&yaml(&document)?, HSA_BLOCK))
}

fn value_of<'a>(map: &'a mut Value, wanted: &str) -> Option<&'a mut Value> {
    let Value::Map(entries) = map else { return None };
    entries.iter_mut().find(|(key, _)| key.as_str() == Some(wanted)).map(|(_, value)| value)
}

fn unpack(mut packed: &[u8]) -> Option<Value> {
    rmpv::decode::read_value_with_max_depth(&mut packed, 2 * MAX_NESTING).ok()
}

fn yaml(document: &Value) -> Option<String> {
    let mut yaml = String::from("---");
    append(&mut yaml, document, 0, false)?;
    Some(yaml + "\n...")
}

fn enclosed(yaml: &str, (start, end): (&str, &str)) -> String {
    format!("\t{start}\n{yaml}\n\t{end}")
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
