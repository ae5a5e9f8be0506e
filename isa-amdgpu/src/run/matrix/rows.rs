//! Whole registers as values, and the numbers in them.

use isa_core::Site;
use isa_core::semantics::{Context, Fault, Read, Write};

use super::Wave;
use crate::define::*;
use crate::run::number::format::{Format, Rounding};
use crate::run::number::mode::Mode;
use crate::run::number::real::{Bf8, Fp8, Precision};
use crate::run::number::view::element_bits;
use crate::run::vector::register_at;
use crate::run::wave::Row;

/// The type of a matrix's elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Double,
    Single,
    /// A single of whose fraction only ten bits count.
    ShortSingle,
    Half,
    Bfloat,
    E4m3,
    E5m2,
    E2m3,
    E3m2,
    E2m1,
    Int32,
    Int8,
    /// With a sign if the operand's bit of `neg_lo` is set.
    AnyInt8,
    AnyInt4,
}

impl Entry {
    /// The float that a number from 0 to 4 stands for.
    pub fn tiny(code: usize) -> Self {
        [Entry::E4m3, Entry::E5m2, Entry::E2m3, Entry::E3m2].get(code).copied().unwrap_or(Entry::E2m1)
    }

    pub(super) fn format(self, mode: Mode) -> Option<&'static Format> {
        Some(match self {
            Entry::Double => &Format::F64,
            Entry::Single | Entry::ShortSingle => &Format::F32,
            Entry::Half => &Format::F16,
            Entry::Bfloat => &Format::BF16,
            Entry::E4m3 => Fp8::format(mode),
            Entry::E5m2 => Bf8::format(mode),
            Entry::E2m3 => &Format::FP6,
            Entry::E3m2 => &Format::BF6,
            Entry::E2m1 => &Format::FP4,
            Entry::Int32 | Entry::Int8 | Entry::AnyInt8 | Entry::AnyInt4 => return None,
        })
    }

    pub(super) fn width(self) -> usize {
        match self {
            Entry::Int32 => 32,
            Entry::Int8 | Entry::AnyInt8 => 8,
            Entry::AnyInt4 => 4,
            float => float.format(Mode(0)).map_or(32, |format| format.width() as usize),
        }
    }
}

/// The view of all lanes of an operand's registers, and its value.
#[derive(Clone)]
pub struct Rows {
    pub(super) rows: Vec<Row>,
    pub(super) entry: Entry,
    /// Whether it is a scalar register or a constant, and so the same in all lanes.
    pub(super) is_uniform: bool,
}

impl Rows {
    /// The same registers, with elements of a type.
    pub fn of(self, entry: Entry) -> Self {
        Rows { entry, ..self }
    }

    /// The elements in one lane.
    pub(super) fn items(&self) -> usize {
        32 * self.rows.len() / self.entry.width()
    }

    /// Any `width` bits, counted in fields of that width.
    pub(super) fn bits(&self, lane: usize, width: usize, index: usize) -> u64 {
        element_bits(width as u32, index, |row| self.rows.get(row).map_or(0, |row| row.0[lane % 64]))
    }

    pub(super) fn number(&self, lane: usize, item: usize, is_signed: bool, mode: Mode) -> f64 {
        const SHORT_SINGLE: u64 = 0xffff_e000;
        let width = self.entry.width();
        let bits = self.bits(lane, width, item);
        match (self.entry, self.entry.format(mode)) {
            (Entry::ShortSingle, Some(format)) => format.decode(bits & SHORT_SINGLE),
            (_, Some(format)) => format.decode(bits),
            (Entry::AnyInt8 | Entry::AnyInt4, _) if !is_signed => bits as f64,
            _ => (bits.cast_signed() << (64 - width) >> (64 - width)) as f64,
        }
    }

