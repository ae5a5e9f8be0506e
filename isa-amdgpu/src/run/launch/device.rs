//! Global memory, which workgroups on several threads share.

use core::fmt;
use core::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};

use isa_core::semantics::{Fault, Memory};

/// Each allocation starts at a multiple of two to this power, so that an overrun never reaches the next.
const SPACING: u32 = 36;
/// A buffer's descriptor has 48 bits of address.
const MOST_ALLOCATIONS: usize = (1 << (48 - SPACING)) - 1;

/// Where the first wave of a workgroup has its scratch memory. Before gfx9 that must be within 32 bits.
const SCRATCH: u64 = 1 << 30;
/// The same kind of spacing, for each wave's.
const SCRATCH_SPACING: u32 = 26;

/// The memory of an emulated GPU. A kernel reaches nothing of the host's but these allocations.
#[derive(Default)]
pub struct Device {
    allocations: Vec<Allocation>,
    size: usize,
}

struct Allocation {
    words: Box<[AtomicU32]>,
    size: usize,
    writable: Range<usize>,
}

impl Device {
    /// The most bytes that a device holds.
    pub const CAPACITY: u64 = 8 << 30;

    /// One with no allocations.
    pub fn new() -> Self {
        Self::default()
    }

    /// Copies bytes in, and gives their address. Kernels can change those in the range `writable`.
    ///
    /// `None` beyond [`CAPACITY`](Self::CAPACITY) or 4,095 allocations, or if the host has no room.
    pub fn allocate(&mut self, bytes: &[u8], writable: Range<usize>) -> Option<u64> {
        let size = self.size.checked_add(bytes.len()).filter(|&size| size as u64 <= Self::CAPACITY)?;
        if self.allocations.len() == MOST_ALLOCATIONS {
            return None;
        }
        let mut words = Vec::new();
        words.try_reserve_exact(bytes.len().div_ceil(4)).ok()?;
        let word = |bytes: &[u8]| bytes.iter().rfold(0, |word, &byte| word << 8 | u32::from(byte));
        words.extend(bytes.chunks(4).map(|bytes| AtomicU32::new(word(bytes))));
        let address = self.next_address();
        let writable = writable.start..writable.end.min(bytes.len());
        self.allocations.push(Allocation { words: words.into(), size: bytes.len(), writable });
        self.size = size;
        Some(address)
    }

    /// The address that the next allocation will have, for code that must be relocated.
    pub fn next_address(&self) -> u64 {
        (self.allocations.len() as u64 + 1) << SPACING
    }

    /// Copies bytes out. An allocation can be read up to the end of its last word.
    ///
    /// # Errors
    /// If they are not all in one allocation.
    #[inline]
    pub fn read(&self, address: u64, bytes: &mut [u8]) -> Result<(), Fault> {
        let fault = Fault::Load { address };
        let (allocation, offset) = self.find(address).ok_or(fault)?;
        let words = allocation.words.get(offset / 4..(offset + bytes.len()).div_ceil(4)).ok_or(fault)?;
        let load = |word: &AtomicU32| word.load(Ordering::Acquire).to_le_bytes();
        match bytes.as_chunks_mut() {
            (whole, []) if offset % 4 == 0 => whole.iter_mut().zip(words).for_each(|(bytes, word)| *bytes = load(word)),
            _ => bytes.iter_mut().zip(words.iter().flat_map(load).skip(offset % 4)).for_each(|(to, from)| *to = from),
        }
        Ok(())
    }

    #[inline]
    fn write(&self, address: u64, bytes: &[u8]) -> Result<(), Fault> {
        let is_writable = |(it, offset): &(&Allocation, usize)| {
            it.writable.start <= *offset && offset + bytes.len() <= it.writable.end
        };
        let (allocation, offset) = self.find(address).filter(is_writable).ok_or(Fault::Store { address })?;
        if let (Ok(bytes), 0) = (bytes.try_into(), offset % 4) {
            allocation.words[offset / 4].store(u32::from_le_bytes(bytes), Ordering::Release);
            return Ok(());
        }
        // Another thread may be storing the word's other bytes.
        for (place, &byte) in (offset..).zip(bytes) {
            let shift = 8 * (place % 4);
            let change = |word: u32| Some(word & !(0xff << shift) | u32::from(byte) << shift);
            _ = allocation.words[place / 4].fetch_update(Ordering::Release, Ordering::Relaxed, change);
        }
        Ok(())
    }

