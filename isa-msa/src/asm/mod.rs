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

mod check;
mod directives;
mod emit;
mod macros;
mod object;
mod operands;
mod register;
mod relocation;
mod resolve;

use std::borrow::Cow;

use isa_asm::{
    Arguments, Context, ElfHeader, Error, Field, FrameConventions, Instructions, Location, Reference, Relocation,
    RelocationEntry, Syntax, Target,
};
use isa_core::Untyped;

pub use self::check::check_slots;
use self::directives::{Function, Modes};
use self::emit::Slot;
use self::object::{FloatAbi, Module};
use crate::define::Gpr;
use crate::{Feature, Instruction, Mips};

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
    /// The slot of the latest branch.
    slot: Option<(Location, Slot)>,
    /// A count that grows with every real instruction and every macro.
    emitted: u64,
    /// Whether `.align 0` has said that data may lie anywhere.
    packs_data: bool,
}

impl MipsAssembly {
    /// A target with the n64 ABI on a 64-bit processor, and o32 on the others.
    pub fn new(target: impl Into<isa_core::Target<Mips>>) -> Self {
        let target = target.into();
        Self {
            instructions: Instructions::new(target),
            initial: target,
            module: Module::new(&target),
            modes: Modes { reorder: true, macros: true, temporary: Some(1), float_abi: None },
            saved_modes: Vec::new(),
            expands_pic: false,
            function: None,
            saved_gp: None,
            slot: None,
            emitted: 0,
            packs_data: false,
        }
    }

    /// Chooses the ABI and the byte order by a triple, such as `mipsel-linux-gnu`.
    pub fn with_triple(mut self, triple: &str) -> Result<Self, Error> {
        let architecture = triple.split('-').next().unwrap_or_default();
        self.module.is_n64 = architecture.contains("64");
        self.module.follows_platform = true;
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
                ("fp64", true) => self.module.stated_float_abi = Some(FloatAbi::Bits64),
                ("fpxx", true) => self.module.stated_float_abi = Some(FloatAbi::Either),
                ("soft-float", true) => self.module.stated_float_abi = Some(FloatAbi::Soft),
                ("fp64", false) if self.module.release < 6 => {
                    _ = self.module.stated_float_abi.get_or_insert(FloatAbi::Bits32)
                }
                ("fp64" | "fpxx" | "soft-float", false) => {}
                ("nan2008", on) => self.module.nan_2008 = on,
                ("nooddspreg", on) => self.module.odd_singles = !on,
                ("noabicalls", on) => self.module.abi_calls = !on,
                (name, on) => {
                    if name.eq_ignore_ascii_case("msa") {
                        self.module.has_msa = on;
                    }
                    self.initial =
                        self.initial.with_attributes(item).map_err(|error| Error::new(format!("`{item}`: {error}")))?
                }
            }
        }
        self.instructions.set_target(self.initial);
        Ok(self)
    }

    /// Makes macros position-independent from the start, as `.option pic2` does.
    #[must_use]
    pub fn position_independent(mut self) -> Self {
        (self.expands_pic, self.module.is_pic) = (true, true);
        self
    }

    fn private_prefix(&self) -> &'static str {
        if self.module.is_n64 { ".L" } else { "$" }
    }

    /// The engine reads names such as `$t0` by the processor's width, but it is the ABI that gives them.
    fn with_abi_registers<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.module.is_n64 == self.instructions.target().has(Feature::Gp64) {
            return text.into();
        }
        operands::replace(text, |token| {
            let number = register::number(token, self.module.is_n64);
            number.filter(|_| token.starts_with("$t") || token.starts_with("$a")).map(|it| format!("${it}"))
        })
    }
}

fn names_register(instruction: &Untyped, number: u8) -> bool {
    let mut is_named = false;
    instruction.registers(|register, _, is_implicit| {
        is_named |= !is_implicit && Gpr::CODES.value_of(register) == Some(number.into());
    });
    is_named
}

impl Target for MipsAssembly {
    fn instruction(&mut self, text: &str, cx: &mut Context) -> Result<(), Error> {
        let text = &*self.with_abi_registers(text);
        let mut rooms = [None, None];
        let parsed = self.parse(text, cx, &mut rooms);
        let is_real = parsed.as_ref().is_ok_and(|it| it.bytes.is_some() && !self.is_disguised_macro(it, text));
        if !is_real && self.expand(text, cx)? {
            return Ok(());
        }
        let parsed = parsed?;
        self.check_temporary(|at| names_register(&parsed.instruction, at), cx);
        self.emit(parsed, text, self.modes.reorder, cx)
    }

    fn syntax(&self) -> Syntax {
        let mut syntax = self.instructions.syntax();
        syntax.private_prefix = self.private_prefix();
        syntax.align_is_exponent = true;
        syntax.is_reserved = if self.module.is_n64 { register::is_register_of_n64 } else { register::is_register };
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
        self.close_slot(cx)?;
        self.abandon_function(cx);
        self.module.write_sections(cx)
    }

    fn relax(&self, handle: u32, reference: &Reference) -> Option<&'static [u8]> {
        self.low_half(handle, reference)
    }

    fn resolve(&self, field: Field, reference: &Reference, bytes: &mut [u8]) -> Result<Option<Relocation>, Error> {
        let mut relocation = self.resolve_field(field, reference, bytes)?;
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

    fn frame_conventions(&self) -> Option<FrameConventions> {
        const RA: u16 = 31;
        const SP: u16 = 29;
        Some(FrameConventions::new(RA, if self.module.is_n64 { -8 } else { -4 }, Some(SP)))
    }

    fn dwarf_register(&self, name: &str) -> Option<u16> {
        let float = || name.strip_prefix("$f")?.parse::<u8>().ok().filter(|&number| number < 32);
        register::number(name, self.module.is_n64).or_else(|| Some(32 + float()?)).map(u16::from)
    }
}
