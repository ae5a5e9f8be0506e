//! The parts of a file in which code objects lie.

use object::FileKind;
use object::read::archive::ArchiveFile;
use object::read::pe::{ImageNtHeaders, PeFile, PeFile32, PeFile64};

use super::{COMPRESSED_MAGIC, Entry, Error, MAX_ID_LENGTH, PLAIN_MAGIC, offload};
use crate::{Name, elf};

const ELF_SECTIONS: [&str; 2] = [".hip_fatbin", ".llvm.offloading"];
/// A Windows library keeps eight bytes of a name.
const PE_SECTIONS: [&[u8; 8]; 2] = [b".hip_fat", b".llvm.of"];

pub(super) enum Part<'a> {
    /// Bundles or offload binaries, one after another.
    Run(&'a [u8]),
    /// One code object with no table before it.
    Single(&'a [u8], Entry),
}

pub(super) fn parts(file: &[u8]) -> Result<Vec<Part<'_>>, Error> {
    let damaged = |error: object::Error| Error::Library(error.to_string());
    match FileKind::parse(file) {
        Ok(FileKind::Archive) => members(file),
        Ok(FileKind::Pe32) => PeFile32::parse(file).and_then(pe_sections).map_err(damaged),
        Ok(FileKind::Pe64) => PeFile64::parse(file).and_then(pe_sections).map_err(damaged),
        _ => unpacked(file),
    }
}

/// Those of a file that an archive may hold.
fn unpacked(file: &[u8]) -> Result<Vec<Part<'_>>, Error> {
    if !elf::is_elf(file) {
        let is_run = [&PLAIN_MAGIC[..], COMPRESSED_MAGIC, offload::MAGIC].iter().any(|magic| file.starts_with(magic));
        return Ok(Vec::from_iter(is_run.then_some(Part::Run(file))));
    }
    let sections = elf::all_sections(file)?.into_iter().filter(|section| !section.bytes.is_empty());
    let parts = sections.filter_map(|section| match section.name.0.strip_prefix(PLAIN_MAGIC) {
        Some(id) => Some(single(section.bytes, id, false)),
        None => ELF_SECTIONS.iter().any(|name| section.name == *name).then_some(Part::Run(section.bytes)),
    });
    Ok(parts.collect())
}

fn single<'a>(bytes: &'a [u8], id: &[u8], is_member: bool) -> Part<'a> {
    let id = Name(&id[..id.len().min(MAX_ID_LENGTH as usize)]).to_string();
    Part::Single(bytes, Entry { id, offset: 0, size: bytes.len() as u64, is_member })
}

/// The members of a thin archive are other files, so it has none.
fn members(file: &[u8]) -> Result<Vec<Part<'_>>, Error> {
    let damaged = |error: object::Error| Error::Archive(error.to_string());
    let archive = ArchiveFile::parse(file).map_err(damaged)?;
    let mut all = Vec::new();
    for member in archive.members().filter(|_| !archive.is_thin()) {
        let member = member.map_err(damaged)?;
        let bytes = member.data(file).map_err(damaged)?;
        match unpacked(bytes)? {
            parts if parts.is_empty() && elf::is_elf(bytes) => all.push(single(bytes, member.name(), true)),
            parts => all.extend(parts),
        }
    }
    Ok(all)
}

/// Only the first section of each name counts, so that no bytes are read many times.
fn pe_sections<'a, H: ImageNtHeaders>(file: PeFile<'a, H>) -> object::Result<Vec<Part<'a>>> {
    let named = |name: &[u8; 8]| file.section_table().iter().find(|section| section.name == *name);
    PE_SECTIONS.into_iter().filter_map(named).map(|section| section.pe_data(file.data()).map(Part::Run)).collect()
}
