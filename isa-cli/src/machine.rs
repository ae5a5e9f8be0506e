//! Instruction sets and targets with their types erased, so that each command is written and compiled once.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::ControlFlow;
use std::sync::OnceLock;

use anyhow::{Context, anyhow, bail};
use isa_asm::check::Trace;
use isa_asm::{Assembler, Assembly, Diagnostics, Format, Retargeted, Syntax, Target as _};
use isa_core::expr::{self, Extent, Notation, Symbols, Term};
use isa_core::{
    DecodeError, Decoder, InstructionSet, Operation, OperationId, Parsed, Processor, Subtarget, Target, Typed, Untyped,
};

use crate::architecture::{Annotator, ProcessorOf};
use crate::commands::asm::Environment;
use crate::commands::run::Emulator;
use crate::commands::select::Source;
use crate::input::elf::{Elf, Symbol};
use crate::input::{ByteOrder, Name, hex};
use crate::source::plan::Plan;
use crate::{Architecture, Checks};

/// The options that choose a target.
#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Target")]
pub struct Selection {
    /// The processor.
    #[arg(long, value_name = "CPU", global = true)]
    pub mcpu: Option<String>,
    /// Modes to switch, as `+first,-second`.
    #[arg(long, value_name = "MODES", global = true, allow_hyphen_values = true)]
    pub mattr: Vec<String>,
    /// The runtime, or the ABI and byte order.
    #[arg(long, global = true)]
    pub triple: Option<String>,
}

