//! Whole source files to o32 and n64 objects.
//!
//! ```
//! use isa_asm::{Assembler, Format};
//! use isa_msa::{Mips, asm::MipsAssembly};
//!
//! let assembler = Assembler::new(MipsAssembly::new(Mips::Mips32r5)).format(Format::Binary);
//! let assembly = assembler.assemble("return.s", "jr $ra # the delay slot gets a nop")?;
//! assert_eq!(assembly.bytes, [0x08, 0x00, 0xe0, 0x03, 0, 0, 0, 0]);
//! # Ok::<(), isa_asm::Diagnostics>(())
//! ```

mod directives;
mod macros;
mod object;
mod register;
mod relocation;

use isa_asm::{
    Arguments, Context, ElfHeader, Error, Field, Instructions, Reference, Relocation, RelocationEntry, Syntax, Target,
};
use isa_core::{Flags, Parsed};

use self::directives::{Function, Modes};
use self::object::{FloatAbi, Module};
use crate::{Feature, Instruction, Mips};

/// A fixup's handle with this bit is for data, and holds its relocation types.
const DATA_HANDLES: u32 = 1 << 31;
const NOP: [u8; 4] = [0; 4];

/// The MIPS target of [`isa_asm::Assembler`].
pub struct MipsAssembly {
    instructions: Instructions<Instruction>,
    initial: isa_core::Target<Mips>,
    module: Module,
    modes: Modes,
    saved_modes: Vec<(Modes, isa_core::Target<Mips>)>,
    /// Whether macros reach symbols through the global offset table.
    expands_pic: bool,
    function: Option<Function>,
    /// The instruction that gets `$gp` back.
    saved_gp: Option<String>,
    /// Whether the last instruction was a compact branch, which no jump may follow.
    is_in_forbidden_slot: bool,
}

impl MipsAssembly {
    /// A target with the n64 ABI on a 64-bit processor, and o32 on the others.
    pub fn new(target: impl Into<isa_core::Target<Mips>>) -> Self {
        let target = target.into();
        Self {
            instructions: Instructions::new(target),
            initial: target,
            module: Module {
                nan_2008: target.has(Feature::Nan2008),
                ..Module::new(target.has(Feature::Gp64), target.generation(), target.has(Feature::Msa))
            },
            modes: Modes { reorder: true, macros: true, temporary: Some(1) },
            saved_modes: Vec::new(),
            expands_pic: false,
            function: None,
            saved_gp: None,
            is_in_forbidden_slot: false,
        }
    }

    /// Chooses the ABI and the byte order by a triple, such as `mipsel-linux-gnu`.
    pub fn with_triple(mut self, triple: &str) -> Result<Self, Error> {
        let architecture = triple.split('-').next().unwrap_or_default();
        self.module.is_n64 = architecture.contains("64");
        if !architecture.starts_with("mips") || triple.ends_with("n32") {
            return Err(Error::new(format!("`{triple}` is no triple for MIPS with the o32 or n64 ABI")));
        }
        if self.module.is_n64 && !self.module.is_mips64 {
            return Err(Error::new(format!("`{triple}` needs a 64-bit processor")));
        }
        self.with_attributes(if architecture.ends_with("el") { "-big-endian" } else { "+big-endian" })
    }

    /// Switches features from a list as `--mattr` takes it. Besides the processor's modes, it may name `fp64`, `fpxx`,
    /// `soft-float`, `nan2008`, `nooddspreg` and `noabicalls`.
    pub fn with_attributes(mut self, list: &str) -> Result<Self, Error> {
        for item in list.split(',').map(str::trim) {
            match (item.trim_start_matches(['+', '-']), !item.starts_with('-')) {
                ("fp64", true) => self.module.float_abi = FloatAbi::Bits64,
                ("fpxx", true) => self.module.float_abi = FloatAbi::Either,
                ("soft-float", true) => self.module.float_abi = FloatAbi::Soft,
                ("fp64" | "fpxx" | "soft-float", false) => {}
                ("nan2008", on) => self.module.nan_2008 = on,
                ("nooddspreg", on) => self.module.odd_singles = !on,
                ("noabicalls", on) => self.module.abi_calls = !on,
                _ => {
                    self.initial =
                        self.initial.with_attributes(item).map_err(|error| Error::new(format!("`{item}`: {error}")))?
                }
            }
        }
        self.module.has_msa = self.initial.has(Feature::Msa);
        self.instructions.set_target(self.initial);
        Ok(self)
    }

