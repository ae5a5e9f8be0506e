//! A small target: `nop`, `load VALUE` with a 32-bit literal, and `jump LABEL` with an 8-bit distance.

#![allow(dead_code)]

use isa_asm::{Assembler, Context, Diagnostics, Error, Field, Format, Reference, Relocation, Target, abi};
use isa_core::expr::{Extent, Symbols, Term};

const LOAD: u32 = 0;
const JUMP: u32 = 1;
/// A jump of this distance is followed by a `nop`.
const FORBIDDEN_DISTANCE: i64 = 9;

pub struct Toy;

impl Target for Toy {
    fn instruction(&mut self, text: &str, cx: &mut Context) -> Result<(), Error> {
        let (mnemonic, operand) = text.split_once(' ').unwrap_or((text, ""));
        if mnemonic == "nop" {
            return cx.emit(&[0x90]);
        }
        let term = cx.evaluate(operand, Extent::Whole).map(|(term, _)| term);
        match (mnemonic, term) {
            ("load", Ok(Term::Known(value))) => cx.emit(&[0xb0, value as u8]),
            ("load", Ok(Term::Deferred(token))) => cx.emit_fixup(&[0xb8, 0, 0, 0, 0], cx.deferred(token)?, LOAD),
            ("jump", Ok(Term::Deferred(token))) => {
                cx.emit_fixup(&[0xeb, 0], cx.deferred(token)?, JUMP).map(|()| cx.relaxable())
            }
            _ => Err(Error::new("unknown instruction").at(mnemonic)),
        }
    }

    fn start(&mut self, cx: &mut Context) -> Result<(), Error> {
        cx.define_function("max", 1..=usize::MAX, |values| Ok(values.iter().copied().max().unwrap_or(0)));
        Ok(())
    }

    fn pad(&self, padding: &mut [u8]) {
        padding.fill(0x90);
    }

    fn relax(&self, _: u32, reference: &Reference) -> Option<&'static [u8]> {
        (reference.distance == Some(FORBIDDEN_DISTANCE)).then_some(&[0x90])
    }

    fn resolve(&self, field: Field, reference: &Reference, bytes: &mut [u8]) -> Result<Option<Relocation>, Error> {
        match (field, reference.value) {
            (Field::Target(JUMP), _) => {
                let distance = reference.distance.and_then(|distance| i8::try_from(distance).ok());
                bytes[1] = distance.ok_or_else(|| Error::new("out of reach"))? as u8;
            }
            (Field::Target(_), Some(value)) => bytes[1..].copy_from_slice(&(value as u32).to_le_bytes()),
            _ => {
                let mut relocation = Relocation::new(abi::RelocationType(1 + u32::from(reference.relative)));
                relocation.offset = u8::from(field != Field::Data);
                return Ok(Some(relocation));
            }
        }
        Ok(None)
    }
}

pub fn flat() -> Assembler<Toy> {
    Assembler::new(Toy).format(Format::Binary)
}

#[track_caller]
pub fn bytes(source: &str) -> Vec<u8> {
    flat().assemble("test.s", source).unwrap_or_else(|errors| panic!("{errors}")).bytes
}

#[track_caller]
pub fn failure(source: &str) -> Diagnostics {
    flat().assemble("test.s", source).expect_err(source)
}
