//! The state in which a runtime and the hardware start a wave.

use core::ops::Range;

use super::device::Reachable;
use super::{Device, Dispatch, Stop};
use crate::asm::Descriptor;
use crate::asm::descriptor::{Setting, SystemSgpr, UserSgpr};
use crate::operand::Scalar;
use crate::processors::LdsSize;
use crate::run::number::mode::Mode;
use crate::run::wave::{PRIVATE_BASE, SHARED_BASE};
use crate::run::{Wave, Workgroup};
use crate::{Feature, Target};

const MOST_WORK_ITEMS: u64 = 1024;
/// What a lane gets beyond the descriptor's scratch memory, if that cannot tell how deep its calls go.
const DYNAMIC_STACK: u64 = 64 << 10;
/// What the scratch memory of all threads may come to.
const MOST_SCRATCH: u64 = 2 << 30;

pub struct Abi {
    pub target: Target,
    pub waves: usize,
    pub lds: usize,
    /// For a wave.
    pub scratch: usize,
    descriptor: Descriptor,
    entry: u64,
    block: [u32; 3],
    mode: u32,
    /// The first scalar registers, which are the same in every wave.
    user_sgprs: Vec<u32>,
    system_sgprs: Vec<(SystemSgpr, u32)>,
    /// For each axis: the register and the bits that hold a work-item's place.
    system_vgprs: Vec<(u32, Range<u32>)>,
}

impl Abi {
    pub fn new(device: &mut Device, dispatch: &Dispatch, descriptor: Descriptor) -> Result<Self, Stop> {
        let setting = |setting| descriptor.get(setting).unwrap_or(0);
        let lanes = u64::from(descriptor.wave_size());
        let target = dispatch.target.with(Feature::Wave64, lanes == 64).unwrap_or(dispatch.target);
        if target.has(Feature::Wave64) != (lanes == 64) {
            return Err(Stop::refused(format!("{} has no waves of {lanes} lanes", target.name())));
        }
        let work_items = check_sizes(dispatch)?;
        let lds = u64::from(descriptor.lds_size()) + u64::from(dispatch.extra_lds);
        let most_lds = LdsSize::bytes_of(&target);
        if lds > most_lds.into() {
            return Err(Stop::refused(format!("it needs {lds} bytes of LDS, and {} has {most_lds}", target.name())));
        }
        let stack = u64::from(descriptor.scratch_size()) + DYNAMIC_STACK * u64::from(setting(Setting::DYNAMIC_STACK));
        let most_stack = Reachable::MOST_SCRATCH / 64;
        if stack > most_stack {
            return Err(Stop::refused(format!(
                "a lane needs {stack} bytes of scratch memory, and can have {most_stack}"
            )));
        }
        // The first 256 bytes load the arguments where the hardware has not.
        let skips_prologue = setting(Setting::PRELOAD_LENGTH) > 0 && target.has(Feature::Cdna2);
        let entry = dispatch.descriptor.wrapping_add_signed(descriptor.entry_offset());
        let modes = [
            (Setting::ROUND_32, 1),
            (Setting::ROUND_16_64, 1 << 2),
            (Setting::DENORM_32, 1 << 4),
            (Setting::DENORM_16_64, 1 << 6),
            (Setting::DX10_CLAMP, Mode::DX10_CLAMP),
            (Setting::IEEE_MODE, Mode::IEEE),
            (Setting::FP16_OVERFLOW, Mode::FP16_OVERFLOW),
        ];
        let mut abi = Abi {
            target,
            waves: work_items.div_ceil(lanes) as usize,
            // The hardware hands both out in blocks.
            lds: lds.next_multiple_of(if target.generation() == 6 { 256 } else { 512 }) as usize,
            scratch: (stack.next_multiple_of(4) * lanes).next_multiple_of(1024) as usize,
            descriptor,
            entry: entry.wrapping_add(if skips_prologue { 256 } else { 0 }),
            block: dispatch.block,
            mode: modes.into_iter().map(|(mode, unit)| setting(mode) * unit).sum(),
            user_sgprs: Vec::new(),
            system_sgprs: descriptor.system_values().map(|(_, value, number)| (value, number)).collect(),
            system_vgprs: descriptor.system_vgprs().into_iter().map(|(_, register, bits)| (register, bits)).collect(),
        };
        abi.user_sgprs = abi.user_sgprs(device, dispatch, stack as u32)?;
        Ok(abi)
    }

