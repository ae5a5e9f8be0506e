//! All that an ELF file holds: every section, symbol and relocation.

use std::collections::HashMap;
use std::ops::Range;

use object::Endianness;
use object::elf::{self, FileHeader32, FileHeader64};
use object::read::elf::{Crel, FileHeader, SectionHeader, SectionTable, Sym};

use super::{Elf, Error, Name, Reader, damaged};

/// Sections and symbols have the indices that the file gives them.
#[derive(Default)]
pub struct Contents<'a> {
    pub sections: Vec<Section<'a>>,
    pub symbols: Vec<Symbol<'a>>,
    /// Whether its sections are mere runs of code, which no table describes.
    pub is_bare: bool,
    /// In a linked file: the start of each section that takes up addresses, and its index, sorted.
    by_address: Vec<(u64, usize)>,
}

pub struct Section<'a> {
    pub name: Name<'a>,
    pub kind: elf::SectionType,
    pub flags: u64,
    pub address: u64,
    pub size: u64,
    pub alignment: u64,
    pub entry_size: u64,
    pub link: usize,
    /// Empty if it holds only zeros.
    pub bytes: &'a [u8],
    /// The symbol that signs its group, and whether that is a COMDAT.
    pub group: Option<(usize, bool)>,
    /// Sorted by offset. In a linked file they are the loader's.
    pub relocations: Vec<Relocation>,
}

/// An offset in a section.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub section: usize,
    pub offset: u64,
}

#[derive(Clone, Copy)]
pub struct Symbol<'a> {
    pub name: Name<'a>,
    pub definition: Definition,
    pub size: u64,
    pub kind: elf::SymbolType,
    pub binding: elf::SymbolBind,
    pub visibility: elf::SymbolVisibility,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Definition {
    Undefined,
    At(Place),
    /// A reserved section index, such as `SHN_ABS`, and the value.
    Special(elf::SymbolSection, u64),
}

#[derive(Clone, Copy)]
pub struct Relocation {
    pub offset: u64,
    pub kind: u32,
    pub symbol: Option<usize>,
    /// `None` if it is kept in place.
    pub addend: Option<i64>,
    /// Its position among those of its section in the file.
    pub rank: usize,
}

impl<'a> Contents<'a> {
    pub fn read(file: &Elf<'a>) -> Result<Self, Error> {
        if file.is_64 { read::<FileHeader64<_>>(file) } else { read::<FileHeader32<_>>(file) }
    }

    /// The place of an address in a linked file. It may be the end of a section.
    pub fn place_of(&self, address: u64) -> Option<Place> {
        let &(start, section) = self.by_address[..self.by_address.partition_point(|it| it.0 <= address)].last()?;
        Some(Place { section, offset: address - start }).filter(|it| it.offset <= self.sections[section].size)
    }
}

impl<'a> Section<'a> {
    /// Code that no section table describes.
    pub fn of_code(name: Name<'a>, address: u64, bytes: &'a [u8]) -> Self {
        Self {
            name,
            kind: elf::SHT_PROGBITS,
            flags: elf::SHF_ALLOC.0 | elf::SHF_EXECINSTR.0,
            address,
            size: bytes.len() as u64,
            alignment: 1,
            entry_size: 0,
            link: 0,
            bytes,
            group: None,
            relocations: Vec::new(),
        }
    }

    pub fn has(&self, flag: elf::SectionFlags) -> bool {
        self.flags & flag.0 != 0
    }

    pub fn relocations_in(&self, range: Range<u64>) -> &[Relocation] {
        let [start, end] = [range.start, range.end].map(|at| self.relocations.partition_point(|it| it.offset < at));
        &self.relocations[start..end]
    }
}

