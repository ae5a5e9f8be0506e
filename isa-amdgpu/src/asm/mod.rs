//! Whole source files to code objects.
//!
//! ```
//! use isa_amdgpu::{Gfx, asm::Amdgpu};
//! use isa_asm::{Assembler, Format};
//!
//! let assembler = Assembler::new(Amdgpu::new(Gfx::Gfx900)).format(Format::Binary);
//! let assembly = assembler.assemble("spin.s", "again: s_branch again ; for ever")?;
//! assert_eq!(assembly.bytes, [0xff, 0xff, 0x82, 0xbf]);
//! # Ok::<(), isa_asm::Diagnostics>(())
//! ```

mod bits;
mod chip;
mod counts;
pub(crate) mod descriptor;
mod directives;
mod dwarf;
mod kernel_code;
mod metadata;
mod predefined;
mod relocation;
mod retarget;

use std::rc::Rc;

use isa_asm::{
    Arguments, BranchPadding, Builder, Context, ElfHeader, Error, Field, FrameConventions, Instructions, Reference,
    Relocation, SectionSpec, Symbol, Syntax, Target, abi,
};
use isa_core::{Parsed, Site, Subtarget};

use self::chip::{Chip, Runtime};
pub use self::counts::RegisterCounts;
pub use self::descriptor::view::Descriptor;
pub use self::directives::Directives;
use self::predefined::Usage;
pub use self::relocation::relocation_name;
use crate::define::{ScalarOffset, Second};
use crate::operand::{Literal64, Source};
use crate::processors::LdsSize;
use crate::{Feature, Flag, Gfx, Instruction, InstructionSet};

const S_NOP: [u8; 4] = [0x00, 0x00, 0x80, 0xbf];

/// The AMDGPU target of [`isa_asm::Assembler`], for the shipped instructions or a set that adds to them.
pub struct Amdgpu<I: InstructionSet = Instruction> {
    instructions: Instructions<I>,
    /// The latest instruction, whose memory serves the next.
    latest: Option<Parsed>,
    chip: Chip,
    usage: Rc<Usage>,
    /// The symbols through which a graphics driver fills in the scratch buffer's descriptor.
    scratch_words: Vec<Symbol>,
    has_code: bool,
    /// Whether the source has left the wave size of the options.
    has_switched_waves: bool,
}

/// A builder of typed instructions, which pads the branches that gfx10.1 would mishandle.
pub fn builder(target: impl Into<isa_core::Target<Gfx>>) -> Builder<Instruction> {
    let target = target.into();
    Builder::new(target).with_branch_padding(branch_padding(&target))
}

/// What the assembler puts after a branch to a label: on gfx10.1, an `s_nop 0` if the offset would be 0x3f.
pub fn branch_padding(target: &Subtarget) -> BranchPadding {
    if has_branch_bug(target) { avoid_faulty_offset } else { |_| &[] }
}

fn has_branch_bug(target: &Subtarget) -> bool {
    (target.generation(), target.revision()) == (10, 1)
}

fn avoid_faulty_offset(distance: i64) -> &'static [u8] {
    if distance == 4 + 4 * 0x3f { &S_NOP } else { &[] }
}

impl Amdgpu {
    /// A target for the HSA runtime, with code object version 6.
    pub fn new(target: impl Into<isa_core::Target<Gfx>>) -> Self {
        Self::for_set(target)
    }
}

impl<I: InstructionSet<Processor = Gfx>> Amdgpu<I> {
    /// As [`new`](Amdgpu::new), for a set of your own: `Amdgpu::<Extended>::for_set(Gfx::Gfx900)`.
    pub fn for_set(target: impl Into<isa_core::Target<Gfx>>) -> Self {
        let target = target.into();
        Self {
            instructions: Instructions::new(target),
            latest: None,
            chip: Chip::new(&target),
            usage: Usage::new::<I>(target),
            scratch_words: Vec::new(),
            has_code: false,
            has_switched_waves: false,
        }
    }

    /// Chooses the runtime by a triple, such as `amdgcn-amd-amdpal`.
    pub fn with_triple(mut self, triple: &str) -> Result<Self, Error> {
        self.chip.set_triple(triple).map(|()| self)
    }

