//! The instructions that have been decoded, by their addresses.

use isa_core::semantics::{Cpu, Fault, Step, TargetOf};

use super::memory::{AddressSpace, Code};

const SLOTS: usize = 1 << 16;

/// Each address has one slot, which it shares with others far away.
pub struct Cache<C: Cpu> {
    target: TargetOf<C>,
    /// The low bits of an instruction's address that are always zero.
    unit_bits: u32,
    slots: Vec<Option<Box<Entry<C>>>>,
}

struct Entry<C> {
    address: u64,
    step: Step<C>,
}

impl<C: Cpu> Cache<C> {
    pub fn new(target: TargetOf<C>) -> Self {
        let slots = std::iter::repeat_with(|| None).take(SLOTS).collect();
        Cache { target, unit_bits: target.unit().trailing_zeros(), slots }
    }

    fn slot(&mut self, address: u64) -> &mut Option<Box<Entry<C>>> {
        &mut self.slots[(address >> self.unit_bits) as usize % SLOTS]
    }

    #[inline(always)]
    pub fn step_at(&mut self, address: u64, memory: &mut AddressSpace) -> Result<&Step<C>, Fault> {
        if !memory.changed_code.is_empty() {
            self.forget_changed(memory);
        }
        let target = self.target;
        let slot = self.slot(address);
        slot.take_if(|entry| entry.address != address);
        match slot {
            Some(entry) => Ok(&entry.step),
            None => Ok(&slot.insert(Self::decode(target, address, memory)?).step),
        }
    }

    #[cold]
    fn decode(target: TargetOf<C>, address: u64, memory: &mut AddressSpace) -> Result<Box<Entry<C>>, Fault> {
        Ok(Box::new(Entry { address, step: Step::fetch(target, address, &mut Code(memory))? }))
    }

    #[cold]
    fn forget_changed(&mut self, memory: &mut AddressSpace) {
        for changed in memory.changed_code.drain(..) {
            let overlaps = |entry: &mut Box<Entry<C>>| {
                entry.address < changed.end && entry.address + entry.step.size() as u64 > changed.start
            };
            for address in changed.start.saturating_sub(Step::<C>::MAX_SIZE as u64)..changed.end {
                self.slot(address).take_if(overlaps);
            }
        }
    }
}
