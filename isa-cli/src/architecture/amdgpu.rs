//! AMDGPU's code objects.

use isa_amdgpu::{Gfx, Processor, asm};
use isa_asm::{Error, Target};
use isa_core::Subtarget;

use super::Architecture;
use crate::Backend;
use crate::input::elf::{Elf, Symbol, SymbolKind};

/// A kernel of the old kind, whose code follows a descriptor of this size.
const HSA_KERNEL: (SymbolKind, u64) = (SymbolKind::Other(10), 256);

/// The numbers in `e_flags` of the processors that stand for a family.
const FAMILIES: [(u32, Gfx); 6] = [
    (0x51, Gfx::Gfx9Generic),
    (0x5f, Gfx::Gfx9_4Generic),
    (0x52, Gfx::Gfx10_1Generic),
    (0x53, Gfx::Gfx10_3Generic),
    (0x54, Gfx::Gfx11Generic),
    (0x59, Gfx::Gfx12Generic),
];

/// AMDGPU, from gfx600 to gfx1201.
#[derive(Clone, Copy, Debug)]
pub struct Amdgpu;

impl Architecture for Amdgpu {
    type Instruction = isa_amdgpu::Instruction;

    const ELF_MACHINE: Option<u16> = Some(object::elf::EM_AMDGPU.0);
    const BACKEND: Option<Backend<Gfx>> = Some(Backend::of::<Self::Instruction, isa_amdgpu::AnyRegister>());

    fn assembler(processor: Gfx, triple: Option<&str>, attributes: &str) -> Result<impl Target, Error> {
        triple.into_iter().try_fold(asm::Amdgpu::new(processor), asm::Amdgpu::with_triple)?.with_attributes(attributes)
    }

    fn processor_of(file: &Elf<'_>) -> Option<Gfx> {
        let number = Some(file.flags & 0xff).filter(|&number| number != 0)?;
        let singles = Gfx::ALL.iter().map(|&gfx| (asm::Amdgpu::new(gfx).elf_header().flags & 0xff, gfx));
        FAMILIES.into_iter().chain(singles).find(|row| row.0 == number).map(|row| row.1)
    }

    /// Only a kernel's descriptor tells the wave size. Both kinds of descriptor hold it in the same bit.
    fn attributes_of(file: &Elf<'_>, processor: &Subtarget) -> &'static str {
        const WAVE32: (usize, u8) = (57, 1 << 2);
        let descriptor = file.symbols.iter().find_map(|symbol| match symbol.kind {
            SymbolKind::Data if symbol.name.0.ends_with(b".kd") => symbol.bytes,
            kind if kind == HSA_KERNEL.0 => {
                let section = file.code.binary_search_by_key(&symbol.section, |section| section.index).ok()?;
                file.code[section].bytes_at(symbol.address, HSA_KERNEL.1)
            }
            _ => None,
        });
        match descriptor.and_then(|bytes| bytes.get(WAVE32.0)) {
            Some(byte) if processor.generation() >= 10 && byte & WAVE32.1 == 0 => "+wavefrontsize64",
            _ => "",
        }
    }

    fn data_at(symbol: &Symbol<'_>) -> u64 {
        match symbol.kind {
            SymbolKind::Data => symbol.size,
            kind if kind == HSA_KERNEL.0 => HSA_KERNEL.1,
            _ => 0,
        }
    }

    fn pads_branch(target: &Subtarget, distance: i64) -> bool {
        (target.generation(), target.revision()) == (10, 1) && distance == 4 + 4 * 0x3f
    }
}
