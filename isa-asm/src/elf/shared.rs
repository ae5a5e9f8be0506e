//! Writes a shared object: the linked sections, the tables that a loader reads, and the segments that hold them.
//!
//! A section's offset in the file is its address. The tables come last, so that their size moves nothing.

use foldhash::HashMap;
use object::write::elf::{ProgramHeader, Rel, SectionHeader, Sym};

use super::link::{self, Access, Linker, OffsetTable, PAGE};
use super::{Writer, encoder, unescaped};
use crate::section::Section;
use crate::{Context, ElfHeader, Error, RelocationEntry, Symbol, abi};

/// Besides those of notes: the headers, one for each kind of access, the tables, and `.dynamic` among them.
const MOST_SEGMENTS: u64 = 6;

pub(crate) fn write(cx: &mut Context, header: ElfHeader, linker: Option<Linker>) -> Result<Vec<u8>, Error> {
    let linker = linker.filter(|_| header.is_64 && header.explicit_addends);
    let linker = linker.ok_or_else(|| Error::new("this target needs a linker").help("write an object file"))?;
    link::prepare(cx)?;
    let table = OffsetTable::build(cx, &linker)?;
    let order = link::loaded(cx);
    let encoder = encoder(cx, &header);
    let notes = order.iter().filter(|&&index| cx.sections.all[index].spec.kind == abi::SHT_NOTE).count() as u64;
    let headers_end = encoder.file_header_size() + (MOST_SEGMENTS + notes) * encoder.program_header_size();
    let end = link::place(cx, &order, headers_end)?;
    let relocations = link::relocate(cx, &linker, &table)?;

    let loaded: Vec<_> = order.iter().map(|&index| &cx.sections.all[index]).collect();
    let mut writer = Writer::new(cx, header);
    writer.is_linked = true;
    writer.file.resize(headers_end as usize, 0);
    for section in loaded.iter().filter(|section| section.has_contents()) {
        writer.file.resize(section.start.unwrap_or(0) as usize, 0);
        writer.file.extend_from_slice(&section.data);
    }
    let symbols = writer.symbols()?;
    writer.sections()?;
    let mut segments = segments(&loaded, headers_end);
    segments.extend(writer.loader_tables(end.next_multiple_of(PAGE), &relocations)?);
    let notes = loaded.iter().filter(|section| section.spec.kind == abi::SHT_NOTE);
    segments.extend(notes.map(|note| ProgramHeader {
        p_align: note.spec.alignment,
        ..segment(abi::PT_NOTE, abi::PF_R, note.start.unwrap_or(0), note.size())
    }));
    let size = (segments.len() as u64 + 1) * encoder.program_header_size();
    segments.insert(0, segment(abi::PT_PHDR, abi::PF_R, encoder.file_header_size(), size));
    writer.finish(symbols, &segments)
}

fn segment(p_type: abi::ProgramType, p_flags: abi::ProgramFlags, start: u64, size: u64) -> ProgramHeader {
    let p_align = if p_type == abi::PT_LOAD { PAGE } else { 8 };
    ProgramHeader {
        p_type,
        p_flags,
        p_offset: start,
        p_vaddr: start,
        p_paddr: start,
        p_filesz: size,
        p_memsz: size,
        p_align,
    }
}

/// One segment for each kind of access. The first also holds the file's headers.
fn segments(loaded: &[&Section], headers_end: u64) -> Vec<ProgramHeader> {
    let mut all = vec![segment(abi::PT_LOAD, abi::PF_R, 0, headers_end)];
    for section in loaded {
        let flags = match Access::of(section) {
            Access::Read => abi::PF_R,
            Access::Execute => abi::PF_R | abi::PF_X,
            Access::Write => abi::PF_R | abi::PF_W,
        };
        let start = section.start.unwrap_or(0);
        if all.last().is_none_or(|last| last.p_flags != flags) {
            let p_offset = if section.has_contents() { start } else { start % PAGE };
            all.push(ProgramHeader { p_offset, ..segment(abi::PT_LOAD, flags, start, 0) });
        }
        let Some(last) = all.last_mut() else { continue };
        last.p_memsz = start + section.size() - last.p_vaddr;
        if section.has_contents() {
            last.p_filesz = last.p_memsz;
        }
    }
    all
}

