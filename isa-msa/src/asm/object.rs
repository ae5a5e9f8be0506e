//! What a MIPS object says of its code: header flags, the ABI record and the registers in use.

use isa_asm::{Context, ElfHeader, Error, SectionSpec, abi};
use isa_core::Subtarget;

use crate::Feature;

/// The width of the floating-point registers that o32 code assumes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FloatAbi {
    Bits32,
    Bits64,
    Either,
    Soft,
    /// The code has no floating point, so it links with any other.
    Any,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Module {
    /// Whether the processor has 64-bit registers, whatever the ABI.
    pub is_mips64: bool,
    pub release: u8,
    pub is_n64: bool,
    /// Whether the code uses MSA, or was said to.
    pub has_msa: bool,
    pub stated_float_abi: Option<FloatAbi>,
    /// Whether a triple names a platform, whose floating-point ABI then holds even for code that has no use for it.
    pub follows_platform: bool,
    pub odd_singles: bool,
    pub nan_2008: bool,
    /// Whether the code can call position-independent code.
    pub abi_calls: bool,
    /// Whether the header calls the code position-independent.
    pub is_pic: bool,
    pub has_noreorder: bool,
    pub general_registers: u32,
    pub float_registers: u32,
}

impl Module {
    pub fn new(target: &Subtarget) -> Self {
        let (is_mips64, release) = (target.has(Feature::Gp64), target.generation());
        Self {
            is_mips64,
            release,
            is_n64: is_mips64,
            has_msa: false,
            stated_float_abi: None,
            follows_platform: false,
            odd_singles: true,
            nan_2008: target.has(Feature::Nan2008),
            abi_calls: true,
            is_pic: false,
            has_noreorder: false,
            general_registers: 0,
            float_registers: 0,
        }
    }

    pub fn float_abi(&self) -> FloatAbi {
        self.stated_float_abi.unwrap_or(match self {
            _ if self.is_mips64 || self.release >= 6 || self.has_msa => FloatAbi::Bits64,
            _ if self.follows_platform || self.float_registers != 0 => FloatAbi::Bits32,
            _ => FloatAbi::Any,
        })
    }

    /// Whether a double may lie in two registers, which leaves no room for vectors.
    pub fn pairs_floats(&self) -> bool {
        !self.is_n64 && matches!(self.float_abi(), FloatAbi::Bits32 | FloatAbi::Either)
    }

    pub fn elf_header(&self) -> ElfHeader {
        let architecture = match (self.release, self.is_mips64) {
            (..6, false) => 0x7,
            (..6, true) => 0x8,
            (_, false) => 0x9,
            (_, true) => 0xa,
        };
        let flags = [
            (self.has_noreorder, 0x1),
            (self.is_pic, 0x2),
            (self.abi_calls || self.is_pic, 0x4),
            (self.is_mips64 && !self.is_n64, 0x100),
            (self.nan_2008, 0x400),
            (!self.is_n64, 0x1000),
        ];
        let mut header = ElfHeader::default();
        header.debug_sections = abi::SHT_MIPS_DWARF;
        header.flags = flags.iter().filter(|flag| flag.0).fold(architecture << 28, |all, flag| all | flag.1);
        (header.machine, header.is_64, header.explicit_addends) = (abi::EM_MIPS, self.is_n64, self.is_n64);
        header
    }

    pub fn write_sections(&self, cx: &mut Context) -> Result<(), Error> {
        const NO_STRIP: u64 = 0x0800_0000;
        for name in [".text", ".data", ".bss"] {
            let mut section = SectionSpec::new(name);
            section.alignment = 16;
            cx.in_section(&section, |_| Ok(()))?;
        }
        let (general, float) = (self.general_registers, self.float_registers);
        if self.is_n64 {
            let mut options = loaded(".MIPS.options", 0x7000_000d, 1, 8);
            options.flags.0 |= NO_STRIP;
            let fields = [(1, 1), (40, 1), (0, 6), (general, 4), (0, 8), (float, 4), (0, 8), (0, 8)];
            record(cx, &options, &fields)?;
        } else {
            record(cx, &loaded(".reginfo", 0x7000_0006, 24, 4), &[(general, 4), (0, 4), (float, 4), (0, 8), (0, 4)])?;
        }
        record(cx, &loaded(".MIPS.abiflags", 0x7000_002a, 24, 8), &self.abi_flags())
    }

    fn abi_flags(&self) -> [(u32, usize); 11] {
        const ASE_MSA: u32 = 0x200;
        // A register size is 1 for 32 bits, 2 for 64 and 3 for 128.
        let float_size = match self.float_abi() {
            FloatAbi::Soft | FloatAbi::Any => 0,
            _ if self.has_msa => 3,
            _ if self.is_n64 => 2,
            FloatAbi::Bits64 => 2,
            FloatAbi::Bits32 | FloatAbi::Either => 1,
        };
        let float_abi = match self.float_abi() {
            FloatAbi::Any => 0,
            FloatAbi::Soft => 3,
            FloatAbi::Either if !self.is_n64 => 5,
            FloatAbi::Bits64 if !self.is_n64 => 7 - u32::from(self.odd_singles),
            _ => 1,
        };
        let (level, general_size) = if self.is_mips64 { (64, 2) } else { (32, 1) };
        [
            (0, 2),
            (level, 1),
            (self.release.into(), 1),
            (general_size, 1),
            (float_size, 1),
            (0, 1),
            (float_abi, 1),
            (0, 4),
            (if self.has_msa { ASE_MSA } else { 0 }, 4),
            (self.odd_singles.into(), 4),
            (0, 4),
        ]
    }
}

fn loaded(name: &str, kind: u32, entry_size: u64, alignment: u64) -> SectionSpec {
    let mut section = SectionSpec::new(name);
    (section.kind, section.flags) = (abi::SectionType(kind), abi::SHF_ALLOC);
    (section.entry_size, section.alignment) = (entry_size, alignment);
    section
}

/// Fills a section with values, each with its size, unless the source has filled it.
fn record(cx: &mut Context, section: &SectionSpec, fields: &[(u32, usize)]) -> Result<(), Error> {
    cx.in_section(section, |cx| match cx.offset_so_far() {
        Some(0) => fields.iter().try_for_each(|&(value, size)| cx.emit_value(i64::from(value), size)),
        _ => Ok(()),
    })
}