    /// Makes macros position-independent from the start, as `.option pic2` does.
    #[must_use]
    pub fn position_independent(mut self) -> Self {
        (self.expands_pic, self.module.is_pic) = (true, true);
        self
    }

    #[inline]
    fn emit(&mut self, parsed: &Parsed, cx: &mut Context) -> Result<(), Error> {
        let description = parsed.instruction.description();
        let flags = description.flags();
        let (is_jump, has_slot) =
            (flags.intersects(Flags::Branch | Flags::Call | Flags::Return), flags.contains(Flags::DelaySlot));
        if self.is_in_forbidden_slot && is_jump && self.modes.reorder {
            cx.emit(&NOP)?;
        }
        self.is_in_forbidden_slot =
            is_jump && !has_slot && description.target_flags().any(|flag| flag == "ForbiddenSlot");
        parsed.instruction.registers(|register, _, is_implicit| match register.name().as_bytes() {
            _ if is_implicit => {}
            [b'$', b'f' | b'w', b'0'..=b'9', ..] => self.module.float_registers |= 1 << (register.number() & 31),
            [b'$', b'f', b'c', ..] | [b'$', b'm', ..] => {}
            _ => self.module.general_registers |= 1 << (register.number() & 31),
        });
        self.instructions.emit(parsed, cx)?;
        if has_slot && self.modes.reorder {
            self.module.general_registers |= 1;
            cx.emit(&NOP)?;
        }
        Ok(())
    }

    /// Assembles real instructions that `;` separates.
    fn sequence(&mut self, code: &str, cx: &mut Context) -> Result<(), Error> {
        code.split_terminator(';').try_for_each(|text| {
            let parsed = self.instructions.parse(text.trim(), cx)?;
            self.emit(&parsed, cx)
        })
    }

    /// Whether an instruction that the engine took is a macro all the same, because of its symbol.
    fn is_symbolic_macro(&self, parsed: &Parsed, text: &str) -> bool {
        parsed.fixup.is_some()
            && match parsed.instruction.description().mnemonic() {
                "j" | "jal" => self.expands_pic,
                mnemonic => macros::is_access(mnemonic) && !text.contains('%'),
            }
    }

    fn unit(&self, bytes: &[u8]) -> u64 {
        let append = |unit: u64, &byte: &u8| unit << 8 | u64::from(byte);
        if self.initial.is_big_endian() { bytes.iter().fold(0, append) } else { bytes.iter().rfold(0, append) }
    }

    fn replace_bits(&self, bytes: &mut [u8], mask: u64, bits: u64) {
        let unit = self.unit(bytes) & !mask | bits & mask;
        bytes.copy_from_slice(&unit.to_le_bytes()[..bytes.len()]);
        if self.initial.is_big_endian() {
            bytes.reverse();
        }
    }

