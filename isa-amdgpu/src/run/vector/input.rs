//! From a source to its slot, with DPP, SDWA, `op_sel`, `neg`, `abs` and the flushing of denormals.

use isa_core::semantics::Fault;
use isa_core::{Site, Untyped};

use super::direct::Word;
use super::frame::{Frame, HALF, SLOTS, Slot, Stands};
use super::register_at;
use crate::define::*;
use crate::names;
use crate::run::Wave;
use crate::run::number::format::{Format, Rounding};
use crate::run::number::view::{Class, Kind, Manner};
use crate::run::scalar::constant_bits;
use crate::run::wave::{Row, VectorRegister, aligned};
use crate::vector::Dpp;

pub struct Input {
    slot: usize,
    origin: Origin,
    words: usize,
    kind: &'static Kind,
    /// The format whose denormals MODE may flush.
    flushed: Option<&'static Format>,
    modifiers: Option<Box<Modifiers>>,
}

enum Origin {
    Vector(VectorRegister),
    /// By the raw value of its first register.
    Scalar(u8),
    Mask(u8),
    Constant([u32; 2]),
    LdsDirect,
}

/// They apply in the order of the fields.
#[derive(Default, PartialEq)]
struct Modifiers {
    /// With whether its sign is extended.
    part: Option<(Select, bool)>,
    /// For the lower and the upper of two elements: whether it is taken from the upper one.
    swizzle: Option<[bool; 2]>,
    widens: Option<&'static Format>,
    /// For each of two words: the bits that `abs` clears, and those that `neg` flips.
    cleared: [u32; 2],
    flipped: [u32; 2],
}

/// An operand's bit in one of the lists with a bit for each source.
fn listed(site: Site<'_>, list: isa_core::Name) -> Option<bool> {
    let index = [names::SRC0, names::SRC1, names::SRC2].into_iter().position(|name| site.is(name))?;
    site.instruction().downcast(list).map(|PerSource::<0>(bits)| bits >> index & 1 != 0)
}

/// Whether an operand's bit of `op_sel` is set.
pub fn is_high(instruction: &Untyped, name: isa_core::Name) -> bool {
    instruction.downcast(name).is_some_and(Source::is_high)
}

/// The registers that `M0` adds to an indexed operand.
#[inline(always)]
pub fn indexed(register: VectorRegister, kind: &Kind, wave: &Wave) -> VectorRegister {
    match kind.manner {
        Manner::Indexed { shift, mask } => {
            VectorRegister { number: register.number.saturating_add(wave.m0() >> shift & mask), ..register }
        }
        _ => register,
    }
}

fn is_plain_word(kind: &Kind) -> bool {
    kind.words() == 1 && kind.manner == Manner::Plain && kind.format().is_none_or(|format| format.width() == 32)
}

/// The number of a vector register that holds a plain word.
pub fn plain_register(register: VectorRegister, kind: &Kind) -> Option<u8> {
    register.number.try_into().ok().filter(|_| !register.is_accumulation && is_plain_word(kind))
}

impl Input {
    pub fn new(
        slot: usize,
        kind: &'static Kind,
        site: Option<Site<'_>>,
        place: Option<&Stands>,
    ) -> Result<Self, Fault> {
        let origin = match (site, place) {
            (Some(site), _) => Origin::of(site, kind).ok_or(Fault::NoSemantics)?,
            (_, Some(Stands::Mask(register))) => Origin::Mask(register.raw() as u8),
            (_, Some(Stands::M0)) => Origin::Scalar(Scalar::M0.raw() as u8),
            _ => return Err(Fault::NoSemantics),
        };
        let modifiers = site.map(|site| Modifiers::of(site, kind)).filter(|it| *it != Modifiers::default());
        let flushed = kind.format().filter(|_| kind.manner != Manner::Unflushed);
        Ok(Input { slot, origin, words: kind.words(), kind, flushed, modifiers: modifiers.map(Box::new) })
    }

    /// Its slot and its source, if that is one word that at most MODE can change.
    pub fn as_word(&self) -> Option<(usize, Word)> {
        let word = match self.origin {
            Origin::Vector(register) => Word::Vector(plain_register(register, self.kind)?),
            Origin::Scalar(register) => Word::Scalar(register),
            Origin::Constant([bits, _]) => Word::Constant(bits),
            Origin::Mask(_) | Origin::LdsDirect => return None,
        };
        (self.modifiers.is_none() && is_plain_word(self.kind)).then_some((self.slot, word))
    }