    #[inline]
    fn find(&self, address: u64) -> Option<(&Allocation, usize)> {
        let allocation = self.allocations.get(usize::try_from(address >> SPACING).ok()?.checked_sub(1)?)?;
        Some((allocation, usize::try_from(address & !(u64::MAX << SPACING)).ok()?))
    }

    /// The start of the allocation that holds an address, and its bytes up to where they can be written.
    pub(super) fn constant_part(&self, address: u64) -> (u64, Vec<u8>) {
        let start = address >> SPACING << SPACING;
        let size = |(it, _): (&Allocation, _)| if it.writable.is_empty() { it.size } else { it.writable.start };
        let mut bytes = vec![0; self.find(address).map_or(0, size)];
        let is_read = self.read(start, &mut bytes).is_ok();
        (start, if is_read { bytes } else { Vec::new() })
    }

    pub(super) fn allocations(&self) -> usize {
        self.allocations.len()
    }

    pub(super) fn keep_first(&mut self, count: usize) {
        self.size -= self.allocations.drain(count..).map(|allocation| allocation.size).sum::<usize>();
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Device {{ {} bytes in {} allocations }}", self.size, self.allocations.len())
    }
}

/// What one workgroup reaches: the device, and its own waves' scratch memory.
pub struct Reachable<'a> {
    device: &'a Device,
    /// For each wave, as far as it has been touched.
    scratch: Vec<Vec<u8>>,
    /// The bytes that each wave has.
    scratch_size: usize,
}

impl<'a> Reachable<'a> {
    /// The most scratch memory for a wave.
    pub const MOST_SCRATCH: u64 = 1 << (SCRATCH_SPACING - 1);

    pub fn new(device: &'a Device, waves: usize, scratch_size: usize) -> Self {
        Reachable { device, scratch: vec![Vec::new(); waves], scratch_size }
    }

    pub fn scratch_of(wave: usize) -> u64 {
        SCRATCH + ((wave as u64) << SCRATCH_SPACING)
    }

    pub fn clear(&mut self) {
        self.scratch.iter_mut().for_each(Vec::clear);
    }

    /// `None` for an address that is no wave's.
    #[inline]
    fn in_scratch(&mut self, address: u64, size: usize) -> Option<Result<&mut [u8], Fault>> {
        let wave = usize::try_from(address.wrapping_sub(SCRATCH) >> SCRATCH_SPACING).ok()?;
        let bytes = self.scratch.get_mut(wave)?;
        let start = (address & !(u64::MAX << SCRATCH_SPACING)) as usize;
        if start + size > self.scratch_size {
            return Some(Err(Fault::Trap("the address is beyond the wave's scratch memory")));
        }
        if bytes.len() < start + size {
            bytes.resize((start + size).next_power_of_two().min(self.scratch_size), 0);
        }
        Some(Ok(&mut bytes[start..start + size]))
    }
}

impl Memory for Reachable<'_> {
    fn read(&mut self, address: u64, bytes: &mut [u8]) -> Result<(), Fault> {
        match self.in_scratch(address, bytes.len()) {
            Some(own) => own.map(|own| bytes.copy_from_slice(own)),
            None => self.device.read(address, bytes),
        }
    }

    fn write(&mut self, address: u64, bytes: &[u8]) -> Result<(), Fault> {
        match self.in_scratch(address, bytes.len()) {
            Some(own) => own.map(|own| own.copy_from_slice(bytes)),
            None => self.device.write(address, bytes),
        }
    }

    fn gather(&mut self, addresses: &[u64], words: &mut [u32]) -> Result<(), Fault> {
        let first = addresses.first().copied().unwrap_or(0);
        let start = first >> SPACING << SPACING;
        let usual = self.device.find(first).map_or(&[][..], |(allocation, _)| &allocation.words);
        for (&address, word) in addresses.iter().zip(words) {
            // The rotation puts a misaligned address out of range.
            let index = usize::try_from(address.wrapping_sub(start).rotate_right(2)).unwrap_or(usize::MAX);
            *word = match usual.get(index) {
                Some(word) => word.load(Ordering::Acquire),
                None => self.unusual_word(address)?,
            };
        }
        Ok(())
    }
}

impl Reachable<'_> {
    #[cold]
    fn unusual_word(&mut self, address: u64) -> Result<u32, Fault> {
        let mut bytes = [0; 4];
        self.read(address, &mut bytes).map(|()| u32::from_le_bytes(bytes))
    }
}
