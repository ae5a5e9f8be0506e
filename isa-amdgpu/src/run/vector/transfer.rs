//! Between memory and a slot.

use isa_core::Untyped;
use isa_core::semantics::{Fault, Memory};

use super::address::{Address, Reach, Space, Spot};
use super::frame::{Frame, SLOTS};
use super::input::flush;
use crate::run::Wave;
use crate::run::number::view::Kind;

pub const OUTSIDE_LDS: Fault = Fault::Trap("the address is outside the workgroup's LDS");

pub struct Memories<'a> {
    pub global: &'a mut dyn Memory,
    pub lds: &'a mut [u8],
}

#[derive(Clone)]
pub struct Transfer {
    slot: usize,
    kind: &'static Kind,
    /// In bytes.
    size: u32,
    reach: Reach,
    /// The lanes whose addresses count.
    lanes: u64,
    address: Address,
}

/// The numbers of the bits that are set.
fn members(mut set: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        first
    })
}

impl Transfer {
    pub fn new(instruction: &Untyped, slot: usize, kind: &'static Kind, reach: Reach) -> Result<Self, Fault> {
        let size = kind.bits() / 8;
        let lanes = if reach == Reach::Tile && instruction.target().generation() >= 12 { u32::MAX.into() } else { !0 };
        Ok(Transfer { slot, kind, size, reach, lanes, address: Address::new(instruction, reach, size)? })
    }

    #[inline(always)]
    pub fn load(
        &self,
        wave: &mut Wave,
        active: u64,
        memories: &mut Memories<'_>,
        frame: &mut Frame,
    ) -> Result<(), Fault> {
        let is_simple = matches!(self.address.space, Space::Global) && self.size >= 4 && self.reach == Reach::Plain;
        // After a fault, the slower way finds the lane.
        if is_simple && self.gather(wave, active, memories.global, frame).is_ok() {
            return Ok(());
        }
        self.load_lanes(wave, active, memories, frame)
    }

    /// Loads a row at a time. Lanes that are switched off repeat the first active one's address.
    #[inline(always)]
    fn gather(&self, wave: &mut Wave, active: u64, memory: &mut dyn Memory, frame: &mut Frame) -> Result<(), Fault> {
        let mut sums = self.address.evaluate(wave)?.sums;
        let stand_in = sums[active.trailing_zeros() as usize % 64];
        members(!active & wave.all_lanes()).for_each(|lane| sums[lane % 64] = stand_in);
        for (index, row) in frame.slots[self.slot % SLOTS].iter_mut().take(self.kind.words()).enumerate() {
            if index > 0 {
                sums.iter_mut().for_each(|sum| *sum = sum.wrapping_add(4));
            }
            memory.gather(&sums[..wave.lanes], &mut row.0[..wave.lanes])?;
        }
        Ok(())
    }

    #[inline(never)]
    pub fn load_lanes(
        &self,
        wave: &mut Wave,
        active: u64,
        memories: &mut Memories<'_>,
        frame: &mut Frame,
    ) -> Result<(), Fault> {
        let rows = &mut frame.slots[self.slot][..self.kind.words()];
        self.each_word(wave, active, memories, |memories, spot, lane, row| {
            let mut bytes = [0; 4];
            memories.access(spot, 4 * row as u32, &mut bytes[..self.size.min(4) as usize], false)?;
            rows[row].0[lane] = u32::from_le_bytes(bytes);
            Ok(())
        })?;
        if let Some(format) = self.kind.format().filter(|format| frame.mode.flushes_sources(format)) {
            flush(rows, format);
        }
        Ok(())
    }

    #[inline(never)]
    pub fn store(
        &self,
        wave: &mut Wave,
        active: u64,
        memories: &mut Memories<'_>,
        frame: &mut Frame,
    ) -> Result<(), Fault> {
        let rows = &mut frame.slots[self.slot][..self.kind.words()];
        if let Some(format) = self.kind.format().filter(|format| frame.mode.flushes_results(format)) {
            flush(rows, format);
        }
        self.each_word(wave, active, memories, |memories, spot, lane, row| {
            memories.access(
                spot,
                4 * row as u32,
                &mut rows[row].0[lane].to_le_bytes()[..self.size.min(4) as usize],
                true,
            )
        })
    }

    #[inline(always)]
    fn each_word(
        &self,
        wave: &mut Wave,
        active: u64,
        memories: &mut Memories<'_>,
        mut each: impl FnMut(&mut Memories<'_>, Spot, usize, usize) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let addresses = self.address.evaluate(wave)?;
        let words = if self.reach == Reach::Block { wave.m0().into() } else { !(u64::MAX << self.kind.words()) };
        let limit = if let Space::Lds { is_limited: true } = self.address.space { wave.m0() } else { u32::MAX };
        for lane in members(active & self.lanes) {
            let outcome = match self.address.spot(&addresses, wave, lane) {
                Spot::Lds(address) if address >= limit && limit != u32::MAX => {
                    Err(Fault::Trap("the address is not below M0, which limits LDS before gfx9"))
                }
                spot => members(words).try_for_each(|row| each(memories, spot, lane, row)),
            };
            outcome.inspect_err(|_| wave.faulting_lane = Some(lane))?;
        }
        Ok(())
    }
}

impl Memories<'_> {
    /// Reads or writes up to four bytes, from `start` bytes past a spot.
    #[inline(always)]
    fn access(&mut self, spot: Spot, start: u32, bytes: &mut [u8], is_store: bool) -> Result<(), Fault> {
        match spot {
            Spot::Lds(address) => {
                let first = address as usize + start as usize;
                let place = self.lds.get_mut(first..first + bytes.len()).ok_or(OUTSIDE_LDS)?;
                match (place.first_chunk_mut::<4>(), bytes.first_chunk_mut::<4>()) {
                    (Some(place), Some(word)) if is_store => *place = *word,
                    (Some(place), Some(word)) => *word = *place,
                    _ if is_store => place.copy_from_slice(bytes),
                    _ => bytes.copy_from_slice(place),
                }
                Ok(())
            }
            Spot::Global { room, .. } if room < u64::from(start) + bytes.len() as u64 => Ok(()),
            Spot::Global { address, .. } => self.global(address.wrapping_add(start.into()), bytes, is_store),
            Spot::Interleaved { base, offset, element, records } => {
                let first = offset.wrapping_add(start);
                let address = |offset: u32| {
                    let within = offset & (element - 1);
                    base.wrapping_add(u64::from(offset - within) * u64::from(records) + u64::from(within))
                };
                let contiguous = (element - (first & (element - 1))).min(bytes.len() as u32);
                let (head, tail) = bytes.split_at_mut(contiguous as usize);
                self.global(address(first), head, is_store)?;
                let rest = tail.chunks_mut(1).zip(contiguous..);
                rest.into_iter().try_for_each(|(byte, at)| self.global(address(first.wrapping_add(at)), byte, is_store))
            }
        }
    }

    #[inline(always)]
    fn global(&mut self, address: u64, bytes: &mut [u8], is_store: bool) -> Result<(), Fault> {
        if is_store { self.global.write(address, bytes) } else { self.global.read(address, bytes) }
    }
}
