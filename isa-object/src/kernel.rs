//! The kernels of an AMDGPU code object for the HSA runtime.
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

use std::collections::HashMap;

pub use isa_amdgpu::asm::Descriptor;
use isa_amdgpu::{Feature, Gfx, Target};
use object::read::elf::NoteIterator;
use object::{LittleEndian, elf as abi};
use rmpv::Value;

use crate::Name;
use crate::elf::{self, Elf, SymbolKind};

/// Why a file's kernels cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file is at fault as ELF.
    #[error(transparent)]
    Elf(#[from] elf::Error),
    /// It is for another machine, processor or runtime.
    #[error("it is no HSA code object of version 3 or later for a known AMDGPU processor")]
    Unsupported,
    /// Its metadata cannot be read.
    #[error("damaged metadata: {0}")]
    Metadata(String),
}

/// A function that a runtime can launch.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Kernel<'a> {
    /// The name of its descriptor, without `.kd`.
    pub name: Name<'a>,
    /// The processor, in the modes in which its code is to be decoded.
    pub target: Target,
    /// The bytes of the function of that name, unless the file has no such symbol.
    pub code: Option<&'a [u8]>,
    /// What the hardware is told.
    pub descriptor: Descriptor,
    /// From the metadata, the hidden ones included.
    pub arguments: Vec<Argument>,
    /// The vector registers that it uses, by its metadata or else its descriptor.
    pub vgprs: u32,
    /// The same for scalar registers, which a descriptor does not count from gfx10 on.
    pub sgprs: Option<u32>,
    /// The most work-items that a workgroup may have, if the metadata tells.
    pub max_workgroup_size: Option<u32>,
}

/// One value in a kernel's segment of arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Argument {
    /// Its name, if the compiler has kept that.
    pub name: Option<String>,
    /// Its `.value_kind`, such as `global_buffer` or `by_value`.
    pub kind: String,
    /// Bytes from the start of the segment.
    pub offset: u32,
    /// Its size in bytes.
    pub size: u32,
}

impl Kernel<'_> {
    /// How many of its waves fit on a SIMD, in workgroups of the greatest size.
    pub fn occupancy(&self) -> u32 {
        const LARGEST_WORKGROUP: u32 = 1024;
        let workgroup_size = self.max_workgroup_size.unwrap_or(LARGEST_WORKGROUP);
        self.descriptor.occupancy(self.vgprs, self.sgprs.unwrap_or(0), workgroup_size)
    }
}

/// The kernels of a code object, in the order of their descriptors.
pub fn all<'a>(file: &Elf<'a>) -> Result<Vec<Kernel<'a>>, Error> {
    const HSA: u8 = 64;
    let is_supported = file.machine == abi::EM_AMDGPU.0 && file.os_abi == HSA && file.abi_version > 0;
    let target = Gfx::from_elf(file.flags, file.os_abi, file.abi_version).filter(|_| is_supported);
    let target = target.ok_or(Error::Unsupported)?;
    let mut metadata = metadata(file)?;
    let functions = file.symbols.iter().filter(|symbol| symbol.kind != SymbolKind::Data);
    let functions: HashMap<_, _> = functions.map(|symbol| (symbol.name, symbol.bytes)).collect();
    let mut kernels = Vec::new();
    for symbol in &file.symbols {
        let bytes = symbol.bytes.and_then(|bytes| bytes.try_into().ok());
        let Some((name, bytes)) = symbol.name.0.strip_suffix(b".kd").map(Name).zip(bytes) else { continue };
        let descriptor = Descriptor::new(target.processor(), bytes);
        let own = metadata.remove(symbol.name.0).unwrap_or(Value::Nil);
        let arguments = own[".args"].as_array().into_iter().flatten().map(argument).collect::<Option<_>>();
        kernels.push(Kernel {
            name,
            target: target.with(Feature::Wave64, descriptor.wave_size() == 64).unwrap_or(target),
            code: functions.get(&name).copied().flatten(),
            descriptor,
            arguments: arguments.ok_or_else(|| Error::Metadata(format!("an argument of `{name}` is incomplete")))?,
            vgprs: number(&own[".vgpr_count"]).unwrap_or(descriptor.vgprs()),
            sgprs: number(&own[".sgpr_count"]).or(descriptor.sgprs()),
            max_workgroup_size: number(&own[".max_flat_workgroup_size"]),
        });
    }
    Ok(kernels)
}

fn number(value: &Value) -> Option<u32> {
    value.as_u64()?.try_into().ok()
}

fn argument(value: &Value) -> Option<Argument> {
    Some(Argument {
        name: value[".name"].as_str().map(String::from),
        kind: value[".value_kind"].as_str()?.into(),
        offset: number(&value[".offset"])?,
        size: number(&value[".size"])?,
    })
}

/// Each kernel's metadata, by the name of its descriptor. A linked file has a note for each of its parts.
fn metadata(file: &Elf<'_>) -> Result<HashMap<Vec<u8>, Value>, Error> {
    const NT_AMDGPU_METADATA: abi::NoteType = abi::NoteType(32);
    const MAX_NESTING: usize = 128;
    let damaged = |error: &dyn std::error::Error| Error::Metadata(error.to_string());
    let mut all = HashMap::new();
    for section in elf::all_sections(file.file)?.iter().filter(|section| section.name == ".note") {
        let notes = NoteIterator::<abi::FileHeader64<_>>::new(LittleEndian, 4, section.bytes);
        for note in notes.map_err(|error| damaged(&error))? {
            let note = note.map_err(|error| damaged(&error))?;
            if note.name() == b"AMDGPU" && note.n_type(LittleEndian) == NT_AMDGPU_METADATA {
                let document = rmpv::decode::read_value_with_max_depth(&mut note.desc(), MAX_NESTING);
                let document = document.map_err(|error| damaged(&error))?;
                let kernels = document["amdhsa.kernels"].as_array().into_iter().flatten();
                all.extend(kernels.filter_map(|kernel| Some((kernel[".symbol"].as_slice()?.into(), kernel.clone()))));
            }
        }
    }
    Ok(all)
}