fn read<'a, H: FileHeader<Endian = Endianness>>(view: &Elf<'a>) -> Result<Contents<'a>, Error> {
    let (mut reader, plain) = Reader::<H>::open(view.file)?;
    let Reader { file, header, endian, .. } = reader;
    let table = header.sections(endian, file).map_err(damaged)?;
    let section = |(raw, plain): (&H::SectionHeader, &super::Section<'a>)| Section {
        kind: raw.sh_type(endian),
        flags: raw.sh_flags(endian).0,
        size: raw.sh_size(endian).into(),
        alignment: raw.sh_addralign(endian).into(),
        entry_size: raw.sh_entsize(endian).into(),
        link: raw.sh_link(endian) as usize,
        ..Section::of_code(plain.name, plain.address, plain.bytes)
    };
    let mut contents = Contents { sections: table.iter().zip(&plain).map(section).collect(), ..Contents::default() };
    if !view.is_relocatable {
        let takes_room = |it: &Section<'_>| it.has(elf::SHF_ALLOC) && !it.has(elf::SHF_TLS) && it.size > 0;
        let loaded = contents.sections.iter().enumerate().filter(|(_, section)| takes_room(section));
        contents.by_address = loaded.map(|(index, section)| (section.address, index)).collect();
        contents.by_address.sort_unstable();
    }
    contents.symbols = reader.all_symbols(&table, elf::SHT_SYMTAB, &contents, view)?;
    let dynamic = reader.all_symbols(&table, elf::SHT_DYNSYM, &contents, view)?;
    let dynamic = merge(&mut contents.symbols, dynamic);

    for raw in table.iter() {
        let missing = || Error::Damaged("a group or a relocation names a section or a symbol that is missing".into());
        let info = raw.sh_info(endian) as usize;
        if let Some((flags, members)) = raw.group(endian, file).map_err(damaged)? {
            let signature = contents.symbols.get(info).ok_or_else(missing)?.name;
            for member in members {
                reader.name(Ok(signature.0))?;
                let section = contents.sections.get_mut(member.get(endian) as usize).ok_or_else(missing)?;
                section.group = Some((info, flags.0 & elf::GRP_COMDAT.0 != 0));
            }
        }
        // What a linker has applied already is of no more use.
        if !view.is_relocatable && raw.sh_flags(endian).0 & elf::SHF_ALLOC.0 == 0 {
            continue;
        }
        let rel = raw.rel(endian, file).map_err(damaged)?.map_or(&[][..], |it| it.0);
        let rela = raw.rela(endian, file).map_err(damaged)?.map_or(&[][..], |it| it.0);
        let rel = rel.iter().map(|it| Crel::from_rel(it, endian));
        for entry in rel.chain(rela.iter().map(|it| Crel::from_rela(it, endian, header.is_mips64el(endian)))) {
            let (place, symbol) = match (view.is_relocatable, entry.r_sym as usize) {
                (true, symbol) => (Some(Place { section: info, offset: entry.r_offset }), Some(symbol)),
                (false, 0) if entry.r_type.0 == 0 => continue,
                (false, symbol) => (contents.place_of(entry.r_offset), dynamic.get(symbol).copied()),
            };
            let symbol =
                (entry.r_sym != 0).then(|| symbol.filter(|&it| it < contents.symbols.len()).ok_or_else(missing));
            let symbol = symbol.transpose()?;
            reader.name(Ok(symbol.map_or(&[], |symbol| contents.symbols[symbol].name.0)))?;
            let Place { section, offset } = place.ok_or_else(missing)?;
            let all = &mut contents.sections.get_mut(section).ok_or_else(missing)?.relocations;
            let addend = (!rela.is_empty()).then_some(entry.r_addend);
            all.push(Relocation { offset, kind: entry.r_type.0, symbol, addend, rank: all.len() });
        }
    }
    contents.sections.iter_mut().for_each(|section| section.relocations.sort_by_key(|it| it.offset));
    Ok(contents)
}

/// Adds the dynamic symbols that `symbols` lacks, and tells the index of each.
fn merge<'a>(symbols: &mut Vec<Symbol<'a>>, dynamic: Vec<Symbol<'a>>) -> Vec<usize> {
    let global = symbols.iter().enumerate().filter(|(_, symbol)| symbol.binding != elf::STB_LOCAL);
    let known: HashMap<_, _> = global.map(|(index, symbol)| (symbol.name, index)).collect();
    let index = |symbol: Symbol<'a>| {
        known.get(&symbol.name).copied().unwrap_or_else(|| {
            symbols.push(symbol);
            symbols.len() - 1
        })
    };
    dynamic.into_iter().map(index).collect()
}

impl<'a, H: FileHeader<Endian = Endianness>> Reader<'a, H> {
    fn all_symbols(
        &mut self,
        table: &SectionTable<'a, H>,
        kind: elf::SectionType,
        contents: &Contents<'a>,
        view: &Elf<'a>,
    ) -> Result<Vec<Symbol<'a>>, Error> {
        let endian = self.endian;
        let symbols = table.symbols(endian, self.file, kind).map_err(damaged)?;
        let mut all = Vec::new();
        for (index, raw) in symbols.enumerate() {
            let name = self.name(symbols.symbol_name(endian, raw))?;
            let value: u64 = raw.st_value(endian).into();
            let definition = match symbols.symbol_section(endian, raw, index).map_err(damaged)? {
                Some(home) => {
                    let missing = || Error::Damaged(format!("symbol `{name}` is in a section that is missing"));
                    let address = contents.sections.get(home.0).ok_or_else(missing)?.address;
                    let is_offset = view.is_relocatable || raw.st_type() == elf::STT_TLS;
                    let offset = if is_offset { value } else { value.wrapping_sub(address) };
                    Definition::At(Place { section: home.0, offset })
                }
                None if raw.st_shndx(endian) == elf::SHN_UNDEF => Definition::Undefined,
                None => Definition::Special(raw.st_shndx(endian), value),
            };
            let kind = raw.st_type();
            let binding = raw.st_bind();
            let visibility = raw.st_visibility();
            all.push(Symbol { name, definition, size: raw.st_size(endian).into(), kind, binding, visibility });
        }
        Ok(all)
    }
}
