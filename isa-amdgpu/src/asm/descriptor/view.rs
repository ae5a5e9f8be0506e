//! A descriptor's values, read by the table with which they are written.

use std::ops::Range;

use super::{
    ACCUM_OFFSET, Chip, Initial, SETTINGS, SGPR_BLOCKS, SIZE, Setting, SystemSgpr, UserSgpr, VGPR_BLOCKS,
    user_sgpr_count,
};
use crate::{Feature, Gfx, Target};

/// The 64 bytes from which the HSA runtime launches a kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Descriptor {
    processor: Gfx,
    pub(super) bytes: [u8; SIZE],
}

impl Descriptor {
    /// Any bytes will do.
    pub fn new(processor: Gfx, bytes: [u8; SIZE]) -> Self {
        Self { processor, bytes }
    }

    /// Its bytes, as a file holds them.
    pub fn bytes(&self) -> &[u8; SIZE] {
        &self.bytes
    }

    pub(super) fn chip(&self) -> Chip {
        Chip::new(&Target::from(self.processor))
    }

    /// The settings that the processor has and that are stored as they are written, each with its value.
    fn stored(&self) -> impl Iterator<Item = (&'static Setting, u32)> {
        let chip = self.chip();
        let own = SETTINGS.iter().filter(move |setting| (setting.exists)(&chip));
        own.filter_map(|setting| Some((setting, setting.place?.get(&self.bytes) as u32)))
    }

    /// A flag or a mode, by its name after `.amdhsa_`, if the processor has it. Sizes and counts have methods of their own.
    pub fn setting(&self, name: &str) -> Option<u32> {
        self.stored().find(|(setting, _)| setting.name == name).map(|(_, value)| value)
    }

    /// `None` if the processor lacks it.
    pub(crate) fn get(&self, setting: Setting) -> Option<u32> {
        setting.place.filter(|_| (setting.exists)(&self.chip())).map(|place| place.get(&self.bytes) as u32)
    }

    fn word(&self, index: usize) -> u32 {
        u32::from_le_bytes(self.bytes.as_chunks().0[index])
    }

    /// The bytes of LDS that a workgroup gets, besides those that a launch asks for.
    pub fn lds_size(&self) -> u32 {
        self.word(0)
    }

    /// The bytes of scratch memory that a work-item gets, besides a dynamic stack.
    pub fn scratch_size(&self) -> u32 {
        self.word(1)
    }

    /// The bytes of its arguments, or 0 if it does not say.
    pub fn kernarg_size(&self) -> u32 {
        self.word(2)
    }

    /// The distance from the descriptor to its code. In a relocatable file a relocation stands for it.
    pub fn entry_offset(&self) -> i64 {
        i64::from_le_bytes(self.bytes.as_chunks().0[2])
    }

    /// 32 or 64.
    pub fn wave_size(&self) -> u32 {
        if self.get(Setting::WAVE32) == Some(1) { 32 } else { 64 }
    }

    /// The vector registers that it asks for, in whole blocks.
    pub fn vgprs(&self) -> u32 {
        ((VGPR_BLOCKS.get(&self.bytes) + 1) * self.chip().vgpr_granule(self.wave_size() == 32)) as u32
    }

    /// Where the accumulation registers start among those, on a processor that keeps both kinds in one file.
    pub fn accum_offset(&self) -> Option<u32> {
        self.chip().has_unified_vgprs().then(|| 4 * (ACCUM_OFFSET.get(&self.bytes) as u32 + 1))
    }

    /// The count of scalar registers that it asks for, with the special ones. From gfx10 on a wave has them all.
    pub fn sgprs(&self) -> Option<u32> {
        (self.chip().major() < 10).then(|| 8 * (SGPR_BLOCKS.get(&self.bytes) as u32 + 1))
    }

    /// What the runtime puts in the first scalar registers: a name such as `kernarg_segment_ptr`, and their numbers.
    pub fn user_sgprs(&self) -> Vec<(&'static str, Range<u32>)> {
        let name = |setting: &Setting| setting.name.trim_start_matches("user_sgpr_").trim_end_matches("_length");
        self.user_values().map(|(setting, _, registers)| (name(setting), registers)).collect()
    }

    pub(crate) fn user_values(&self) -> impl Iterator<Item = (&'static Setting, UserSgpr, Range<u32>)> {
        let mut next = 0;
        self.stored().filter(|&(_, units)| units > 0).filter_map(move |(setting, units)| {
            let Some(Initial::User(value)) = setting.asks_for else { return None };
            let start = next;
            next += setting.user_sgprs as u32 * units;
            Some((setting, value, start..next))
        })
    }