    #[inline(always)]
    pub fn fetch(&self, wave: &mut Wave, offsets: &[u32; 4], lds: &[u8], frame: &mut Frame) -> Result<(), Fault> {
        let is_wave64 = wave.lanes == 64;
        let slot = &mut frame.slots[self.slot % SLOTS];
        match self.origin {
            Origin::Vector(register) => {
                let register = indexed(register, self.kind, wave);
                for (row, copy) in wave.rows(register, offsets, self.words)?.iter().zip(slot) {
                    copy_lanes(row, copy, is_wave64);
                }
            }
            Origin::Scalar(first) => {
                for (index, row) in slot.iter_mut().take(self.words).enumerate() {
                    fill_lanes(wave.word(first, index), row, is_wave64);
                }
            }
            Origin::Constant(words) => {
                for (index, row) in slot.iter_mut().take(self.words).enumerate() {
                    fill_lanes(words[index % 2], row, is_wave64);
                }
            }
            Origin::Mask(first) => {
                for (half, lanes) in slot[0].0.as_chunks_mut::<HALF>().0.iter_mut().enumerate() {
                    let mask = wave.word(first, half);
                    (0..HALF).for_each(|lane| lanes[lane] = mask >> lane & 1);
                }
            }
            Origin::LdsDirect => fill_lanes(lds_direct(wave.m0(), lds)?, &mut slot[0], is_wave64),
        }
        Ok(())
    }

    #[inline(always)]
    pub fn modify(&self, frame: &mut Frame) {
        let slot = &mut frame.slots[self.slot % SLOTS];
        if let Some(modifiers) = &self.modifiers {
            modifiers.apply(slot, self.kind, frame.mode.flushes_sources(&Format::F16));
        }
        if let Some(format) = self.flushed.filter(|format| frame.mode.flushes_sources(format)) {
            flush(&mut slot[..self.words], format);
        }
    }
}

#[inline(always)]
pub fn copy_lanes(from: &Row, to: &mut Row, is_wave64: bool) {
    to.0[..HALF].copy_from_slice(&from.0[..HALF]);
    if is_wave64 {
        to.0[HALF..].copy_from_slice(&from.0[HALF..]);
    }
}

#[inline(always)]
pub fn fill_lanes(word: u32, row: &mut Row, is_wave64: bool) {
    row.0[..HALF].fill(word);
    if is_wave64 {
        row.0[HALF..].fill(word);
    }
}

/// Turns the denormals among the elements of some rows into zeros.
#[inline(always)]
pub fn flush(rows: &mut [Row], format: &Format) {
    match format.width() {
        32 => rows.iter_mut().flat_map(|row| &mut row.0).for_each(|it| *it = Format::F32.flush((*it).into()) as u32),
        _ => each_float(rows, format, &|bits| format.flush(bits)),
    }
}

/// Replaces each element of some rows.
pub fn each_float(rows: &mut [Row], format: &Format, change: &dyn Fn(u64) -> u64) {
    if let ([lower, upper], 64) = (&mut *rows, format.width()) {
        for (lower, upper) in lower.0.iter_mut().zip(&mut upper.0) {
            let bits = change(u64::from(*upper) << 32 | u64::from(*lower));
            (*lower, *upper) = (bits as u32, (bits >> 32) as u32);
        }
        return;
    }
    for word in rows.iter_mut().flat_map(|row| &mut row.0) {
        let bits = u64::from(*word);
        *word =
            if format.width() == 16 { change(bits >> 16) << 16 | change(bits & 0xffff) } else { change(bits) } as u32;
    }
}

/// M0 has an address, and above it the type of what is there.
#[cold]
fn lds_direct(m0: u32, lds: &[u8]) -> Result<u32, Fault> {
    let bytes = lds.get(m0 as usize & 0xffff..).and_then(<[u8]>::first_chunk);
    let word = u32::from_le_bytes(*bytes.ok_or(super::transfer::OUTSIDE_LDS)?);
    let part = [Select::Byte(0), Select::Word(0), Select::Dword, Select::Dword][(m0 >> 16) as usize % 4];
    Ok(part.extract(word, m0 >> 18 & 1 != 0))
}

