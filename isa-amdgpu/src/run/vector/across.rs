//! Operands of which a lane reads other lanes' values.

use core::array::from_fn;
use core::marker::PhantomData;

use isa_core::Fact;
use isa_core::semantics::{Context, Fault, Read};

use super::Frame;
use super::address::Reach;
use super::frame::Stands;
use crate::define::*;
use crate::run::functions::Scale;
use crate::run::number::real::{Precision, Real};
use crate::run::number::view::{Element, View, element_bits};
use crate::run::places::TILE;

/// The view of a whole register, with a `V` in each lane. Its value is a handle for [`Crossing`].
pub struct Across<V = u32>(usize, PhantomData<V>);

impl<V> Clone for Across<V> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<V> Copy for Across<V> {}

impl<T, const CLASS: u32, V: View> Read<Frame, Across<V>> for Location<T, CLASS> {
    type Value = Across<V>;
    const FACTS: &'static [&'static dyn Fact] = &[&V::KIND];

    #[inline(always)]
    fn read(&self, cx: &mut Context<'_, Frame>) -> Result<Across<V>, Fault> {
        Ok(Across(cx.slot, PhantomData))
    }
}

impl<V: View> Read<Frame, V> for TILE {
    type Value = Across<V>;
    const FACTS: &'static [&'static dyn Fact] = &[&V::KIND, &Stands::Memory(Reach::Tile)];

    #[inline(always)]
    fn read(&self, cx: &mut Context<'_, Frame>) -> Result<Across<V>, Fault> {
        Ok(Across(cx.slot, PhantomData))
    }
}

/// What a statement asks about other lanes. A lane's number counts modulo the size of the wave.
pub trait Crossing {
    fn wave_size(&self) -> u32;
    fn of_lane(&self, register: Across, lane: u32) -> u32;
    /// `None` if that lane is switched off.
    fn of_active(&self, register: Across, lane: u32) -> Option<u32>;
    /// The first lane if none is active.
    fn first_active(&self) -> u32;
    /// How many active lanes come before this one.
    fn active_before(&self) -> u32;
    /// The value for a permutation. `None` if the lane keeps its own.
    fn fetched(&self, register: Across, lane: u32, fetch: Fetch) -> Option<u32>;
    /// The lane that an address in bytes names. From gfx10 to gfx11 it lies in the reader's own half of the wave.
    fn addressed(&self, address: u32) -> u32;
    /// The value of the last active lane whose address names this one, or zero.
    fn received(&self, values: Across, addresses: Across, offset: u32) -> u32;
    /// The lane that this one reads by a pattern.
    fn swizzled(&self, pattern: Swizzle) -> u32;
    /// Narrow floats times their scale. `choice` tells which sixteen lanes hold the scales, and in which bytes.
    fn widened<P: Precision, Q: Precision, const N: usize>(
        &self,
        values: [Real<P>; N],
        scales: Across,
        choice: usize,
    ) -> [Real<Q>; N];
    /// This lane's elements of a tile. `origin` gives, for a lane and an index, the lane and the index that loaded it.
    fn transposed<E: Element, const N: usize>(
        &self,
        tile: Across<[E; N]>,
        origin: fn(usize, usize, usize) -> [usize; 2],
    ) -> [E::Value; N];
}

