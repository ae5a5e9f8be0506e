//! What the commands need to know of an instruction set, beyond its definition.

#[cfg(feature = "amdgpu")]
pub mod amdgpu;
#[cfg(feature = "msa")]
pub mod mips;

use std::marker::PhantomData;

use isa_asm::flow::Graph;
use isa_asm::{Error, Instructions, check};
use isa_core::{InstructionSet, Processor, Subtarget, Target, Text, Typed, Untyped};

use crate::input::elf::{Elf, Symbol, SymbolKind};
use crate::input::{ByteOrder, Name};
use crate::source::plan::Plan;
use crate::{Backend, Checks, Runner};

pub(crate) type ProcessorOf<A> = <<A as Architecture>::Instruction as Typed>::Processor;

/// Appends an instruction's text for a listing, given a state that earlier code has left, and updates that state. It is
/// zero at each symbol.
pub type Annotator = fn(&mut u64, &Untyped, &mut Text);

/// An instruction set for [`Program::with`](crate::Program::with). Only `Instruction` is required.
///
/// Where a file or a triple asks for the other byte order, the mode that gives it is switched.
pub trait Architecture: 'static {
    /// Its `#[isa_set]` enum.
    type Instruction: InstructionSet;

    /// The `e_machine` of its ELF files. With `None`, it is the one of `#[elf]`, or else any.
    const ELF_MACHINE: Option<u16> = None;

    /// The directives that make the assembler take instructions just as they are written.
    const VERBATIM: &'static [&'static str] = &[];

    /// What `select` and `expand` work with.
    const BACKEND: Option<Backend<<Self::Instruction as Typed>::Processor>> = None;

    /// What `run` runs programs on.
    const RUNNER: Option<Runner<<Self::Instruction as Typed>::Processor>> = None;

    /// The target that assembles source files, given `--triple` and `--mattr`. By default it has what the
    /// definitions declare.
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

    /// The processor that a file is for. By default it is the only one, or the last whose `#[elf]` fits the file best.
    fn processor_of(file: &Elf<'_>) -> Option<<Self::Instruction as Typed>::Processor> {
        match ProcessorOf::<Self>::ALL {
            [only] => Some(*only),
            all => all
                .iter()
                .filter_map(|&it| Some((fit(&Target::from(it), file)?, it)))
                .max_by_key(|it| it.0)
                .map(|it| it.1),
        }
    }

    /// The processor and the triple that a line of source names, for a command that is given neither.
    fn target_in(_line: &str) -> Option<(&str, Option<&str>)> {
        None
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

    /// What `check` holds the functions of a file to, or bare code. By default, that no delay slot holds a branch.
    fn checks<'a>(
        _target: Target<<Self::Instruction as Typed>::Processor>,
        _file: Option<&Elf<'a>>,
    ) -> Result<Box<dyn Checks + 'a>, Error> {
        Ok(Box::new(|graph: &Graph| check::delay_slots(graph, check::transfers_control, None)))
    }

    /// How many bytes at a symbol in a code section are data.
    fn data_at(symbol: &Symbol<'_>) -> u64 {
        if symbol.kind == SymbolKind::Data { symbol.size } else { 0 }
    }

    /// What prints a listing's instructions, on a target where their meaning depends on earlier ones.
    fn annotator(_target: &Subtarget) -> Option<Annotator> {
        None
    }

    /// Whether the assembler adds bytes after a branch to a label that is `distance` bytes away.
    fn pads_branch(_target: &Subtarget, _distance: i64) -> bool {
        false
    }

    /// The directive that puts the assembler in a target's modes, if modes can change within a source.
    fn mode_directive(_target: &Subtarget) -> Option<String> {
        None
    }

    /// The directives that give a symbol's bytes, if it is a descriptor of code.
    fn descriptor(_file: &Elf<'_>, _symbol: &Symbol<'_>, _processor: &Subtarget) -> Option<String> {
        None
    }

    /// Tells `disasm` which of a file's bytes have directives or symbols of their own.
    #[doc(hidden)]
    fn __recover(_file: &Elf<'_>, _plan: &mut Plan<'_>) {}
}

/// How well a processor's declared header fits a file: by its byte order, and then by the flags that they share.
fn fit(processor: &Subtarget, file: &Elf<'_>) -> Option<(bool, u32)> {
    let elf = processor.__elf().filter(|elf| elf.machine == file.machine && elf.is_64 == file.is_64)?;
    let has_its_order = processor.is_big_endian() == (file.byte_order == ByteOrder::Big);
    (elf.flags & !file.flags == 0).then_some((has_its_order, elf.flags.count_ones()))
}

/// An instruction set with nothing but its definitions.
pub(crate) struct Declared<I>(PhantomData<I>);

impl<I: InstructionSet> Architecture for Declared<I> {
    type Instruction = I;
}

/// The same, with the state that they run on.
pub(crate) struct Running<C>(PhantomData<C>);

impl<C: isa_core::semantics::Cpu> Architecture for Running<C> {
    type Instruction = C::Instruction;

    const RUNNER: Option<Runner<ProcessorOf<Self>>> = Some(Runner::of::<C>());
}
