//! The memory that a scalar access reaches.

use isa_core::semantics::{Fault, Read, Write};

use super::{Cx, Wave};
use crate::define::*;
use crate::run::number::view::View;
use crate::run::vector::buffer::Buffer;

/// A base and an offset.
pub struct Cell {
    base: Base,
    offset: ScalarOffset,
    /// What the offset's register is multiplied by.
    scale: u64,
}

/// An address, or a buffer's descriptor.
pub enum Base {
    Address(u64),
    Buffer([u32; 4]),
}

impl From<u64> for Base {
    fn from(address: u64) -> Self {
        Base::Address(address)
    }
}

impl From<[u32; 4]> for Base {
    fn from(descriptor: [u32; 4]) -> Self {
        Base::Buffer(descriptor)
    }
}

impl Cell {
    pub fn at(base: impl Into<Base>, offset: ScalarOffset) -> Self {
        Cell { base: base.into(), offset, scale: 1 }
    }

    /// In scratch memory, where the register counts the bytes of one of 64 lanes.
    pub fn in_scratch(base: u64, offset: ScalarOffset) -> Self {
        Cell { base: base.into(), offset, scale: 64 }
    }

    /// Its address, and how many of its bytes lie in the buffer.
    fn locate(&self, cx: &Cx<'_>, size: usize) -> (u64, usize) {
        let scales = cx.target.has(Feature::Clusters) && crate::memory::scales_offset(cx.instruction);
        let scale = if scales { size as u64 } else { self.scale };
        let register = self.offset.register().map_or(0, |register| cx.scalar(register));
        let offset = (u64::from(register) * scale).wrapping_add_signed(self.offset.bytes());
        let alignment = !(size.min(4) as u64 - 1);
        let (base, room) = match self.base {
            Base::Address(address) => (address, u64::MAX),
            Base::Buffer(descriptor) => {
                let buffer = Buffer::new(descriptor, &cx.target);
                (buffer.base, buffer.scalar_size().saturating_sub(offset & alignment))
            }
        };
        (base.wrapping_add(offset) & alignment, (room & alignment).min(size as u64) as usize)
    }

    #[inline(never)]
    fn load(&self, cx: &mut Cx<'_>, bytes: &mut [u8]) -> Result<(), Fault> {
        let (address, size) = self.locate(cx, bytes.len());
        if size == 0 { Ok(()) } else { cx.memory.read(address, &mut bytes[..size]) }
    }

    #[inline(never)]
    fn store(&self, cx: &mut Cx<'_>, bytes: &[u8]) -> Result<(), Fault> {
        let (address, size) = self.locate(cx, bytes.len());
        if size == 0 { Ok(()) } else { cx.memory.write(address, &bytes[..size]) }
    }
}

/// The most that one instruction loads.
type Words = [[u8; 4]; 16];

impl<V: View> Read<Wave, V> for Cell {
    type Value = V::Value;

    #[inline]
    fn read(&self, cx: &mut Cx<'_>) -> Result<V::Value, Fault> {
        let mut words = Words::default();
        self.load(cx, &mut words.as_flattened_mut()[..V::KIND.bits() as usize / 8])?;
        Ok(V::load(|index| u32::from_le_bytes(words[index]), cx.float_mode()))
    }
}

impl<V: View> Write<Wave, V> for Cell {
    #[inline]
    fn write(&self, cx: &mut Cx<'_>, value: V::Value) -> Result<(), Fault> {
        let mut words = Words::default();
        V::store(value, cx.float_mode(), |index, word| words[index] = word.to_le_bytes());
        self.store(cx, &words.as_flattened()[..V::KIND.bits() as usize / 8])
    }
}
