//! Finds in a code object what has directives of its own: descriptors, metadata, pointers and variables in LDS.

use std::collections::HashMap;

use isa_amdgpu::asm::Directives;
use object::elf;

use super::addresses;
use crate::input::Name;
use crate::input::elf::Elf;
use crate::input::elf::contents::{Definition, Place};
use crate::source::plan::Plan;
use crate::source::symbols;

const ABS64: u32 = 3;
const REL64: u32 = 5;
const RELATIVE64: u32 = 13;

const DESCRIPTOR_SIZE: u64 = 64;
/// Where a descriptor holds the distance from itself to its code.
const ENTRY_FIELD: u64 = 16;

pub(super) fn recover(file: &Elf<'_>, plan: &mut Plan<'_>) {
    let contents = plan.contents;
    let directives = Directives::new(plan.object.machine.target(), file.flags, file.os_abi, file.abi_version);
    plan.header.extend(directives.header());
    plan.finds_addresses = true;
    let named = contents.symbols.iter().enumerate().filter(|(index, _)| plan.names[*index].is_some());
    let by_name: HashMap<_, _> = named.map(|(index, symbol)| (symbol.name, index)).collect();
    for (index, symbol) in contents.symbols.iter().enumerate() {
        const SHN_AMDGPU_LDS: elf::SymbolSection = elf::SymbolSection(0xff00);
        match (symbol.definition, symbol.name.0.strip_suffix(b".kd"), &plan.names[index]) {
            (Definition::At(place), Some(kernel), _)
                if symbol.size == DESCRIPTOR_SIZE && is_data(plan, place.section) =>
            {
                descriptor(plan, &directives, place, index, by_name.get(&Name(kernel)).copied());
            }
            (Definition::At(place), Some(_), _) if symbol.size == DESCRIPTOR_SIZE => {
                plan.warn(place, "this descriptor lies among the code, so it stays data and will not follow an edit");
            }
            (Definition::Special(SHN_AMDGPU_LDS, alignment), _, Some(name)) => {
                plan.header.push(format!(".amdgpu_lds {name}, {}, {alignment}", symbol.size));
                plan.defined.insert(index);
            }
            _ => {}
        }
    }
    // The assembler puts metadata in the first section of that name.
    let notes = contents.sections.iter().position(|section| section.name == ".note");
    if let Some(index) = notes.filter(|&index| is_data(plan, index) && contents.sections[index].group.is_none()) {
        metadata(plan, &directives, index);
    }
    let mut others =
        contents.sections.iter().enumerate().filter(|(index, it)| it.name == ".note" && Some(*index) != notes);
    if let Some((section, _)) = others.next().filter(|_| !plan.raised.is_empty()) {
        plan.warn(Place { section, offset: 0 }, "these notes stay data, so their counts of registers cannot be raised");
    }
    if !file.is_relocatable {
        (0..contents.sections.len()).for_each(|index| pointers(plan, index));
    }
    plan.object.sections.iter().for_each(|code| addresses::recover(plan, code));
}

fn is_data(plan: &Plan<'_>, section: usize) -> bool {
    plan.sections[section].number.is_some() && !plan.contents.sections[section].has(elf::SHF_EXECINSTR)
}

/// The start of the code that the descriptor at `place` launches.
fn entry_of(plan: &Plan<'_>, place: Place, bytes: &[u8]) -> Option<Place> {
    let section = &plan.contents.sections[place.section];
    let distance = i64::from_le_bytes(*bytes[ENTRY_FIELD as usize..].first_chunk()?);
    let field = place.offset + ENTRY_FIELD;
    let entry = match section.relocations_in(place.offset..place.offset + DESCRIPTOR_SIZE) {
        [] if plan.object.is_relocatable => None,
        [] => plan.contents.place_of((section.address + place.offset).wrapping_add_signed(distance)),
        [only] if (only.offset, only.kind, distance) == (field, REL64, 0) => {
            let Definition::At(base) = plan.contents.symbols[only.symbol?].definition else { return None };
            Some(Place { offset: base.offset.wrapping_add_signed(only.addend?).wrapping_sub(ENTRY_FIELD), ..base })
        }
        _ => None,
    };
    entry.filter(|&entry| plan.is_in_source(entry))
}

