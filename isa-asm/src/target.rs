//! What the assembler asks of an instruction set.

use crate::{Arguments, Context, Error, Symbol, abi};

/// An instruction set, as the assembler sees it. A value serves one run, and may keep state such as modes.
pub trait Target {
    /// Assembles one instruction through [`Context::emit`]. `text` has no label, comment or outer blanks.
    fn instruction(&mut self, text: &str, cx: &mut Context) -> Result<(), Error>;

    /// Whether a statement of the form `name = ..` is an instruction, as `r1 = 5` may be, and no assignment.
    fn is_instruction(&self, _text: &str, _cx: &mut Context) -> bool {
        false
    }

    /// The lexical conventions and byte order.
    fn syntax(&self) -> Syntax {
        Syntax::default()
    }

    /// The object's header. It is asked for after the source has been read.
    fn elf_header(&self) -> ElfHeader {
        ElfHeader::default()
    }

    /// Runs before the first statement, to predefine symbols, functions and specifiers.
    fn start(&mut self, _cx: &mut Context) -> Result<(), Error> {
        Ok(())
    }

    /// Takes a directive, named in lower case, and returns `true`; or leaves it to the assembler.
    fn directive(&mut self, _name: &str, _args: &mut Arguments<'_>, _cx: &mut Context) -> Result<bool, Error> {
        Ok(false)
    }

    /// For [`Assembler::retarget`](crate::Assembler::retarget): says what a directive that the target has just taken
    /// must become on another processor, and returns `true`; or leaves it as it is. `text` includes its block.
    fn retarget_directive<'a>(
        &self,
        _name: &str,
        _text: &'a str,
        _to: &isa_core::Subtarget,
        _rewrite: &mut crate::Rewrite<'a>,
    ) -> Result<bool, Error> {
        Ok(false)
    }

    /// Runs after the last statement and before layout, to add sections of the target's own.
    fn finish(&mut self, _cx: &mut Context) -> Result<(), Error> {
        Ok(())
    }

    /// Fills the padding that aligns code. It starts out as zeros.
    fn pad(&self, _padding: &mut [u8]) {}

    /// The bytes to insert after a fixup marked by [`Context::relaxable`], if it needs any at this distance.
    fn relax(&self, _handle: u32, _reference: &Reference) -> Option<&'static [u8]> {
        None
    }

    /// Writes a value into the `bytes` of a fixup, or asks for a relocation. Plain numbers in data never come here.
    fn resolve(&self, _field: Field, _reference: &Reference, _bytes: &mut [u8]) -> Result<Option<Relocation>, Error> {
        Err(Error::new("this value needs a relocation, and the target has none"))
    }

    /// Writes a relocation's addend into the bytes from its offset on, if [`ElfHeader::explicit_addends`] is off.
    fn store_addend(&self, _kind: u32, _addend: i64, _bytes: &mut [u8]) -> Result<(), Error> {
        Err(Error::new("the target cannot store an addend in place"))
    }

    /// Puts a section's relocations in the order that the ABI demands.
    fn order_relocations(&self, _relocations: &mut Vec<RelocationEntry>) {}

    /// How to link its code, for [`Format::SharedObject`](crate::Format::SharedObject).
    fn linker(&self) -> Option<crate::Linker> {
        None
    }

    /// The relocation type that `.reloc` calls `name`.
    fn relocation_named(&self, _name: &str) -> Option<Relocation> {
        None
    }

    /// What all of its call frames share. Without that, the `.cfi_` directives are ignored with a warning.
    fn frame_conventions(&self) -> Option<FrameConventions> {
        None
    }

    /// DWARF's number for the register that a `.cfi_` directive calls `name`.
    fn dwarf_register(&self, _name: &str) -> Option<u16> {
        None
    }
}

/// What an ABI says of call frames. Registers go by DWARF's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FrameConventions {
    /// The register that holds the return address.
    pub return_address: u16,
    /// The unit of the offsets at which registers are saved. It is negative if the stack grows down.
    pub slot_size: i8,
    /// The register that holds the frame's address as a function starts, if one does.
    pub stack_pointer: Option<u16>,
}

impl FrameConventions {
    /// Takes its fields in their order.
    pub fn new(return_address: u16, slot_size: i8, stack_pointer: Option<u16>) -> Self {
        Self { return_address, slot_size, stack_pointer }
    }
}