    /// Switches features from a list as `--mattr` takes it. Besides the processor's modes, it may name `xnack`,
    /// `sramecc`, `cumode` and `tgsplit`.
    pub fn with_attributes(mut self, list: &str) -> Result<Self, Error> {
        let mut target = self.instructions.target();
        for item in list.split(',').map(str::trim) {
            if !self.chip.set_feature(item.trim_start_matches(['+', '-']), !item.starts_with('-'))? {
                target = target.with_attributes(item).map_err(|error| Error::new(format!("`{item}`: {error}")))?;
            }
        }
        self.chip.wave32 = !target.has(Feature::Wave64);
        Ok(Self { chip: self.chip, ..Self::for_set(target) })
    }

    /// Code for a generic target may use only what the whole family has.
    fn narrow_to_family(&mut self, cx: &mut Context) -> Result<(), Error> {
        let own = self.instructions.target();
        let Some(family) = self.chip.family.filter(|&it| it != own.processor()) else {
            return Ok(());
        };
        let mut target = isa_core::Target::from(family);
        for mode in [Feature::Wave64, Feature::Xnack, Feature::SramEcc, Feature::True16] {
            target = target.with(mode, own.has(mode))?;
        }
        self.instructions.set_target(target);
        if self.has_code {
            cx.warn(Error::new(format!("the instructions above were not checked against {}", target.name())));
        }
        Ok(())
    }

    /// `.amdgcn_wavefront_size lanes`
    fn switch_waves(&mut self, args: &mut Arguments<'_>, cx: &mut Context) -> Result<(), Error> {
        let wave32 = match cx.constant(args)? {
            32 => true,
            64 => false,
            _ => return Err(Error::new("a wave has 32 or 64 lanes")),
        };
        let target = self.instructions.target().with(Feature::Wave64, !wave32)?;
        self.instructions.set_target(target);
        self.usage.set_target(target);
        self.has_switched_waves |= std::mem::replace(&mut self.chip.wave32, wave32) != wave32;
        Ok(())
    }

    fn resolve_branch(
        &self,
        handle: u32,
        reference: &Reference,
        bytes: &mut [u8],
    ) -> Result<Option<Relocation>, Error> {
        match reference {
            Reference { specifier: 1.., .. } | Reference { relative: true, .. } => {
                Err(Error::new("a branch takes a plain label"))
            }
            Reference { value: None, distance: None, defined: true, .. } => {
                self.instructions.patch_distance(handle, 4, bytes)?;
                Ok(Some(relocation::at(relocation::REL16, 0)))
            }
            _ => self.instructions.resolve(Field::Target(handle), reference, bytes),
        }
    }

    /// A literal ends the instruction. A plain label in it stands for its distance from the literal.
    fn resolve_literal(
        &self,
        handle: u32,
        size: usize,
        reference: &Reference,
        bytes: &mut [u8],
    ) -> Result<Option<Relocation>, Error> {
        let relative = if size == 8 { relocation::REL64 } else { relocation::REL32 };
        let offset = bytes.len().saturating_sub(size) as u8;
        let (kind, value) = match (relocation::specified(reference)?, reference.distance) {
            (Some(kind), _) => (kind, relocation::linked(kind, reference, offset)),
            _ if reference.symbol.is_some_and(|it| self.scratch_words.contains(&it)) => (relocation::ABS32_LO, None),
            (None, Some(distance)) if !reference.relative => (relative, Some(distance.wrapping_sub(offset.into()))),
            (None, _) => (relative, reference.value),
        };
        relocation::check(kind, size, reference)?;
        if value.is_none() {
            // The placeholder is zero, so it takes another value to show that no other operand shares the literal.
            self.instructions.patch(handle, 0x1234 << (8 * (size - 4)), 0, bytes)?;
        }
        self.instructions.patch(handle, value.unwrap_or(0), 0, bytes)?;
        Ok(value.is_none().then(|| relocation::at(kind, offset)))
    }

    /// A field among others, such as an offset. A relocation would overwrite its neighbours.
    fn resolve_field(&self, handle: u32, reference: &Reference, bytes: &mut [u8]) -> Result<(), Error> {
        let value = match relocation::specified(reference)? {
            Some(kind) => relocation::linked(kind, reference, 0),
            None => reference.value,
        };
        let value = value.ok_or_else(|| Error::new("only a literal can hold an address"))?;
        self.instructions.patch(handle, value, 0, bytes)
    }
}

