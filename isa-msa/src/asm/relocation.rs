//! Relocations, and the operators such as `%hi` that ask for them.

use std::collections::{HashMap, VecDeque};

use isa_asm::{Context, Error, Reference, Relocation, RelocationEntry, abi};

use super::operands;

const R16: u8 = 1;
const R32: u8 = 2;
pub(super) const R26: u8 = 4;
const HI16: u8 = 5;
pub(super) const LO16: u8 = 6;
const GPREL16: u8 = 7;
pub(super) const GOT16: u8 = 9;
const PC16: u8 = 10;
pub(super) const CALL16: u8 = 11;
pub(super) const GPREL32: u8 = 12;
pub(super) const R64: u8 = 18;
pub(super) const GOT_DISP: u8 = 19;
const GOT_PAGE: u8 = 20;
const GOT_OFST: u8 = 21;
const SUB: u8 = 24;
const HIGHER: u8 = 28;
const HIGHEST: u8 = 29;
const JALR: u8 = 37;
pub(super) const DTPREL32: u8 = 39;
pub(super) const DTPREL64: u8 = 41;
pub(super) const TPREL32: u8 = 47;
pub(super) const TPREL64: u8 = 48;
const PC21: u8 = 60;
const PC26: u8 = 61;
pub(super) const PC18: u8 = 62;
const PC19: u8 = 63;
const PCHI16: u8 = 64;
const PCLO16: u8 = 65;
const PC32: u8 = 248;

// These are no types. They stand for the one that fits, once it is known whether their symbol is local.

/// The symbol's entry in the global offset table.
pub(super) const GOT_ADDRESS: u8 = 255;
/// The same for a call.
pub(super) const GOT_CALL: u8 = 254;
/// What the entry lacks of the address.
pub(super) const GOT_REST: u8 = 253;
const CHOICES: [(u8, &str); 3] = [(GOT_ADDRESS, "%got_address"), (GOT_CALL, "%got_call"), (GOT_REST, "%got_rest")];

/// Each type's number, its name after `R_MIPS_`, and its operator.
#[rustfmt::skip]
const TYPES: &[(u8, &str, &str)] = &[
    (0, "NONE", ""), (R16, "16", ""), (R32, "32", ""), (R64, "64", ""), (R26, "26", ""), (JALR, "JALR", ""),
    (HI16, "HI16", "%hi"), (LO16, "LO16", "%lo"), (HIGHER, "HIGHER", "%higher"), (HIGHEST, "HIGHEST", "%highest"),
    (GPREL16, "GPREL16", "%gp_rel"), (GPREL32, "GPREL32", ""), (SUB, "SUB", "%neg"),
    (GOT16, "GOT16", "%got"), (GOT_DISP, "GOT_DISP", "%got_disp"), (GOT_PAGE, "GOT_PAGE", "%got_page"),
    (GOT_OFST, "GOT_OFST", "%got_ofst"), (22, "GOT_HI16", "%got_hi"), (23, "GOT_LO16", "%got_lo"),
    (CALL16, "CALL16", "%call16"), (30, "CALL_HI16", "%call_hi"), (31, "CALL_LO16", "%call_lo"),
    (42, "TLS_GD", "%tlsgd"), (43, "TLS_LDM", "%tlsldm"), (46, "TLS_GOTTPREL", "%gottprel"),
    (44, "TLS_DTPREL_HI16", "%dtprel_hi"), (45, "TLS_DTPREL_LO16", "%dtprel_lo"),
    (49, "TLS_TPREL_HI16", "%tprel_hi"), (50, "TLS_TPREL_LO16", "%tprel_lo"),
    (DTPREL32, "TLS_DTPREL32", ""), (DTPREL64, "TLS_DTPREL64", ""), (TPREL32, "TLS_TPREL32", ""), (TPREL64, "TLS_TPREL64", ""),
    (PC16, "PC16", ""), (PC21, "PC21_S2", ""), (PC26, "PC26_S2", ""), (PC18, "PC18_S3", ""), (PC19, "PC19_S2", ""),
    (PCHI16, "PCHI16", "%pcrel_hi"), (PCLO16, "PCLO16", "%pcrel_lo"), (PC32, "PC32", ""),
];