impl Origin {
    fn of(site: Site<'_>, kind: &Kind) -> Option<Self> {
        let Some(source) = Source::at(site) else {
            let constant = || site.constant().map(|bits| Origin::Constant([bits as u32, (bits >> 32) as u32]));
            return register_at(site).map(|(register, _)| Origin::Vector(register)).or_else(constant);
        };
        if let Some(words) = constant_words(site, source, kind) {
            return Some(Origin::Constant(words));
        }
        Some(match source.place() {
            Place::Scalar(Scalar::LdsDirect) => Origin::LdsDirect,
            Place::Scalar(_) if kind.class == Class::Truth => Origin::Mask(aligned(source, mask_words(site))),
            Place::Scalar(_) => Origin::Scalar(aligned(source, kind.words())),
            _ => Origin::Vector(register_at(site)?.0),
        })
    }
}

pub fn mask_words(site: Site<'_>) -> usize {
    1 + usize::from(site.target().has(Feature::Wave64))
}

/// A constant of 32 bits stands for each word of a wider operand.
fn constant_words(site: Site<'_>, source: Source, kind: &Kind) -> Option<[u32; 2]> {
    let declared = Spec::at(site)?.number;
    let has_op_sel_hi = listed(site, names::OP_SEL_HI).is_some();
    let is_inline = source.class() == class::INLINE;
    let number = match (declared, kind.manner) {
        (_, Manner::Widened(_)) if listed(site, names::OP_SEL_HI) != Some(true) => Number::F32,
        _ => declared,
    };
    let bits = match site.target().generation() {
        11.. if number == declared && kind.class != Class::Signed => site.constant()?.cast_unsigned(),
        _ => constant_bits(source, number, kind)?,
    };
    // A dot product of halves has no `op_sel_hi` with which to repeat a constant.
    let repeats = is_inline && kind.count == 2 && kind.width == 16 && kind.format().is_some() && !has_op_sel_hi;
    let lower =
        if repeats && site.target().generation() >= 11 { (bits as u32 & 0xffff) * 0x1_0001 } else { bits as u32 };
    Some([lower, if number.bits() == 64 { (bits >> 32) as u32 } else { lower }])
}

impl Modifiers {
    fn of(site: Site<'_>, kind: &Kind) -> Self {
        let source = Source::at(site).unwrap_or(Source::of(0));
        let op_sel = listed(site, names::OP_SEL) == Some(true);
        let op_sel_hi = listed(site, names::OP_SEL_HI);
        let mut modifiers = Modifiers { part: part(site, source, kind), ..Modifiers::default() };
        match (kind.manner, op_sel_hi) {
            (Manner::Widened(format), Some(true)) => {
                modifiers.part = Some((Select::Word(op_sel.into()), false));
                modifiers.widens = Some(format);
            }
            (_, Some(op_sel_hi)) if kind.elements() == 2 && (op_sel || !op_sel_hi) => {
                modifiers.swizzle = Some([op_sel, op_sel_hi]);
            }
            _ => {}
        }
        let is_float = kind.format().is_some() && !matches!(kind.manner, Manner::Widened(_));
        let [neg_lo, neg_hi] = [names::NEG_LO, names::NEG_HI].map(|list| is_float && listed(site, list) == Some(true));
        // For a lone addend, `neg_hi` means `abs`.
        let is_absolute = source.is_absolute() || neg_hi && kind.elements() == 1;
        for (element, is_negated) in [neg_lo, neg_hi].into_iter().enumerate().take(kind.elements() as usize) {
            let sign = (element + 1) * kind.width as usize - 1;
            if sign < 64 {
                modifiers.cleared[sign / 32] |= u32::from(is_absolute) << (sign % 32);
                modifiers.flipped[sign / 32] |= u32::from(is_negated || source.is_negated()) << (sign % 32);
            }
        }
        modifiers
    }

