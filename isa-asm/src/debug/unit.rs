//! The compilation unit through which a debugger finds a line table.

use gimli::write::{AttributeValue, Dwarf, LineProgram, Range, RangeList, Sections, Unit};

use super::lines::Lines;
use super::output::{Output, address_of};
use crate::{Context, Error};

/// Writes the line table, with a unit unless the source has its own.
pub(super) fn write(
    program: LineProgram,
    lines: &Lines,
    cx: &Context,
    sections: &mut Sections<Output>,
) -> Result<(), Error> {
    let has_units = cx.sections.all.iter().any(|section| section.spec.name == ".debug_info" && !section.is_empty());
    let mut dwarf = Dwarf::new();
    if has_units || program.is_empty() {
        dwarf.line_programs.push(program);
    } else {
        dwarf.units.add(unit(program, lines, cx));
    }
    Ok(dwarf.write(sections)?)
}

fn unit(program: LineProgram, lines: &Lines, cx: &Context) -> Unit {
    let table = lines.table();
    let mut unit = Unit::new(program.encoding(), program);
    let code = table.sections().map(|index| &cx.sections.all[index]).filter(|section| section.size() > 0);
    let ranges = code.map(|section| Range::StartLength { begin: address_of(section.symbol), length: section.size() });
    let ranges = unit.ranges.add(RangeList(ranges.collect()));
    let file = table.files.by_number.values().next().cloned().unwrap_or_default();
    let directory = match table.files.by_number.get(&0) {
        Some(root) if !root.directory.is_empty() => root.directory.clone(),
        _ => std::env::current_dir().unwrap_or_default().into_os_string().into_encoded_bytes(),
    };
    let root = unit.get_mut(unit.root());
    root.set(gimli::DW_AT_name, AttributeValue::String(file.name));
    root.set(gimli::DW_AT_comp_dir, AttributeValue::String(directory));
    root.set(gimli::DW_AT_producer, AttributeValue::String(concat!("isa-asm ", env!("CARGO_PKG_VERSION")).into()));
    // Every assembler gives this language, whatever its processor.
    root.set(gimli::DW_AT_language, AttributeValue::Language(gimli::DW_LANG_Mips_Assembler));
    root.set(gimli::DW_AT_ranges, AttributeValue::RangeListRef(ranges));
    unit
}
