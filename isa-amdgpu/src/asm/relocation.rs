//! Relocations, and the specifiers such as `@rel32@lo` that ask for them.

use isa_asm::{Context, Error, Reference, Relocation, abi};

pub(super) const ABS32_LO: u8 = 1;
const ABS32_HI: u8 = 2;
const ABS64: u8 = 3;
pub(super) const REL32: u8 = 4;
pub(super) const REL64: u8 = 5;
const ABS32: u8 = 6;
const REL32_LO: u8 = 10;
const REL32_HI: u8 = 11;
pub(super) const REL16: u8 = 14;

/// Each type's number, its name after `R_AMDGPU_`, and its specifier.
const TYPES: &[(u8, &str, Option<&str>)] = &[
    (0, "NONE", None),
    (ABS32_LO, "ABS32_LO", Some("@abs32@lo")),
    (ABS32_HI, "ABS32_HI", Some("@abs32@hi")),
    (ABS64, "ABS64", Some("@abs64")),
    (REL32, "REL32", None),
    (REL64, "REL64", Some("@rel64")),
    (ABS32, "ABS32", None),
    (7, "GOTPCREL", Some("@gotpcrel")),
    (8, "GOTPCREL32_LO", Some("@gotpcrel32@lo")),
    (9, "GOTPCREL32_HI", Some("@gotpcrel32@hi")),
    (REL32_LO, "REL32_LO", Some("@rel32@lo")),
    (REL32_HI, "REL32_HI", Some("@rel32@hi")),
    (13, "RELATIVE64", None),
    (REL16, "REL16", None),
];

pub(super) fn define_specifiers(cx: &mut Context) {
    for &(kind, _, specifier) in TYPES {
        let fold: Option<fn(i64) -> i64> = match kind {
            ABS32_LO => Some(|value| value & 0xffff_ffff),
            ABS32_HI => Some(|value| value >> 32 & 0xffff_ffff),
            ABS64 => Some(|value| value),
            _ => None,
        };
        if let Some(specifier) = specifier {
            cx.define_specifier(specifier, kind, fold);
        }
    }
}

pub(super) fn at(kind: u8, offset: u8) -> Relocation {
    let mut relocation = Relocation::new(abi::RelocationType(kind.into()));
    relocation.offset = offset;
    relocation
}

pub(super) fn named(name: &str) -> Option<Relocation> {
    TYPES.iter().find(|row| name.strip_prefix("R_AMDGPU_") == Some(row.1)).map(|row| at(row.0, 0))
}

/// The type that the reference's specifier asks for, if it has one.
pub(super) fn specified(reference: &Reference) -> Result<Option<u8>, Error> {
    match u8::try_from(reference.specifier) {
        Ok(0) => Ok(None),
        Ok(kind) if !reference.relative => Ok(Some(kind)),
        _ => Err(Error::new("a relocation specifier goes on one symbol, to which only a number can be added")),
    }
}

/// The type for an address in `size` bytes of data.
pub(super) fn for_data(reference: &Reference, size: usize) -> Result<u8, Error> {
    match (specified(reference)?, size, reference.relative) {
        (Some(kind), 4 | 8, _) => Ok(kind),
        (None, 4, relative) => Ok(if relative { REL32 } else { ABS32 }),
        (None, 8, relative) => Ok(if relative { REL64 } else { ABS64 }),
        _ => Err(Error::new("an address takes four or eight bytes")),
    }
}

/// What a linker would write `offset` bytes into the fixup, where the addresses are known as in a flat binary.
pub(super) fn linked(kind: u8, reference: &Reference, offset: u8) -> Option<i64> {
    let address = reference.value?;
    let distance = reference.distance?.wrapping_sub(offset.into());
    match kind {
        ABS32_LO => Some(address & 0xffff_ffff),
        ABS32_HI => Some(address >> 32 & 0xffff_ffff),
        ABS64 => Some(address),
        REL32_LO => Some(distance & 0xffff_ffff),
        REL32_HI => Some(distance >> 32 & 0xffff_ffff),
        REL64 => Some(distance),
        _ => None,
    }
}

/// Outside the HSA runtime an addend is kept in the field that the relocation fills.
pub(super) fn store_addend(kind: u8, addend: i64, bytes: &mut [u8]) -> Result<(), Error> {
    let (size, fits) = match kind {
        REL16 => (0, addend == 0),
        ABS64 | REL64 => (8, true),
        _ => (4, i32::try_from(addend).is_ok() || u32::try_from(addend).is_ok()),
    };
    let field = bytes.get_mut(..size).filter(|_| fits);
    let field = field.ok_or_else(|| Error::new(format!("this relocation cannot hold the offset {addend}")))?;
    field.copy_from_slice(&addend.to_le_bytes()[..size]);
    Ok(())
}
