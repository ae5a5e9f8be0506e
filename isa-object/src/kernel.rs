//! The kernels of an AMDGPU code object for the HSA or the PAL runtime.
//!
//! ```no_run
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! use isa_object::{elf::Elf, kernel};
//!
//! let file = std::fs::read("saxpy.hsaco")?;
//! for kernel in kernel::all(&Elf::parse(&file)?)? {
//!     println!("{}: {} bytes of LDS, {} waves", kernel.name, kernel.descriptor.lds_size(), kernel.occupancy());
//! }
//! # Ok(()) }
//! ```

mod hsa;
mod pal;

use std::collections::HashMap;
use std::ops::Range;

pub use isa_amdgpu::asm::Descriptor;
use isa_amdgpu::{Feature, Gfx, Target};
use object::read::elf::NoteIterator;
use object::{LittleEndian, elf as abi};
use rmpv::Value;

use crate::Name;
use crate::elf::{self, Elf, Symbol, SymbolKind};

/// Why a file's kernels cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file is at fault as ELF.
    #[error(transparent)]
    Elf(#[from] elf::Error),
    /// It is for another machine, processor or runtime.
    #[error("it is no HSA code object of version 3 or later for a known AMDGPU processor, and none for PAL")]
    Unsupported,
    /// Its metadata cannot be read.
    #[error("damaged metadata: {0}")]
    Metadata(String),
}

/// A function that a runtime can launch. Under PAL, that is each hardware stage of a pipeline.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Kernel<'a> {
    /// The name of its descriptor, without `.kd`, or else of its entry point.
    pub name: Name<'a>,
    /// Under PAL, its hardware stage, such as `cs` or `ps`.
    pub stage: Option<&'static str>,
    /// The processor, in the modes in which its code is to be decoded.
    pub target: Target,
    /// The bytes of the function of that name, unless the file has no such symbol.
    pub code: Option<&'a [u8]>,
    /// What the hardware is told. PAL keeps that in its metadata; of a stage other than `cs`, this holds only the
    /// sizes, and the counts of registers that it uses.
    pub descriptor: Descriptor,
    /// From the metadata, the hidden ones included.
    pub arguments: Vec<Argument>,
    /// The vector registers that it uses, by its metadata or else its descriptor.
    pub vgprs: u32,
    /// How many of those are accumulation registers, if the metadata tells.
    pub agprs: Option<u32>,
    /// The scalar registers that it uses, which a descriptor does not count from gfx10 on.
    pub sgprs: Option<u32>,
    /// The most work-items that a workgroup may have, if the metadata tells.
    pub max_workgroup_size: Option<u32>,
    /// The only size of a workgroup that it was compiled for, if there is one.
    pub required_workgroup_size: Option<[u32; 3]>,
}

/// One value in a kernel's segment of arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Argument {
    /// Its name, if the compiler has kept that.
    pub name: Option<String>,
    /// Its `.value_kind`, such as `global_buffer` or `by_value`.
    pub kind: String,
    /// Its type as the source spells it. OpenCL's kernels tell that, and HIP's do not.
    pub type_name: Option<String>,
    /// Bytes from the start of the segment.
    pub offset: u32,
    /// Its size in bytes.
    pub size: u32,
}

impl Kernel<'_> {
    /// What the runtime puts in the first scalar registers, with their numbers. Under PAL that is all `user_data`.
    pub fn user_sgprs(&self) -> Vec<(&'static str, Range<u32>)> {
        match self.descriptor.user_sgpr_count() {
            count @ 1.. if self.stage.is_some() => vec![("user_data", 0..count)],
            _ => self.descriptor.user_sgprs(),
        }
    }

    /// How many of its waves fit on a SIMD, in workgroups of the greatest size.
    pub fn occupancy(&self) -> u32 {
        const LARGEST_WORKGROUP: u32 = 1024;
        let workgroup_size = self.max_workgroup_size.unwrap_or(LARGEST_WORKGROUP);
        self.descriptor.occupancy(self.vgprs, self.sgprs.unwrap_or(0), workgroup_size)
    }
}

/// The kernels of a code object, in the order of their descriptors or stages.
pub fn all<'a>(file: &Elf<'a>) -> Result<Vec<Kernel<'a>>, Error> {
    const HSA: u8 = 64;
    const PAL: u8 = 65;
    let target = Gfx::from_elf(file.flags, file.os_abi, file.abi_version).filter(|_| file.machine == abi::EM_AMDGPU.0);
    match (target, file.os_abi, file.abi_version) {
        (Some(target), HSA, 1..) => hsa::kernels(file, target),
        (Some(target), PAL, _) => pal::kernels(file, target),
        _ => Err(Error::Unsupported),
    }
}

/// The symbols that may be code, by name.
fn functions<'a>(file: &Elf<'a>) -> HashMap<&'a [u8], Symbol<'a>> {
    let functions = file.symbols.iter().filter(|symbol| symbol.kind != SymbolKind::Data);
    functions.map(|symbol| (symbol.name.0, *symbol)).collect()
}

fn in_wave_size_of(descriptor: &Descriptor, target: Target) -> Target {
    target.with(Feature::Wave64, descriptor.wave_size() == 64).unwrap_or(target)
}

fn number(value: &Value) -> Option<u32> {
    value.as_u64()?.try_into().ok()
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Hands over each document of metadata. A linked file has one for each of its parts.
fn each_document(file: &Elf<'_>, mut each: impl FnMut(&Value) -> Result<(), Error>) -> Result<(), Error> {
    const NT_AMDGPU_METADATA: abi::NoteType = abi::NoteType(32);
    const MAX_NESTING: usize = 128;
    /// A value of one byte takes 40 once it is read.
    const MAX_SIZE: usize = 64 << 20;
    let damaged = |error: &dyn std::error::Error| Error::Metadata(error.to_string());
    for section in elf::all_sections(file.file)?.iter().filter(|section| section.name == ".note") {
        let notes = NoteIterator::<abi::FileHeader64<_>>::new(LittleEndian, 4, section.bytes);
        for note in notes.map_err(|error| damaged(&error))? {
            let note = note.map_err(|error| damaged(&error))?;
            if note.name() != b"AMDGPU" || note.n_type(LittleEndian) != NT_AMDGPU_METADATA {
                continue;
            }
            if note.desc().len() > MAX_SIZE {
                return Err(Error::Metadata(format!("it passes the limit of {} MiB", MAX_SIZE >> 20)));
            }
            let document = rmpv::decode::read_value_with_max_depth(&mut note.desc(), MAX_NESTING);
            each(&document.map_err(|error| damaged(&error))?)?;
        }
    }
    Ok(())
}