    #[inline(always)]
    fn apply(&self, slot: &mut Slot, kind: &Kind, flushes_halves: bool) {
        let [first, second, ..] = slot;
        if let Some((part, extends_sign)) = self.part {
            first.0.iter_mut().for_each(|word| *word = part.extract(*word, extends_sign));
        }
        match (self.swizzle, kind.width) {
            (None, _) => {}
            (Some(choice), 16) => {
                let [lower, upper] = choice.map(|is_upper| 16 * u32::from(is_upper));
                first.0.iter_mut().for_each(|word| *word = *word >> upper << 16 | *word >> lower & 0xffff);
            }
            (Some(choice), _) => [*first, *second] = choice.map(|is_upper| if is_upper { *second } else { *first }),
        }
        if let Some(format) = self.widens {
            widen(first, format, flushes_halves && format.obeys_mode);
        }
        for (index, row) in [first, second].into_iter().enumerate() {
            let (cleared, flipped) = (self.cleared[index], self.flipped[index]);
            if cleared | flipped != 0 {
                row.0.iter_mut().for_each(|word| *word = *word & !cleared ^ flipped);
            }
        }
    }
}

fn widen(row: &mut Row, format: &Format, flushes: bool) {
    for word in &mut row.0 {
        let bits = if flushes { format.flush((*word).into()) } else { (*word).into() };
        *word = Format::F32.encode(format.decode(bits), Rounding::Nearest, false) as u32;
    }
}

/// The byte or the half of its register that a source is.
fn part(site: Site<'_>, source: Source, kind: &Kind) -> Option<(Select, bool)> {
    let instruction = site.instruction();
    let selections = [(names::SRC0, names::SRC0_SEL), (names::SRC1, names::SRC1_SEL)];
    let sdwa = selections.into_iter().find(|(name, _)| site.is(*name)).and_then(|(_, it)| instruction.downcast(it));
    let part = match (sdwa, kind.manner, kind.bits()) {
        (Some(part), ..) => part,
        (_, Manner::Half { is_upper }, _) => Select::Word(is_upper.into()),
        (_, _, 16) => Select::Word(source.is_high().into()),
        (_, _, 8) if site.is(names::SRC0) => match instruction.downcast(names::SOURCE_BYTE) {
            Some(SourceByte(byte)) => Select::Byte(byte),
            None => Select::Byte(u8::from(source.is_high()) + 2 * u8::from(is_high(instruction, names::SRC1))),
        },
        _ => Select::Dword,
    };
    let is_plain = part == Select::Dword || sdwa.is_none() && part.bits().start == 0;
    (!is_plain).then_some((part, source.is_sign_extended()))
}

/// DPP, which takes the first source from other lanes.
pub struct Shuffle {
    slot: usize,
    words: usize,
    dpp: Dpp,
    origins: [Option<u8>; 64],
    /// The lanes that the masks of rows and banks leave.
    writers: u64,
}

impl Shuffle {
    pub fn new(slot: usize, kind: &Kind, site: Site<'_>) -> Option<Self> {
        let instruction = site.is(names::SRC0).then(|| site.instruction())?;
        let fi = instruction.downcast(names::FI).unwrap_or(FetchInactive(false));
        let dpp = match instruction.downcast(names::CONTROL) {
            Some(control) => {
                let masks = [instruction.downcast(names::ROW_MASK)?, instruction.downcast(names::BANK_MASK)?];
                Dpp::fixed(control, masks, instruction.downcast(names::BOUND_CTRL)?, fi)
            }
            None => Dpp::within_eight(instruction.downcast(names::LANES)?, fi),
        };
        let origins = core::array::from_fn(|lane| dpp.source_lane(lane as u8));
        let writers = (0..64).filter(|&lane| dpp.writes(lane)).fold(0, |all, lane| all | 1 << lane);
        Some(Shuffle { slot, words: kind.words(), dpp, origins, writers })
    }

    /// Gives the lanes that write their result.
    pub fn apply(&self, frame: &mut Frame) -> u64 {
        let readable = if self.dpp.fetches_inactive { u64::MAX >> (64 - frame.lanes) } else { frame.exec };
        let mut served = 0;
        for row in &mut frame.slots[self.slot][..self.words] {
            let before = *row;
            for (lane, word) in row.0.iter_mut().enumerate().take(frame.lanes) {
                let origin = self.origins[lane].filter(|origin| readable >> origin & 1 != 0);
                *word = origin.map_or(0, |origin| before.0[usize::from(origin)]);
                served |= u64::from(origin.is_some()) << lane;
            }
        }
        if self.dpp.bound_ctrl { self.writers } else { self.writers & served }
    }
}
