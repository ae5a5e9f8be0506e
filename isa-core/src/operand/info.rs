//! The constant facts about an operand type.

use core::any::TypeId;

use super::meaning::Meaning;
use super::{CodeRange, Codes, Operand};
use crate::{Cause, Fact};

/// How an operand is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// In its place in the list of operands.
    Positional,
    /// As a modifier after that list, and only when it differs from its default.
    Optional,
    /// As a modifier that is always printed but may be left out.
    Always,
    /// As a modifier that cannot be left out.
    Required,
    /// Not at all: the text of another operand gives it its value.
    Hidden,
}

/// A number whose raw value is its code, shifted left, perhaps sign-extended, and biased, in a type of `room` bits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Linear {
    pub is_signed: bool,
    pub shift: u32,
    pub bias: i64,
    pub room: u32,
}

/// The constant facts about an operand type. Start from [`Info::new`].
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Info {
    pub(crate) class: &'static str,
    bits: u8,
    pub(crate) width: u16,
    pub(crate) style: Style,
    pub(crate) default: u32,
    pub(crate) parts: &'static [(&'static str, u8)],
    pub(crate) facts: &'static [&'static dyn Fact],
    pub(crate) view: Option<TypeId>,
    pub(crate) meaning: Option<&'static Meaning>,
    pub(crate) tag: u32,
    pub(crate) plain: bool,
    pub(crate) ranges: &'static [CodeRange],
    pub(crate) free_bits: u32,
    pub(crate) implied_bits: u32,
    pub(crate) mode_bits: u32,
    pub(crate) has_literals: bool,
    pub(crate) linear: Option<Linear>,
    /// For a type that `#[operand]` made from `#[code]`s.
    pub(crate) codes: Option<&'static Codes>,
    /// For a type that `#[operand]` made: the least and the greatest number that can stand for one of its values.
    bounds: Option<(i128, i128)>,
    pub(crate) text_only: bool,
    pub(crate) repeatable: bool,
    pub(crate) relative: bool,
    /// Whether it is relative, and yet its text is the address.
    pub(crate) is_address: bool,
}

impl Info {
    /// A positional operand of the named class, which needs a field of at least `bits` bits.
    pub const fn new(class: &'static str, bits: u8) -> Self {
        Info {
            class,
            bits,
            width: 0,
            style: Style::Positional,
            default: 0,
            parts: &[],
            facts: &[],
            view: None,
            meaning: None,
            tag: 0,
            plain: false,
            ranges: &[],
            free_bits: 0,
            implied_bits: 0,
            mode_bits: 0,
            has_literals: false,
            linear: None,
            codes: None,
            bounds: None,
            text_only: false,
            repeatable: false,
            relative: false,
            is_address: false,
        }
    }

    /// The least width of a field for it.
    #[must_use]
    pub const fn bits(&self) -> u8 {
        self.bits
    }

    /// Sets the width of the data that it stands for.
    pub const fn width(self, width: u16) -> Self {
        Info { width, ..self }
    }

    /// Sets how it is written.
    pub const fn style(self, style: Style) -> Self {
        Info { style, ..self }
    }

    /// Sets the raw value that it has when it is not written, or when an encoding lacks it.
    pub const fn default(self, default: u32) -> Self {
        Info { default, ..self }
    }