/// An instruction set.
pub trait Set: Send + Sync {
    /// Each processor, in its default modes.
    fn processors(&self) -> Vec<Subtarget>;
    fn operations(&self) -> Vec<Operation>;
    fn operation_id(&self, operation: Operation) -> Option<OperationId>;
    /// The operations that go by a mnemonic on any processor.
    fn lookup(&self, mnemonic: &str) -> Vec<Operation>;
    fn takes(&self, file: &Elf<'_>) -> bool;
    fn processor_of(&self, file: &Elf<'_>) -> Option<&'static str>;
    fn target_in<'a>(&self, line: &'a str) -> Option<(&'a str, Option<&'a str>)>;
    fn foreign_encoding(&self, file: &Elf<'_>) -> Option<&'static str>;
    /// `None` if the processor is not one of its own.
    fn select(&self, name: &str, modes: Modes<'_>) -> Option<anyhow::Result<Box<dyn Machine>>>;
}

/// All that decides a processor's modes.
#[derive(Clone, Copy)]
pub struct Modes<'a> {
    byte_order: Option<ByteOrder>,
    triple: Option<&'a str>,
    attributes: &'a str,
}

/// Takes what is at an offset: an instruction and its bytes, or why there is none.
pub type Visit<'a> = dyn FnMut(usize, Result<(&Untyped, &[u8]), DecodeError>) -> ControlFlow<()> + 'a;

/// A processor in particular modes.
pub trait Machine: Any + Send + Sync {
    fn set(&self) -> &dyn Set;
    fn target(&self) -> &Subtarget;
    /// The same in other modes, as far as the options leave them open.
    fn in_modes(&self, modes: &str) -> anyhow::Result<Box<dyn Machine>>;
    fn modes_in<'a>(&self, file: &Elf<'a>) -> Vec<(Name<'a>, &'static str)>;
    fn modes_kept(&self, to: &dyn Machine) -> anyhow::Result<&'static str>;
    /// Reads an instruction that stands at address 0.
    fn parse(&self, text: &str) -> Result<Parsed, isa_core::Error>;
    fn decode(&self, code: &[u8], start: usize, visit: &mut Visit<'_>);
    /// The greatest power of two that divides every instruction's size. That may be more than the unit of its layouts.
    fn granule(&self) -> usize;
    fn assemble(&self, job: Job<'_>, format: Format, listing: bool) -> anyhow::Result<Result<Assembly, Diagnostics>>;
    fn retarget(
        &self,
        to: &dyn Machine,
        job: Job<'_>,
        accepts_caveats: bool,
    ) -> anyhow::Result<Result<Retargeted, Diagnostics>>;
    /// The text of the instructions for a tree or a pseudo.
    fn generate(&self, source: Source, text: &str, scratch: &[String]) -> anyhow::Result<Vec<String>>;
    fn emulator(&self) -> Option<Emulator>;
    /// As [`Assembler::trace`].
    fn trace(&self, job: Job<'_>, wanted: &[(usize, u64)]) -> anyhow::Result<Vec<Option<Trace>>>;
    fn checks<'a>(&self, file: Option<&Elf<'a>>) -> anyhow::Result<Box<dyn Checks + 'a>>;
    fn verbatim(&self) -> &'static [&'static str];
    fn data_at(&self, symbol: &Symbol<'_>) -> u64;
    fn annotator(&self) -> Option<Annotator>;
    fn pads_branch(&self, distance: i64) -> bool;
    fn syntax(&self) -> anyhow::Result<Syntax>;
    fn mode_directive(&self, target: &Subtarget) -> Option<String>;
    fn descriptor(&self, file: &Elf<'_>, symbol: &Symbol<'_>) -> Option<String>;
    fn recover(&self, file: &Elf<'_>, plan: &mut Plan<'_>);
}

/// A source file to read.
pub struct Job<'a> {
    pub path: &'a str,
    pub source: Vec<u8>,
    pub environment: &'a Environment,
}

impl dyn Machine {
    pub fn byte_order(&self) -> ByteOrder {
        if self.target().is_big_endian() { ByteOrder::Big } else { ByteOrder::Little }
    }

    /// The options that choose it.
    pub fn options(&self) -> String {
        format!("--mcpu={:?}", self.target()).replacen(',', " --mattr=", 1)
    }

    /// The same, for [`Sets::select`].
    pub fn selection(&self) -> Selection {
        let target = format!("{:?}", self.target());
        let mut parts = target.split(',').map(String::from);
        Selection { mcpu: parts.next(), mattr: parts.collect(), triple: None }
    }

    /// Whether the assembler may encode some instructions otherwise than they are written.
    pub fn shortens(&self) -> bool {
        let operations = self.set().operations();
        operations.iter().flat_map(|it| it.encodings_on(self.target())).any(|it| !it.__other_forms().is_empty())
    }

    /// A constant expression in the instruction set's notation.
    pub fn number(&self, text: &str) -> anyhow::Result<i64> {
        match self.target().notation().constant(text, Extent::Whole)? {
            (number, length) if length == text.len() => Ok(number),
            _ => bail!("expected a number"),
        }
    }

    /// The bytes of a dump, in which the instruction set's own prefix may stand for `0x`.
    pub fn parse_hex(&self, dump: &[u8]) -> Result<Vec<u8>, hex::Error> {
        match (self.target().notation().hex, str::from_utf8(dump)) {
            (prefix, Ok(text)) if !prefix.is_empty() && text.trim_start().starts_with(prefix) => {
                hex::parse(text.replace(prefix, "0x").as_bytes(), self.byte_order())
            }
            _ => hex::parse(dump, self.byte_order()),
        }
    }

    /// The one instruction that all of `bytes` make up.
    pub fn decode_one(&self, bytes: &[u8]) -> anyhow::Result<Untyped> {
        let mut first = None;
        self.decode(bytes, 0, &mut |_, item| {
            first = Some(item.map(|(instruction, own)| (instruction.clone(), own.len())));
            ControlFlow::Break(())
        });
        let (instruction, size) = first.context("expected the bytes of an instruction")??;
        if size != bytes.len() {
            bail!("`{instruction}` takes {size} of the {} bytes", bytes.len());
        }
        Ok(instruction)
    }
}

/// The instruction sets of a program.
#[derive(Default)]
pub struct Sets(Vec<Box<dyn Set>>);

impl Sets {
    pub fn add<A: Architecture>(&mut self) {
        self.0.push(Box::new(Erased::<A>(PhantomData)));
    }

    pub fn iter(&self) -> impl Iterator<Item = &dyn Set> {
        self.0.iter().map(|set| &**set)
    }

    pub fn processor_names(&self) -> impl Iterator<Item = &'static str> {
        self.iter().flat_map(Set::processors).map(|processor| processor.name())
    }

    /// The processor that the options name, or else the only one.
    fn processor<'a>(&self, selection: &'a Selection) -> Option<&'a str> {
        let mut all = self.processor_names();
        selection.mcpu.as_deref().or_else(|| all.next().filter(|_| all.next().is_none()))
    }

    /// The target that the options name.
    pub fn select(&self, selection: &Selection) -> anyhow::Result<Box<dyn Machine>> {
        self.named(self.processor(selection).context("name a processor with `--mcpu`")?, selection, None)
    }

    /// The same, if they name one.
    pub fn select_any(&self, selection: &Selection) -> anyhow::Result<Option<Box<dyn Machine>>> {
        self.processor(selection).map(|_| self.select(selection)).transpose()
    }

    /// The target for an ELF file. What the options say overrides what the file does.
    pub fn select_for(&self, file: &Elf<'_>, selection: &Selection) -> anyhow::Result<Box<dyn Machine>> {
        let set = self.iter().find(|set| set.takes(file)).with_context(|| {
            format!(
                "its code is for an unsupported machine (e_machine {}), and it holds no offload bundle",
                file.machine
            )
        })?;
        if let Some(encoding) = set.foreign_encoding(file) {
            bail!("it holds {encoding} code, which is not supported");
        }
        let name = selection.mcpu.as_deref().or_else(|| set.processor_of(file)).with_context(|| {
            format!("its flags ({:#x}) name no supported processor; choose one with `--mcpu`", file.flags)
        })?;
        let machine = self.named(name, selection, Some(file.byte_order))?;
        if !machine.set().takes(file) {
            bail!("its code is of another instruction set than {name}'s");
        }
        Ok(machine)
    }

    /// `id` is a processor's name, perhaps with modes as in `name:first+:second-`.
    fn named(
        &self,
        id: &str,
        selection: &Selection,
        byte_order: Option<ByteOrder>,
    ) -> anyhow::Result<Box<dyn Machine>> {
        let mut parts = id.split(':');
        let name = parts.next().unwrap_or_default();
        let signed = |part: &str| match part.strip_suffix('-') {
            Some(mode) => format!("-{mode}"),
            None => part.trim_end_matches('+').to_owned(),
        };
        let attributes = parts.map(signed).chain(selection.mattr.iter().cloned()).collect::<Vec<_>>().join(",");
        let modes = Modes { byte_order, triple: selection.triple.as_deref(), attributes: &attributes };
        self.iter().find_map(|set| set.select(name, modes)).unwrap_or_else(|| {
            let known: Vec<_> = self.processor_names().collect();
            Err(anyhow!("unknown processor `{}`; there are {}", name.escape_debug(), known.join(", ")))
        })
    }
}