impl Crossing for Context<'_, Frame> {
    fn wave_size(&self) -> u32 {
        self.lanes as u32
    }

    #[inline]
    fn of_lane(&self, register: Across, lane: u32) -> u32 {
        self.slots[register.0][0].0[lane as usize & (self.lanes - 1) & 63]
    }

    #[inline]
    fn of_active(&self, register: Across, lane: u32) -> Option<u32> {
        (self.exec >> (lane & (self.wave_size() - 1)) & 1 != 0).then(|| self.of_lane(register, lane))
    }

    #[inline]
    fn first_active(&self) -> u32 {
        self.exec.trailing_zeros() % 64
    }

    fn active_before(&self) -> u32 {
        (self.exec & !(u64::MAX << self.lane)).count_ones()
    }

    fn fetched(&self, register: Across, lane: u32, fetch: Fetch) -> Option<u32> {
        let value = if fetch.inactive { Some(self.of_lane(register, lane)) } else { self.of_active(register, lane) };
        value.or(fetch.bound_ctrl.then_some(0))
    }

    fn addressed(&self, address: u32) -> u32 {
        addressed(self, self.lane, address)
    }

    fn received(&self, values: Across, addresses: Across, offset: u32) -> u32 {
        let is_for_us = |&lane: &u32| {
            let address = self.of_active(addresses, lane).map(|address| address.wrapping_add(offset));
            address.is_some_and(|address| addressed(self, lane as usize, address) == self.lane as u32)
        };
        (0..self.wave_size()).rfind(is_for_us).map_or(0, |lane| self.of_lane(values, lane))
    }

    fn swizzled(&self, Swizzle(bits): Swizzle) -> u32 {
        let bits = u32::from(bits);
        let lane = self.lane as u32 % 32;
        let [low, middle, high] = [0, 5, 10].map(|shift| bits >> shift & 31);
        let has_later_modes = self.instruction.target().generation() >= 9;
        let source = match bits {
            0xe000.. if has_later_modes => lane.reverse_bits() >> 27 >> low.count_ones() | lane & low,
            0xc000.. if has_later_modes => {
                let distance = if high & 1 == 0 { middle } else { 32 - middle };
                lane & low | (lane + distance) & !low
            }
            0x8000.. => lane & !3 | bits >> (2 * (lane % 4)) & 3,
            _ => (lane & low | middle) ^ high,
        };
        (self.lane as u32 & 32) | (source % 32)
    }

    fn widened<P: Precision, Q: Precision, const N: usize>(
        &self,
        values: [Real<P>; N],
        scales: Across,
        choice: usize,
    ) -> [Real<Q>; N] {
        let bit = |index: usize| choice >> index & 1;
        let half = self.lane / 16 % 2;
        // In blocks of 16, the two halves of the wave have scales of their own.
        let byte = match (P::BITS, bit(if P::BITS == 8 { 3 } else { 2 })) {
            (8, 0) => 2 * bit(1) + bit(2),
            (8, _) | (_, 0) => 2 * bit(1) + half,
            _ => 2 * half + bit(1),
        };
        let word = self.of_lane(scales, (16 * bit(0) + self.lane % 16) as u32);
        values.map(|value| value.scaled_up(Scale::of(word.to_le_bytes()[byte])))
    }

    fn transposed<E: Element, const N: usize>(
        &self,
        tile: Across<[E; N]>,
        origin: fn(usize, usize, usize) -> [usize; 2],
    ) -> [E::Value; N] {
        // On gfx12 a tile is for 32 lanes. In wave64, the upper ones take the second half of their elements.
        let is_shared = self.instruction.target().generation() >= 12 && self.lane >= 32;
        let (lane, first) = if is_shared { (self.lane - 32, N / 2) } else { (self.lane, 0) };
        from_fn(|index| {
            let [lane, index] = origin(lane, (first + index) % N, N);
            let bits = element_bits(E::WIDTH, index, |row| self.slots[tile.0][row].0[lane % 64]);
            E::from_bits(bits, self.unit.mode)
        })
    }
}

fn addressed(cx: &Context<'_, Frame>, own: usize, address: u32) -> u32 {
    let reach = if matches!(cx.instruction.target().generation(), 10 | 11) { 32 } else { cx.wave_size() };
    (own as u32 & !(reach - 1)) | (address / 4 % reach)
}

/// The ways in which a load transposes. Each takes a lane, an index and the count of a lane's elements.
pub mod transposes {
    /// CDNA 4: sixteen lanes hold a matrix by rows, and get it by columns.
    pub fn in_rows(lane: usize, index: usize, count: usize) -> [usize; 2] {
        let position = 16 * index + lane % 16;
        [lane / 16 * 16 + position / count, position % count]
    }

    pub fn of_16_bits(lane: usize, index: usize, _: usize) -> [usize; 2] {
        [lane / 8 * 8 + index, lane % 8]
    }

    pub fn of_8_bits(lane: usize, index: usize, _: usize) -> [usize; 2] {
        [lane / 16 * 16 + index / 4 * 8 + lane % 16 / 8 * 4 + index % 4, lane % 8]
    }

    pub fn of_6_bits(lane: usize, index: usize, _: usize) -> [usize; 2] {
        [lane / 16 * 16 + index / 4 % 2 * 8 + index / 8 * 4 + index % 4, lane % 16]
    }

    pub fn of_4_bits(lane: usize, index: usize, _: usize) -> [usize; 2] {
        [lane / 16 * 8 + index / 8 * 16 + index % 8, lane % 16]
    }
}
