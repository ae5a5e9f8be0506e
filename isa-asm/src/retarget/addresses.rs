//! Follows an instruction's own address to its first use, which tells whether the source counts bytes from there.

use foldhash::HashMap;
use isa_core::{OwnAddress, Register, Role, Untyped};

use super::instruction::Translation;
use crate::evaluate::Stage;
use crate::source::Span;
use crate::{Context, Error, Expr, Severity};

#[derive(Default)]
pub(super) struct Addresses {
    /// In each section, the address that has not been used yet.
    unused: HashMap<usize, Address>,
    /// The instructions that take their address, each with the expression that is added, if that may follow the code.
    used: Vec<(Span, Option<Expr>)>,
    /// Whether any code changes its size.
    has_code_moved: bool,
}

struct Address {
    /// The register with its lowest bits.
    register: Register,
    span: Span,
    /// Whether code after it has changed its size, which the addend of a symbol counts.
    has_use_moved: bool,
}

fn first_written(instruction: &Untyped) -> Option<Register> {
    let mut first = None;
    instruction.registers(|register, role, _| first = first.or(role.writes().then_some(register)));
    first
}

fn reads(instruction: &Untyped, wanted: Register) -> bool {
    let mut is_read = false;
    instruction.registers(|register, role, _| is_read |= register == wanted && role != Role::Write);
    is_read
}

impl Addresses {
    pub fn note_moved_code(&mut self) {
        self.has_code_moved = true;
    }

    pub fn add(&mut self, section: usize, translation: &Translation, is_resized: bool, span: &Span) {
        let instruction = &translation.original;
        let gives_address = instruction.description().fact::<OwnAddress>().is_some();
        self.has_code_moved |= is_resized;
        if let Some(mut address) = self.unused.remove(&section) {
            let is_used = reads(instruction, address.register);
            address.has_use_moved |= is_resized;
            if !is_used && !gives_address {
                self.unused.insert(section, address);
            } else {
                let added = translation.waiting.filter(|_| is_used && !address.has_use_moved);
                self.used.push((address.span, added.map(|(_, expression)| expression)));
            }
        }
        if let Some(register) = first_written(instruction).filter(|_| gives_address) {
            self.unused.insert(section, Address { register, span: span.clone(), has_use_moved: false });
        }
    }

    pub fn review(&self, cx: &mut Context) {
        for (span, added) in self.used.iter().filter(|_| self.has_code_moved) {
            if added.is_some_and(|added| cx.evaluator().absolute(added, Stage::Numbers).is_err()) {
                continue;
            }
            let error = Error::new("a distance is counted from this address, but code changes its size");
            cx.diagnose(Severity::Error, error.help("add a symbol's distance in place of the number"), span);
        }
    }
}