/// Lets a branch name its target by a number.
struct Addresses {
    notation: Notation,
    wanted: Option<i64>,
}

impl Symbols for Addresses {
    fn evaluate(&mut self, text: &str, extent: Extent) -> Result<(Term, usize), expr::Error> {
        self.notation.constant(text, extent).map(|(value, length)| (Term::Known(value), length))
    }

    fn defer(&mut self, address: i64) -> Option<u32> {
        self.wanted = Some(address);
        Some(0)
    }
}

struct Erased<A>(PhantomData<fn() -> A>);

impl<A: Architecture> Set for Erased<A> {
    fn processors(&self) -> Vec<Subtarget> {
        ProcessorOf::<A>::ALL.iter().map(|&processor| *Target::from(processor)).collect()
    }

    fn operations(&self) -> Vec<Operation> {
        A::Instruction::operations().collect()
    }

    fn operation_id(&self, operation: Operation) -> Option<OperationId> {
        operation.id::<A::Instruction>()
    }

    fn lookup(&self, mnemonic: &str) -> Vec<Operation> {
        A::Instruction::lookup(mnemonic).map(|(operation, _)| operation).collect()
    }

    fn takes(&self, file: &Elf<'_>) -> bool {
        let mut declared = self.processors().into_iter().filter_map(|processor| processor.__elf()).peekable();
        match A::ELF_MACHINE {
            Some(machine) => machine == file.machine,
            None => declared.peek().is_none() || declared.any(|elf| elf.machine == file.machine),
        }
    }

    fn processor_of(&self, file: &Elf<'_>) -> Option<&'static str> {
        A::processor_of(file).map(Processor::name)
    }

    fn target_in<'a>(&self, line: &'a str) -> Option<(&'a str, Option<&'a str>)> {
        A::target_in(line)
    }

