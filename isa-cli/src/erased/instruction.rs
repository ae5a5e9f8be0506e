//! Single instructions: decoding, parsing and editing.

use std::fmt;
use std::ops::ControlFlow;

use anyhow::{Context, anyhow};
use isa_core::{Cause, DecodeError, Name, Site, Style, Untyped, Value};

use super::{Error, Target};
use crate::code::text;

/// An instruction with its bytes and its address. It holds nothing on the heap.
#[derive(Clone, Debug)]
pub struct Instruction {
    untyped: Untyped,
    address: u64,
    bytes: [u8; Instruction::MAX_SIZE],
    size: usize,
}

impl Instruction {
    /// The most bytes that an instruction of any set has.
    pub const MAX_SIZE: usize = 32;

    #[inline]
    fn new(untyped: &Untyped, own: &[u8], address: u64) -> Self {
        let mut bytes = [0; _];
        bytes[..own.len()].copy_from_slice(own);
        Instruction { untyped: untyped.clone(), address, bytes, size: own.len() }
    }

    /// Its operands, registers, flow and text.
    pub fn untyped(&self) -> &Untyped {
        &self.untyped
    }

    /// Where it stands.
    pub fn address(&self) -> u64 {
        self.address
    }

    /// Its bytes, with any reserved bits that it was decoded with.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.size]
    }
}

/// Bytes that are no instruction. It displays as the reason.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Invalid {
    /// How many bytes to skip. It is never zero.
    pub size: usize,
    /// Why they are none.
    pub error: DecodeError,
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)
    }
}

/// A new value for an operand.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Replacement<'a> {
    /// A constant, the value of a modifier, 0 or 1 for a switch, or the address that a branch goes to.
    Number(i128),
    /// The operand as it is written, such as `-v3` or `offset:16`. Empty text leaves a modifier out.
    Text(&'a str),
}

/// An operand as [`Replacement::Text`] takes it. A switch that is off has no text.
pub fn operand_text(site: Site<'_>) -> impl fmt::Display {
    let is_off = site.description().style() == Style::Optional && site.value() == Value::Switch(false);
    fmt::from_fn(move |f| if is_off { Ok(()) } else { fmt::Display::fmt(&site, f) })
}

impl Target {
    /// Decodes what stands at the start of `code`, or gives `None` if that is empty.
    #[inline]
    pub fn decode(&self, code: &[u8], address: u64) -> Option<Result<Instruction, Invalid>> {
        let mut first = None;
        self.0.decode(code, 0, &mut |_, item| {
            first = Some(match item {
                Ok((untyped, bytes)) => Ok(Instruction::new(untyped, bytes, address)),
                Err(error) => Err(self.invalid(error, code.len())),
            });
            ControlFlow::Break(())
        });
        first
    }

    #[cold]
    fn invalid(&self, error: DecodeError, left: usize) -> Invalid {
        Invalid { size: error.size().next_multiple_of(self.0.granule()).min(left), error }
    }

    /// The directive that assembles to bytes that are no instruction.
    pub fn data_directive(&self, bytes: &[u8]) -> String {
        let mut line = Vec::new();
        text::data(&mut line, bytes, self.subtarget());
        String::from_utf8_lossy(&line).into_owned()
    }

    /// Reads one instruction, which stands at address 0.
    ///
    /// # Errors
    /// If the text is no instruction of the target, or a pseudo that only the assembler can expand.
    pub fn parse(&self, text: &str) -> Result<Instruction, Error> {
        let parsed = self.0.parse(text.trim())?;
        let bytes = parsed.bytes.context("it is a pseudo with no encoding of its own; assemble it as a source")?;
        Ok(Instruction::new(&parsed.instruction, &bytes, 0))
    }

    /// The instruction with other values for the named operands, in the same encoding and with the same reserved bits.
    /// It grows or shrinks if a literal comes or goes.
    ///
    /// # Errors
    /// If it has no such operand, a value does not fit, or the result breaks a constraint.
    pub fn replace(&self, original: &Instruction, edits: &[(&str, Replacement<'_>)]) -> Result<Instruction, Error> {
        if edits.is_empty() {
            return Ok(original.clone());
        }
        let mut edited = original.untyped.clone();
        for &(name, replacement) in edits {
            replace(&mut edited, original.address, name, replacement)?;
        }
        let bytes = edited.encode_like(original.bytes())?;
        // Some values select another operation's encoding, so the result is what its bytes say.
        match self.decode(&bytes, original.address) {
            Some(Ok(result)) if result.untyped.description().operation() == edited.description().operation() => {
                Ok(result)
            }
            _ => Err(anyhow!("the bytes of `{edited}` would not decode to the same operation").into()),
        }
    }
}

fn replace(instruction: &mut Untyped, address: u64, name: &str, replacement: Replacement<'_>) -> Result<(), Error> {
    let site = instruction.operand(Name::new(name)).filter(|site| site.description().name() == name);
    let site = site.with_context(|| {
        let names: Vec<_> = instruction.operands().map(|site| site.description().name()).collect();
        let names = if names.is_empty() { "none".into() } else { names.join(", ") };
        format!("`{instruction}` has no operand `{}`; it has {names}", name.escape_debug())
    })?;
    let index = site.description().index();
    let too_wide = site.error(Cause::Invalid("the number has more than 64 bits"));
    match replacement {
        Replacement::Text(text) => instruction.replace_text(index, text)?,
        Replacement::Number(number) if site.branch_target(address).is_some() => {
            let wanted = u64::try_from(number).map(u64::cast_signed).or(i64::try_from(number)).or(Err(too_wide))?;
            instruction.resolve(index, wanted, address)?;
        }
        Replacement::Number(number) => match (i64::try_from(number), u64::try_from(number)) {
            (Ok(number), _) => instruction.replace_number(index, number)?,
            (_, Ok(number)) => instruction.replace_text(index, &format!("{number:#x}"))?,
            _ => return Err(too_wide.into()),
        },
    }
    Ok(())
}
