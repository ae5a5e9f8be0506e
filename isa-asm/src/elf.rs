//! Writes an ELF object.

pub(crate) mod link;
pub(crate) mod shared;

use std::borrow::Cow;

use foldhash::HashMap;
use object::Endianness;
use object::write::elf::{Encoder, FileHeader, FileHeaderLayout, ProgramHeader, Rel, SectionHeader, Sym};

use crate::section::Section;
use crate::symbol::{Definition, Entry};
use crate::{Context, ElfHeader, Error, Symbol, abi};

/// Section indices, of which 0 is the null section.
const STRING_TABLE: u32 = 1;
const SYMBOL_TABLE: u32 = 2;

/// A relocatable object's sections need no more alignment in the file than this.
const FILE_ALIGNMENT: u64 = 4096;

struct Group {
    signature: Symbol,
    is_comdat: bool,
    members: Vec<u32>,
}

struct Writer<'a> {
    cx: &'a Context,
    header: ElfHeader,
    encoder: Encoder<Endianness>,
    /// Whether the loaded sections have their addresses, and are in the file already.
    is_linked: bool,
    file: Vec<u8>,
    strings: Vec<u8>,
    headers: Vec<SectionHeader>,
    groups: Vec<Group>,
    /// The ELF index of each section, or 0 if it is left out.
    section_indices: Vec<u32>,
    symbol_indices: Vec<u32>,
}

pub(crate) fn write(cx: &Context, header: ElfHeader) -> Result<Vec<u8>, Error> {
    let mut writer = Writer::new(cx, header);
    let symbols = writer.symbols()?;
    writer.groups();
    writer.sections()?;
    writer.finish(symbols, &[])
}

fn encoder(cx: &Context, header: &ElfHeader) -> Encoder<Endianness> {
    let endian = if cx.syntax.big_endian { Endianness::Big } else { Endianness::Little };
    Encoder::new(endian, header.is_64, header.machine)
}

/// In a quoted name, `\"` and `\\` stand for their second character.
fn unescaped(name: &str) -> Cow<'_, str> {
    if !name.contains('\\') {
        return name.into();
    }
    name.split(r"\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\").into()
}

impl<'a> Writer<'a> {
    fn new(cx: &'a Context, header: ElfHeader) -> Self {
        let encoder = encoder(cx, &header);
        let mut writer = Writer {
            cx,
            header,
            encoder,
            is_linked: false,
            file: vec![0; encoder.file_header_size() as usize],
            strings: vec![0],
            headers: vec![SectionHeader::default(); SYMBOL_TABLE as usize],
            groups: Vec::new(),
            section_indices: Vec::new(),
            symbol_indices: vec![0; cx.symbols.entries.len()],
        };
        writer.number_sections();
        writer
    }

    /// Groups come first, and each section's relocations follow it.
    fn number_sections(&mut self) {
        let mut by_signature = HashMap::default();
        for (signature, is_comdat) in
            self.cx.sections.all.iter().filter_map(|section| section.start.and(section.spec.group))
        {
            by_signature.entry(signature).or_insert_with(|| {
                self.groups.push(Group { signature, is_comdat, members: Vec::new() });
                self.groups.len() - 1
            });
        }
        let mut next = SYMBOL_TABLE + 1 + self.groups.len() as u32;
        for section in &self.cx.sections.all {
            let count = section.start.map_or(0, |_| 1 + u32::from(!section.relocations.is_empty()));
            self.section_indices.push(if count == 0 { 0 } else { next });
            if let Some(&group) = section.spec.group.and_then(|group| by_signature.get(&group.0)) {
                self.groups[group].members.extend(next..next + count);
            }
            next += count;
        }
    }

    fn string(&mut self, text: &str) -> u32 {
        if text.is_empty() {
            return 0;
        }
        let offset = self.strings.len() as u32;
        self.strings.extend(text.bytes().chain([0]));
        offset
    }

    /// Appends a section's contents, and completes its header.
    fn place(&mut self, name: &str, header: SectionHeader, data: &[u8]) -> SectionHeader {
        let alignment = if data.is_empty() { 1 } else { header.sh_addralign.clamp(1, FILE_ALIGNMENT) };
        let offset = self.file.len().next_multiple_of(alignment as usize);
        self.file.resize(offset, 0);
        self.file.extend_from_slice(data);
        let sh_size = header.sh_size.max(data.len() as u64);
        SectionHeader { sh_name: self.string(name), sh_offset: offset as u64, sh_size, ..header }
    }

    /// Checks that the class can hold `value`, as a signed or an unsigned number.
    fn word(&self, value: i64, what: impl FnOnce() -> String) -> Result<u64, Error> {
        if self.header.is_64 || crate::section::check_fit(value, 4).is_ok() {
            return Ok(value as u64);
        }
        Err(Error::new(format!("{} does not fit a 32-bit object: {value:#x}", what())))
    }