    fn foreign_encoding(&self, file: &Elf<'_>) -> Option<&'static str> {
        A::foreign_encoding(file)
    }

    fn select(&self, name: &str, modes: Modes<'_>) -> Option<anyhow::Result<Box<dyn Machine>>> {
        Some(Selected::<A>::new(Processor::from_name(name)?, modes).map(|machine| Box::new(machine) as _))
    }
}

/// A machine's target with its type, if it is one of `A`.
pub fn typed_target<A: Architecture>(machine: &dyn Machine) -> Option<Target<ProcessorOf<A>>> {
    (machine as &dyn Any).downcast_ref::<Selected<A>>().map(|selected| selected.target)
}

struct Selected<A: Architecture> {
    set: Erased<A>,
    target: Target<ProcessorOf<A>>,
    triple: Option<String>,
    attributes: String,
    granule: OnceLock<usize>,
}

impl<A: Architecture> Selected<A> {
    fn new(processor: ProcessorOf<A>, Modes { byte_order, triple, attributes }: Modes<'_>) -> anyhow::Result<Self> {
        let target = Target::from(processor);
        let modes: Vec<_> = Target::<ProcessorOf<A>>::attribute_names().collect();
        // The assembler knows every attribute, also those that change no instruction.
        let assembler = A::assembler(processor, triple, attributes).map_err(|error| match attributes {
            "" => anyhow!(error),
            _ if modes.is_empty() => anyhow!(error),
            _ => anyhow!("{error} (the modes are {})", modes.join(", ")),
        })?;
        let is_big_endian = byte_order.map_or(assembler.syntax().big_endian, |order| order == ByteOrder::Big);
        let switches = modes.iter().flat_map(|mode| [format!("+{mode}"), format!("-{mode}")]);
        let gives_order =
            |list: &String| target.with_attributes(list).is_ok_and(|it| it.is_big_endian() == is_big_endian);
        // Code in units of a byte reads alike in a file of either order, unless the processor declares its files.
        let regardless = (target.unit() == 1 && target.__elf().is_none()).then(String::new);
        let implied =
            [String::new()].into_iter().chain(switches).find(gives_order).or(regardless).with_context(|| {
                format!("{} does not run {}-endian code", target.name(), if is_big_endian { "big" } else { "little" })
            })?;
        let (triple, attributes) = (triple.map(Into::into), attributes.into());
        Self { set: Erased(PhantomData), target, triple, attributes, granule: OnceLock::new() }.switched(&implied)
    }

    /// In the modes `implied`, as far as the options leave them open.
    fn switched(&self, implied: &str) -> anyhow::Result<Self> {
        let mut target = self.target;
        for item in [implied, &self.attributes].iter().flat_map(|list| list.split(',')) {
            let name = item.trim().trim_start_matches(['+', '-']);
            if Target::<ProcessorOf<A>>::attribute_names().any(|mode| mode.eq_ignore_ascii_case(name)) {
                target = target.with_attributes(item)?;
            }
        }
        Ok(Self {
            set: Erased(PhantomData),
            target,
            triple: self.triple.clone(),
            attributes: self.attributes.clone(),
            granule: OnceLock::new(),
        })
    }

    fn counterpart<'a>(&self, other: &'a dyn Machine) -> anyhow::Result<&'a Self> {
        (other as &dyn Any).downcast_ref().with_context(|| {
            format!("{} and {} belong to different instruction sets", self.target.name(), other.target().name())
        })
    }

    fn assembler(&self, environment: &Environment) -> anyhow::Result<Assembler<impl isa_asm::Target>> {
        let target = A::assembler(self.target.processor(), self.triple.as_deref(), &self.attributes)?;
        environment.apply(Assembler::new(target), self)
    }
}

impl<A: Architecture> Machine for Selected<A> {
    fn set(&self) -> &dyn Set {
        &self.set
    }

    fn target(&self) -> &Subtarget {
        &self.target
    }

    fn in_modes(&self, modes: &str) -> anyhow::Result<Box<dyn Machine>> {
        Ok(Box::new(self.switched(modes)?))
    }

