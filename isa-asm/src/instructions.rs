//! Makes a target of any instruction set that is defined with `isa-core`.

use isa_core::{Cause, InstructionSet, Parsed, Untyped};

use crate::{Context, Error, Field, Reference, Relocation, Syntax, Target};

/// The instructions of `I` on one processor.
///
/// By itself it is a [`Target`] with labels, branches and the pseudos that need no scratch register, but no
/// relocations. A target that adds directives, relocations or macros holds one and calls its methods.
pub struct Instructions<I: InstructionSet> {
    target: isa_core::Target<I::Processor>,
    /// The instructions that wait for a value, by handle.
    waiting: Vec<Waiting>,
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
        Self { target: target.into(), waiting: Vec::new() }
    }

    /// The processor and its modes.
    pub fn target(&self) -> isa_core::Target<I::Processor> {
        self.target
    }

    /// Reads the instructions from here on for another processor, or in other modes.
    pub fn set_target(&mut self, target: isa_core::Target<I::Processor>) {
        self.target = target;
    }

    /// Reads one instruction, with the symbols of `cx`.
    #[inline]
    pub fn parse(&self, text: &str, cx: &mut Context) -> Result<Parsed, Error> {
        I::parse_with(self.target, text, Some(cx)).map_err(|error| Error::in_instruction(error, text))
    }

    /// Appends an instruction, with a fixup if an operand waits for its value.
    #[inline]
    pub fn emit(&mut self, parsed: &Parsed, cx: &mut Context) -> Result<(), Error> {
        let bytes = parsed.bytes.as_ref().ok_or_else(|| Error::new("this pseudo-instruction has no encoding"))?;
        let Some(fixup) = parsed.fixup else { return cx.emit(bytes) };
        let handle = self.waiting.len() as u32;
        self.waiting.push(Waiting {
            instruction: parsed.instruction.clone(),
            operand: fixup.operand,
            is_relative: fixup.relative,
        });
        cx.emit_fixup(bytes, cx.deferred(fixup.token)?, handle)
    }

    /// Whether the fixup of that handle is a distance from its instruction.
    pub fn is_relative(&self, handle: u32) -> bool {
        self.waiting.get(handle as usize).is_some_and(|waiting| waiting.is_relative)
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
        /// Any aligned address would do from which no branch reaches below zero.
        const ADDRESS: i64 = 1 << 48;
        self.patch(handle, ADDRESS.wrapping_add(distance), ADDRESS as u64, bytes)
            .map_err(|error| Error::new(format!("cannot reach a target {distance} bytes away")).help(error.to_string()))
    }
}

impl<I: InstructionSet> Target for Instructions<I> {
    fn instruction(&mut self, text: &str, cx: &mut Context) -> Result<(), Error> {
        let parsed = self.parse(text, cx)?;
        if parsed.bytes.is_some() {
            return self.emit(&parsed, cx);
        } else if parsed.fixup.is_some() {
            return Err(Error::new("a pseudo-instruction takes only values that are known where it stands"));
        }
        let mut reals = Vec::new();
        parsed.instruction.expand_without_scratch(|real| reals.push(real.encode().map(|bytes| bytes.to_vec())))?;
        cx.emit(&reals.into_iter().collect::<Result<Vec<_>, _>>()?.concat())
    }

    fn syntax(&self) -> Syntax {
        let comment = self.target.comment().bytes().next().filter(|&first| first != b'/').unwrap_or(b'\n');
        let separator = Some(b';').filter(|&separator| separator != comment);
        Syntax { comment, separator, big_endian: self.target.is_big_endian(), ..Syntax::default() }
    }

    fn resolve(&self, field: Field, reference: &Reference, bytes: &mut [u8]) -> Result<Option<Relocation>, Error> {
        match (field, reference.distance, reference.value) {
            (Field::Target(handle), Some(distance), _) if self.is_relative(handle) => {
                self.patch_distance(handle, distance, bytes)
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
