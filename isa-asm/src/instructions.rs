//! Makes a target of any instruction set that is defined with `isa-core`.

use std::cmp::Reverse;

use foldhash::HashMap;
use isa_core::{Cause, Description, Encoded, Fixup, InstructionSet, Parsed, Site, Untyped};

use crate::arguments::split_word;
use crate::choice::{self, Choice};
use crate::fragment::Fragment;
use crate::site::UNKNOWN_ADDRESS;
use crate::{Context, ElfHeader, Error, Field, Reference, Relocation, Syntax, Target, abi};

/// The instructions of `I` on one processor.
///
/// By itself it is a [`Target`] with all that the definitions declare: the dialect, relaxation, relocations, and the
/// pseudos that need no scratch register. A target that needs more holds one and calls its methods.
pub struct Instructions<I: InstructionSet> {
    target: isa_core::Target<I::Processor>,
    /// The instructions that wait for a value, by handle.
    waiting: Vec<Waiting>,
    /// Equal instructions share a handle, as most branches do.
    handles: HashMap<(Description, Option<Encoded>, usize), u32>,
}

struct Waiting {
    instruction: Untyped,
    operand: usize,
    is_relative: bool,
}

impl Error {
    /// The engine's refusal of the instruction `text`.
    pub(crate) fn in_instruction(error: isa_core::Error, text: &str) -> Self {
        let converted = match error.cause() {
            Cause::UnknownMnemonic(Some(near)) => {
                Self::new("unknown instruction").help(format!("did you mean `{near}`?"))
            }
            _ => Self::new(error.to_string()),
        };
        match error.span().and_then(|span| text.get(span)) {
            Some(part) => converted.at(part),
            None => converted,
        }
    }
}

impl From<isa_core::Error> for Error {
    fn from(error: isa_core::Error) -> Self {
        Self::new(error.to_string())
    }
}

impl<I: InstructionSet> Instructions<I> {
    /// The instructions that `target` has.
    pub fn new(target: impl Into<isa_core::Target<I::Processor>>) -> Self {
        Self { target: target.into(), waiting: Vec::new(), handles: HashMap::default() }
    }

    /// The processor and its modes.
    pub fn target(&self) -> isa_core::Target<I::Processor> {
        self.target
    }

    /// Reads the instructions from here on for another processor, or in other modes.
    pub fn set_target(&mut self, target: isa_core::Target<I::Processor>) {
        self.target = target;
        self.handles.clear();
    }

    /// Reads one instruction, with the symbols of `cx`.
    #[inline]
    pub fn parse(&self, text: &str, cx: &mut Context) -> Result<Parsed, Error> {
        I::parse_with(self.target, text, Some(cx)).map_err(|error| Error::in_instruction(error, text))
    }

