//! What a program's file says must be in memory.

use isa_core::semantics::Start;
use object::Endianness;
use object::elf::{self, FileHeader32, FileHeader64};
use object::read::elf::{FileHeader, ProgramHeader};

use super::Error;
use super::memory::{Access, AddressSpace, END};
use crate::elf::Elf;

/// The zeros after a flat image on Linux, since it does not tell how large its `.bss` is.
const ROOM_AFTER_IMAGE: u64 = 16 << 20;
/// As many as Linux takes of 64-bit ones.
const MAX_SEGMENTS: usize = 1170;
const PT_LOPROC: u32 = 0x7000_0000;

pub(super) struct Segment<'a> {
    pub address: u64,
    /// At least that of `bytes`; the rest is zeros.
    pub size: u64,
    pub bytes: &'a [u8],
    pub access: Access,
}

/// The table of segments in memory, through which a C library finds its thread-local data.
#[derive(Clone, Copy, Default)]
pub(super) struct Headers {
    pub address: u64,
    pub entry_size: u64,
    pub count: u64,
}

/// Code and data with their addresses, and where to begin.
pub struct Program<'a> {
    pub(super) segments: Vec<Segment<'a>>,
    pub(super) start: Start,
    pub(super) is_64: bool,
    pub(super) headers: Headers,
}

fn refusal(cause: &str) -> Error {
    Error::Load(cause.to_owned())
}

impl<'a> Program<'a> {
    /// A statically linked executable.
    ///
    /// # Errors
    /// If the file is anything else, or is damaged.
    pub fn from_elf(file: &Elf<'a>) -> Result<Self, Error> {
        if file.is_64 { Self::read::<FileHeader64<_>>(file) } else { Self::read::<FileHeader32<_>>(file) }
    }

    /// Runs of bytes at their addresses, all of which may be written and run. `is_64` tells how wide a pointer is.
    ///
    /// # Errors
    /// If it is empty, or lies beyond the addresses that a program can have.
    pub fn from_image(runs: &[(u64, &'a [u8])], entry: u64, is_64: bool) -> Result<Self, Error> {
        let segment = |&(address, bytes): &(u64, &'a [u8])| Segment {
            address,
            size: bytes.len() as u64,
            bytes,
            access: Access::ALL,
        };
        let segments = runs.iter().map(segment).collect();
        let mut start = Start::default();
        start.entry = entry;
        Program { segments, start, is_64, headers: Headers::default() }.checked()
    }

    fn read<H: FileHeader<Endian = Endianness>>(file: &Elf<'a>) -> Result<Self, Error> {
        let damaged = |error: object::Error| Error::Load(format!("truncated or damaged ELF file: {error}"));
        let header = H::parse(file.file).map_err(damaged)?;
        let endian = header.endian().map_err(damaged)?;
        let table = header.program_headers(endian, file.file).map_err(damaged)?;
        if file.is_relocatable {
            return Err(refusal("it is not linked yet"));
        } else if header.e_type(endian) != elf::ET_EXEC || table.iter().any(|it| it.p_type(endian) == elf::PT_INTERP) {
            return Err(refusal("it needs a dynamic loader; link it with `-static`"));
        } else if table.len() > MAX_SEGMENTS {
            return Err(Error::Load(format!("it has more than {MAX_SEGMENTS} segments")));
        }
        let mut headers =
            Headers { address: 0, entry_size: header.e_phentsize(endian).into(), count: table.len() as u64 };
        let mut segments = Vec::new();
        for entry in table.iter().filter(|it| it.p_type(endian) == elf::PT_LOAD) {
            let address: u64 = entry.p_vaddr(endian).into();
            let size = entry.p_memsz(endian).into();
            let bytes = entry.data(endian, file.file).ok().filter(|bytes| bytes.len() as u64 <= size);
            let bytes = bytes.ok_or_else(|| refusal("truncated or damaged ELF file: a segment's size is wrong"))?;
            let table_offset = header.e_phoff(endian).into().checked_sub(entry.p_offset(endian).into());
            if let Some(offset) = table_offset.filter(|&offset| offset < bytes.len() as u64) {
                headers.address = address.wrapping_add(offset);
            }
            let all = [(elf::PF_R, Access::READ), (elf::PF_W, Access::DATA), (elf::PF_X, Access::EXECUTE)];
            let granted = all.into_iter().filter(|(flag, _)| entry.p_flags(endian).0 & flag.0 != 0);
            let access = Access(granted.fold(0, |all, (_, access)| all | access.0));
            segments.push(Segment { address, size, bytes, access });
        }
        let mut start = Start::default();
        start.entry = header.e_entry(endian).into();
        start.elf_flags = Some(file.flags);
        for (address, kind) in start.processor_segments.iter_mut().zip(PT_LOPROC..) {
            *address = table.iter().find(|it| it.p_type(endian).0 == kind).map(|it| it.p_vaddr(endian).into());
        }
        Program { segments, start, is_64: file.is_64, headers }.checked()
    }

    fn checked(mut self) -> Result<Self, Error> {
        self.segments.retain(|segment| segment.size > 0);
        self.segments.sort_by_key(|segment| segment.address);
        if self.segments.is_empty() {
            Err(refusal("it holds nothing to run"))
        } else if self.segments.iter().any(|it| it.address.saturating_add(it.size) > END) {
            Err(refusal("it lies beyond the addresses that a program can have"))
        } else if self.segments.array_windows().any(|[first, second]| first.address + first.size > second.address) {
            Err(refusal("its segments overlap"))
        } else {
            Ok(self)
        }
    }

    /// The address after its last byte.
    pub(super) fn end(&self) -> u64 {
        self.segments.last().map_or(0, |last| last.address + last.size)
    }

    /// Maps its segments, and gives the address after them.
    pub(super) fn map(&self, memory: &mut AddressSpace) -> Result<u64, Error> {
        self.segments.iter().try_for_each(|it| memory.map(it.address, it.size, it.access))?;
        let room = if self.start.elf_flags.is_none() { ROOM_AFTER_IMAGE } else { 0 };
        memory.map(self.end(), room, Access::DATA)?;
        self.copy_to(memory);
        Ok(self.end() + room)
    }

    pub(super) fn copy_to(&self, memory: &mut AddressSpace) {
        self.segments.iter().for_each(|segment| memory.fill(segment.address, segment.bytes));
    }
}
