//! Tells at compile time whether two encodings with compatible fixed bits are kept apart by their operands. The macros
//! cannot see an operand's type, so they leave this to a constant assertion.

use isa_schema::RowView;

use super::{Family, Field, Layout};
use crate::operand::Codes;

/// One row of a family, and the processors on which it meets the other.
#[derive(Clone, Copy)]
struct Party {
    bits: u128,
    layout: &'static Layout,
    processors: u64,
}

/// Whether no bits can be both rows.
pub const fn are_disjoint(one: (&'static Family, usize), other: (&'static Family, usize)) -> bool {
    let rows = (RowView(&one.0.rows[one.1]), RowView(&other.0.rows[other.1]));
    let processors = rows.0.processors() & rows.1.processors();
    let one = Party { bits: rows.0.bits(), layout: &one.0.layouts[rows.0.layout() as usize], processors };
    let other = Party { bits: rows.1.bits(), layout: &other.0.layouts[rows.1.layout() as usize], processors };
    an_operand_excludes(one, other) || an_operand_excludes(other, one)
}

/// Whether some operand of `one` has no code that `other` accepts in those bits.
const fn an_operand_excludes(one: Party, other: Party) -> bool {
    let mut fields = one.layout.fields;
    while let [field, rest @ ..] = fields {
        if let Some(codes) = field.ty.info.codes
            && field.place != 0
            && !shares_a_code(field, codes, other)
        {
            return true;
        }
        fields = rest;
    }
    false
}

const fn shares_a_code(field: &Field, codes: &Codes, other: Party) -> bool {
    let mut code = 0;
    while code < codes.end() {
        if field.holds(code)
            && codes.has_code(code, other.processors)
            && accepts(other, insert(field, code), field.place)
        {
            return true;
        }
        code += 1;
    }
    false
}

const fn insert(field: &Field, code: u64) -> u128 {
    let mut bits = 0;
    let mut fragments = field.fragments();
    while let [fragment, rest @ ..] = fragments {
        bits |= fragment.insert(code ^ field.base);
        fragments = rest;
    }
    bits
}

/// Whether a row can have these values in the bits of `place`.
const fn accepts(party: Party, bits: u128, place: u128) -> bool {
    if (bits ^ party.bits) & party.layout.format.mask & place != 0 {
        return false;
    }
    let mut fields = party.layout.fields;
    while let [field, rest @ ..] = fields {
        if let Some(codes) = field.ty.info.codes
            && field.place != 0
            && field.place & !place == 0
            && !codes.has_code(field.extract(bits), party.processors)
        {
            return false;
        }
        fields = rest;
    }
    true
}