    /// The same into the caller's own memory, which is quicker.
    #[inline(always)]
    pub fn parse_into<'a>(
        &self,
        text: &str,
        cx: &mut Context,
        room: &'a mut Option<Parsed>,
    ) -> Result<&'a Parsed, Error> {
        I::parse_into(self.target, text, cx, room).map_err(|error| Error::in_instruction(error, text))
    }

    /// Appends an instruction in just that encoding, with a fixup if an operand waits for its value.
    #[inline(always)]
    pub fn emit(&mut self, parsed: &Parsed, cx: &mut Context) -> Result<(), Error> {
        let bytes = parsed.bytes.as_ref().ok_or_else(|| Error::new("this pseudo-instruction has no encoding"))?;
        let Some(fixup) = parsed.fixup else { return cx.emit(bytes) };
        if parsed.second_fixup.is_some() {
            return Err(Error::new("only one operand can wait for a symbol's value"));
        }
        cx.emit_fixup(bytes, cx.deferred(fixup.token)?, self.wait(parsed, fixup))
    }

    /// Keeps an instruction until its value comes, and gives its handle.
    #[inline(never)]
    fn wait(&mut self, parsed: &Parsed, fixup: Fixup) -> u32 {
        *self.handles.entry((parsed.instruction.description(), parsed.bytes, fixup.operand)).or_insert_with(|| {
            let instruction = parsed.instruction.clone();
            self.waiting.push(Waiting { instruction, operand: fixup.operand, is_relative: fixup.relative });
            self.waiting.len() as u32 - 1
        })
    }

    /// Whether the fixup of that handle is a distance from its instruction.
    pub fn is_relative(&self, handle: u32) -> bool {
        self.waiting.get(handle as usize).is_some_and(|waiting| waiting.is_relative)
    }

    /// The operand that waits under that handle.
    pub fn operand(&self, handle: u32) -> Option<Site<'_>> {
        let waiting = self.waiting.get(handle as usize)?;
        waiting.instruction.operand_at(waiting.operand)
    }

    /// Encodes the instruction of that handle again, as if it stood at `address` and its operand were `value`.
    pub fn patch(&self, handle: u32, value: i64, address: u64, bytes: &mut [u8]) -> Result<(), Error> {
        let waiting = self.waiting.get(handle as usize).ok_or_else(|| Error::new("no instruction has this handle"))?;
        let mut instruction = waiting.instruction.clone();
        instruction.resolve(waiting.operand, value, address)?;
        let encoded = instruction.encode()?;
        if encoded.len() != bytes.len() {
            return Err(Error::new("this value would change the size of the instruction"));
        }
        bytes.copy_from_slice(&encoded);
        Ok(())
    }

    /// Points the branch of that handle at the address `distance` bytes from its own.
    pub fn patch_distance(&self, handle: u32, distance: i64, bytes: &mut [u8]) -> Result<(), Error> {
        self.patch_distance_at(handle, distance, 0, bytes)
    }

    /// The same for a branch at `offset` from an aligned address. That counts where it rounds its own address down.
    fn patch_distance_at(&self, handle: u32, distance: i64, offset: u64, bytes: &mut [u8]) -> Result<(), Error> {
        let address = UNKNOWN_ADDRESS.wrapping_add(offset);
        self.patch(handle, distance.wrapping_add_unsigned(address), address, bytes)
            .map_err(|error| Error::new(format!("cannot reach a target {distance} bytes away")).help(error.to_string()))
    }
}

impl<I: InstructionSet> Instructions<I> {
    /// Appends an instruction or a pseudo whose operands are known.
    fn emit_known(&self, parsed: &Parsed, cx: &mut Context) -> Result<(), Error> {
        match &parsed.bytes {
            Some(bytes) if parsed.instruction.description().__other_forms().is_empty() => cx.emit(bytes),
            _ => cx.emit(&choice::shortest(&parsed.instruction, cx.modes.is_exact)?),
        }
    }

    /// Appends an instruction that waits for a value, with room to grow if it has several encodings.
    fn emit_waiting(&mut self, mut readings: Vec<Parsed>, cx: &mut Context) -> Result<(), Error> {
        // A reading that waits for more than another has taken a register for a symbol.
        if readings.iter().any(|reading| reading.second_fixup.is_none()) {
            readings.retain(|reading| reading.second_fixup.is_none());
        }
        let first = readings[0].clone();
        let Some(fixup) = first.fixup else { return self.emit_known(&first, cx) };
        let value = cx.deferred(fixup.token)?;
        let second = first.second_fixup.map(|fixup| cx.deferred(fixup.token)).transpose()?;
        let mut choice = Choice::new(readings, second, cx.modes.is_exact)?;
        let can_grow = choice.can_grow();
        // Without declarations, a target that holds these instructions may have relocations of its own.
        if second.is_none() && self.target.__elf().is_none() && self.target.notation().__operators().is_empty() {
            let is_address = first.instruction.description().operands().any(|operand| operand.__is_address());
            if !can_grow && !is_address {
                return self.emit(&first, cx);
            }
            choice.handle = first.bytes.filter(|bytes| bytes.len() == choice.size).map(|_| self.wait(&first, fixup));
        }
        let size = choice.size;
        let bytes = first.bytes.filter(|bytes| bytes.len() == size).map_or(vec![0; size], |bytes| bytes.to_vec());
        let purpose = cx.fixups.add_choice(choice);
        cx.add_fixup(size, value, purpose)?;
        cx.emit(&bytes)?;
        if can_grow {
            cx.add_gap(Fragment::Growth { fixup: cx.fixups.all.len() - 1 });
        }
        Ok(())
    }

    /// The declared instructions that this processor can pad with, the longest first.
    fn padding(&self) -> Vec<Encoded> {
        let declared = self.target.__conventions().padding.iter();
        let mut all: Vec<_> = declared.filter_map(|text| I::assemble(self.target, text).ok()).collect();
        all.sort_by_key(|bytes| Reverse(bytes.len()));
        all
    }
}

