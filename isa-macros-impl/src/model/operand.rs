//! `#[operand]`.

use proc_macro2::Ident;
use syn::{Path, Type};

use super::Cpus;

pub struct OperandType {
    /// The width of its code; zero where its field decides.
    pub bits: u8,
    pub writing: Writing,
    /// What stands before a colon and its value; `{}` for the name of its field.
    pub keyword: Option<String>,
    pub default: u32,
    /// The width of the registers that it names.
    pub register: Option<u16>,
    /// The function that gives further registers behind the one that it names.
    pub touches: Option<Path>,
    /// What an error calls it.
    pub what: Option<String>,
    pub values: Values,
}

/// As `isa_core::Style`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Writing {
    Positional,
    Optional,
    Always,
    Required,
    Hidden,
}

pub enum Values {
    Switch {
        on: String,
        off: Option<String>,
    },
    Number(Type, Number),
    /// A set of the registers of another type.
    List(Type, Path),
    /// A newtype with `#[code]`s.
    Numbered(Type, Vec<Code>),
    /// An enum.
    Named(Vec<Case>, Vec<Code>),
}

#[derive(Default)]
pub struct Number {
    pub is_signed: bool,
    pub wraps: bool,
    pub scale: u32,
    pub bias: i64,
    pub extended_bits: Option<u8>,
    pub hex_from: Option<i64>,
    pub table: Option<Table>,
    pub distance: Option<Distance>,
    pub is_address: bool,
}

pub enum Table {
    List(Vec<i128>),
    Function(Path),
}

/// How a number points to an address.
#[derive(Clone, Copy)]
pub struct Distance {
    pub is_relative: bool,
    pub from: i64,
    pub align: u32,
    pub step: u32,
}

/// One `#[code]`: `count` codes from `code`, for the raw values from `value`.
pub struct Code {
    pub cpus: Cpus,
    pub code: u64,
    pub count: u64,
    pub value: u64,
    /// The number in the first of a series of names.
    pub first: u64,
    /// The first is printed.
    pub names: Vec<String>,
    /// A number that is its first name, and that is read in any notation.
    pub constant: Option<f64>,
}

/// A variant of an operand's enum.
pub struct Case {
    pub variant: Ident,
    /// Its first raw value.
    pub raw: u64,
    /// Its payload's first value and how many there are.
    pub payload: Option<(u64, u64)>,
}

impl Number {
    /// The least and the greatest value in so many bits, unless its field or a function decides.
    pub fn range(&self, bits: u8) -> Option<(i128, i128)> {
        let count = 1_i128 << self.extended_bits.unwrap_or(bits);
        let least = if self.is_signed && self.extended_bits.is_none() { -count / 2 } else { 0 };
        let value = |field: i128| field * i128::from(self.scale) + i128::from(self.bias);
        match &self.table {
            Some(Table::List(values)) => values.iter().copied().min().zip(values.iter().copied().max()),
            None if bits != 0 => Some((value(least), value(least + count - 1))),
            _ => None,
        }
    }

    /// Its values in words, where they are no simple range.
    pub fn values_in_words(&self, bits: u8) -> Option<String> {
        if let Some(Table::List(values)) = &self.table {
            return Some(format!("one of {}", values.iter().map(i128::to_string).collect::<Vec<_>>().join(", ")));
        } else if self.table.is_some() {
            return Some("one that this operand can encode".to_owned());
        }
        let end = 1_i128 << self.extended_bits?;
        let half = (1_i128 << bits) / 2;
        Some(format!("from 0 to {}, or from {:#x} to {:#x}", half - 1, end - half, end - 1))
    }
}

impl OperandType {
    /// The least and the greatest raw value, if they are known.
    pub fn range(&self) -> Option<(i128, i128)> {
        match &self.values {
            Values::Switch { .. } => Some((0, 1)),
            Values::Number(_, number) => number.range(self.bits),
            Values::List(..) => Some((0, (1 << self.bits) - 1)),
            Values::Numbered(_, codes) | Values::Named(_, codes) => {
                codes.iter().map(|code| (0, i128::from(code.value + code.count - 1))).max()
            }
        }
    }

    /// The least and the greatest value of the Rust type inside, if that is a known integer.
    pub fn payload_range(&self) -> Option<(i128, i128)> {
        let name = crate::support::tokens::text_of(self.payload()?);
        let bits = name.get(1..)?.parse::<u8>().ok().filter(|&bits| bits <= 64)?;
        let count = 1_i128 << bits;
        match name.get(..1)? {
            "u" => Some((0, count - 1)),
            "i" => Some((-count / 2, count / 2 - 1)),
            _ => None,
        }
    }

    pub fn payload(&self) -> Option<&Type> {
        match &self.values {
            Values::Number(ty, _) | Values::List(ty, _) | Values::Numbered(ty, _) => Some(ty),
            Values::Switch { .. } | Values::Named(..) => None,
        }
    }
}