    /// Names parts of its code by their lowest bit. A layout places part `neg` of operand `a` as `a.neg`.
    pub const fn parts(self, parts: &'static [(&'static str, u8)]) -> Self {
        Info { parts, ..self }
    }

    /// Sets facts that the instruction set's own rules can read through [`Site::fact`](crate::Site::fact).
    pub const fn facts(self, facts: &'static [&'static dyn Fact]) -> Self {
        Info { facts, ..self }
    }

    /// Says that it has the same raw values as `T`, so that [`Site::downcast`](crate::Site::downcast) gives it as a `T`
    /// too. This lets one rule serve a whole family of operand types.
    pub const fn reads_as<T: Operand>(self) -> Self {
        Info { view: Some(TypeId::of::<T>()), ..self }
    }

    /// Says that it [reads as](Self::reads_as) a `T`, and that the engine is to ask `T` for all but its bits and its text:
    /// `registers`, `constant`, `as_value`, `branch_target`, `resolve` and `settle`. `T` tells the types that it serves
    /// apart by their [facts](Self::facts). A generic type with many instances compiles much sooner this way.
    pub const fn means_as<T: Operand>(self) -> Self {
        Info { meaning: Some(Meaning::of::<T>()), ..self.reads_as::<T>() }
    }

    /// Says that every code is valid and is its own raw value, so that it needs no `decode` or `encode`.
    pub const fn plain(self) -> Self {
        Info { plain: true, ..self }
    }

    /// Says the same of some codes. Where ranges overlap, the first one counts.
    pub const fn ranges(self, ranges: &'static [CodeRange]) -> Self {
        let mut has_literals = self.has_literals;
        let mut rest = ranges;
        while let [range, others @ ..] = rest {
            has_literals |= range.literal_bits.is_some();
            rest = others;
        }
        Info { ranges, has_literals, ..self }
    }

    /// Sets the bits that any code in its [ranges](Self::ranges) may have besides, where the layout has a place for
    /// them. One that negates a register is such a bit.
    pub const fn free_bits(self, free_bits: u32) -> Self {
        Info { free_bits, ..self }
    }

    /// Sets the bits of its code that count as set where a layout has no place for them.
    pub const fn implied_bits(self, implied_bits: u32) -> Self {
        Info { implied_bits, ..self }
    }

    /// Sets the bits that change what the rest of its code means. The [ranges](Self::ranges) do not apply in a layout
    /// that places one of them.
    pub const fn mode_bits(self, mode_bits: u32) -> Self {
        Info { mode_bits, ..self }
    }

    /// Says that some of its values hold a literal, which the engine keeps apart from the raw value: see
    /// [`Operand::to_parts`]. A [`CodeRange::literal`] says so too.
    pub const fn with_literals(self) -> Self {
        Info { has_literals: true, ..self }
    }

    /// Says that it has no value of its own, and spells facts that other operands hold. Its field is `#[text]`.
    pub const fn text_only(self) -> Self {
        Info { text_only: true, ..self }
    }

    /// Says that it is written as several words, each of which adds to [`Parser::previous`](crate::Parser::previous).
    pub const fn repeatable(self) -> Self {
        Info { repeatable: true, ..self }
    }

    /// Says that it holds a distance from the instruction, so that a symbol in its place is a branch target.
    pub const fn relative(self) -> Self {
        Info { relative: true, ..self }
    }

    /// Why a number is none of its values.
    pub(crate) fn out_of_bounds(&self) -> Cause {
        match self.bounds.map(|(least, most)| (least.try_into(), most.try_into())) {
            Some((Ok(min), Ok(max))) => Cause::OutOfRange { min, max },
            _ => Cause::Invalid("it is out of range"),
        }
    }

    /// The lowest bit of a part. The main code, whose name is empty, starts at zero.
    pub(crate) const fn part(&self, name: &str) -> Option<u8> {
        if name.is_empty() {
            return Some(0);
        }
        let mut rest = self.parts;
        while let [(part, start), others @ ..] = rest {
            if part.len() == name.len() && part.eq_ignore_ascii_case(name) {
                return Some(*start);
            }
            rest = others;
        }
        None
    }
}

/// What only generated code says and asks.
#[doc(hidden)]
impl Info {
    pub const fn __linear(self, is_signed: bool, shift: u32, bias: i64, room: u32) -> Self {
        Info { linear: Some(Linear { is_signed, shift, bias, room }), ..self }
    }

    pub const fn __address(self) -> Self {
        Info { is_address: true, ..self }
    }

    pub const fn __codes(self, codes: &'static Codes) -> Self {
        Info { codes: Some(codes), ..self }
    }

    pub const fn __bounds(self, least: i128, most: i128) -> Self {
        Info { bounds: Some((least, most)), ..self }
    }

    /// Whether a number can stand for one of its values, as far as constants tell.
    #[must_use]
    pub const fn __admits(&self, number: i128) -> bool {
        match self.bounds {
            Some((least, most)) => least <= number && number <= most,
            None => true,
        }
    }

    #[must_use]
    pub const fn __is_written_by_hand(&self) -> bool {
        self.bounds.is_none()
    }

    /// Whether an instruction makes sense without it.
    #[must_use]
    pub const fn __has_default(&self) -> bool {
        !matches!(self.style, Style::Positional | Style::Required)
    }
}
