//! From a slot to a destination, with `omod`, `clamp`, the flushing of denormals, SDWA and `op_sel`.

use isa_core::Site;
use isa_core::semantics::Fault;

use super::frame::{Frame, HALF, SLOTS, Stands};
use super::input::{copy_lanes, each_float, flush, indexed, is_high, mask_words, plain_register};
use super::register_at;
use crate::define::*;
use crate::names;
use crate::run::Wave;
use crate::run::number::format::Format;
use crate::run::number::mode::Mode;
use crate::run::number::view::{Class, Kind, Manner};
use crate::run::wave::{Row, VectorRegister, aligned};

pub struct Output {
    slot: usize,
    destination: Destination,
    words: usize,
    kind: &'static Kind,
    /// The format whose denormals MODE may flush.
    flushed: Option<&'static Format>,
    omod: Omod,
    /// Whether a float is limited to the range from 0 to 1.
    clamps: bool,
    /// The part of the register that it is, with what becomes of the rest.
    part: Option<(Select, Unused)>,
}

enum Destination {
    Vector(VectorRegister),
    /// By the raw value of its register. It takes the first lane's value.
    Scalar(u8),
    Mask(u8),
}

impl Output {
    /// `None` for an operand that the processor lacks.
    pub fn new(slot: usize, kind: &'static Kind, site: Option<Site<'_>>, place: Option<&Stands>) -> Option<Self> {
        let flushed = kind.format().filter(|_| kind.manner != Manner::Unflushed);
        let plain = |destination| Output {
            slot,
            destination,
            words: kind.words(),
            kind,
            flushed,
            omod: Omod::None,
            clamps: false,
            part: None,
        };
        if let Some(Stands::Mask(register)) = place {
            return Some(plain(Destination::Mask(register.raw() as u8)));
        }
        let site = site?;
        let mut output = match register_at(site) {
            // In wave64, a lane gets only half of a transposed tile.
            Some((register, count)) => {
                Output { words: kind.words().min(count), ..plain(Destination::Vector(register)) }
            }
            None if kind.class == Class::Truth => {
                plain(Destination::Mask(aligned(Source::at(site)?, mask_words(site))))
            }
            None => plain(Destination::Scalar(Source::at(site)?.number())),
        };
        let instruction = site.instruction();
        let is_e5m3 = instruction.operand(names::SOURCE_BYTE).is_some() && site.target().has(Feature::Clusters);
        if kind.format().is_some() && !is_e5m3 {
            output.omod = instruction.downcast(names::OMOD).filter(|_| kind.elements() == 1).unwrap_or_default();
            output.clamps = instruction.downcast(names::CLAMP) == Some(Clamp(true));
        }
        output.part = part(site, kind);
        Some(output)
    }

    /// Its slot and its register, if it goes there as it is.
    pub fn as_word(&self) -> Option<(usize, u8)> {
        let Destination::Vector(register) = self.destination else { return None };
        let is_modified = self.omod != Omod::None || self.clamps || self.part.is_some();
        Some((self.slot, plain_register(register, self.kind).filter(|_| !is_modified)?))
    }

    pub fn is_scalar(&self) -> bool {
        !matches!(self.destination, Destination::Vector(_))
    }

    #[inline(always)]
    pub fn commit(&self, wave: &mut Wave, offsets: &[u32; 4], active: u64, frame: &mut Frame) -> Result<(), Fault> {
        let rows = &mut frame.slots[self.slot % SLOTS][..self.words];
        if let Some(format) = self.kind.format() {
            if self.omod != Omod::None || self.clamps {
                self.limit(rows, format, frame.mode, wave.target.generation());
            }
            if self.flushed.is_some() && frame.mode.flushes_results(format) {
                flush(rows, format);
            }
        }
        match self.destination {
            Destination::Vector(register) => {
                let is_wave64 = wave.lanes == 64;
                let is_whole = active == wave.all_lanes();
                let register = indexed(register, self.kind, wave);
                for (new, old) in rows.iter_mut().zip(wave.rows(register, offsets, self.words)?) {
                    if let Some((part, unused)) = self.part {
                        insert_lanes(new, old, (part, unused), is_wave64);
                    }
                    if is_whole { copy_lanes(new, old, is_wave64) } else { copy_active(new, old, active) }
                }
            }
            Destination::Scalar(first) => wave.set_word(first, 0, rows[0].0[0]),
            Destination::Mask(first) => {
                let mut mask = 0;
                for (half, lanes) in rows[0].0.as_chunks::<HALF>().0.iter().enumerate() {
                    mask |= u64::from((0..HALF).fold(0, |bits, lane| bits | lanes[lane] << lane)) << (HALF * half);
                }
                wave.set_mask(first, mask & active);
            }
        }
        Ok(())
    }