/// Bytes in the literal that an operand waits in, if it waits in one.
fn literal_size(site: Site<'_>) -> Option<usize> {
    let source = Source::at(site);
    if source.is_some_and(Source::is_wide) || site.downcast::<Literal64>().is_some() {
        return Some(8);
    }
    let has_no_field = site.covered() == 0;
    let is_long_offset = site.target().generation() == 7 && site.downcast::<ScalarOffset>().is_some();
    (source.is_some() || has_no_field || is_long_offset || site.downcast::<Second>().is_some()).then_some(4)
}

/// Whether `name` is spelled as a register or a keyword operand, even one that the processor lacks.
fn is_reserved(name: &str) -> bool {
    let is_half = |part: &str| ["l", "h", "lo", "hi"].iter().any(|half| half.eq_ignore_ascii_case(part));
    let name = name.rsplit_once('.').filter(|(_, part)| is_half(part)).map_or(name, |(register, _)| register);
    let file = name.trim_end_matches(|digit: char| digit.is_ascii_digit());
    let stem = name.strip_suffix("_lo").or(name.strip_suffix("_hi")).unwrap_or(name);
    let source = name.strip_prefix("src_").unwrap_or(name);
    matches!(file, "v" | "s" | "a" | "acc" | "ttmp") && file.len() < name.len()
        || matches!(stem, "vcc" | "exec" | "flat_scratch" | "xnack_mask" | "tba" | "tma")
        || matches!(name, "m0" | "null" | "off" | "pc")
        || matches!(source, "scc" | "vccz" | "execz" | "lds_direct" | "pops_exiting_wave_id")
        || matches!(source, "shared_base" | "shared_limit" | "private_base" | "private_limit")
}

impl<I: InstructionSet<Processor = Gfx>> Target for Amdgpu<I> {
    fn instruction(&mut self, text: &str, cx: &mut Context) -> Result<(), Error> {
        let parsed = self.instructions.parse_into(text, cx, &mut self.latest)?;
        self.instructions.emit(parsed, cx)?;
        self.usage.log(parsed.bytes.as_deref().unwrap_or_default());
        // Before gfx10 only the text tells how many registers an image's address has.
        if parsed.instruction.description().has(Flag::MIMG) {
            self.usage.count_in(&parsed.instruction);
        }
        self.has_code = true;
        if parsed.fixup.is_some_and(|fixup| fixup.relative) && has_branch_bug(&self.instructions.target()) {
            cx.relaxable();
        }
        Ok(())
    }

    fn syntax(&self) -> Syntax {
        let mut syntax = self.instructions.syntax();
        syntax.is_reserved = is_reserved;
        syntax.common_align_is_exponent = true;
        syntax.verbatim_blocks = &[metadata::HSA_BLOCK, metadata::PAL_BLOCK];
        syntax
    }

    fn elf_header(&self) -> ElfHeader {
        self.chip.elf_header()
    }

    fn start(&mut self, cx: &mut Context) -> Result<(), Error> {
        let mut text = SectionSpec::new(".text");
        text.alignment = 4;
        cx.in_section(&text, |_| Ok(()))?;
        self.scratch_words = vec![cx.symbol("SCRATCH_RSRC_DWORD0"), cx.symbol("SCRATCH_RSRC_DWORD1")];
        relocation::define_specifiers(cx);
        predefined::functions(self.chip, cx);
        predefined::symbols(&self.chip, &self.usage, cx)
    }

