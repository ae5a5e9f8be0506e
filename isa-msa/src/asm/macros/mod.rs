//! Instructions that stand for a short sequence.

mod addresses;
mod arithmetic;
mod branches;
mod constants;

use isa_asm::{Context, Error};
use isa_core::Parsed;

use self::arithmetic::Width;
use self::branches::Condition;
use super::emit::Slot;
use super::{MipsAssembly, operands, register, relocation};
use crate::Feature;
use crate::base::Branch;

#[derive(Clone, Copy)]
enum Operand {
    Register(u8),
    Number(i64),
}

/// Emits the instructions of one macro.
struct Expander<'a> {
    assembly: &'a mut MipsAssembly,
    cx: &'a mut Context,
}

impl MipsAssembly {
    /// Whether an instruction that the engine took is a macro all the same.
    pub(super) fn is_disguised_macro(&self, parsed: &Parsed, text: &str) -> bool {
        // The tables of macros go by the names that a source writes.
        let mnemonic = || parsed.instruction.description().mnemonic();
        match parsed.instruction.typed() {
            Some(Branch::Jalr { .. }) => self.expands_pic && operands::split(text).0 == "jal",
            _ if parsed.fixup.is_none() => false,
            Some(Branch::J { .. } | Branch::Jal { .. }) => self.expands_pic,
            _ if addresses::has_short_offset(mnemonic(), self.instructions.target().generation()) => true,
            _ => addresses::is_access(mnemonic()) && !relocation::has_operator(text),
        }
    }

    /// Emits the sequence that `text` stands for, and tells whether it is a macro.
    pub(super) fn expand(&mut self, text: &str, cx: &mut Context) -> Result<bool, Error> {
        let (first, slot) = (self.emitted, self.slot(cx));
        // `.` is where the macro starts, in whichever instruction it ends up.
        let start = || format!("{}macro.{first}", self.private_prefix());
        if operands::tokens(text).any(|token| token == ".") {
            cx.define_label(&start())?;
        }
        let bound = operands::replace(text, |token| (token == ".").then(start));
        let (mnemonic, operands) = operands::split(&bound);
        let outcome = Expander { assembly: self, cx }.expand(&mnemonic, &operands);
        let count = self.emitted - first;
        self.emitted += u64::from(count == 0);
        if !outcome? {
            return Ok(false);
        }
        let is_named = |at| operands::tokens(text).any(|it| register::number(it, self.module.is_n64) == Some(at));
        self.check_temporary(is_named, cx);
        if count > 1 && slot == Some(Slot::Delay) {
            cx.warn(Error::new("this takes several instructions, and only the first is in the delay slot"));
        } else if count > 1 && !self.modes.macros {
            cx.warn(Error::new("this takes several instructions, despite `.set nomacro`"));
        }
        Ok(true)
    }
}

impl Expander<'_> {
    fn expand(&mut self, mnemonic: &str, operands: &[&str]) -> Result<bool, Error> {
        let first = operands.first().and_then(|first| self.register(first));
        let is_last_register = operands.last().is_some_and(|last| register::is_register(last));
        let is_pic = self.assembly.expands_pic;
        match (mnemonic, first, operands) {
            ("li", Some(rd), [_, value]) => self.load_constant(rd, value, false),
            ("dli", Some(rd), [_, value]) if self.is_mips64() => self.load_constant(rd, value, true),
            ("li.s", _, [to, value]) => self.load_single(to, value),
            ("li.d", _, [to, value]) => self.load_double(to, value),
            ("la" | "dla", Some(rd), [_, address]) if !is_last_register => self.load_address(rd, address),
            ("j", None, [label]) if is_pic => self.emit(&format!("beq $0, $0, {label}")),
            ("jal", ..) if is_pic => self.call(operands),
            ("abs" | "dabs", Some(rd), [source] | [_, source]) if let Some(rs) = self.register(source) => {
                self.absolute(if mnemonic == "abs" { "sub" } else { "dsub" }, rd, rs)
            }
            ("teq" | "tne" | "tge" | "tgeu" | "tlt" | "tltu", Some(rs), [_, value]) if !is_last_register => {
                let rt = self.operand(value, Width::Register).and_then(|value| self.in_register(value))?;
                self.emit(&format!("{mnemonic} ${rs}, ${rt}"))
            }
            (_, Some(rs), [_, other, label]) if let Some(condition) = Condition::named(mnemonic) => {
                let other = self.operand(other, Width::Register)?;
                self.branch(condition, rs, other, label)
            }
            (_, Some(rd), [source, last] | [_, source, last])
                if let Some((rule, width)) = arithmetic::rule(mnemonic) =>
            {
                let is_misused = is_last_register && arithmetic::takes_only_numbers(mnemonic);
                let Some(rs) = self.register(source).filter(|_| !is_misused) else { return Ok(false) };
                let last = self.operand(last, width)?;
                rule(self, mnemonic, rd, rs, last)
            }
            _ if is_last_register => return Ok(false),
            ("ld" | "sd", Some(rd @ ..31), [_, address]) if !self.is_mips64() => {
                self.access_pair(mnemonic == "ld", rd, address)
            }
            ("ulh" | "ulhu" | "ulw" | "uld" | "ush" | "usw" | "usd", Some(rd), [_, address]) => {
                self.access_unaligned(&mnemonic[1..], rd, address)
            }
            (_, _, [data, address]) if addresses::is_access(mnemonic) => self.access(mnemonic, data, address),
            _ => return Ok(false),
        }
        .map(|()| true)
    }

    fn emit(&mut self, code: &str) -> Result<(), Error> {
        self.assembly.sequence(code, self.assembly.modes.reorder, self.cx)
    }

    /// Emits code that fills its own delay slots.
    fn emit_with_slots(&mut self, code: &str) -> Result<(), Error> {
        self.assembly.sequence(code, false, self.cx)
    }

    fn register(&self, text: &str) -> Option<u8> {
        register::number(text, self.is_n64())
    }

    fn temporary(&self) -> Result<u8, Error> {
        self.assembly.modes.temporary.ok_or_else(|| Error::new("this needs `$at`, which `.set noat` has taken away"))
    }

    /// A general register, or a number as a register of that width holds it.
    fn operand(&mut self, text: &str, width: Width) -> Result<Operand, Error> {
        if register::is_register(text) {
            let number = self.register(text).ok_or_else(|| Error::new("expected a general register").at(text));
            return number.map(Operand::Register);
        }
        let value = operands::number(text, self.cx)?;
        match width {
            Width::Doubleword => Ok(Operand::Number(value)),
            Width::Register if self.has_wide_registers() => Ok(Operand::Number(value)),
            _ => constants::sign_extended(value).map(Operand::Number),
        }
    }

    fn in_register(&mut self, operand: Operand) -> Result<u8, Error> {
        match operand {
            Operand::Register(number) => Ok(number),
            Operand::Number(value) => self.in_temporary(value),
        }
    }

    fn is_n64(&self) -> bool {
        self.assembly.module.is_n64
    }

    fn is_mips64(&self) -> bool {
        self.assembly.instructions.target().has(Feature::Gp64)
    }

    /// o32 uses only half of a 64-bit processor's registers, unless `.set` is what made it one.
    fn has_wide_registers(&self) -> bool {
        self.is_mips64() && (self.is_n64() || !self.assembly.module.is_mips64)
    }

    fn is_big_endian(&self) -> bool {
        self.assembly.initial.is_big_endian()
    }

    fn release(&self) -> u8 {
        self.assembly.instructions.target().generation()
    }
}