    /// A symbol's record without its name, if it belongs in the table. It `signs` the group of that index.
    fn symbol(&self, symbol: Symbol, entry: &Entry, signs: Option<u32>) -> Result<Option<Sym>, Error> {
        let is_needed = entry.is_in_relocation || signs.is_some();
        let is_declared = entry.attributes != Default::default();
        let is_exported = entry.attributes.binding.is_some_and(|binding| binding != abi::STB_LOCAL);
        if !is_needed && (entry.is_private && !is_exported || !entry.is_defined() && !is_declared) {
            return Ok(None);
        }
        let mut section = None;
        let mut is_local = entry.is_local();
        let (st_shndx, value) = match (&entry.definition, self.cx.symbols.address_of(symbol, &self.cx.sections)) {
            (_, Some((index, offset))) => {
                section = Some(self.section_indices[index]);
                (abi::SHN_UNDEF, offset.wrapping_add_unsigned(self.cx.sections.all[index].start.unwrap_or(0)))
            }
            (Definition::Constant(value), _) => (abi::SHN_ABS, *value),
            (Definition::Counter(counter), _) => (abi::SHN_ABS, self.cx.symbols.counters[*counter].get()),
            (Definition::Common { alignment, section }, _) => (*section, *alignment as i64),
            (Definition::Variable(variable), _) => match variable.memo.and_then(|memo| memo.1.as_number()) {
                Some(value) => (abi::SHN_ABS, value),
                None => return Ok(None),
            },
            _ => {
                is_local = entry.attributes.binding == Some(abi::STB_LOCAL);
                if !entry.is_in_relocation && !is_declared {
                    (section, is_local) = (signs, true);
                }
                (abi::SHN_UNDEF, 0)
            }
        };
        // A wide local constant only served the source, and ELF32 has no room for it.
        let st_value = self.word(value, || self.cx.symbols.describe(symbol));
        if section == Some(0) && !is_needed || st_value.is_err() && is_local && !is_needed {
            return Ok(None);
        }
        let stated = entry.attributes.binding.filter(|&binding| binding != abi::STB_LOCAL);
        let binding = if is_local { abi::STB_LOCAL } else { stated.unwrap_or(abi::STB_GLOBAL) };
        Ok(Some(Sym {
            section,
            st_name: 0,
            st_info: abi::SymbolInfo::new(binding, entry.attributes.kind),
            st_other: abi::SymbolOther(entry.attributes.visibility.0),
            st_shndx,
            st_value: st_value?,
            st_size: self.word(self.cx.symbols.size_of(symbol) as i64, || {
                format!("the size of {}", self.cx.symbols.describe(symbol))
            })?,
        }))
    }

    /// The symbol table, and how many of its symbols are local.
    fn symbols(&mut self) -> Result<(Vec<u8>, u32), Error> {
        let cx = self.cx;
        let signs: HashMap<_, _> = self.groups.iter().map(|group| group.signature).zip(SYMBOL_TABLE + 1..).collect();
        let mut table = vec![0; self.encoder.sym_size() as usize];
        // Growing by steps would leave the allocator with as much again.
        table.reserve(cx.symbols.entries.len() * self.encoder.sym_size() as usize);
        let mut count = 1;
        let mut locals = 0;
        for name in &cx.symbols.file_names {
            let st_name = self.string(name);
            let st_info = abi::SymbolInfo::new(abi::STB_LOCAL, abi::STT_FILE);
            let (st_other, st_shndx) = (abi::SymbolOther(0), abi::SHN_ABS);
            let record = Sym { section: None, st_name, st_info, st_other, st_shndx, st_value: 0, st_size: 0 };
            self.encoder.symbol(&mut table, &record);
            count += 1;
        }
        for wants_local in [true, false] {
            for (symbol, entry) in (0..).map(Symbol).zip(&cx.symbols.entries) {
                if let Some(record) = self.symbol(symbol, entry, signs.get(&symbol).copied())?
                    && (record.st_info.st_bind() == abi::STB_LOCAL) == wants_local
                {
                    let st_name = self.string(&unescaped(cx.symbols.names.of(symbol).unwrap_or_default()));
                    self.encoder.symbol(&mut table, &Sym { st_name, ..record });
                    self.symbol_indices[symbol.0 as usize] = count;
                    count += 1;
                }
            }
            if wants_local {
                locals = count;
            }
        }
        Ok((table, locals))
    }

    fn groups(&mut self) {
        let to_bytes = if self.cx.syntax.big_endian { u32::to_be_bytes } else { u32::to_le_bytes };
        for Group { signature, is_comdat, members } in std::mem::take(&mut self.groups) {
            let data: Vec<u8> = [u32::from(is_comdat)].into_iter().chain(members).flat_map(to_bytes).collect();
            let sh_info = self.symbol_indices[signature.0 as usize];
            let header = SectionHeader { sh_link: SYMBOL_TABLE, sh_info, ..self.encoder.comdat_section_header() };
            let header = self.place(".group", header, &data);
            self.headers.push(header);
        }
    }