    fn resolve_operand(
        &self,
        handle: u32,
        reference: &Reference,
        bytes: &mut [u8],
    ) -> Result<Option<Relocation>, Error> {
        let word = self.unit(bytes) as u32;
        let is_jump = matches!(word >> 26, 2 | 3);
        let is_relative = self.instructions.is_relative(handle) && !is_jump;
        let has_immediate = !is_relative && !matches!(word >> 26, 0 | 2 | 3 | 0x10..=0x13 | 0x1c | 0x1e | 0x1f);
        let relocation = match (reference.specifier, reference.value, reference.distance) {
            (0, Some(value), distance) if is_jump => {
                let address = distance.map_or(0, |distance| value.wrapping_sub(distance));
                return self.instructions.patch(handle, value, address as u64, bytes).map(|()| None);
            }
            (0, Some(_), _) => return self.instructions.resolve(Field::Target(handle), reference, bytes),
            _ if reference.specifier == 0 && reference.relative => {
                return Err(Error::new("no relocation holds this difference"));
            }
            (0, _, Some(_)) if is_relative => {
                return self.instructions.resolve(Field::Target(handle), reference, bytes);
            }
            (0, ..) if is_relative => relocation::for_distance(word),
            (0, ..) if is_jump => relocation::of(relocation::R26.into()),
            (0, ..) => {
                return Err(Error::new("an address does not fit here").help("take a part of it with `%hi` or `%lo`"));
            }
            _ if !has_immediate => return Err(Error::new("a relocation operator needs a 16-bit immediate")),
            (specifier, value, _) => match u8::try_from(specifier).ok().and_then(relocation::fold).zip(value) {
                Some((fold, value)) => {
                    self.replace_bits(bytes, 0xffff, fold(value) as u64);
                    return Ok(None);
                }
                None => relocation::for_operators(reference, self.module.is_n64)?,
            },
        };
        self.store_addend(relocation.kind & 0xff, 0, bytes).map(|()| Some(relocation))
    }
}

impl Target for MipsAssembly {
    fn instruction(&mut self, text: &str, cx: &mut Context) -> Result<(), Error> {
        let parsed = self.instructions.parse(text, cx);
        match &parsed {
            Ok(parsed) if parsed.bytes.is_some() && !self.is_symbolic_macro(parsed, text) => {
                return self.emit(parsed, cx);
            }
            _ => {}
        }
        let Some(code) = self.expansion(text, cx)? else { return self.emit(&parsed?, cx) };
        if !self.modes.macros && code.split_terminator(';').count() > 1 {
            cx.warn(Error::new("this takes several instructions, despite `.set nomacro`"));
        }
        self.sequence(&code, cx)
    }

    fn syntax(&self) -> Syntax {
        let mut syntax = self.instructions.syntax();
        syntax.private_prefix = if self.module.is_n64 { ".L" } else { "$" };
        (syntax.align_is_exponent, syntax.is_reserved) = (true, register::is_register);
        syntax
    }

    fn elf_header(&self) -> ElfHeader {
        self.module.elf_header()
    }

    fn start(&mut self, cx: &mut Context) -> Result<(), Error> {
        relocation::define_operators(cx);
        Ok(())
    }

    fn directive(&mut self, name: &str, args: &mut Arguments<'_>, cx: &mut Context) -> Result<bool, Error> {
        self.carry_out(name, args, cx)
    }

    fn finish(&mut self, cx: &mut Context) -> Result<(), Error> {
        self.module.write_sections(cx)
    }

    fn resolve(&self, field: Field, reference: &Reference, bytes: &mut [u8]) -> Result<Option<Relocation>, Error> {
        let mut relocation = match field {
            Field::Data => Some(relocation::for_data(reference, bytes.len(), self.module.is_n64)?),
            Field::Target(handle @ DATA_HANDLES..) => Some(relocation::of(handle - DATA_HANDLES)),
            Field::Target(handle) => self.resolve_operand(handle, reference, bytes)?,
        };
        if let Some(relocation) = &mut relocation {
            // Half an addend does not tell the linker which piece of a merged section is meant.
            relocation.keeps_merged_symbol = !self.module.is_n64;
            relocation.is_thread_local = relocation::is_thread_local(relocation.kind as u8);
        }
        Ok(relocation)
    }

    fn store_addend(&self, kind: u32, addend: i64, bytes: &mut [u8]) -> Result<(), Error> {
        let (size, mask, bits) = relocation::addend_field(kind as u8, addend)?;
        self.replace_bits(
            bytes.get_mut(..size).ok_or_else(|| Error::new("the relocation passes the end"))?,
            mask,
            bits,
        );
        Ok(())
    }

    fn order_relocations(&self, relocations: &mut Vec<RelocationEntry>) {
        if !self.module.is_n64 {
            relocation::pair_halves(relocations);
        }
    }

    fn relocation_named(&self, name: &str) -> Option<Relocation> {
        relocation::named(name)
    }
}
