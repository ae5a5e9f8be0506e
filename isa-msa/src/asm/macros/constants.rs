//! `li` and its kin.

use isa_asm::Error;

use super::{Expander, operands};
use crate::asm::{register, relocation};

/// The instructions that put `value` in a register, each ended by a `;`.
pub(super) fn load_immediate(rd: u8, value: i64) -> String {
    let (high, low) = (value >> 16 & 0xffff, value & 0xffff);
    let or_low = if low == 0 { String::new() } else { format!("ori ${rd}, ${rd}, {low};") };
    let shift = |by: u32| {
        if by < 32 { format!("dsll ${rd}, ${rd}, {by};") } else { format!("dsll32 ${rd}, ${rd}, {};", by - 32) }
    };
    let spare = 48u32.saturating_sub(value.leading_zeros());
    match value {
        -0x8000..0x8000 => format!("addiu ${rd}, $0, {value};"),
        0x8000..0x1_0000 => format!("ori ${rd}, $0, {value};"),
        -0x8000_0000..0x8000_0000 => format!("lui ${rd}, {high};{or_low}"),
        0xffff_ffff => format!("lui ${rd}, 0xffff; dsrl32 ${rd}, ${rd}, 0;"),
        0x8000_0000..0x1_0000_0000 => format!("ori ${rd}, $0, {high};{}{or_low}", shift(16)),
        _ if value.trailing_zeros() >= spare => format!("ori ${rd}, $0, {};{}", value >> spare & 0xffff, shift(spare)),
        _ if high != 0 => {
            format!("{}{}ori ${rd}, ${rd}, {high};{1}{or_low}", load_immediate(rd, value >> 32), shift(16))
        }
        _ => format!("{}{}{or_low}", load_immediate(rd, value >> 32), shift(32)),
    }
}

/// A 32-bit value as a register holds it.
pub(super) fn sign_extended(value: i64) -> Result<i64, Error> {
    match value {
        -0x8000_0000..=0xffff_ffff => Ok((value as i32).into()),
        _ => Err(Error::new(format!("{value:#x} does not fit in 32 bits"))),
    }
}

impl Expander<'_> {
    /// `li` and `dli`. A value that has yet to be set gets one instruction.
    pub(super) fn load_constant(&mut self, rd: u8, text: &str, is_wide: bool) -> Result<(), Error> {
        match operands::number(text, self.cx) {
            Ok(value) => self.emit(&load_immediate(rd, if is_wide { value } else { sign_extended(value)? })),
            Err(error) if register::is_register(text) => Err(error),
            Err(_) if is_wide && relocation::has_operator(text) => self.emit(&format!("daddiu ${rd}, $0, {text}")),
            Err(_) => self.emit(&format!("addiu ${rd}, $0, {text}")),
        }
    }

    /// `li.s`, into a register of either kind.
    pub(super) fn load_single(&mut self, to: &str, text: &str) -> Result<(), Error> {
        let bits = text.parse::<f32>().map_err(|_| not_real(text))?.to_bits().cast_signed().into();
        if let Some(rd) = self.register(to) {
            return self.emit(&load_immediate(rd, bits));
        }
        let source = self.in_temporary(bits)?;
        self.emit(&format!("mtc1 ${source}, {to}"))
    }

    /// `li.d`
    pub(super) fn load_double(&mut self, to: &str, text: &str) -> Result<(), Error> {
        let bits = text.parse::<f64>().map_err(|_| not_real(text))?.to_bits().cast_signed();
        let (low, high) = (i64::from(bits as i32), bits >> 32);
        match (self.register(to), self.has_wide_registers()) {
            (Some(rd), true) => self.emit(&load_immediate(rd, bits)),
            (Some(rd), false) => {
                let (first, second) = if self.is_big_endian() { (high, low) } else { (low, high) };
                self.emit(&(load_immediate(rd, first) + &load_immediate(rd + 1, second)))
            }
            (None, true) => self.in_temporary(bits).and_then(|source| self.emit(&format!("dmtc1 ${source}, {to}"))),
            (None, false) => [("mtc1", low), ("mthc1", high)].into_iter().try_for_each(|(mnemonic, half)| {
                let source = self.in_temporary(half)?;
                self.emit(&format!("{mnemonic} ${source}, {to}"))
            }),
        }
    }

    /// A register that holds `value`: `$zero`, or the temporary.
    pub(super) fn in_temporary(&mut self, value: i64) -> Result<u8, Error> {
        if value == 0 {
            return Ok(0);
        }
        let at = self.temporary()?;
        self.emit(&load_immediate(at, value)).map(|()| at)
    }
}

fn not_real(text: &str) -> Error {
    Error::new("expected a decimal floating-point number").at(text)
}
