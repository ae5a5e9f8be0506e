//! Takes what `gimli` writes into the assembler's sections, with a fixup for each address.

use foldhash::HashMap;
use gimli::write::{Address, EndianVec, RelocateWriter, Relocation, RelocationTarget, Sections};
use gimli::{RunTimeEndian, SectionId};

use super::address_size;
use crate::section::Position;
use crate::{Context, Error, SectionSpec, Symbol, Target, abi};

#[derive(Clone)]
pub(super) struct Output {
    bytes: EndianVec<RunTimeEndian>,
    relocations: Vec<Relocation>,
}

impl Output {
    pub fn new(big_endian: bool) -> Self {
        let endian = if big_endian { RunTimeEndian::Big } else { RunTimeEndian::Little };
        Self { bytes: EndianVec::new(endian), relocations: Vec::new() }
    }
}

impl RelocateWriter for Output {
    type Writer = EndianVec<RunTimeEndian>;

    fn writer(&self) -> &Self::Writer {
        &self.bytes
    }

    fn writer_mut(&mut self) -> &mut Self::Writer {
        &mut self.bytes
    }

    fn relocate(&mut self, relocation: Relocation) {
        self.relocations.push(relocation);
    }
}

pub(super) fn address_of(symbol: Symbol) -> Address {
    Address::Symbol { symbol: symbol.0 as usize, addend: 0 }
}

pub(super) fn address_at(position: Position, cx: &Context) -> Address {
    let section = cx.sections.all[position.section()].symbol;
    Address::Symbol { symbol: section.0 as usize, addend: cx.sections.offset_of(position) as i64 }
}

fn spec(id: SectionId, target: &dyn Target) -> SectionSpec {
    let plain = SectionSpec::new(id.name());
    let kind = target.elf_header().debug_sections;
    let alignment = address_size(target).into();
    match id {
        SectionId::EhFrame => SectionSpec { flags: abi::SHF_ALLOC, alignment, ..plain },
        SectionId::DebugFrame => SectionSpec { kind, alignment, ..plain },
        _ => SectionSpec { kind, ..plain },
    }
}

/// Each table follows what the source has put in its section, which for a compiler is a label.
pub(super) fn append(sections: &Sections<Output>, cx: &mut Context, target: &dyn Target) -> Result<(), Error> {
    let mut starts = HashMap::default();
    sections.for_each(|id, output| match output.bytes.slice() {
        [] => Ok(()),
        _ => cx.switch_section(&spec(id, target)).map(|()| _ = starts.insert(id, cx.here())),
    })?;
    sections.for_each(|id, output| match output.bytes.slice() {
        [] => Ok(()),
        _ => cx.switch_section(&spec(id, target)).and_then(|()| output.emit(&starts, cx)),
    })
}

impl Output {
    fn emit(&self, starts: &HashMap<SectionId, Symbol>, cx: &mut Context) -> Result<(), Error> {
        let bytes = self.bytes.slice();
        let mut relocations = self.relocations.clone();
        relocations.sort_by_key(|relocation| relocation.offset);
        let mut emitted = 0;
        for Relocation { offset, size, target, addend, eh_pe } in relocations {
            cx.emit(&bytes[emitted..offset])?;
            let symbol = match target {
                RelocationTarget::Symbol(index) => Symbol(index as u32),
                RelocationTarget::Section(id) => starts[&id],
            };
            let is_relative = eh_pe.is_some_and(|encoding| encoding.application() == gimli::DW_EH_PE_pcrel);
            let base = is_relative.then(|| cx.here());
            let address = cx.address(symbol, base);
            let value = cx.expressions.plus(address, addend);
            cx.emit_value(value, size.into())?;
            emitted = offset + usize::from(size);
        }
        cx.emit(&bytes[emitted..])
    }
}
