//! A borrowed view of an ELF object, executable or shared object.

#[doc(hidden)]
pub mod contents;

use object::elf::{self, FileHeader32, FileHeader64};
use object::read::elf::{FileHeader, ProgramHeader, SectionHeader, Sym};
use object::{Endianness, FileKind};

use super::{ByteOrder, Name};

/// How many times the file's size its names may add up to. Names can share bytes, so a small file could otherwise
/// cost quadratic time.
const MAX_NAME_SHARING: usize = 64;

/// Why a file cannot be read as ELF.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file is something else.
    #[error("not an ELF file")]
    NotElf,
    /// The file is cut short or contradicts itself.
    #[error("truncated or damaged ELF file: {0}")]
    Damaged(String),
}

fn damaged(error: object::Error) -> Error {
    Error::Damaged(error.to_string())
}

/// The parts of an ELF file that a disassembler needs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Elf<'a> {
    /// `e_machine`.
    pub machine: u16,
    /// `e_flags`, which names the processor on many machines.
    pub flags: u32,
    /// Whether the class is 64-bit.
    pub is_64: bool,
    /// The order of the bytes in a word.
    pub byte_order: ByteOrder,
    /// `EI_OSABI`.
    pub os_abi: u8,
    /// `EI_ABIVERSION`.
    pub abi_version: u8,
    /// Whether the file is not linked yet, so that addresses count from the start of each section.
    pub is_relocatable: bool,
    /// The executable sections, or the executable segments of a file without a section table.
    pub code: Vec<Section<'a>>,
    /// The named symbols that are defined in a section, sorted by address.
    pub symbols: Vec<Symbol<'a>>,
    pub(crate) file: &'a [u8],
}

/// A stretch of code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Section<'a> {
    /// Its place in the section table.
    pub index: usize,
    /// Its name, or `PT_LOAD` for a segment.
    pub name: Name<'a>,
    /// The address of its first byte. Adding the length does not overflow.
    pub address: u64,
    /// Its contents.
    pub bytes: &'a [u8],
}

/// A named place in a section.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbol<'a> {
    /// Its name.
    pub name: Name<'a>,
    /// Its address, on the same scale as [`Section::address`]. It may lie outside its section.
    pub address: u64,
    /// Its size in bytes, or zero if unknown.
    pub size: u64,
    /// What it names.
    pub kind: SymbolKind,
    /// Whether other files can see it.
    pub is_global: bool,
    /// The [`Section::index`] of its section, which need not be code.
    pub section: usize,
    /// The `size` bytes at `address`, if the file stores them all.
    pub bytes: Option<&'a [u8]>,
}

/// What a symbol names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SymbolKind {
    /// A function.
    Function,
    /// A variable or table.
    Data,
    /// A place with no stated type.
    Label,
    /// Another `STT_` value, whose meaning may depend on the machine or OS.
    Other(u8),
}

/// Whether `file` starts as an ELF file does.
pub fn is_elf(file: &[u8]) -> bool {
    file.starts_with(&elf::ELFMAG)
}

/// Every section, code or not, found without reading any symbols.
pub(crate) fn all_sections(file: &[u8]) -> Result<Vec<Section<'_>>, Error> {
    Ok(if is_64(file)? { Reader::<FileHeader64<_>>::open(file)?.1 } else { Reader::<FileHeader32<_>>::open(file)?.1 })
}

fn is_64(file: &[u8]) -> Result<bool, Error> {
    if !is_elf(file) {
        return Err(Error::NotElf);
    }
    Ok(FileKind::parse(file).map_err(damaged)? == FileKind::Elf64)
}

impl<'a> Elf<'a> {
    /// Reads the headers and symbols of `file`, and copies none of its contents.
    pub fn parse(file: &'a [u8]) -> Result<Self, Error> {
        if is_64(file)? { Reader::<FileHeader64<_>>::read(file) } else { Reader::<FileHeader32<_>>::read(file) }
    }

    /// The whole file.
    pub fn bytes(&self) -> &'a [u8] {
        self.file
    }

    /// The name of a relocation type. 64-bit MIPS packs up to three into one.
    pub fn relocation_name(&self, kind: u32) -> Option<String> {
        let name = |kind| elf::machine_names(elf::Machine(self.machine)).r.name(elf::RelocationType(kind));
        // The `object` crate names those of all other machines.
        #[cfg(feature = "amdgpu")]
        if self.machine == elf::EM_AMDGPU.0 {
            return isa_amdgpu::asm::relocation_name(kind);
        }
        if self.machine == elf::EM_MIPS.0 && kind > 0xff {
            let names = kind.to_le_bytes()[..3].iter().map(|&kind| name(kind.into())).collect::<Option<Vec<_>>>()?;
            return Some(names.join("/"));
        }
        name(kind).map(String::from)
    }
}

/// Reads either class of file, and keeps the work linear in its size.
struct Reader<'a, H> {
    file: &'a [u8],
    header: &'a H,
    endian: Endianness,
    contents_left: usize,
    names_left: usize,
}

