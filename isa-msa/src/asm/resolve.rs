//! After layout: fills in operands, or chooses their relocations.

use isa_asm::{Error, Field, Reference, Relocation, Target};

use super::MipsAssembly;
use super::relocation::{self, CALL16, GOT_ADDRESS, GOT_CALL, GOT_DISP, GOT_REST, GOT16, LO16, PC18};

/// A fixup's handle with this bit is for data, and holds its relocation types.
pub(super) const DATA_HANDLES: u32 = 1 << 31;
/// The handle of a 16-bit immediate that is written with an operator such as `%lo`.
pub(super) const OPERATOR_HANDLE: u32 = 1 << 30;
/// This plus a register's number is the handle of an `addiu` that is inserted if its symbol turns out local.
pub(super) const LOW_HALF_HANDLES: u32 = 1 << 29;

/// `addiu $n, $n, 0` for each register, little-endian and big-endian.
static ADD_LOW_HALF: [[[u8; 4]; 2]; 32] = {
    let mut table = [[[0; 4]; 2]; 32];
    let mut number = 0;
    while number < 32 {
        let word: u32 = 0x09 << 26 | number << 21 | number << 16;
        table[number as usize] = [word.to_le_bytes(), word.to_be_bytes()];
        number += 1;
    }
    table
};

/// Whether the low half of an instruction that is no branch is one operand.
pub(super) fn has_immediate(word: u32) -> bool {
    !matches!(word >> 26, 0 | 2 | 3 | 0x10..=0x13 | 0x1c | 0x1e | 0x1f)
}

impl MipsAssembly {
    pub(super) fn unit(&self, bytes: &[u8]) -> u64 {
        let append = |unit: u64, &byte: &u8| unit << 8 | u64::from(byte);
        if self.initial.is_big_endian() { bytes.iter().fold(0, append) } else { bytes.iter().rfold(0, append) }
    }

    pub(super) fn replace_bits(&self, bytes: &mut [u8], mask: u64, bits: u64) {
        let unit = self.unit(bytes) & !mask | bits & mask;
        bytes.copy_from_slice(&unit.to_le_bytes()[..bytes.len()]);
        if self.initial.is_big_endian() {
            bytes.reverse();
        }
    }

    /// Under o32, the global offset table holds only the upper half of a local address.
    fn has_page_entry(&self, reference: &Reference) -> bool {
        !self.module.is_n64 && reference.local
    }

