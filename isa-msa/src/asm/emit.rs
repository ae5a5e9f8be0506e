//! Appends real instructions, and minds the slots after branches.

use isa_asm::{Context, Error, Location};
use isa_core::{Description, Flags, Parsed, Untyped};

use super::object::FloatAbi;
use super::resolve::{OPERATOR_HANDLE, has_immediate};
use super::{MipsAssembly, operands, relocation};
use crate::Flag;
use crate::base::{Integer, Memory, System};
use crate::define::{Conversion, Double, Fpr, Gpr, Vector, VectorControl};

const NOP: [u8; 4] = [0; 4];

/// Their signed field is also written as its 16 bits.
const TAKE_BITS: &[&str] = &["addi", "addiu", "daddi", "daddiu", "slti", "sltiu"];

/// Memory for an instruction as it is written, and for one with the other sign.
type Rooms = [Option<Parsed>; 2];

/// The place right after a branch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    /// It runs before the branch is taken, and the source fills it.
    Delay,
    /// It must hold no jump. The assembler sees to that if it `reorders`.
    Forbidden { reorders: bool },
}

/// Whether a forbidden slot must not hold it, though it is no jump.
pub(super) fn is_also_forbidden(instruction: &Untyped) -> bool {
    matches!(instruction.typed(), Some(System::Eret | System::Eretnc | System::Deret | System::Wait | System::Pause))
}

impl MipsAssembly {
    /// The slot that the next instruction would fill.
    pub(super) fn slot(&self, cx: &Context) -> Option<Slot> {
        self.slot.filter(|&(location, _): &(Location, Slot)| location == cx.location()).map(|(_, slot)| slot)
    }

    /// Pads a forbidden slot whose instruction the assembler will not see.
    pub(super) fn close_slot(&mut self, cx: &mut Context) -> Result<(), Error> {
        if self.slot(cx) == Some(Slot::Forbidden { reorders: true }) { self.nop(cx) } else { Ok(()) }
    }

    fn nop(&mut self, cx: &mut Context) -> Result<(), Error> {
        self.module.general_registers |= 1;
        cx.emit(&NOP)
    }

