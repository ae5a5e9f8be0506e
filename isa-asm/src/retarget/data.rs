//! Data in a section of code, which the processor may run.

use isa_core::{Cause, Decoder, Flags, Flow, InstructionSet, Untyped};

use super::instruction::Route;
use crate::Error;

/// Whether control arrives at the end of a section so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Reach {
    /// The instruction before goes on to it.
    Certain,
    /// It is the delay slot of a jump.
    DelaySlot,
    /// Only through a label, or by a return from a call.
    #[default]
    Possible,
    /// It follows a jump, and has no label.
    Never,
}

impl Reach {
    pub fn after(self, instruction: &Untyped) -> Self {
        match instruction.flow(0) {
            _ if self == Reach::DelaySlot => Reach::Never,
            Flow::Next | Flow::Branch(_) => Reach::Certain,
            Flow::Call(_) => Reach::Possible,
            _ if instruction.description().flags().contains(Flags::DelaySlot) => Reach::DelaySlot,
            _ => Reach::Never,
        }
    }

    pub fn is_certain(self) -> bool {
        matches!(self, Reach::Certain | Reach::DelaySlot)
    }
}

impl<I: InstructionSet> Route<I> {
    /// The instructions that make up all of `bytes`, if any do, each with its size.
    pub fn decode(&self, bytes: &[u8]) -> Option<Vec<(Untyped, usize)>> {
        let mut decoder = Decoder::<I>::new(self.from, bytes);
        let mut all = Vec::new();
        while let Some(decoded) = decoder.next_untyped() {
            all.push(decoded.map(|it| (it.instruction.clone(), it.bytes.len())).ok()?);
        }
        Some(all)
    }

    /// Checks that `bytes` would run in the same way on both processors, and tells how many at the end are only the
    /// start of an instruction.
    pub fn check_data(&self, bytes: &[u8]) -> Result<usize, Error> {
        let mut decoder = Decoder::<I>::new(self.from, bytes);
        let mut last = None;
        while let Some(decoded) = decoder.next_untyped() {
            let (offset, is_same) = match decoded {
                // Padding repeats one word many times.
                Ok(old) if last == Some(old.bytes) => continue,
                Ok(old) => {
                    last = Some(old.bytes);
                    let wanted = old.instruction.on(self.to).ok().and_then(|moved| moved.typed::<I>());
                    let found = self.first_on_new(old.bytes).and_then(|found| found.typed::<I>());
                    (old.offset, wanted.is_some() && wanted == found)
                }
                Err(error) if error.cause() == Cause::Truncated => return Ok(bytes.len() - error.offset()),
                Err(error) => {
                    (error.offset(), self.shares_generation() && self.first_on_new(&bytes[error.offset()..]).is_none())
                }
            };
            if !is_same {
                return Err(self.unsure_data(&bytes[offset..]));
            }
        }
        Ok(0)
    }

    pub fn unsure_data(&self, bytes: &[u8]) -> Error {
        let (from, to) = (self.from.name(), self.to.name());
        let help = match Decoder::<I>::new(self.from, bytes).next_untyped() {
            Some(Ok(old)) => {
                format!("if it is code, write `{}`; if not, move it to a section of data", old.instruction)
            }
            _ => "if it is code, write it as instructions; if not, move it to a section of data".into(),
        };
        Error::new(format!("this data is in a section of code, and may not run on {to} as it does on {from}"))
            .help(help)
    }

    fn first_on_new(&self, bytes: &[u8]) -> Option<Untyped> {
        Some(Decoder::<I>::new(self.to, bytes).next_untyped()?.ok()?.instruction.clone())
    }

    fn shares_generation(&self) -> bool {
        self.from.generation() == self.to.generation()
    }
}
