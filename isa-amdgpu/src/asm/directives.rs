//! From the parts of a code object back to the directives that give them.

use isa_core::Subtarget;

use super::chip::{Chip, Runtime, Setting};
use super::{RegisterCounts, descriptor, metadata};

/// Writes the directives for one code object. What it writes assembles to the very bytes that it was given.
///
/// ```
/// use isa_amdgpu::{Gfx, Target, asm::Directives};
///
/// let directives = Directives::new(&Target::from(Gfx::Gfx900), 0x22c, 64, 3);
/// assert_eq!(directives.header()[0], r#".amdgcn_target "amdgcn-amd-amdhsa--gfx900:xnack-""#);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Directives {
    chip: Chip,
    processor: &'static str,
}

impl Directives {
    /// For a file with this `e_flags`, `EI_OSABI` and `EI_ABIVERSION`. Code object versions before 4 become 4.
    pub fn new(processor: &Subtarget, flags: u32, os_abi: u8, abi_version: u8) -> Self {
        let mut chip = Chip::new(processor);
        chip.runtime = match os_abi {
            64 => Runtime::Hsa,
            65 => Runtime::Pal,
            66 => Runtime::Mesa,
            _ => Runtime::None,
        };
        chip.code_object_version = abi_version.saturating_add(2).clamp(4, 6);
        let is_hsa = chip.runtime == Runtime::Hsa;
        for (index, setting) in [&mut chip.xnack, &mut chip.sramecc].into_iter().enumerate() {
            *setting = match (flags >> (8 + 2 * index) & 3, flags >> (8 + index) & 1) {
                _ if *setting == Setting::Unsupported => continue,
                (2, _) if is_hsa && abi_version >= 2 => Setting::Off,
                (3, _) if is_hsa && abi_version >= 2 => Setting::On,
                _ if is_hsa && abi_version >= 2 => Setting::Any,
                (_, 0) => Setting::Off,
                _ if is_hsa => Setting::On,
                _ => Setting::Any,
            };
        }
        Self { chip, processor: processor.name() }
    }

    /// The lines that give the target ID and the code object version.
    pub fn header(&self) -> Vec<String> {
        let runtime = match self.chip.runtime {
            Runtime::Hsa => "amdhsa",
            Runtime::Pal => "amdpal",
            Runtime::Mesa => "mesa3d",
            Runtime::None => "unknown",
        };
        let feature = |name, setting| match setting {
            Setting::On => format!(":{name}+"),
            Setting::Off => format!(":{name}-"),
            Setting::Any | Setting::Unsupported => String::new(),
        };
        let features = feature("sramecc", self.chip.sramecc) + &feature("xnack", self.chip.xnack);
        let mut lines = vec![format!(".amdgcn_target \"amdgcn-amd-{runtime}--{}{features}\"", self.processor)];
        if self.chip.runtime == Runtime::Hsa {
            lines.push(format!(".amdhsa_code_object_version {}", self.chip.code_object_version));
        }
        lines
    }

    /// The `.amdhsa_kernel` block for a descriptor, unless it has bits that no setting gives. The offset of its code is
    /// not read: that comes from the kernel's `name`, which is written as it is given.
    pub fn kernel(&self, name: &str, descriptor: &[u8; 64]) -> Option<String> {
        let settings = descriptor::read::settings(self.chip, descriptor)?;
        let lines: String = settings.iter().map(|(name, value)| format!("\t\t.amdhsa_{name} {value}\n")).collect();
        Some(format!("\t.amdhsa_kernel {name}\n{lines}\t.end_amdhsa_kernel"))
    }

    /// The block of YAML for the contents of an `NT_AMDGPU_METADATA` note, unless none gives just these bytes.
    pub fn metadata(&self, packed: &[u8]) -> Option<String> {
        let is_pal = self.chip.runtime == Runtime::Pal;
        metadata::print::block(packed, if is_pal { metadata::PAL_BLOCK } else { metadata::HSA_BLOCK })
    }

    /// The block for HSA's metadata, with the registers that `counts` gives for the symbols of some descriptors.
    pub fn metadata_with_counts(
        &self,
        packed: &[u8],
        counts: &dyn Fn(&[u8]) -> Option<RegisterCounts>,
    ) -> Option<String> {
        metadata::print::block_with_counts(packed, counts)
    }
}