impl<I: InstructionSet> Target for Instructions<I> {
    fn instruction(&mut self, text: &str, cx: &mut Context) -> Result<(), Error> {
        let code_length = cx.expressions.code.len();
        let mut readings: Vec<Parsed> = Vec::new();
        let outcome = I::parse_all(self.target, text, cx, &mut |reading| readings.push(reading.clone()));
        outcome.map_err(|error| Error::in_instruction(error, text))?;
        if self.target.__elf().is_some() {
            cx.align_section(self.target.unit() as u64);
        }
        match readings.last() {
            Some(known) if known.fixup.is_none() => {
                cx.expressions.code.truncate(code_length);
                self.emit_known(known, cx)
            }
            Some(_) => self.emit_waiting(readings, cx),
            None => Err(Error::new("unknown instruction")),
        }
    }

    /// A line that starts as an instruction does is taken for one, so that a slip in it defines no symbol. So is one
    /// whose register has too high a number.
    fn is_instruction(&self, text: &str, cx: &mut Context) -> bool {
        if !I::has_free_syntax() {
            return false;
        }
        let code_length = cx.expressions.code.len();
        let mut starts_as_one = |text: &str| match I::parse_with(self.target, text, Some(cx)) {
            Ok(_) => true,
            Err(error) => error.span().is_some_and(|span| span.start > 0),
        };
        let (name, rest) = split_word(text);
        let stem = name.trim_end_matches(|digit: char| digit.is_ascii_digit());
        let is_instruction = starts_as_one(text) || stem != name && starts_as_one(&format!("{stem}1{rest}"));
        cx.expressions.code.truncate(code_length);
        is_instruction
    }

    fn syntax(&self) -> Syntax {
        let comment = Some(self.target.comment()).filter(|&mark| mark != "//").and_then(|mark| mark.bytes().next());
        Syntax {
            comment: comment.unwrap_or(b'\n'),
            separator: Some(b';').filter(|_| self.target.comment() != ";"),
            align_is_exponent: self.target.__conventions().aligns_by_exponent,
            big_endian: self.target.is_big_endian(),
            processor: Some(*self.target),
            ..Syntax::default()
        }
    }

    fn elf_header(&self) -> ElfHeader {
        self.target.__elf().map_or_else(ElfHeader::default, |elf| ElfHeader {
            machine: abi::Machine(elf.machine),
            flags: elf.flags,
            is_64: elf.is_64,
            explicit_addends: elf.has_explicit_addends,
            ..ElfHeader::default()
        })
    }

    fn start(&mut self, _: &mut Context) -> Result<(), Error> {
        let Some(text) = self.target.__conventions().padding.first() else { return Ok(()) };
        let faulty = |error| Error::new(format!("the dialect's padding `{text}` is no instruction: {error}"));
        I::assemble(self.target, text).map(drop).map_err(faulty)
    }

    /// What no instruction fits stays zero, at the start.
    fn pad(&self, mut padding: &mut [u8]) {
        for instruction in if padding.is_empty() { Vec::new() } else { self.padding() } {
            let (rest, filled) = padding.split_at_mut(padding.len() % instruction.len());
            filled.chunks_exact_mut(instruction.len()).for_each(|place| place.copy_from_slice(&instruction));
            padding = rest;
        }
    }

    fn relocation_named(&self, name: &str) -> Option<Relocation> {
        let encodings = I::operations().flat_map(|operation| operation.encodings());
        let mut rules = self.target.__elf()?.data_relocations.iter().chain(encodings.flat_map(|it| it.__relocations()));
        rules.find(|rule| rule.name == name).map(|rule| Relocation::new(abi::RelocationType(rule.kind)))
    }

    fn resolve(&self, field: Field, reference: &Reference, bytes: &mut [u8]) -> Result<Option<Relocation>, Error> {
        match (field, reference.distance, reference.value) {
            (Field::Target(handle), Some(distance), value) if self.is_relative(handle) => {
                let address = value.map_or(reference.offset, |value| value.wrapping_sub(distance) as u64);
                self.patch_distance_at(handle, distance, address, bytes)
            }
            (Field::Target(handle), None, Some(_)) if self.is_relative(handle) => {
                Err(Error::new("a branch takes a label, or a number that is known where it stands"))
            }
            (Field::Target(handle), distance, Some(value)) => {
                self.patch(handle, value, distance.map_or(0, |distance| value.wrapping_sub(distance)) as u64, bytes)
            }
            _ => Err(Error::new("this value needs a relocation, and the target has none for it")),
        }
        .map(|()| None)
    }
}