/// What an operator makes of a number. Each upper part makes up for the sign of the parts below it.
pub(super) fn fold(kind: u8) -> Option<fn(i64) -> i64> {
    Some(match kind {
        LO16 => |value| (value as i16).into(),
        HI16 => |value| value.wrapping_add(0x8000) >> 16 & 0xffff,
        HIGHER => |value| ((value.wrapping_add(0x8000_8000) >> 32) as i16).into(),
        HIGHEST => |value| value.wrapping_add(0x8000_8000_8000) >> 48 & 0xffff,
        SUB => i64::wrapping_neg,
        _ => return None,
    })
}

fn operators() -> impl Iterator<Item = (u8, &'static str)> {
    TYPES.iter().filter(|row| !row.2.is_empty()).map(|row| (row.0, row.2)).chain(CHOICES)
}

pub(super) fn define_operators(cx: &mut Context) {
    operators().for_each(|(kind, operator)| cx.define_specifier(operator, kind, fold(kind)));
}

/// Whether `text` uses an operator. Any other `%` takes a remainder.
pub(super) fn has_operator(text: &str) -> bool {
    text.match_indices('%').any(|(at, _)| {
        let name = operands::tokens(&text[at + 1..]).next().unwrap_or_default();
        operators().any(|(_, operator)| operator[1..].eq_ignore_ascii_case(name))
    })
}

/// A relocation of up to three types, of which the low byte applies first.
pub(super) fn of(kinds: u32) -> Relocation {
    let allows_section = |kind| {
        matches!(kind, 0..=GPREL16 | GOT16 | PC16 | GPREL32 | R64 | GOT_PAGE | GOT_OFST | SUB | HIGHER | HIGHEST)
    };
    let mut relocation = Relocation::new(abi::RelocationType(kinds));
    relocation.keeps_symbol = !kinds.to_le_bytes().into_iter().all(allows_section);
    relocation
}

pub(super) fn named(name: &str) -> Option<Relocation> {
    TYPES.iter().find(|row| name.strip_prefix("R_MIPS_") == Some(row.1)).map(|row| of(row.0.into()))
}

pub(super) fn is_thread_local(kind: u8) -> bool {
    (38..=50).contains(&kind)
}

/// Whether an operator stands for a whole entry of the global offset table.
fn names_entry(code: u32, is_local: bool) -> bool {
    match u8::try_from(code) {
        Ok(GOT16) => !is_local,
        code => matches!(code, Ok(CALL16 | GOT_DISP | 22 | 23 | 30 | 31)),
    }
}

pub(super) fn for_operators(reference: &Reference, is_n64: bool) -> Result<Relocation, Error> {
    match reference.specifier {
        _ if reference.relative => Err(Error::new("an operator takes one symbol, to which only a number can be added")),
        code if !is_n64 && reference.addend != 0 && names_entry(code, reference.local) => {
            Err(Error::new("the table holds the symbol's own address, so this offset would be lost")
                .help("add it with another instruction, or use `la`"))
        }
        0x100.. if !is_n64 => Err(Error::new("only n64 can nest relocation operators")),
        nested if nested.to_le_bytes()[1..].iter().any(|inner| !matches!(*inner, 0 | GPREL16 | SUB)) => {
            Err(Error::new("only `%neg` and `%gp_rel` can stand inside another operator"))
        }
        0x100_0000.. => Err(Error::new("at most three relocation operators can nest")),
        nested => Ok(of(nested.swap_bytes() >> (nested.leading_zeros() & 24))),
    }
}

pub(super) fn for_data(reference: &Reference, size: usize, is_n64: bool) -> Result<Relocation, Error> {
    let kinds = match (size, reference.relative) {
        _ if reference.specifier != 0 => return Err(Error::new("a relocation operator belongs in an instruction")),
        (2, false) => [R16, 0],
        (4, false) => [R32, 0],
        (8, false) => [R64, 0],
        (4, true) => [PC32, 0],
        (8, true) if is_n64 => [PC32, R64],
        _ => return Err(Error::new(format!("no relocation holds this in {size} bytes"))),
    };
    Ok(of(u16::from_le_bytes(kinds).into()))
}

