//! The source line of an address, by a file's DWARF.

use addr2line::gimli::{Dwarf, EndianSlice, RunTimeEndian};

use crate::input::ByteOrder;
use crate::input::elf::Elf;
use crate::input::elf::contents::Contents;

/// As in `kernel.s:12`.
pub fn source_line(file: &Elf<'_>, address: u64) -> Option<String> {
    let contents = Contents::read(file).ok()?;
    let order = if file.byte_order == ByteOrder::Big { RunTimeEndian::Big } else { RunTimeEndian::Little };
    let section = |id: addr2line::gimli::SectionId| {
        let found = contents.sections.iter().find(|section| section.name == id.name());
        Ok::<_, ()>(EndianSlice::new(found.map_or(&[], |section| section.bytes), order))
    };
    let context = addr2line::Context::from_dwarf(Dwarf::load(section).ok()?).ok()?;
    let location = context.find_location(address).ok()??;
    Some(format!("{}:{}", location.file?, location.line?))
}