    fn sections(&mut self) -> Result<(), Error> {
        let mut kept = self.cx.sections.all.iter().filter(|section| section.start.is_some());
        kept.try_for_each(|section| self.section(section))
    }

    fn section(&mut self, section: &Section) -> Result<(), Error> {
        let spec = &section.spec;
        let linked = spec.linked_to.map(|symbol| {
            self.cx.symbols.address_of(symbol, &self.cx.sections).ok_or_else(|| self.cx.symbols.undefined(symbol))
        });
        let header = SectionHeader {
            sh_type: spec.kind,
            sh_flags: spec.flags,
            sh_size: self.word(section.size() as i64, || format!("the size of `{}`", spec.name))?,
            sh_link: linked.transpose()?.map_or(0, |(index, _)| self.section_indices[index]),
            sh_addralign: spec.alignment,
            sh_entsize: spec.entry_size,
            ..SectionHeader::default()
        };
        let header = match section.start.filter(|_| self.is_linked && spec.has(abi::SHF_ALLOC)) {
            Some(start) => {
                // A loader may take the highest offset for the file's size, even that of a section without contents.
                let sh_offset = start.min(self.file.len() as u64);
                SectionHeader { sh_name: self.string(&spec.name), sh_addr: start, sh_offset, ..header }
            }
            None => self.place(&spec.name, header, &section.data),
        };
        self.headers.push(header);
        if section.relocations.is_empty() {
            return Ok(());
        }
        let is_rela = self.header.explicit_addends;
        let mut data = Vec::new();
        for entry in &section.relocations {
            let r_sym = entry.symbol.map_or(0, |symbol| self.symbol_indices[symbol.0 as usize]);
            let r_addend = self.word(entry.addend, || "an addend".into())? as i64;
            let record = Rel { r_offset: entry.offset, r_sym, r_type: abi::RelocationType(entry.kind), r_addend };
            self.encoder.relocation(&mut data, is_rela, &record);
        }
        let mut header = self.encoder.relocation_section_header(is_rela);
        (header.sh_link, header.sh_info) = (SYMBOL_TABLE, self.headers.len() as u32);
        header.sh_flags.0 |= spec.flags.0 & abi::SHF_GROUP.0;
        let header = self.place(&[if is_rela { ".rela" } else { ".rel" }, &spec.name].concat(), header, &data);
        self.headers.push(header);
        Ok(())
    }

    fn finish(mut self, (symbols, locals): (Vec<u8>, u32), segments: &[ProgramHeader]) -> Result<Vec<u8>, Error> {
        let encoder = self.encoder;
        self.file.reserve(symbols.len() + self.strings.len());
        self.headers[SYMBOL_TABLE as usize - 1] =
            self.place(".symtab", encoder.symtab_section_header(STRING_TABLE, locals), &symbols);
        drop(symbols);
        let sh_name = self.string(".strtab");
        let strings = std::mem::take(&mut self.strings);
        self.headers[STRING_TABLE as usize - 1] =
            SectionHeader { sh_name, ..self.place("", encoder.strtab_section_header(), &strings) };

        let e_shoff = self.file.len().next_multiple_of(8);
        self.file.resize(e_shoff, 0);
        let layout = FileHeaderLayout {
            e_phoff: if self.is_linked { encoder.file_header_size() } else { 0 },
            segment_num: segments.len() as u32,
            e_shoff: e_shoff as u64,
            section_num: self.headers.len() as u32 + 1,
            shstrtab_index: STRING_TABLE,
        };
        if layout.section_num >= abi::SHN_LORESERVE.into() {
            return Err(Error::new("there are too many sections, with their groups and relocations"));
        }
        encoder.null_section_header(&mut self.file, &layout);
        for header in &self.headers {
            encoder.section_header(&mut self.file, header);
        }
        let ElfHeader { os_abi, abi_version, machine, flags, .. } = self.header;
        let e_type = if self.is_linked { abi::ET_DYN } else { abi::ET_REL };
        let e_flags = abi::FileFlags(self.cx.sections.stated_flags.unwrap_or(flags));
        let header = FileHeader { os_abi, abi_version, e_type, e_machine: machine, e_entry: 0, e_flags };
        let mut start = Vec::new();
        encoder.file_header(&mut start, &header, &layout).map_err(|error| Error::new(error.to_string()))?;
        segments.iter().for_each(|segment| encoder.program_header(&mut start, segment));
        self.file[..start.len()].copy_from_slice(&start);
        Ok(self.file)
    }
}
