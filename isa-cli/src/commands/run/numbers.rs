//! The types of numbers in a kernel's arguments.

use anyhow::{Context, ensure};
use half::{bf16, f16};
use npyz::{DType, WriteOptions, WriterBuilder};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub name: &'static str,
    kind: Kind,
    pub size: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Unsigned,
    Signed,
    Float,
    Bfloat,
}

#[rustfmt::skip]
const TYPES: &[(&str, Kind, usize)] = &[
    ("u8", Kind::Unsigned, 1), ("u16", Kind::Unsigned, 2), ("u32", Kind::Unsigned, 4), ("u64", Kind::Unsigned, 8),
    ("i8", Kind::Signed, 1), ("i16", Kind::Signed, 2), ("i32", Kind::Signed, 4), ("i64", Kind::Signed, 8),
    ("f16", Kind::Float, 2), ("f32", Kind::Float, 4), ("f64", Kind::Float, 8), ("bf16", Kind::Bfloat, 2),
];

/// In decimal, or with `0x` in hex.
pub fn integer(text: &str) -> anyhow::Result<i128> {
    let text = text.trim().replace('_', "").to_ascii_lowercase();
    let value = match text.split_once("0x") {
        Some((sign @ ("" | "-" | "+"), digits)) if !digits.starts_with(['-', '+']) => {
            i128::from_str_radix(&format!("{sign}{digits}"), 16)
        }
        _ => text.parse(),
    };
    value.ok().with_context(|| format!("`{}` is no integer", text.escape_debug()))
}

/// `half` looks only at a double's upper word. A bit there for the lower one keeps a number from passing for a tie.
fn for_rounding(value: f64) -> f64 {
    let bits = value.to_bits();
    f64::from_bits((bits >> 32 | u64::from(bits as u32 != 0)) << 32)
}

impl Type {
    pub fn named(name: &str) -> Option<Self> {
        TYPES.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|&(name, kind, size)| Type { name, kind, size })
    }

    /// A float is rounded. A number that is out of range is refused, but hex may give a signed one's bits.
    pub fn bytes(self, text: &str) -> anyhow::Result<Vec<u8>> {
        let bits = 8 * self.size as u32;
        let too_large = || format!("{} does not fit {}", text.trim(), self.name);
        if matches!(self.kind, Kind::Unsigned | Kind::Signed) {
            let value = integer(text)?;
            let is_signed = self.kind == Kind::Signed;
            let least = if is_signed { -1 << (bits - 1) } else { 0 };
            let end = if is_signed && !text.contains(['x', 'X']) { -least } else { 1 << bits };
            ensure!((least..end).contains(&value), too_large());
            return Ok(value.to_le_bytes()[..self.size].into());
        }
        let text = text.trim();
        let value: f64 = text.parse().ok().with_context(|| format!("`{}` is no number", text.escape_debug()))?;
        let short = for_rounding(value);
        let (bytes, is_infinite): (Vec<u8>, bool) = match (self.kind, self.size) {
            (Kind::Bfloat, _) => (bf16::from_f64(short).to_le_bytes().into(), bf16::from_f64(short).is_infinite()),
            (_, 2) => (f16::from_f64(short).to_le_bytes().into(), f16::from_f64(short).is_infinite()),
            (_, 4) => text.parse().map(|single: f32| (single.to_le_bytes().into(), single.is_infinite()))?,
            _ => (value.to_le_bytes().into(), value.is_infinite()),
        };
        ensure!(!is_infinite || text.contains(['i', 'I']), too_large());
        Ok(bytes)
    }

    pub fn text(self, bytes: &[u8]) -> String {
        let bits = bytes.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte));
        let spare = 64 - 8 * self.size;
        match (self.kind, self.size) {
            (Kind::Unsigned, _) => bits.to_string(),
            (Kind::Signed, _) => (bits.cast_signed() << spare >> spare).to_string(),
            (Kind::Bfloat, _) => format!("{:?}", bf16::from_bits(bits as u16)),
            (_, 2) => format!("{:?}", f16::from_bits(bits as u16)),
            (_, 4) => format!("{:?}", f32::from_bits(bits as u32)),
            _ => format!("{:?}", f64::from_bits(bits)),
        }
    }

    /// The header of a `.npy` file with an array of them.
    pub fn npy_header(self, shape: &[u64]) -> anyhow::Result<Vec<u8>> {
        let letter = match self.kind {
            Kind::Unsigned => 'u',
            Kind::Signed => 'i',
            Kind::Float => 'f',
            Kind::Bfloat => anyhow::bail!("NumPy has no bf16; ask for u16"),
        };
        let dtype = DType::Plain(format!("<{letter}{}", self.size).parse()?);
        Ok(WriteOptions::new_header_only().dtype(dtype).shape(shape).writer(Vec::new()).write_header_only()?)
    }
}
