//! AMDGPU's code objects.

mod addresses;
mod checks;
mod recover;
pub(crate) mod rewrite;

use isa_amdgpu::vector::VgprMsb;
use isa_amdgpu::{Feature, Gfx, asm};
use isa_asm::Error;
use isa_core::{Flags, Subtarget, Target, Text, Untyped};
use isa_object::kernel::{self, Kernel};

use super::{Annotator, Architecture};
use crate::input::Name;
use crate::input::elf::{Elf, Symbol, SymbolKind};
use crate::source::plan::Plan;
use crate::{Backend, Checks};

/// A kernel of the old kind, whose code follows a descriptor of this size.
const HSA_KERNEL: (SymbolKind, u64) = (SymbolKind::Other(10), 256);

const WAVE32: &str = "+wavefrontsize32";
const WAVE64: &str = "+wavefrontsize64";

/// AMDGPU, from gfx600 to gfx1251.
#[derive(Clone, Copy, Debug)]
pub struct Amdgpu;

impl Architecture for Amdgpu {
    type Instruction = isa_amdgpu::Instruction;

    const ELF_MACHINE: Option<u16> = Some(object::elf::EM_AMDGPU.0);
    const BACKEND: Option<Backend<Gfx>> = Some(Backend::of::<Self::Instruction, isa_amdgpu::AnyRegister>());

    fn assembler(processor: Gfx, triple: Option<&str>, attributes: &str) -> Result<impl isa_asm::Target, Error> {
        triple.into_iter().try_fold(asm::Amdgpu::new(processor), asm::Amdgpu::with_triple)?.with_attributes(attributes)
    }

    fn processor_of(file: &Elf<'_>) -> Option<Gfx> {
        Gfx::from_elf(file.flags, file.os_abi, file.abi_version).map(|target| target.processor())
    }

    fn target_in(line: &str) -> Option<(&str, Option<&str>)> {
        let (directive, rest) = line.split_once('"')?;
        let (triple, processor) = rest.split(['"', ':']).next()?.split_once("--")?;
        directive.trim().eq_ignore_ascii_case(".amdgcn_target").then_some((processor, Some(triple)))
    }

    /// Only a kernel's descriptor tells the wave size, or PAL's metadata. Both kinds of descriptor hold it in the same bit.
    fn modes_in<'a>(file: &Elf<'a>, processor: &Subtarget) -> Vec<(Name<'a>, &'static str)> {
        const WAVE32_BIT: (usize, u8) = (57, 1 << 2);
        const PAL: u8 = 65;
        if file.os_abi == PAL && has_both_wave_sizes(processor) {
            let mode = |it: &Kernel<'a>| (it.name, if it.descriptor.wave_size() == 64 { WAVE64 } else { WAVE32 });
            return kernel::all(file).unwrap_or_default().iter().map(mode).collect();
        }
        let mode = |symbol: &Symbol<'a>| {
            let (kernel, descriptor) = match symbol.kind {
                SymbolKind::Data => (Name(symbol.name.0.strip_suffix(b".kd")?), symbol.bytes?),
                kind if kind == HSA_KERNEL.0 => {
                    let section = file.code.binary_search_by_key(&symbol.section, |section| section.index).ok()?;
                    (symbol.name, file.code[section].bytes_at(symbol.address, HSA_KERNEL.1)?)
                }
                _ => return None,
            };
            Some((kernel, if descriptor.get(WAVE32_BIT.0)? & WAVE32_BIT.1 == 0 { WAVE64 } else { WAVE32 }))
        };
        file.symbols.iter().filter(|_| has_both_wave_sizes(processor)).filter_map(mode).collect()
    }

    fn modes_kept(from: Target<Gfx>, to: Target<Gfx>) -> &'static str {
        if from.has(Feature::Wave64) && has_both_wave_sizes(&to) { WAVE64 } else { "" }
    }

    fn checks<'a>(target: Target<Gfx>, file: Option<&Elf<'a>>) -> Result<Box<dyn Checks + 'a>, Error> {
        Ok(Box::new(checks::Kernels::new(target, file)?))
    }

    fn data_at(symbol: &Symbol<'_>) -> u64 {
        match symbol.kind {
            SymbolKind::Data => symbol.size,
            kind if kind == HSA_KERNEL.0 => HSA_KERNEL.1,
            _ => 0,
        }
    }

    fn annotator(target: &Subtarget) -> Option<Annotator> {
        target.has(Feature::VgprMsb).then_some(show_true_registers)
    }

    fn pads_branch(target: &Subtarget, distance: i64) -> bool {
        !asm::branch_padding(target)(distance).is_empty()
    }

    fn mode_directive(target: &Subtarget) -> Option<String> {
        Some(format!(".amdgcn_wavefront_size {}", if target.has(Feature::Wave64) { 64 } else { 32 }))
    }

    fn descriptor(file: &Elf<'_>, symbol: &Symbol<'_>, processor: &Subtarget) -> Option<String> {
        let kernel = Name(symbol.name.0.strip_suffix(b".kd")?).to_string();
        let directives = asm::Directives::new(processor, file.flags, file.os_abi, file.abi_version);
        let bytes: &[u8; 64] = symbol.bytes?.try_into().ok()?;
        let raw = || format!("\t// no settings give these bytes: {}", crate::code::text::bytes(bytes, " "));
        Some(directives.kernel(&kernel, bytes).unwrap_or_else(raw))
    }

    fn __recover(file: &Elf<'_>, plan: &mut Plan<'_>) {
        recover::recover(file, plan);
    }
}

fn has_both_wave_sizes(processor: &Subtarget) -> bool {
    processor.generation() >= 10 && !processor.has(Feature::Clusters)
}

/// What follows a branch may be reached from anywhere, and compilers leave the upper bits zero there.
fn show_true_registers(state: &mut u64, instruction: &Untyped, out: &mut Text) {
    let msb = VgprMsb(*state as u8);
    msb.print(instruction, out);
    let ends_block = instruction.description().flags().contains(Flags::Terminator);
    *state = if ends_block { 0 } else { msb.after(instruction).0.into() };
}