    pub fn most_threads(&self) -> usize {
        (MOST_SCRATCH / (self.scratch * self.waves).max(1) as u64).clamp(1, 1024) as usize
    }

    fn user_sgprs(&self, device: &mut Device, dispatch: &Dispatch, stack: u32) -> Result<Vec<u32>, Stop> {
        let halves = |value: u64| vec![value as u32, (value >> 32) as u32];
        let allocate = |device: &mut Device, bytes: &[u8]| {
            device.allocate(bytes, 0..0).map(halves).ok_or_else(|| Stop::refused("the device's memory is full"))
        };
        let scratch = Reachable::scratch_of(0);
        let mut all = Vec::new();
        for (_, value, registers) in self.descriptor.user_values() {
            all.extend(match value {
                UserSgpr::ScratchBuffer => self.scratch_buffer(scratch),
                UserSgpr::Packet => allocate(device, &self.packet(dispatch, stack))?,
                UserSgpr::Queue => allocate(device, &queue())?,
                UserSgpr::Arguments => halves(dispatch.arguments),
                UserSgpr::FlatScratch if self.target.generation() < 9 => vec![scratch as u32, stack],
                UserSgpr::FlatScratch => halves(scratch),
                UserSgpr::ScratchSize => vec![stack],
                UserSgpr::PreloadedArguments => self.preloaded(device, dispatch.arguments, registers.len())?,
                UserSgpr::DispatchId => halves(0),
            });
        }
        Ok(all)
    }

    fn preloaded(&self, device: &Device, arguments: u64, count: usize) -> Result<Vec<u32>, Stop> {
        let skipped = self.descriptor.get(Setting::PRELOAD_OFFSET).unwrap_or(0);
        let mut words = vec![[0; 4]; count];
        let outcome = device.read(arguments.wrapping_add(4 * u64::from(skipped)), words.as_flattened_mut());
        outcome.map_err(|_| Stop::refused("the kernel preloads more arguments than it has"))?;
        Ok(words.into_iter().map(u32::from_le_bytes).collect())
    }

    /// A buffer in which the lanes' words take turns, and which is never out of range.
    fn scratch_buffer(&self, base: u64) -> Vec<u32> {
        const INTERLEAVED: u32 = 1 << 31;
        const ADDS_LANE: u32 = 1 << 23;
        let lanes = if self.target.has(Feature::Wave64) { 3 << 21 } else { 2 << 21 };
        let by_generation = match self.target.generation() {
            ..=8 => 1 << 19,
            9 => 0,
            _ => 2 << 28,
        };
        vec![base as u32, (base >> 32) as u32 | INTERLEAVED, u32::MAX, ADDS_LANE | lanes | by_generation]
    }

    /// HSA's packet for the dispatch of a kernel.
    fn packet(&self, dispatch: &Dispatch, stack: u32) -> Vec<u8> {
        const KERNEL_DISPATCH: u16 = 2;
        let [x, y, z] = dispatch.block.map(|size| size as u16);
        let extents = [0, 1, 2].map(|axis| dispatch.grid[axis] * dispatch.block[axis]);
        let header = [KERNEL_DISPATCH, dispatch.dimensions(), x, y, z, 0].map(u16::to_le_bytes);
        let sizes = [stack, self.descriptor.lds_size() + dispatch.extra_lds].map(u32::to_le_bytes);
        let addresses = [dispatch.descriptor, dispatch.arguments, 0, 0].map(u64::to_le_bytes);
        let extents = extents.map(u32::to_le_bytes);
        [header.as_flattened(), extents.as_flattened(), sizes.as_flattened(), addresses.as_flattened()].concat()
    }