    fn modes_in<'a>(&self, file: &Elf<'a>) -> Vec<(Name<'a>, &'static str)> {
        A::modes_in(file, &self.target)
    }

    fn modes_kept(&self, to: &dyn Machine) -> anyhow::Result<&'static str> {
        Ok(A::modes_kept(self.target, self.counterpart(to)?.target))
    }

    fn parse(&self, text: &str) -> Result<Parsed, isa_core::Error> {
        A::Instruction::parse_with(self.target, text, None).or_else(|error| {
            let mut symbols = Addresses { notation: self.target.notation(), wanted: None };
            let mut parsed = A::Instruction::parse_with(self.target, text, Some(&mut symbols)).or(Err(error))?;
            let (fixup, address) = parsed.fixup.take().zip(symbols.wanted).ok_or(error)?;
            parsed.instruction.resolve(fixup.operand, address, 0)?;
            parsed.bytes = parsed.bytes.map(|_| parsed.instruction.encode()).transpose()?;
            Ok(parsed)
        })
    }

    fn decode(&self, code: &[u8], start: usize, visit: &mut Visit<'_>) {
        let mut decoder = Decoder::<A::Instruction>::new(self.target, code);
        decoder.seek(start);
        loop {
            let offset = decoder.offset();
            let Some(item) = decoder.next_untyped() else { return };
            if visit(offset, item.map(|decoded| (decoded.instruction, decoded.bytes))).is_break() {
                return;
            }
        }
    }

    fn assemble(&self, job: Job<'_>, format: Format, listing: bool) -> anyhow::Result<Result<Assembly, Diagnostics>> {
        Ok(self.assembler(job.environment)?.format(format).listing(listing).assemble(job.path, job.source))
    }

    fn retarget(
        &self,
        to: &dyn Machine,
        job: Job<'_>,
        accepts_caveats: bool,
    ) -> anyhow::Result<Result<Retargeted, Diagnostics>> {
        let to = self.counterpart(to)?;
        let source = str::from_utf8(&job.source).with_context(|| format!("{} is not UTF-8 text", job.path))?;
        let assembler = self.assembler(job.environment)?.accept_caveats(accepts_caveats);
        Ok(assembler.retarget::<A::Instruction>(self.target, to.target, job.path, source))
    }

    fn generate(&self, source: Source, text: &str, scratch: &[String]) -> anyhow::Result<Vec<String>> {
        let backend = A::BACKEND.context("this instruction set neither selects instructions nor expands pseudos")?;
        (backend.0)(self.target, source, text, scratch)
    }

    fn granule(&self) -> usize {
        *self.granule.get_or_init(|| {
            let encodings = A::Instruction::operations().flat_map(|operation| operation.encodings_on(&self.target));
            let all_sizes = encodings.fold(0, |all, encoding| all | encoding.size());
            (all_sizes & all_sizes.wrapping_neg()).max(self.target.unit())
        })
    }

    fn emulator(&self) -> Option<Emulator> {
        A::RUNNER.map(|runner| runner.on(self.target))
    }

    fn trace(&self, job: Job<'_>, wanted: &[(usize, u64)]) -> anyhow::Result<Vec<Option<Trace>>> {
        Ok(self.assembler(job.environment)?.trace(job.path, job.source, wanted))
    }

    fn checks<'a>(&self, file: Option<&Elf<'a>>) -> anyhow::Result<Box<dyn Checks + 'a>> {
        Ok(A::checks(self.target, file)?)
    }

    fn verbatim(&self) -> &'static [&'static str] {
        A::VERBATIM
    }

    fn data_at(&self, symbol: &Symbol<'_>) -> u64 {
        A::data_at(symbol)
    }

    fn annotator(&self) -> Option<Annotator> {
        A::annotator(&self.target)
    }

    fn pads_branch(&self, distance: i64) -> bool {
        A::pads_branch(&self.target, distance)
    }

    fn syntax(&self) -> anyhow::Result<Syntax> {
        Ok(A::assembler(self.target.processor(), self.triple.as_deref(), &self.attributes)?.syntax())
    }

    fn mode_directive(&self, target: &Subtarget) -> Option<String> {
        A::mode_directive(target)
    }

    fn descriptor(&self, file: &Elf<'_>, symbol: &Symbol<'_>) -> Option<String> {
        A::descriptor(file, symbol, &self.target)
    }

    fn recover(&self, file: &Elf<'_>, plan: &mut Plan<'_>) {
        A::__recover(file, plan);
    }
}
