//! Relocations, and the specifiers such as `@rel32@lo` that ask for them.

use isa_asm::{Context, Error, Formula, Linker, Reference, Relocation, abi};

pub(super) const ABS32_LO: u8 = 1;
const ABS32_HI: u8 = 2;
const ABS64: u8 = 3;
pub(super) const REL32: u8 = 4;
pub(super) const REL64: u8 = 5;
const ABS32: u8 = 6;
const GOTPCREL: u8 = 7;
const GOTPCREL32_LO: u8 = 8;
const GOTPCREL32_HI: u8 = 9;
const REL32_LO: u8 = 10;
const REL32_HI: u8 = 11;
const RELATIVE64: u8 = 13;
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
    (GOTPCREL, "GOTPCREL", Some("@gotpcrel")),
    (GOTPCREL32_LO, "GOTPCREL32_LO", Some("@gotpcrel32@lo")),
    (GOTPCREL32_HI, "GOTPCREL32_HI", Some("@gotpcrel32@hi")),
    (REL32_LO, "REL32_LO", Some("@rel32@lo")),
    (REL32_HI, "REL32_HI", Some("@rel32@hi")),
    (RELATIVE64, "RELATIVE64", None),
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

/// The name of a type of relocation, such as `R_AMDGPU_REL32`.
pub fn relocation_name(kind: u32) -> Option<String> {
    TYPES.iter().find(|row| u32::from(row.0) == kind).map(|row| format!("R_AMDGPU_{}", row.1))
}

/// The type that the reference's specifier asks for, if it has one.
pub(super) fn specified(reference: &Reference) -> Result<Option<u8>, Error> {
    match u8::try_from(reference.specifier) {
        Ok(0) => Ok(None),
        Ok(kind) if !reference.relative => Ok(Some(kind)),
        _ => Err(Error::new("a relocation specifier goes on one symbol, to which only a number can be added")),
    }
}

/// Whether a type can fill in `size` bytes for this reference.
pub(super) fn check(kind: u8, size: usize, reference: &Reference) -> Result<(), Error> {
    match kind {
        ABS64 | REL64 if size < 8 => Err(Error::new("this relocation fills eight bytes, and there are only four")),
        GOTPCREL | GOTPCREL32_LO | GOTPCREL32_HI if reference.symbol.is_none() => {
            Err(Error::new("the global offset table holds addresses, and this is a number"))
        }
        _ => Ok(()),
    }
}

/// The type for an address in `size` bytes of data.
pub(super) fn for_data(reference: &Reference, size: usize) -> Result<u8, Error> {
    match (specified(reference)?, size, reference.relative) {
        (Some(kind), 4 | 8, _) => check(kind, size, reference).map(|()| kind),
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

pub(super) fn linker() -> Linker {
    Linker::new(ABS64.into(), RELATIVE64.into(), formula, store)
}

fn formula(kind: u32) -> Option<Formula> {
    match u8::try_from(kind).ok()? {
        ABS32_LO | ABS32_HI | ABS32 | ABS64 => Some(Formula::Address),
        REL32_LO | REL32_HI | REL32 | REL64 | REL16 => Some(Formula::Distance),
        GOTPCREL32_LO | GOTPCREL32_HI | GOTPCREL => Some(Formula::DistanceOfEntry),
        _ => None,
    }
}

/// The field that a relocation fills, unless that passes the end of `bytes`.
fn field(kind: u8, bytes: &mut [u8]) -> Option<&mut [u8]> {
    let size = match kind {
        REL16 => 2,
        ABS64 | REL64 | RELATIVE64 => 8,
        _ => 4,
    };
    bytes.get_mut(..size)
}

fn store(kind: u32, value: i64, bytes: &mut [u8]) -> Result<(), Error> {
    let (bits, fits) = match kind as u8 {
        ABS32_HI | REL32_HI | GOTPCREL32_HI => (value >> 32, true),
        ABS32 => (value, u32::try_from(value).is_ok()),
        REL32 | GOTPCREL => (value, i32::try_from(value).is_ok()),
        // A branch counts words from the next instruction.
        REL16 => (value / 4 - 1, value % 4 == 0 && i16::try_from(value / 4 - 1).is_ok()),
        _ => (value, true),
    };
    let field = field(kind as u8, bytes).filter(|_| fits);
    let field = field.ok_or_else(|| Error::new(format!("this relocation cannot hold {value}")))?;
    field.copy_from_slice(&bits.to_le_bytes()[..field.len()]);
    Ok(())
}

/// Outside the HSA runtime an addend is kept in the field that the relocation fills. A branch has no room for one.
pub(super) fn store_addend(kind: u8, addend: i64, bytes: &mut [u8]) -> Result<(), Error> {
    let is_word = i32::try_from(addend).is_ok() || u32::try_from(addend).is_ok();
    match field(kind, bytes) {
        _ if kind == REL16 && addend == 0 => {}
        Some(field) if field.len() == 8 || field.len() == 4 && is_word => {
            field.copy_from_slice(&addend.to_le_bytes()[..field.len()]);
        }
        _ => return Err(Error::new(format!("this relocation cannot hold the offset {addend}"))),
    }
    Ok(())
}