impl<'a, H: FileHeader<Endian = Endianness>> Reader<'a, H> {
    /// Returns the reader and all of the sections, code or not.
    fn open(file: &'a [u8]) -> Result<(Self, Vec<Section<'a>>), Error> {
        let header = H::parse(file).map_err(damaged)?;
        let endian = header.endian().map_err(damaged)?;
        let names_left = file.len().saturating_mul(MAX_NAME_SHARING);
        let mut reader = Self { file, header, endian, contents_left: file.len(), names_left };
        let table = header.sections(endian, file).map_err(damaged)?;
        let mut sections = Vec::new();
        for (index, raw) in table.iter().enumerate() {
            let name = reader.name(table.section_name(endian, raw))?;
            // The null section's size field may hold the number of sections.
            let bytes = if raw.sh_type(endian) == elf::SHT_NULL { Some(&[][..]) } else { raw.data(endian, file).ok() };
            sections.push(reader.section(index, name, raw.sh_addr(endian).into(), bytes)?);
        }
        Ok((reader, sections))
    }

    fn read(file: &'a [u8]) -> Result<Elf<'a>, Error> {
        let (mut reader, sections) = Self::open(file)?;
        let Self { header, endian, .. } = reader;
        let mut view = Elf {
            machine: header.e_machine(endian).0,
            flags: header.e_flags(endian).0,
            is_64: header.is_class_64(),
            byte_order: if header.is_big_endian() { ByteOrder::Big } else { ByteOrder::Little },
            os_abi: header.e_ident().os_abi.0,
            abi_version: header.e_ident().abi_version,
            is_relocatable: header.e_type(endian) == elf::ET_REL,
            code: Vec::new(),
            symbols: Vec::new(),
            file: reader.file,
        };
        if sections.is_empty() {
            reader.read_segments(&mut view)?;
            return Ok(view);
        }
        for (raw, section) in header.section_headers(endian, file).map_err(damaged)?.iter().zip(&sections) {
            if raw.sh_flags(endian).0 & elf::SHF_EXECINSTR.0 != 0 && raw.sh_type(endian) != elf::SHT_NOBITS {
                view.code.push(*section);
            }
        }
        reader.read_symbols(&sections, &mut view)?;
        Ok(view)
    }

    fn read_segments(&mut self, view: &mut Elf<'a>) -> Result<(), Error> {
        let Self { file, header, endian, .. } = *self;
        for (index, raw) in header.program_headers(endian, file).map_err(damaged)?.iter().enumerate() {
            if raw.p_type(endian) == elf::PT_LOAD && raw.p_flags(endian).0 & elf::PF_X.0 != 0 {
                let bytes = raw.data(endian, file).ok();
                view.code.push(self.section(index, Name(b"PT_LOAD"), raw.p_vaddr(endian).into(), bytes)?);
            }
        }
        Ok(())
    }

    fn read_symbols(&mut self, sections: &[Section<'a>], view: &mut Elf<'a>) -> Result<(), Error> {
        let Self { file, header, endian, .. } = *self;
        let table = header.sections(endian, file).map_err(damaged)?;
        let mut symbols = table.symbols(endian, file, elf::SHT_SYMTAB).map_err(damaged)?;
        if symbols.is_empty() {
            symbols = table.symbols(endian, file, elf::SHT_DYNSYM).map_err(damaged)?;
        }
        for (index, raw) in symbols.enumerate() {
            let kind = match raw.st_type() {
                elf::STT_SECTION | elf::STT_FILE => continue,
                elf::STT_FUNC => SymbolKind::Function,
                elf::STT_OBJECT => SymbolKind::Data,
                elf::STT_NOTYPE => SymbolKind::Label,
                other => SymbolKind::Other(other.0),
            };
            let Some(home) = symbols.symbol_section(endian, raw, index).map_err(damaged)? else { continue };
            let name = self.name(symbols.symbol_name(endian, raw))?;
            if name.0.is_empty() {
                continue;
            }
            let section = sections
                .get(home.0)
                .ok_or_else(|| Error::Damaged(format!("symbol `{name}` is in section {}, which is missing", home.0)))?;
            let (value, size): (u64, u64) = (raw.st_value(endian).into(), raw.st_size(endian).into());
            let address = if view.is_relocatable { section.address.wrapping_add(value) } else { value };
            let bytes = section.bytes_at(address, size);
            view.symbols.push(Symbol { name, address, size, kind, is_global: !raw.is_local(), section: home.0, bytes });
        }
        view.symbols.sort_by_key(|symbol| symbol.address);
        Ok(())
    }

    fn name(&mut self, name: object::Result<&'a [u8]>) -> Result<Name<'a>, Error> {
        let name = name.map_err(damaged)?;
        let too_long = || Error::Damaged(format!("its names add up to over {MAX_NAME_SHARING} times its size"));
        self.names_left = self.names_left.checked_sub(name.len()).ok_or_else(too_long)?;
        Ok(Name(name))
    }

    fn section(
        &mut self,
        index: usize,
        name: Name<'a>,
        address: u64,
        bytes: Option<&'a [u8]>,
    ) -> Result<Section<'a>, Error> {
        let fault = |what| Error::Damaged(format!("section `{name}` {what}"));
        let bytes = bytes.ok_or_else(|| fault("runs past the end of the file"))?;
        address.checked_add(bytes.len() as u64).ok_or_else(|| fault("runs past the highest address"))?;
        self.contents_left = self.contents_left.checked_sub(bytes.len()).ok_or_else(|| fault("overlaps another"))?;
        Ok(Section { index, name, address, bytes })
    }
}

impl<'a> Section<'a> {
    /// The `size` bytes at `address`, if the section holds them all.
    pub fn bytes_at(&self, address: u64, size: u64) -> Option<&'a [u8]> {
        let start = usize::try_from(address.checked_sub(self.address)?).ok()?;
        self.bytes.get(start..)?.get(..usize::try_from(size).ok()?)
    }
}

#[cfg(test)]
mod tests;
