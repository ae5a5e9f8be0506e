//! A linked code object, as it lies in memory.

use isa_amdgpu::run::Device;
use object::elf::{PF_W, PT_LOAD};
use object::read::elf::{ElfFile64, ProgramHeader};
use object::{LittleEndian, Object, ObjectSymbol, ObjectSymbolTable, RelocationFlags, RelocationTarget};

use super::{Error, allocate};
use crate::elf::Elf;

const MAX_SIZE: u64 = 1 << 30;

#[derive(Debug)]
pub struct Image {
    /// What the file gives, each at its address. The zeros around that may be many more.
    contents: Vec<(usize, Vec<u8>)>,
    size: usize,
    /// Linkers put all that can be written last.
    first_writable: usize,
    pointers: Vec<Pointer>,
}

/// Bytes that hold an address, or a half of it.
#[derive(Debug)]
struct Pointer {
    offset: usize,
    /// Which of the address's bytes.
    bytes: std::ops::Range<usize>,
    target: u64,
}

fn damaged(what: impl std::fmt::Display) -> Error {
    Error::Refused(format!("truncated or damaged ELF file: {what}"))
}

impl Image {
    pub fn new(file: &Elf<'_>) -> Result<Self, Error> {
        if file.is_relocatable {
            return Err(Error::Refused(
                "it is not linked; use `ld.lld -shared`, or assemble with `--filetype=hsaco`".into(),
            ));
        }
        let parsed = ElfFile64::<LittleEndian>::parse(file.file).map_err(damaged)?;
        let mut image = Image { contents: Vec::new(), size: 0, first_writable: usize::MAX, pointers: Vec::new() };
        for segment in parsed.elf_program_headers().iter().filter(|it| it.p_type(LittleEndian) == PT_LOAD) {
            let contents =
                segment.data(LittleEndian, file.file).map_err(|()| damaged("a segment is outside the file"))?;
            let start = segment.p_vaddr(LittleEndian);
            let end = start.saturating_add(segment.p_memsz(LittleEndian).max(contents.len() as u64));
            if end > MAX_SIZE {
                return Err(Error::Refused(format!("its segments pass the limit of {} GiB", MAX_SIZE >> 30)));
            }
            if start < image.size as u64 {
                return Err(damaged("its segments overlap, or are out of order"));
            }
            image.contents.push((start as usize, contents.to_vec()));
            image.size = end as usize;
            if segment.p_flags(LittleEndian).contains(PF_W) {
                image.first_writable = image.first_writable.min(start as usize);
            }
        }
        image.pointers = pointers(file, &parsed, image.size)?;
        Ok(image)
    }

    /// Gives the address at which it starts.
    pub fn load(&self, device: &mut Device) -> Result<u64, Error> {
        let base = device.next_address();
        let mut bytes = vec![0; self.size];
        for (start, contents) in &self.contents {
            bytes[*start..][..contents.len()].copy_from_slice(contents);
        }
        for pointer in &self.pointers {
            let address = base.wrapping_add(pointer.target).to_le_bytes();
            bytes[pointer.offset..][..pointer.bytes.len()].copy_from_slice(&address[pointer.bytes.clone()]);
        }
        allocate(device, &bytes, self.first_writable..bytes.len())
    }

    /// An address outside the image stays as it is.
    pub fn address_in_file(&self, address: u64, base: u64) -> u64 {
        address.checked_sub(base).filter(|&offset| offset <= self.size as u64).unwrap_or(address)
    }
}

fn pointers(file: &Elf<'_>, parsed: &ElfFile64<'_, LittleEndian>, size: usize) -> Result<Vec<Pointer>, Error> {
    let pointer = |(offset, relocation): (u64, object::Relocation)| {
        let RelocationFlags::Elf { r_type } = relocation.flags() else { return Err(damaged("a strange relocation")) };
        let name = file.relocation_name(r_type.0).unwrap_or_else(|| r_type.0.to_string());
        let bytes = match &*name {
            "R_AMDGPU_ABS64" | "R_AMDGPU_RELATIVE64" => 0..8,
            "R_AMDGPU_ABS32_LO" => 0..4,
            "R_AMDGPU_ABS32_HI" => 4..8,
            _ => return Err(Error::Refused(format!("a relocation of type {name} cannot be loaded"))),
        };
        let offset = usize::try_from(offset).ok().filter(|&offset| offset.saturating_add(bytes.len()) <= size);
        let offset = offset.ok_or_else(|| damaged("a relocation is outside the segments"))?;
        Ok(Pointer {
            offset,
            bytes,
            target: symbol_address(parsed, relocation.target())?.wrapping_add_signed(relocation.addend()),
        })
    };
    parsed.dynamic_relocations().into_iter().flatten().map(pointer).collect()
}

fn symbol_address(parsed: &ElfFile64<'_, LittleEndian>, target: RelocationTarget) -> Result<u64, Error> {
    let RelocationTarget::Symbol(index) = target else { return Ok(0) };
    let table = parsed.dynamic_symbol_table().ok_or_else(|| damaged("it has no dynamic symbols"))?;
    let symbol = table.symbol_by_index(index).map_err(damaged)?;
    if symbol.is_undefined() {
        let name = crate::Name(symbol.name_bytes().map_err(damaged)?);
        return Err(Error::Refused(format!("it needs `{name}`, which it does not define")));
    }
    Ok(symbol.address())
}