    /// Before gfx12, `omod` has no effect in IEEE mode, or where denormal results are kept.
    fn limit(&self, rows: &mut [Row], format: &Format, mode: Mode, generation: u8) {
        let may_scale = generation >= 12 || !mode.has(Mode::IEEE) && mode.flushes_results(format);
        if self.omod != Omod::None && may_scale {
            each_float(rows, format, &|bits| {
                let value = format.decode(bits) * f64::from(self.omod.factor());
                let saturates = format.width() == 16 && mode.has(Mode::FP16_OVERFLOW);
                let scaled = format.encode(value, mode.rounding(format.width()), saturates);
                if scaled & format.exponent_mask() == 0 { 0 } else { scaled }
            });
        }
        if self.clamps {
            let one = (format.bias as u64) << format.fraction_bits;
            each_float(rows, format, &|bits| match bits & format.magnitude_mask() > format.exponent_mask() {
                true if !mode.has(Mode::DX10_CLAMP) => bits,
                false if bits & format.sign_bit() == 0 => bits.min(one),
                _ => 0,
            });
        }
    }
}

// An iterator's methods would not be inlined, and so would lack the host's vector instructions.
#[inline(always)]
fn insert_lanes(new: &mut Row, old: &Row, (part, unused): (Select, Unused), is_wave64: bool) {
    for half in 0..1 + usize::from(is_wave64) {
        for lane in half * HALF..(half + 1) * HALF {
            new.0[lane] = part.insert(new.0[lane], old.0[lane], unused);
        }
    }
}

#[inline(always)]
fn copy_active(from: &Row, to: &mut Row, active: u64) {
    let halves = from.0.as_chunks::<HALF>().0.iter().zip(to.0.as_chunks_mut::<HALF>().0);
    for (half, (from, to)) in halves.enumerate() {
        let mask = (active >> (HALF * half)) as u32;
        for lane in 0..HALF {
            let taken = (mask >> lane & 1).wrapping_neg();
            to[lane] = from[lane] & taken | to[lane] & !taken;
        }
    }
}

/// The byte or the half of its register that a result is.
fn part(site: Site<'_>, kind: &Kind) -> Option<(Select, Unused)> {
    let instruction = site.instruction();
    let own_bit = Source::at(site).is_some_and(Source::is_high);
    let sdwa = instruction.downcast(names::DST_SEL).zip(instruction.downcast(names::DST_UNUSED));
    let part = match (sdwa, kind.manner, kind.bits()) {
        (Some(sdwa), ..) => sdwa,
        (_, Manner::Half { is_upper }, _) => (Select::Word(is_upper.into()), Unused::Preserve),
        (_, _, 16) if own_bit || keeps_other_half(site) => (Select::Word(own_bit.into()), Unused::Preserve),
        (_, _, 16) => (Select::Word(0), Unused::Pad),
        (_, _, 8) => {
            let is_odd = instruction.downcast(names::BYTE) == Some(OddByte(true)) || is_high(instruction, names::SRC2);
            let Setting(selected) = instruction.downcast(names::BYTE_SEL).unwrap_or(Setting(0));
            (Select::Byte(selected | (2 * u8::from(own_bit) + u8::from(is_odd))), Unused::Preserve)
        }
        _ => return None,
    };
    (part.0 != Select::Dword).then_some(part)
}