/// Writes the descriptor at `place`, whose `symbol` is named after that of its `kernel`.
fn descriptor(plan: &mut Plan<'_>, directives: &Directives, place: Place, symbol: usize, kernel: Option<usize>) {
    let contents = plan.contents;
    let bytes = contents.sections[place.section].bytes.get(place.offset as usize..).and_then(<[u8]>::first_chunk);
    let Some((bytes, entry)) = bytes.and_then(|bytes| Some((bytes, entry_of(plan, place, bytes)?))) else {
        return plan.warn(place, "this descriptor's code was not found, so it stays data");
    };
    for (place, exponent) in [(place, 6), (entry, 8)] {
        if place.offset.is_multiple_of(1 << exponent) {
            plan.sections[place.section].alignments.insert(place.offset, exponent);
        }
    }
    let raised = plan.raised.get(contents.symbols[symbol].name.0).map(|raised| *raised.descriptor.bytes());
    // The block gives the descriptor the kernel's attributes, and then protects a kernel that is visible.
    let own = contents.symbols[symbol];
    let is_like_block = |kernel: &usize| {
        let code = contents.symbols[*kernel];
        let keeps_visibility = match own.visibility {
            elf::STV_DEFAULT => code.visibility == elf::STV_PROTECTED,
            _ => code.visibility != elf::STV_DEFAULT,
        };
        code.definition == Definition::At(entry) && code.binding == own.binding && keeps_visibility
    };
    if let Some(kernel) = kernel.filter(is_like_block).filter(|_| plan.names[symbol].is_some())
        && let Some(block) =
            plan.names[kernel].as_ref().and_then(|name| directives.kernel(name, raised.as_ref().unwrap_or(bytes)))
    {
        let is_implied = own.visibility == contents.symbols[kernel].visibility || own.visibility == elf::STV_DEFAULT;
        let attributes = if is_implied { String::new() } else { symbols::attributes(plan, symbol) };
        if plan.add_passage(place, DESCRIPTOR_SIZE, format!("\n{block}\n{attributes}")) {
            plan.defined.insert(symbol);
            plan.with_visibility.extend((own.visibility == elf::STV_DEFAULT).then_some(kernel));
            return;
        }
    }
    if raised.is_some_and(|raised| raised != *bytes) {
        plan.warn(place, "this descriptor stays data, so its counts of registers cannot be raised");
    }
    let code = plan.name_or_label(entry).with("");
    let start = plan.label(place).with("");
    plan.add_passage(Place { offset: place.offset + ENTRY_FIELD, ..place }, 8, format!("\t.quad {code} - {start}"));
}

fn metadata(plan: &mut Plan<'_>, directives: &Directives, index: usize) {
    const NT_AMDGPU_METADATA: elf::NoteType = elf::NoteType(32);
    const HEADER_SIZE: usize = 12;
    type Notes<'a> = object::read::elf::NoteIterator<'a, elf::FileHeader64<object::LittleEndian>>;
    let section = &plan.contents.sections[index];
    let Ok(mut notes) = Notes::new(object::LittleEndian, 4, section.bytes) else { return };
    let mut offset = 0;
    while let Ok(Some(note)) = notes.next() {
        let size =
            (HEADER_SIZE + note.name_bytes().len().next_multiple_of(4) + note.desc().len().next_multiple_of(4)) as u64;
        let is_metadata = note.name_bytes() == b"AMDGPU\0" && note.n_type(object::LittleEndian) == NT_AMDGPU_METADATA;
        let place = Place { section: index, offset };
        let counts = |symbol: &[u8]| plan.raised.get(symbol).map(|raised| raised.counts);
        let block = || match plan.raised.is_empty() {
            true => directives.metadata(note.desc()),
            false => directives.metadata_with_counts(note.desc(), &counts),
        };
        match (is_metadata && section.relocations_in(offset..offset + size).is_empty()).then(block) {
            Some(Some(block)) => _ = plan.add_passage(place, size, block),
            Some(None) if !plan.raised.is_empty() => plan.warn(place, "this metadata cannot be given other counts"),
            _ => {}
        }
        offset += size;
    }
}

/// Writes the addresses that the loader fills in as their symbols.
fn pointers(plan: &mut Plan<'_>, index: usize) {
    let contents = plan.contents;
    for relocation in contents.sections[index].relocations.iter().filter(|_| is_data(plan, index)).collect::<Vec<_>>() {
        let term = match (relocation.kind, relocation.symbol, relocation.addend) {
            (ABS64, Some(symbol), Some(addend)) => plan.term(symbol, addend),
            (RELATIVE64, _, Some(address)) => {
                let place = contents.place_of(address.cast_unsigned()).filter(|&place| plan.is_in_source(place));
                place.map(|place| plan.name_or_label(place))
            }
            _ => None,
        };
        if let Some(term) = term {
            plan.add_passage(
                Place { section: index, offset: relocation.offset },
                8,
                format!("\t.quad {}", term.with("")),
            );
        }
    }
}
