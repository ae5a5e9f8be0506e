//! Loads and stores, in the processor's byte order. Only the atomic ones must be aligned, as under Linux.

use isa_core::semantics::{Context, Fault, Read, Shift, Write};

use super::Core;
use super::views::{Integer, View};

/// The memory at an address.
#[derive(Clone, Copy)]
pub struct Cell(pub i64);

/// An address alone, whatever the statement's view.
pub struct Address(pub i64);

/// The view of 16 bytes of memory as lanes of `8 << DF` bits, with lane 0 first in either byte order.
pub struct InLanes<const DF: u8>;

impl Cell {
    #[inline]
    fn load<T: Integer>(self, cx: &mut Context<'_, Core>, lane_size: usize) -> Result<T, Fault> {
        let mut vector = [0; 16];
        let bytes = &mut vector[..T::BITS as usize / 8];
        cx.memory.read(cx.unit.address(self.0), bytes)?;
        if cx.target.is_big_endian() {
            bytes.chunks_exact_mut(lane_size).for_each(<[u8]>::reverse);
        }
        Ok(T::lane_of(&vector, 0))
    }

    #[inline]
    fn store<T: Integer>(self, cx: &mut Context<'_, Core>, lane_size: usize, value: T) -> Result<(), Fault> {
        let mut vector = [0; 16];
        value.set_lane(&mut vector, 0);
        let bytes = &mut vector[..T::BITS as usize / 8];
        if cx.target.is_big_endian() {
            bytes.chunks_exact_mut(lane_size).for_each(<[u8]>::reverse);
        }
        cx.memory.write(cx.unit.address(self.0), bytes)
    }

    fn aligned<T: Integer>(self, core: &Core) -> Result<u64, Fault> {
        let address = core.address(self.0);
        let is_aligned = address.is_multiple_of(size_of::<T>() as u64);
        is_aligned.then_some(address).ok_or(Fault::Trap("the address of an atomic access is not aligned"))
    }

    /// The aligned cell that holds it, and how many bits of a `T` there are more significant than its byte.
    fn in_aligned<T: Integer>(self, core: &Core) -> (Cell, u32) {
        let last = size_of::<T>() as i64 - 1;
        let bytes_above = if core.target.is_big_endian() { self.0 & last } else { !self.0 & last };
        (Cell(self.0 & !last), 8 * bytes_above as u32)
    }
}

impl<V: View> Read<Core, V> for Cell {
    type Value = V::Value;

    #[inline]
    fn read(&self, cx: &mut Context<'_, Core>) -> Result<V::Value, Fault> {
        self.load(cx, size_of::<V::Value>())
    }
}

impl<V: View> Write<Core, V> for Cell {
    #[inline]
    fn write(&self, cx: &mut Context<'_, Core>, value: V::Value) -> Result<(), Fault> {
        self.store(cx, size_of::<V::Value>(), value)
    }
}

impl<const DF: u8> Read<Core, InLanes<DF>> for Cell {
    type Value = u128;

    #[inline]
    fn read(&self, cx: &mut Context<'_, Core>) -> Result<u128, Fault> {
        self.load(cx, 1 << DF)
    }
}

impl<const DF: u8> Write<Core, InLanes<DF>> for Cell {
    #[inline]
    fn write(&self, cx: &mut Context<'_, Core>, value: u128) -> Result<(), Fault> {
        self.store(cx, 1 << DF, value)
    }
}

impl<V> Read<Core, V> for Address {
    type Value = Cell;

    fn read(&self, _: &mut Context<'_, Core>) -> Result<Cell, Fault> {
        Ok(Cell(self.0))
    }
}

/// The accesses that are more than a [`Cell`]'s. The partial ones take unsigned values.
pub trait Accesses {
    /// Fills the high end of `old` with the addressed byte and the less significant ones of its aligned word.
    fn load_left<T: Integer>(&mut self, at: Cell, old: T) -> Result<T, Fault>;
    /// Fills the low end of `old` with the addressed byte and the more significant ones.
    fn load_right<T: Integer>(&mut self, at: Cell, old: T) -> Result<T, Fault>;
    fn store_left<T: Integer>(&mut self, at: Cell, value: T) -> Result<(), Fault>;
    fn store_right<T: Integer>(&mut self, at: Cell, value: T) -> Result<(), Fault>;
    fn load_and_watch<T: Integer>(&mut self, at: Cell) -> Result<T, Fault>;
    /// Tells whether it stored.
    fn store_if_watched<T: Integer>(&mut self, at: Cell, value: T) -> Result<bool, Fault>;
}

impl Accesses for Context<'_, Core> {
    fn load_left<T: Integer>(&mut self, at: Cell, old: T) -> Result<T, Fault> {
        let (word, above) = at.in_aligned::<T>(self);
        Ok(shifted_into(old, word.load(self, size_of::<T>())?, Shift::shl, above))
    }

    fn load_right<T: Integer>(&mut self, at: Cell, old: T) -> Result<T, Fault> {
        let (word, above) = at.in_aligned::<T>(self);
        Ok(shifted_into(old, word.load(self, size_of::<T>())?, Shift::shr, T::BITS - 8 - above))
    }

    fn store_left<T: Integer>(&mut self, at: Cell, value: T) -> Result<(), Fault> {
        let (word, above) = at.in_aligned::<T>(self);
        let bytes_below = (T::BITS - 8 - above) / 8;
        let first = if self.target.is_big_endian() { at } else { word };
        store_bytes(self, first, value.shr(above), bytes_below + 1)
    }

    fn store_right<T: Integer>(&mut self, at: Cell, value: T) -> Result<(), Fault> {
        let (word, above) = at.in_aligned::<T>(self);
        let first = if self.target.is_big_endian() { word } else { at };
        store_bytes(self, first, value, above / 8 + 1)
    }

    fn load_and_watch<T: Integer>(&mut self, at: Cell) -> Result<T, Fault> {
        self.watched = Some(at.aligned::<T>(self)?);
        at.load(self, size_of::<T>())
    }

    fn store_if_watched<T: Integer>(&mut self, at: Cell, value: T) -> Result<bool, Fault> {
        let address = at.aligned::<T>(self)?;
        let is_watched = self.watched.take() == Some(address);
        if is_watched {
            at.store(self, size_of::<T>(), value)?;
        }
        Ok(is_watched)
    }
}

/// `new`, shifted, with the bits of `old` where that leaves a gap.
fn shifted_into<T: Integer>(old: T, new: T, shift: fn(T, u32) -> T, count: u32) -> T {
    shift(new, count) | (old & !shift(T::MAX, count))
}

/// Stores the lowest bytes of a value, as a number of that many.
fn store_bytes(cx: &mut Context<'_, Core>, first: Cell, value: impl Integer, count: u32) -> Result<(), Fault> {
    let bytes = &mut value.wide().to_le_bytes()[..count as usize];
    if cx.target.is_big_endian() {
        bytes.reverse();
    }
    cx.memory.write(cx.unit.address(first.0), bytes)
}