    /// An integer wraps, unless it `saturates`.
    pub(super) fn set_number(&mut self, lane: usize, item: usize, value: f64, saturates: bool, mode: Mode) {
        let bits = match self.entry.format(mode) {
            Some(format) => {
                format.encode(value, Rounding::Nearest, format.width() == 16 && mode.has(Mode::FP16_OVERFLOW))
            }
            None if saturates => value as i32 as u64,
            None => value as i64 as u64,
        };
        let first = item * self.entry.width();
        let mut words = self.rows.iter_mut().skip(first / 32).map(|row| &mut row.0[lane % 64]);
        match (self.entry.width(), words.next(), words.next()) {
            (16, Some(word), _) => *word = Select::Word(item as u8 % 2).insert(bits as u32, *word, Unused::Preserve),
            (64, Some(lower), Some(upper)) => (*lower, *upper) = (bits as u32, (bits >> 32) as u32),
            (_, Some(word), _) => *word = bits as u32,
            _ => {}
        }
    }

    pub(super) fn zeros(count: usize, entry: Entry) -> Self {
        Rows { rows: vec![Row::ZERO; count], entry, is_uniform: false }
    }
}

fn site<'a>(cx: &Context<'a, Wave>) -> Result<Site<'a>, Fault> {
    let access = cx.instruction.description().semantics().and_then(|it| it.accesses().get(cx.slot));
    let index = access.and_then(|access| access.operand);
    cx.instruction.operands().find(|site| Some(site.description().index()) == index).ok_or(Fault::NoSemantics)
}

fn read(cx: &mut Context<'_, Wave>, source: Source, spec: Spec) -> Result<Rows, Fault> {
    let site = site(cx)?;
    let count = usize::from(spec.registers(source, site.target()));
    if let Some((register, _)) = register_at(site) {
        let offsets = cx.register_offsets(false);
        return Ok(Rows { rows: cx.rows(register, &offsets, count)?.to_vec(), entry: Entry::Int32, is_uniform: false });
    }
    // A constant stands for each element.
    let word = |index: usize| match (site.constant(), spec.number) {
        (Some(bits), Number::F64) => (bits >> (32 * (index % 2))) as u32,
        (Some(bits), Number::PkF16 | Number::PkBf16) => (bits as u32 & 0xffff) * 0x1_0001,
        (Some(bits), _) => bits as u32,
        (None, _) => cx.word(source.number(), index),
    };
    Ok(Rows { rows: (0..count).map(|index| Row([word(index); 64])).collect(), entry: Entry::Int32, is_uniform: true })
}

fn write(cx: &mut Context<'_, Wave>, value: &Rows) -> Result<(), Fault> {
    let (register, count) = register_at(site(cx)?).ok_or(Fault::NoSemantics)?;
    let offsets = cx.register_offsets(false);
    cx.rows(register, &offsets, count)?.iter_mut().zip(&value.rows).for_each(|(old, new)| *old = *new);
    Ok(())
}

impl<T: Data, const CLASS: u32> Read<Wave, Rows> for Location<T, CLASS> {
    type Value = Rows;

    fn read(&self, cx: &mut Context<'_, Wave>) -> Result<Rows, Fault> {
        read(cx, **self, Self::SPEC)
    }
}

impl<T: Data, const CLASS: u32> Write<Wave, Rows> for Location<T, CLASS> {
    fn write(&self, cx: &mut Context<'_, Wave>, value: Rows) -> Result<(), Fault> {
        write(cx, &value)
    }
}

impl Read<Wave, Rows> for Setting {
    type Value = Entry;

    fn read(&self, _: &mut Context<'_, Wave>) -> Result<Entry, Fault> {
        Ok(Entry::tiny(self.0.into()))
    }
}

impl Read<Wave, Rows> for MatrixFormat {
    type Value = Entry;

    fn read(&self, _: &mut Context<'_, Wave>) -> Result<Entry, Fault> {
        Ok(Entry::tiny(self.raw() as usize))
    }
}