    /// How many scalar registers the runtime fills. That may be more than [`user_sgprs`](Self::user_sgprs) names.
    pub fn user_sgpr_count(&self) -> u32 {
        user_sgpr_count(&self.chip()).get(&self.bytes) as u32
    }

    /// What the hardware puts in the scalar registers after those: a name such as `workgroup_id_x`, and a number.
    /// From gfx12 on, code finds its workgroup's IDs in `ttmp9` and `ttmp7` instead, and they are not listed.
    pub fn system_sgprs(&self) -> Vec<(&'static str, u32)> {
        let name = |setting: &Setting| setting.name.trim_start_matches("system_sgpr_");
        self.system_values().map(|(setting, _, number)| (name(setting), number)).collect()
    }

    pub(crate) fn system_values(&self) -> impl Iterator<Item = (&'static Setting, SystemSgpr, u32)> {
        let passed = |(setting, is_on): (&'static Setting, u32)| match setting.asks_for {
            Some(Initial::System(SystemSgpr::WorkgroupId(_))) if self.chip().major() >= 12 => None,
            Some(Initial::System(value)) if is_on == 1 => Some((setting, value)),
            _ => None,
        };
        let mut all: Vec<_> = self.stored().filter_map(passed).collect();
        all.sort_by_key(|&(_, value)| value);
        all.into_iter().zip(self.user_sgpr_count()..).map(|((setting, value), number)| (setting, value, number))
    }

    /// What the hardware puts in the first vector registers: a name such as `workitem_id_x`, a number, and the bits.
    pub fn system_vgprs(&self) -> Vec<(&'static str, u32, Range<u32>)> {
        let is_packed = self.chip().has_unified_vgprs() || self.chip().major() >= 11;
        let place = |(name, axis)| if is_packed { (name, 0, 10 * axis..10 * axis + 10) } else { (name, axis, 0..32) };
        let last = self.get(Setting::LAST_AXIS).unwrap_or(0);
        ["workitem_id_x", "workitem_id_y", "workitem_id_z"].into_iter().zip(0..=last).map(place).collect()
    }

    /// How many waves fit on a SIMD, if they use so many registers and make up workgroups of that many work-items.
    pub fn occupancy(&self, vgprs: u32, sgprs: u32, workgroup_size: u32) -> u32 {
        const SIMDS: u32 = 4;
        let Capacity { waves, vgpr_file, vgpr_block, lds } = self.capacity();
        let by_vgprs = vgpr_file / vgpr_block / vgprs.max(1).div_ceil(vgpr_block);
        let steps: &[u32] = match self.chip().major() {
            ..8 => &[48, 56, 64, 72, 80],
            8 | 9 => &[80, 88, 100],
            _ => &[],
        };
        let by_sgprs = match steps.iter().filter(|&&step| sgprs > step).count() as u32 {
            0 => waves,
            passed => 10 - passed,
        };
        let workgroups = lds / self.lds_size().max(1);
        let by_lds = workgroups.saturating_mul(workgroup_size.div_ceil(self.wave_size())).div_ceil(SIMDS);
        waves.min(by_vgprs).min(by_sgprs).min(by_lds).max(1)
    }

    fn capacity(&self) -> Capacity {
        let target = Target::from(self.processor);
        let (waves, vgpr_file, vgpr_block) = match self.processor.version() {
            _ if target.has(Feature::Cdna2) => (8, 512, 8),
            [..10, ..] => (10, 256, 4),
            [10, 1, _] => (20, 512, 4),
            [12, 5, _] => (16, 512, 8),
            [11, 0, 0 | 1] | [11, 5, 1] | [12, ..] if self.processor != Gfx::Gfx11Generic => (16, 768, 12),
            _ => (16, 512, 8),
        };
        let units = 1 + u32::from(self.chip().has_workgroup_processors());
        let lds = units * self.chip().lds_size();
        let halves = 64 / self.wave_size();
        Capacity { waves, vgpr_file: vgpr_file * halves, vgpr_block: vgpr_block * halves, lds }
    }
}

/// What a SIMD has.
struct Capacity {
    waves: u32,
    /// Its vector registers, and how many are allocated at a time.
    vgpr_file: u32,
    vgpr_block: u32,
    /// The bytes that it shares with three others.
    lds: u32,
}
