//! What the commands need to know of an instruction set, beyond its definition.

#[cfg(feature = "amdgpu")]
pub mod amdgpu;
#[cfg(feature = "msa")]
pub mod mips;

use isa_asm::{Error, Instructions};
use isa_core::{InstructionSet, Processor, Subtarget, Target, Typed};

use crate::Backend;
use crate::input::Name;
use crate::input::elf::{Elf, Symbol, SymbolKind};

pub(crate) type ProcessorOf<A> = <<A as Architecture>::Instruction as Typed>::Processor;

/// An instruction set for [`Program::with`](crate::Program::with). Only `Instruction` is required.
///
/// Where a file or a triple asks for the other byte order, the mode `big-endian` is switched.
pub trait Architecture: 'static {
    /// Its `#[isa_set]` enum.
    type Instruction: InstructionSet;

    /// The `e_machine` of its ELF files. With `None`, it takes any file.
    const ELF_MACHINE: Option<u16> = None;

    /// The directives that make the assembler take instructions just as they are written.
    const VERBATIM: &'static [&'static str] = &[];

    /// What `select` and `expand` work with.
    const BACKEND: Option<Backend<<Self::Instruction as Typed>::Processor>> = None;

    /// The target that assembles source files, given `--triple` and `--mattr`. By default it has labels and branches,
    /// but no relocations.
    fn assembler(
        processor: <Self::Instruction as Typed>::Processor,
        triple: Option<&str>,
        attributes: &str,
    ) -> Result<impl isa_asm::Target, Error> {
        if triple.is_some() {
            return Err(Error::new("this instruction set takes no triple"));
        }
        Ok(Instructions::<Self::Instruction>::new(Target::from(processor).with_attributes(attributes)?))
    }

    /// The processor that a file is for. By default it is known only if there is just one.
    fn processor_of(_file: &Elf<'_>) -> Option<<Self::Instruction as Typed>::Processor> {
        match ProcessorOf::<Self>::ALL {
            [only] => Some(*only),
            _ => None,
        }
    }

    /// The name of an encoding that a file's code uses and that the instruction set lacks. Such a file is refused.
    fn foreign_encoding(_file: &Elf<'_>) -> Option<&'static str> {
        None
    }

    /// The functions of a file whose modes are known, each with those modes as `--mattr` takes them. Other code is
    /// read in the modes of the first.
    fn modes_in<'a>(_file: &Elf<'a>, _processor: &Subtarget) -> Vec<(Name<'a>, &'static str)> {
        Vec::new()
    }

    /// The modes that code needs on another processor to keep its meaning, as `--mattr` takes them.
    fn modes_kept(
        _from: Target<<Self::Instruction as Typed>::Processor>,
        _to: Target<<Self::Instruction as Typed>::Processor>,
    ) -> &'static str {
        ""
    }

    /// How many bytes at a symbol in a code section are data.
    fn data_at(symbol: &Symbol<'_>) -> u64 {
        if symbol.kind == SymbolKind::Data { symbol.size } else { 0 }
    }

    /// Whether the assembler adds bytes after a branch to a label that is `distance` bytes away.
    fn pads_branch(_target: &Subtarget, _distance: i64) -> bool {
        false
    }
}