    fn directive(&mut self, name: &str, args: &mut Arguments<'_>, cx: &mut Context) -> Result<bool, Error> {
        const NT_AMD_HSA_ISA_NAME: u32 = 11;
        const STT_AMDGPU_HSA_KERNEL: abi::SymbolType = abi::SymbolType(10);
        match name {
            ".amdgcn_target" | ".amd_amdgpu_isa" => {
                let id = args.quoted()?;
                self.chip.adopt_target_id(id).map_err(|error| error.at(id))?;
                self.narrow_to_family(cx)?;
                if name == ".amd_amdgpu_isa" {
                    cx.emit_note("AMD", NT_AMD_HSA_ISA_NAME, id.as_bytes(), false)?;
                }
            }
            ".amdhsa_code_object_version" => self.chip.code_object_version = cx.constant_in(args, 4..=6)? as u8,
            ".amdgcn_wavefront_size" => self.switch_waves(args, cx)?,
            ".amdhsa_kernel" => descriptor::assemble(self.chip, args, cx)?,
            ".amdgpu_metadata" => metadata::assemble(&self.chip, metadata::HSA_BLOCK, cx)?,
            ".amdgpu_pal_metadata" => metadata::assemble(&self.chip, metadata::PAL_BLOCK, cx)?,
            ".amd_kernel_code_t" => kernel_code::assemble(&self.chip, cx)?,
            ".amdgpu_hsa_kernel" => {
                let kernel = cx.symbol(args.name()?);
                cx.attributes(kernel).kind = STT_AMDGPU_HSA_KERNEL;
                self.usage.reset();
            }
            ".amdgpu_lds" => local_data(&self.chip, args, cx)?,
            ".hsa_code_object_version" | ".hsa_code_object_isa" | ".amd_amdgpu_hsa_metadata" => {
                let error = Error::new(format!("`{name}` belongs to code object version 2, which is not supported"));
                return Err(error.help("`.amdgcn_target`, `.amdhsa_kernel` and `.amdgpu_metadata` have replaced it"));
            }
            _ if name.starts_with(".amdhsa_") => {
                return Err(Error::new(format!("`{name}` belongs between `.amdhsa_kernel` and `.end_amdhsa_kernel`")));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn retarget_directive<'a>(
        &self,
        name: &str,
        text: &'a str,
        to: &Subtarget,
        rewrite: &mut isa_asm::Rewrite<'a>,
    ) -> Result<bool, Error> {
        if name == ".amdgcn_wavefront_size" && self.has_switched_waves {
            return Err(Error::new("a source is retargeted in one wave size, which its options must give"));
        }
        retarget::directive(name, text, (self.chip, &self.instructions.target()), to, rewrite)
    }

    fn pad(&self, padding: &mut [u8]) {
        padding.as_rchunks_mut().1.fill(S_NOP);
    }

    fn relax(&self, _: u32, reference: &Reference) -> Option<&'static [u8]> {
        // The linker may yet give the branch the faulty offset.
        Some(reference.distance.map_or(&S_NOP, avoid_faulty_offset))
    }

    fn resolve(&self, field: Field, reference: &Reference, bytes: &mut [u8]) -> Result<Option<Relocation>, Error> {
        match field {
            Field::Target(handle) if self.instructions.is_relative(handle) => {
                self.resolve_branch(handle, reference, bytes)
            }
            Field::Target(handle) => match self.instructions.operand(handle).and_then(literal_size) {
                Some(size) => self.resolve_literal(handle, size, reference, bytes),
                None => self.resolve_field(handle, reference, bytes).map(|()| None),
            },
            Field::Data => {
                let kind = relocation::for_data(reference, bytes.len())?;
                let Some(value) = relocation::linked(kind, reference, 0) else {
                    return Ok(Some(relocation::at(kind, 0)));
                };
                bytes.copy_from_slice(&value.to_le_bytes()[..bytes.len()]);
                Ok(None)
            }
        }
    }

    fn store_addend(&self, kind: u32, addend: i64, bytes: &mut [u8]) -> Result<(), Error> {
        relocation::store_addend(kind as u8, addend, bytes)
    }

    fn linker(&self) -> Option<isa_asm::Linker> {
        (self.chip.runtime == Runtime::Hsa).then(relocation::linker)
    }

    fn relocation_named(&self, name: &str) -> Option<Relocation> {
        relocation::named(name)
    }

    fn frame_conventions(&self) -> Option<FrameConventions> {
        Some(FrameConventions::new(dwarf::PC, 4, None))
    }

    fn dwarf_register(&self, name: &str) -> Option<u16> {
        dwarf::register(name, self.chip.wave32)
    }
}

/// `.amdgpu_lds name, size[, alignment]`: a variable that the linker places in LDS.
fn local_data(chip: &Chip, args: &mut Arguments<'_>, cx: &mut Context) -> Result<(), Error> {
    const SHN_AMDGPU_LDS: abi::SymbolSection = abi::SymbolSection(0xff00);
    // A source may declare a variable that only kernels for a larger processor use.
    let most = chip.lds_size().max(LdsSize::bytes_of(&crate::Target::from(Gfx::Gfx950)));
    let name = args.name()?;
    args.expect(',')?;
    let size = cx.constant_in(args, 0..=most.into())? as u64;
    let alignment = if args.eat(',') { cx.constant_in(args, 1..=1 << 30)? as u64 } else { 4 };
    if !alignment.is_power_of_two() {
        return Err(Error::new(format!("the alignment {alignment} is not a power of two")));
    }
    cx.define_common(name, size, alignment, SHN_AMDGPU_LDS)
}