    pub fn start(&self, group: &mut Workgroup, id: [u32; 3], index: usize) -> Wave {
        let mut wave = group.add_wave_with(self.descriptor.vgprs() as usize);
        wave.pc = self.entry;
        wave.mode = self.mode;
        let scratch = Reachable::scratch_of(index);
        let is_first = u32::from(index == 0) << 31;
        let wave_id = if self.target.generation() >= 10 { (index as u32) << 20 } else { (index as u32) << 6 };
        for (number, &value) in self.user_sgprs.iter().enumerate() {
            wave.set_word(0, number, value);
        }
        for &(content, number) in &self.system_sgprs {
            let value = match content {
                SystemSgpr::WorkgroupId(axis) => id[axis],
                SystemSgpr::WorkgroupInfo => is_first | wave_id | self.waves as u32,
                SystemSgpr::ScratchOffset => (scratch - Reachable::scratch_of(0)) as u32,
            };
            wave.set_word(0, number as usize, value);
        }
        if self.descriptor.get(Setting::ARCHITECTED_SCRATCH).is_some() {
            wave.set_scratch_base(scratch);
        }
        if self.target.generation() >= 12 {
            wave.set_scalar(Scalar::Ttmp(7), id[2] << 16 | id[1] & 0xffff);
            wave.set_scalar(Scalar::Ttmp(8), 1 << 30 | (index as u32) << 25);
            wave.set_scalar(Scalar::Ttmp(9), id[0]);
        }
        self.number_lanes(&mut wave, index);
        wave
    }

    fn number_lanes(&self, wave: &mut Wave, index: usize) {
        let [width, height, depth] = self.block;
        let first = (index * wave.lanes) as u32;
        let count = (width * height * depth - first).min(wave.lanes as u32);
        wave.set_exec(u64::MAX >> (64 - count));
        for (lane, item) in (first..first + count).enumerate() {
            let coordinates = [item % width, item / width % height, item / (width * height)];
            for (coordinate, (register, bits)) in coordinates.into_iter().zip(&self.system_vgprs) {
                wave.files[0][*register as usize].0[lane] |= coordinate << bits.start;
            }
        }
    }
}

impl Dispatch {
    /// How many axes count: up to the last that has more than one work-item.
    pub fn dimensions(&self) -> u16 {
        (1..3).rfind(|&axis| self.grid[axis] > 1 || self.block[axis] > 1).map_or(1, |axis| axis as u16 + 1)
    }
}

/// Gives the work-items of a workgroup.
fn check_sizes(dispatch: &Dispatch) -> Result<u64, Stop> {
    let work_items = dispatch.block.into_iter().fold(1, |all: u64, size| all.saturating_mul(size.into()));
    let has_narrow_ids = dispatch.target.generation() >= 12;
    if work_items == 0 || dispatch.grid.contains(&0) {
        Err(Stop::refused("no side of the grid or of a workgroup can be zero"))
    } else if work_items > MOST_WORK_ITEMS {
        Err(Stop::refused(format!("a workgroup has at most {MOST_WORK_ITEMS} work-items")))
    } else if dispatch.grid.into_iter().zip(dispatch.block).any(|(count, size)| count.checked_mul(size).is_none()) {
        Err(Stop::refused("a side of the grid has more work-items than 32 bits can count"))
    } else if has_narrow_ids && dispatch.grid[1].max(dispatch.grid[2]) > 1 << 16 {
        Err(Stop::refused("on gfx12 the grid has at most 65,536 workgroups along Y and Z"))
    } else {
        Ok(work_items)
    }
}

/// Before gfx9, code finds the upper words of the flat addresses of LDS and scratch memory in its queue.
fn queue() -> Vec<u8> {
    const APERTURES: usize = 0x40;
    let mut bytes = vec![0; 256];
    let bases = [SHARED_BASE, PRIVATE_BASE].map(|base| ((base >> 32) as u32).to_le_bytes());
    bytes[APERTURES..APERTURES + 8].copy_from_slice(bases.as_flattened());
    bytes
}