    pub(super) fn low_half(&self, handle: u32, reference: &Reference) -> Option<&'static [u8]> {
        let orders = ADD_LOW_HALF.get(handle.checked_sub(LOW_HALF_HANDLES)? as usize)?;
        self.has_page_entry(reference).then(|| &orders[usize::from(self.initial.is_big_endian())][..])
    }

    pub(super) fn resolve_field(
        &self,
        field: Field,
        reference: &Reference,
        bytes: &mut [u8],
    ) -> Result<Option<Relocation>, Error> {
        match field {
            Field::Data => relocation::for_data(reference, bytes.len(), self.module.is_n64).map(Some),
            Field::Target(handle @ DATA_HANDLES..) => Ok(Some(relocation::of(handle - DATA_HANDLES))),
            Field::Target(OPERATOR_HANDLE) => self.resolve_operator(reference, bytes),
            Field::Target(LOW_HALF_HANDLES..) if self.has_page_entry(reference) => {
                Ok(Some(relocation::of(LO16.into())))
            }
            Field::Target(LOW_HALF_HANDLES..) if reference.addend == 0 => Ok(None),
            Field::Target(LOW_HALF_HANDLES..) => {
                Err(Error::new("a name for a symbol plus an offset must be set first"))
            }
            Field::Target(handle) => self.resolve_operand(handle, reference, bytes),
        }
    }

    fn resolve_operand(
        &self,
        handle: u32,
        reference: &Reference,
        bytes: &mut [u8],
    ) -> Result<Option<Relocation>, Error> {
        let word = self.unit(bytes) as u32;
        // Release 6 gives the opcode of `jalx` to `daui`.
        let is_jump = matches!((word >> 26, self.module.release), (2 | 3, _) | (0x1d, ..6));
        let is_relative = self.instructions.is_relative(handle) && !is_jump;
        let is_ldpc = is_relative && relocation::for_distance(word).kind == PC18.into();
        let relocation = match (reference.specifier, reference.value, reference.distance) {
            // Both depend on where the instruction stands, and not just on the distance.
            (0, Some(value), distance) if is_jump || is_ldpc && distance.is_some() => {
                let address = distance.map_or(0, |distance| value.wrapping_sub(distance));
                return self.instructions.patch(handle, value, address as u64, bytes).map(|()| None);
            }
            (0, Some(_), _) => return self.instructions.resolve(Field::Target(handle), reference, bytes),
            _ if reference.specifier == 0 && reference.relative => {
                return Err(Error::new("no relocation holds this difference"));
            }
            (0, _, Some(distance)) if is_ldpc => {
                let target = distance.wrapping_add_unsigned(reference.offset);
                return self.instructions.patch(handle, target, reference.offset, bytes).map(|()| None);
            }
            (0, _, Some(_)) if is_relative => {
                return self.instructions.resolve(Field::Target(handle), reference, bytes);
            }
            (0, ..) if is_relative => relocation::for_distance(word),
            (0, ..) if is_jump => relocation::of(relocation::R26.into()),
            (0, ..) => return Err(no_room_for_address()),
            _ if is_relative || !has_immediate(word) => {
                return Err(Error::new("a relocation operator needs a 16-bit immediate"));
            }
            _ => return self.resolve_operator(reference, bytes),
        };
        self.store_addend(relocation.kind & 0xff, 0, bytes).map(|()| Some(relocation))
    }

    fn resolve_operator(&self, reference: &Reference, bytes: &mut [u8]) -> Result<Option<Relocation>, Error> {
        let operator = u8::try_from(reference.specifier).ok();
        let mut fill = |value: i64| {
            if !(-0x8000..=0xffff).contains(&value) {
                return Err(Error::new(format!("{value} does not fit this 16-bit field")));
            }
            self.replace_bits(bytes, 0xffff, value as u64);
            Ok(())
        };
        if let Some((fold, value)) = operator.and_then(relocation::fold).zip(reference.value) {
            return fill(fold(value)).map(|()| None);
        }
        let relocation = match (operator, reference.value) {
            (Some(0), Some(value)) => return fill(value).map(|()| None),
            (Some(0), None) => return Err(no_room_for_address()),
            (Some(GOT_ADDRESS | GOT_CALL | GOT_REST), _) if reference.symbol.is_none() || reference.relative => {
                return Err(Error::new(
                    "position-independent code takes an address here, or a number that is set first",
                ));
            }
            (Some(GOT_REST), _) if self.has_page_entry(reference) => relocation::of(LO16.into()),
            (Some(GOT_REST), _) if i16::try_from(reference.addend).is_err() => {
                let error = Error::new(format!("the offset {} from a global symbol needs more code", reference.addend));
                return Err(error.help("declare the symbol first, and write the offset as one number after it"));
            }
            (Some(GOT_REST), _) => return fill(reference.addend).map(|()| None),
            (Some(GOT_CALL), _) if !reference.local => relocation::of(CALL16.into()),
            (Some(GOT_ADDRESS | GOT_CALL), _) => {
                let mut relocation = relocation::of(if self.module.is_n64 { GOT_DISP } else { GOT16 }.into());
                relocation.omits_addend = !self.has_page_entry(reference);
                relocation
            }
            _ => relocation::for_operators(reference, self.module.is_n64)?,
        };
        fill(0).map(|()| Some(relocation))
    }
}

fn no_room_for_address() -> Error {
    Error::new("an address does not fit here").help("take a part of it with `%hi` or `%lo`, or load it with `la`")
}