    /// Reads a real instruction.
    #[inline(always)]
    pub(super) fn parse<'a>(
        &self,
        text: &str,
        cx: &mut Context,
        [room, other_room]: &'a mut Rooms,
    ) -> Result<&'a Parsed, Error> {
        match self.instructions.parse_into(text, cx, room) {
            Ok(parsed) => Ok(parsed),
            Err(error) => Ok(other_room.insert(self.parse_with_other_sign(text, cx).ok_or(error)?)),
        }
    }

    /// What `%hi` or `%lo` makes of a number is 16 bits, which fill a field of either sign.
    #[cold]
    fn parse_with_other_sign(&self, text: &str, cx: &mut Context) -> Option<Parsed> {
        let (mnemonic, operands) = operands::split(text);
        let (field, _) = operands::memory(operands.last()?, self.module.is_n64);
        let is_part = relocation::has_operator(field);
        if !is_part && !TAKE_BITS.contains(&&*mnemonic) {
            return None;
        }
        let other_sign = match operands::number(field, cx).ok()? {
            value @ 0x8000..=0xffff => value - 0x1_0000,
            value @ -0x8000..0 if is_part => value + 0x1_0000,
            _ => return None,
        };
        let (before, after) = text.rsplit_once(field)?;
        let parsed = self.instructions.parse(&format!("{before}{other_sign}{after}"), cx).ok()?;
        if !is_part {
            let warning = Error::new(format!("`{mnemonic}` extends the sign, so this stands for {other_sign}"));
            cx.warn(warning.at(field));
        }
        Some(parsed)
    }

    /// Appends the instruction `text`. With `fills_slot`, a delay slot gets a `nop`.
    #[inline]
    pub(super) fn emit(
        &mut self,
        parsed: &Parsed,
        text: &str,
        fills_slot: bool,
        cx: &mut Context,
    ) -> Result<(), Error> {
        let description = parsed.instruction.description();
        let flags = description.flags();
        let is_jump = flags.intersects(Flags::Branch | Flags::Call | Flags::Return);
        if let Some(Slot::Forbidden { reorders }) = self.slot(cx)
            && (reorders || self.modes.reorder)
            && (is_jump || is_also_forbidden(&parsed.instruction))
        {
            self.nop(cx)?;
        }
        self.note_registers(&parsed.instruction, cx);
        self.emitted += 1;
        match parsed.fixup.zip(parsed.bytes.as_ref()) {
            Some((fixup, bytes))
                if !fixup.relative && has_immediate(self.unit(bytes) as u32) && relocation::has_operator(text) =>
            {
                cx.emit_fixup(bytes, cx.deferred(fixup.token)?, OPERATOR_HANDLE)?;
            }
            Some(_) if matches!(parsed.instruction.typed(), Some(Memory::Ldpc(_))) => {
                cx.align_section(8);
                self.instructions.emit(parsed, cx)?;
            }
            _ => self.instructions.emit(parsed, cx)?,
        }
        if flags.contains(Flags::DelaySlot) {
            self.slot = Some((cx.location(), Slot::Delay));
            return if fills_slot { self.nop(cx) } else { Ok(()) };
        }
        if is_jump && description.has(Flag::ForbiddenSlot) {
            self.slot = Some((cx.location(), Slot::Forbidden { reorders: self.modes.reorder }));
        }
        Ok(())
    }

    /// Assembles real instructions that `;` separates.
    pub(super) fn sequence(&mut self, code: &str, fills_slots: bool, cx: &mut Context) -> Result<(), Error> {
        code.split_terminator(';').map(str::trim).try_for_each(|text| {
            let mut rooms = [None, None];
            let parsed = self.parse(text, cx, &mut rooms)?;
            self.emit(parsed, text, fills_slots, cx)
        })
    }

    /// Records what the object must say of the registers in use.
    fn note_registers(&mut self, instruction: &Untyped, cx: &mut Context) {
        let is_scaled_sum = || matches!(instruction.typed(), Some(Integer::Lsa(_) | Integer::Dlsa(_)));
        let mut uses_msa = self.module.release < 6 && is_scaled_sum();
        let mut floats = 0u32;
        // An operand that takes no bits goes unnamed.
        for site in instruction.operands().filter(|site| site.covered() != 0) {
            let bit = |number: u8| 1 << (number % 32);
            if let Some(Gpr(number)) = site.downcast() {
                self.module.general_registers |= bit(number);
            } else if let Some(Vector(number)) = site.downcast() {
                floats |= bit(number);
                uses_msa = true;
            } else if let Some(Fpr(number)) = site.downcast() {
                floats |= bit(number);
            } else {
                uses_msa |= site.downcast::<VectorControl>().is_some();
            }
        }
        self.module.float_registers |= floats;
        if uses_msa && !std::mem::replace(&mut self.module.has_msa, true) && self.module.pairs_floats() {
            cx.warn(Error::new("MSA needs floating-point registers of 64 bits").help("write `.module fp=64`"));
        }
        const ODD: u32 = 0xaaaa_aaaa;
        if floats & ODD != 0 && !uses_msa && takes_only_doubles(instruction.description()) {
            let width = self.modes.float_abi.unwrap_or_else(|| self.module.float_abi());
            if !self.module.is_n64 && matches!(width, FloatAbi::Bits32 | FloatAbi::Either) {
                let warning = Error::new("a double needs an even register, unless they have 64 bits");
                cx.warn(warning.help("write `.module fp=64` if they do"));
            }
        }
    }

    /// Warns if the source itself names the register that macros overwrite.
    pub(super) fn check_temporary(&self, is_named: impl FnOnce(u8) -> bool, cx: &mut Context) {
        if let Some(number) = self.modes.temporary.filter(|&number| is_named(number)) {
            let warning = Error::new(format!("`${number}` is the assembler's temporary, which macros overwrite"));
            cx.warn(warning.help("use another register, or write `.set noat`"));
        }
    }
}

fn takes_only_doubles(description: Description) -> bool {
    description.fact::<Double>().is_some() && description.fact::<Conversion>().is_none()
}