/// The relocation for the pc-relative instruction `word`. A branch counts from the instruction after it.
pub(super) fn for_distance(word: u32) -> Relocation {
    let (kind, bias) = match (word >> 26, word >> 21 & 31) {
        (0x32 | 0x3a, _) => (PC26, -4),
        (0x36 | 0x3e, 1..) => (PC21, -4),
        (0x3b, _) if word >> 18 & 7 == 6 => (PC18, 0),
        (0x3b, _) => (PC19, 0),
        _ => (PC16, -4),
    };
    let mut relocation = of(kind.into());
    relocation.bias = bias;
    relocation
}

/// The size of the unit that holds an o32 addend, the mask of the addend's bits in it, and their value.
pub(super) fn addend_field(kind: u8, addend: i64) -> Result<(usize, u64, u64), Error> {
    let (size, width, scale) = match kind {
        0 | JALR if addend == 0 => return Ok((0, 0, 0)),
        0 | JALR => return Err(Error::new("this relocation has no field for an offset")),
        HI16 | GOT16 | PCHI16 | 22 | 30 => return Ok((4, 0xffff, (addend.wrapping_add(0x8000) >> 16) as u64)),
        LO16 | PCLO16 | 23 | 31 => return Ok((4, 0xffff, addend as u64)),
        R64 | DTPREL64 | TPREL64 => return Ok((8, u64::MAX, addend as u64)),
        R32 | GPREL32 | DTPREL32 | TPREL32 | PC32 => (4, 32, 0),
        R16 => (2, 16, 0),
        R26 | PC26 => (4, 26, 2),
        PC21 => (4, 21, 2),
        PC19 => (4, 19, 2),
        PC18 => (4, 18, 3),
        PC16 => (4, 16, 2),
        _ => (4, 16, 0),
    };
    let end = if matches!(kind, R16 | R26 | R32) { 1i64 << width } else { 1 << (width - 1) };
    if addend % (1 << scale) != 0 || !(-1 << (width - 1)..end).contains(&(addend >> scale)) {
        return Err(Error::new(format!("the offset {addend} is misaligned, or too far for this relocation")));
    }
    Ok((size, (1 << width) - 1, (addend >> scale) as u64))
}

/// o32 splits an addend over a high and a low part, and the linker looks for the low part right after the high.
pub(super) fn pair_halves(relocations: &mut Vec<RelocationEntry>) {
    let low_kind = |entry: &RelocationEntry| match entry.kind as u8 {
        HI16 => Some(u32::from(LO16)),
        GOT16 if entry.local => Some(LO16.into()),
        PCHI16 => Some(PCLO16.into()),
        _ => None,
    };
    relocations.sort_by_key(|entry| entry.offset);
    let mut lows: HashMap<_, VecDeque<usize>> = HashMap::new();
    let mut by_symbol = std::collections::BTreeMap::new();
    for (index, entry) in relocations.iter().enumerate().filter(|(_, entry)| matches!(entry.kind as u8, LO16 | PCLO16))
    {
        lows.entry((entry.kind, entry.symbol, entry.addend)).or_default().push_back(index);
        by_symbol.entry((entry.kind, entry.symbol, entry.addend)).or_insert(index);
    }
    // Each entry gets the index that it should come just before, or its own.
    let places = relocations.iter().enumerate().map(|(index, entry)| {
        let Some(kind) = low_kind(entry) else { return (index, true) };
        let key = (kind, entry.symbol, entry.addend);
        let next =
            relocations.get(index + 1).filter(|next| (next.kind, next.symbol, next.addend) == key).map(|_| index + 1);
        let exact = || {
            lows.get_mut(&key).and_then(|free| if free.len() > 1 { free.pop_front() } else { free.front().copied() })
        };
        let nearest = || by_symbol.range(key..=(kind, entry.symbol, i64::MAX)).next().map(|(_, &low)| low);
        (next.or_else(exact).or_else(nearest).unwrap_or(usize::MAX), false)
    });
    let mut placed: Vec<_> = places.zip(relocations.iter().copied()).collect();
    placed.sort_by_key(|entry| entry.0);
    *relocations = placed.into_iter().map(|entry| entry.1).collect();
}
