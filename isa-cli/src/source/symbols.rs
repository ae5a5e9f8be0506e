//! The directives that describe symbols.

use std::io::{self, Write};

use object::elf;

use super::plan::{Plan, quoted};
use crate::input::elf::contents::Definition;

/// For each section, the offsets and indices of the symbols that are written in it.
pub(super) fn by_section(plan: &Plan<'_>) -> Vec<Vec<(u64, usize)>> {
    let mut all = vec![Vec::new(); plan.sections.len()];
    for (index, symbol) in plan.contents.symbols.iter().enumerate() {
        if let Definition::At(place) = symbol.definition
            && plan.is_in_source(place)
            && symbol.kind != elf::STT_SECTION
            && symbol.name != ""
            && !plan.defined.contains(&index)
        {
            all[place.section].push((place.offset, index));
        }
    }
    all
}

/// The offset at which a symbol ends, if its size can follow what lies up to there.
pub(super) fn end_of(plan: &Plan<'_>, index: usize) -> Option<u64> {
    let symbol = &plan.contents.symbols[index];
    let Definition::At(place) = symbol.definition else { return None };
    let end = place.offset.checked_add(symbol.size).filter(|_| symbol.size > 0 && plan.names[index].is_some());
    end.filter(|&end| end <= plan.contents.sections[place.section].size)
}

/// The lines that give a symbol its binding, visibility and type, and a size that is a mere number.
pub(crate) fn attributes(plan: &Plan<'_>, index: usize) -> String {
    let symbol = &plan.contents.symbols[index];
    let name = plan.names[index].as_deref().unwrap_or_default();
    let binding = match symbol.binding {
        // A private name stays in the table of symbols only if it has a binding and a relocation names it.
        elf::STB_LOCAL => symbol.name.0.starts_with(plan.syntax.private_prefix.as_bytes()).then_some(".local"),
        elf::STB_WEAK => Some(".weak"),
        _ => Some(".globl"),
    };
    let visibility = match symbol.visibility {
        _ if plan.with_visibility.contains(&index) => None,
        elf::STV_HIDDEN => Some(".hidden"),
        elf::STV_PROTECTED => Some(".protected"),
        elf::STV_INTERNAL => Some(".internal"),
        _ => None,
    };
    let kind = match symbol.kind {
        _ if symbol.binding == elf::STB_GNU_UNIQUE => Some("gnu_unique_object"),
        elf::STT_FUNC => Some("function"),
        elf::STT_OBJECT | elf::STT_COMMON => Some("object"),
        elf::STT_TLS => Some("tls_object"),
        elf::STT_GNU_IFUNC => Some("gnu_indirect_function"),
        _ => None,
    };
    let mut lines: String = [binding, visibility].into_iter().flatten().map(|it| format!("\t{it} {name}\n")).collect();
    lines.extend(kind.map(|kind| format!("\t.type {name},@{kind}\n")));
    if symbol.size > 0 && end_of(plan, index).is_none() {
        lines += &format!("\t.size {name}, {}\n", symbol.size.cast_signed());
    }
    lines
}

pub(super) fn write_files(plan: &Plan<'_>, out: &mut dyn Write) -> io::Result<()> {
    let files = plan.contents.symbols.iter().filter(|symbol| symbol.kind == elf::STT_FILE);
    files.filter_map(|file| quoted(file.name)).try_for_each(|name| writeln!(out, "\t.file {name}"))
}

/// Writes the symbols that lie in no section, and gives warnings. They come last, so no operand is taken for one.
pub(super) fn write_placeless(plan: &Plan<'_>, out: &mut dyn Write) -> io::Result<Vec<String>> {
    let mut warnings = Vec::new();
    for (index, symbol) in plan.contents.symbols.iter().enumerate() {
        let Some(name) = &plan.names[index] else { continue };
        let definition = match symbol.definition {
            Definition::At(_) => continue,
            _ if plan.defined.contains(&index) => String::new(),
            Definition::Undefined => String::new(),
            Definition::Special(elf::SHN_ABS, value) => format!("\t.set {name}, {}\n", value.cast_signed()),
            Definition::Special(elf::SHN_COMMON, bytes) => {
                let alignment = if plan.syntax.common_align_is_exponent { bytes.max(1).ilog2().into() } else { bytes };
                format!("\t.comm {name}, {}, {alignment}\n", symbol.size)
            }
            Definition::Special(..) => {
                warnings.push(format!("the symbol `{}` is left undefined", symbol.name));
                String::new()
            }
        };
        write!(out, "{}{definition}", attributes(plan, index))?;
    }
    Ok(warnings)
}