/// A target's lexical conventions and byte order. Change the fields of [`Syntax::default`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Syntax {
    /// Starts a comment, as `//` and a leading `#` always do. By default `#`.
    pub comment: u8,
    /// Separates statements on a line. By default `;`.
    pub separator: Option<u8>,
    /// Starts the names that stay out of the symbol table. By default `.L`.
    pub private_prefix: &'static str,
    /// Whether `.align 3` means eight bytes. By default it counts bytes.
    pub align_is_exponent: bool,
    /// The same for the alignment in `.comm`.
    pub common_align_is_exponent: bool,
    /// Whether data is big-endian. By default it is not.
    pub big_endian: bool,
    /// Tells the names, such as registers, that an operand never takes for a symbol.
    pub is_reserved: fn(&str) -> bool,
    /// The directives that start and end a block in another language, in which `/*` is left to the target.
    pub verbatim_blocks: &'static [(&'static str, &'static str)],
    /// The processor whose declared dialect holds as well.
    pub(crate) processor: Option<isa_core::Subtarget>,
}

impl Default for Syntax {
    fn default() -> Self {
        Self {
            comment: b'#',
            separator: Some(b';'),
            private_prefix: ".L",
            align_is_exponent: false,
            common_align_is_exponent: false,
            big_endian: false,
            is_reserved: |_| false,
            verbatim_blocks: &[],
            processor: None,
        }
    }
}

/// The target's part of an ELF header. Change the fields of [`ElfHeader::default`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ElfHeader {
    /// `e_machine`
    pub machine: abi::Machine,
    /// `e_flags`
    pub flags: u32,
    /// `EI_OSABI`
    pub os_abi: abi::OsAbi,
    /// `EI_ABIVERSION`
    pub abi_version: u8,
    /// Whether the class is ELF64, as by default.
    pub is_64: bool,
    /// Whether relocations carry their addends (RELA), as by default.
    pub explicit_addends: bool,
    /// The type of the `.debug_` sections that the assembler makes. By default `SHT_PROGBITS`.
    pub debug_sections: abi::SectionType,
}

impl Default for ElfHeader {
    fn default() -> Self {
        let (machine, os_abi) = (abi::EM_NONE, abi::ELFOSABI_NONE);
        Self {
            machine,
            flags: 0,
            os_abi,
            abi_version: 0,
            is_64: true,
            explicit_addends: true,
            debug_sections: abi::SHT_PROGBITS,
        }
    }
}

/// The place that a fixup fills in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// All of the bytes, as for `.long`.
    Data,
    /// A place that the target knows by the handle that it gave to [`Context::emit_fixup`].
    Target(u32),
}

/// What a fixup's expression came to after layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reference {
    /// The value, unless it takes a linker to tell. In a flat binary a label is its offset from the start.
    pub value: Option<i64>,
    /// How far the address lies from the fixup's first byte, if it is an address and no linker can change that.
    pub distance: Option<i64>,
    /// The codes of the relocation specifiers, the outermost in the low byte; or 0.
    pub specifier: u32,
    /// Whether a label of the fixup's own section is subtracted, so that the relocation must be pc-relative.
    pub relative: bool,
    /// The symbol that it is relative to.
    pub symbol: Option<Symbol>,
    /// What is added to that symbol.
    pub addend: i64,
    /// The offset of the fixup's first byte in its section.
    pub offset: u64,
    /// Whether that symbol is defined in this source.
    pub defined: bool,
    /// Whether it is also hidden from other objects.
    pub local: bool,
}

/// A target's request for a relocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Relocation {
    /// `r_type`
    pub kind: u32,
    /// Where it applies, from the fixup's first byte.
    pub offset: u8,
    /// What to add to the expression's own addend.
    pub bias: i8,
    /// Whether it names even a local symbol, rather than that symbol's section.
    pub keeps_symbol: bool,
    /// Whether it does so at least for a symbol in a merged section.
    pub keeps_merged_symbol: bool,
    /// Whether it leaves out the expression's addend, because other code adds that.
    pub omits_addend: bool,
    /// Whether it makes its symbol a thread-local one.
    pub is_thread_local: bool,
}

impl Relocation {
    /// A relocation at the fixup's first byte.
    pub fn new(kind: abi::RelocationType) -> Self {
        Self {
            kind: kind.0,
            offset: 0,
            bias: 0,
            keeps_symbol: false,
            keeps_merged_symbol: false,
            omits_addend: false,
            is_thread_local: false,
        }
    }
}

/// A relocation as it will be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RelocationEntry {
    /// The offset in its section.
    pub offset: u64,
    /// `r_type`
    pub kind: u32,
    /// The symbol, which may stand for a section.
    pub symbol: Option<Symbol>,
    /// Whether that symbol is local.
    pub local: bool,
    /// The addend, whether it is written here or in place.
    pub addend: i64,
}