impl Writer<'_> {
    /// The symbols that other objects can see or must supply.
    fn dynamic_symbols(&self) -> Result<Vec<(Symbol, String, Sym)>, Error> {
        let mut all = Vec::new();
        for (symbol, entry) in (0..).map(Symbol).zip(&self.cx.symbols.entries) {
            let record = self.symbol(symbol, entry, None)?;
            let record = record.filter(|it| it.st_info.st_bind() != abi::STB_LOCAL || entry.is_in_relocation);
            all.extend(
                record.map(|it| (symbol, unescaped(self.cx.symbols.names.of(symbol).unwrap_or_default()).into(), it)),
            );
        }
        Ok(all)
    }

    /// Appends the tables, which are loaded on the pages from `page` on, and gives their segments.
    fn loader_tables(&mut self, page: u64, relocations: &[RelocationEntry]) -> Result<[ProgramHeader; 2], Error> {
        let encoder = self.encoder;
        let symbols = self.dynamic_symbols()?;
        let mut names = vec![0];
        let mut table = Vec::new();
        encoder.null_symbol(&mut table);
        for (_, name, record) in &symbols {
            encoder.symbol(&mut table, &Sym { st_name: names.len() as u32, ..*record });
            names.extend(name.bytes().chain([0]));
        }
        let mut hashes = Vec::new();
        let count = symbols.len() as u32 + 1;
        let hash = |index: u32| Some(abi::hash(symbols.get(index.checked_sub(1)? as usize)?.1.as_bytes()));
        encoder.hash_table(&mut hashes, count, count, hash);
        let indices: HashMap<_, _> = symbols.iter().map(|it| it.0).zip(1..).collect();
        let mut records = Vec::new();
        for entry in relocations {
            let r_sym = entry.symbol.and_then(|symbol| indices.get(&symbol).copied()).unwrap_or(0);
            let r_type = abi::RelocationType(entry.kind);
            encoder.relocation(
                &mut records,
                true,
                &Rel { r_offset: entry.offset, r_sym, r_type, r_addend: entry.addend },
            );
        }

        self.file.resize(self.file.len().next_multiple_of(8), 0);
        let offset = self.file.len() as u64;
        let start = page + offset % PAGE;
        let names_index = self.headers.len() as u32 + 1;
        let table_index = names_index + 1;
        let mut add = |name, header, data: &[u8]| {
            let header = self.place(name, header, data);
            let sh_addr = header.sh_offset - offset + start;
            self.headers.push(SectionHeader { sh_addr, ..header });
            sh_addr
        };
        let mut tags = vec![
            (abi::DT_STRTAB, add(".dynstr", encoder.dynstr_section_header(), &names)),
            (abi::DT_STRSZ, names.len() as u64),
            (abi::DT_SYMTAB, add(".dynsym", encoder.dynsym_section_header(names_index, 1), &table)),
            (abi::DT_SYMENT, encoder.sym_size()),
            (abi::DT_HASH, add(".hash", encoder.hash_section_header(table_index), &hashes)),
        ];
        if !records.is_empty() {
            let header = encoder.relocation_section_header(true);
            let header = SectionHeader { sh_flags: abi::SHF_ALLOC, sh_link: table_index, ..header };
            tags.push((abi::DT_RELA, add(".rela.dyn", header, &records)));
            tags.extend([(abi::DT_RELASZ, records.len() as u64), (abi::DT_RELAENT, encoder.rel_size(true))]);
        }
        let mut dynamic = Vec::new();
        for (tag, value) in tags.into_iter().chain([(abi::DT_NULL, 0)]) {
            encoder.dynamic(&mut dynamic, tag, value).map_err(|error| Error::new(error.to_string()))?;
        }
        let dynamic_start = add(".dynamic", encoder.dynamic_section_header(names_index), &dynamic);
        let end = dynamic_start + dynamic.len() as u64;
        Ok([(abi::PT_LOAD, start), (abi::PT_DYNAMIC, dynamic_start)].map(|(kind, from)| ProgramHeader {
            p_offset: from - start + offset,
            ..segment(kind, abi::PF_R | abi::PF_W, from, end - from)
        }))
    }
}
