//! PAL has no descriptors. Up to version 2 its metadata holds the hardware's registers, and from 3 on their fields.

use isa_amdgpu::Target;
use rmpv::Value;

use super::{Descriptor, Error, Kernel, each_document, functions, in_wave_size_of, items, number};
use crate::Name;
use crate::elf::{Elf, Symbol};

const COMPUTE_DISPATCH_INITIATOR: u32 = 0x2e00;
const COMPUTE_NUM_THREADS: [u32; 3] = [0x2e07, 0x2e08, 0x2e09];
const COMPUTE_PGM_RSRC1: u32 = 0x2e12;
const COMPUTE_PGM_RSRC2: u32 = 0x2e13;
const SPI_PS_IN_CONTROL: u32 = 0xa1b6;
const VGT_SHADER_STAGES_EN: u32 = 0xa2d5;

/// Each hardware stage, with the register and the bit that ask for wave32. From gfx9 on, `ls` is part of `hs`, and
/// `es` of `gs`.
const STAGES: [(&str, u32, u32); 7] = [
    ("ls", VGT_SHADER_STAGES_EN, 21),
    ("hs", VGT_SHADER_STAGES_EN, 21),
    ("es", VGT_SHADER_STAGES_EN, 22),
    ("gs", VGT_SHADER_STAGES_EN, 22),
    ("vs", VGT_SHADER_STAGES_EN, 23),
    ("ps", SPI_PS_IN_CONTROL, 15),
    ("cs", COMPUTE_DISPATCH_INITIATOR, 15),
];

/// A stage's keys, and the settings of a descriptor that they stand for.
const STAGE_KEYS: &[(&str, &str)] =
    &[(".lds_size", "group_segment_fixed_size"), (".scratch_memory_size", "private_segment_fixed_size")];
const COMPUTE_STAGE_KEYS: &[(&str, &str)] = &[
    (".scratch_en", "system_sgpr_private_segment_wavefront_offset"),
    (".scratch_en", "enable_private_segment"),
    (".ieee_mode", "ieee_mode"),
    (".fp16_overflow", "fp16_overflow"),
    (".wgp_mode", "workgroup_processor_mode"),
    (".mem_ordered", "memory_ordered"),
    (".forward_progress", "forward_progress"),
];
/// The same for a pipeline's `.compute_registers`.
const COMPUTE_KEYS: &[(&str, &str)] = &[
    (".tgid_x_en", "system_sgpr_workgroup_id_x"),
    (".tgid_y_en", "system_sgpr_workgroup_id_y"),
    (".tgid_z_en", "system_sgpr_workgroup_id_z"),
    (".tg_size_en", "system_sgpr_workgroup_info"),
    (".tidig_comp_cnt", "system_vgpr_workitem_id"),
];
/// The fields of `.float_mode`, two bits each.
const FLOAT_MODES: [&str; 4] =
    ["float_round_mode_32", "float_round_mode_16_64", "float_denorm_mode_32", "float_denorm_mode_16_64"];

pub(super) fn kernels<'a>(file: &Elf<'a>, target: Target) -> Result<Vec<Kernel<'a>>, Error> {
    let functions = functions(file);
    let mut kernels = Vec::new();
    let mut has_metadata = false;
    each_document(file, |document| {
        has_metadata = true;
        for pipeline in items(&document["amdpal.pipelines"]) {
            for (name, wave_register, wave_bit) in STAGES {
                let own = &pipeline[".hardware_stages"][&*format!(".{name}")];
                if own.is_nil() {
                    continue;
                }
                let usual = format!("_amdgpu_{name}_main");
                let entries =
                    [own[".entry_point_symbol"].as_slice(), own[".entry_point"].as_slice(), Some(usual.as_bytes())];
                let entry = entries.into_iter().flatten().find_map(|name| functions.get(name));
                let stage = Stage { name, own, pipeline, target, wave32_flag: (wave_register, wave_bit) };
                let too_large = || Error::Metadata(format!("the stage `{name}` asks for more than the processor has"));
                kernels.push(stage.kernel(entry).ok_or_else(too_large)?);
            }
        }
        Ok(())
    })?;
    if has_metadata { Ok(kernels) } else { Err(Error::Metadata("a file for PAL needs it as MessagePack".into())) }
}

struct Stage<'a> {
    name: &'static str,
    own: &'a Value,
    pipeline: &'a Value,
    target: Target,
    wave32_flag: (u32, u32),
}

impl Stage<'_> {
    fn kernel<'a>(&self, entry: Option<&Symbol<'a>>) -> Option<Kernel<'a>> {
        let mut descriptor = Descriptor::new(self.target.processor(), [0; 64]);
        if self.name == "cs" {
            descriptor = self.with_compute_settings(descriptor)?;
        }
        descriptor = with_keys(descriptor, self.own, STAGE_KEYS)?;
        descriptor = descriptor.with_setting("wavefront_size32", self.is_wave32().into()).unwrap_or(descriptor);
        let vgprs = number(&self.own[".vgpr_count"]).unwrap_or(descriptor.vgprs());
        let agprs = number(&self.own[".agpr_count"]);
        let sgprs = number(&self.own[".sgpr_count"]).or(descriptor.sgprs());
        let shared = agprs.filter(|_| descriptor.accum_offset().is_some()).unwrap_or(0);
        descriptor = descriptor.with_room_for(vgprs.saturating_sub(shared), shared, sgprs.unwrap_or(0))?;
        Some(Kernel {
            name: entry.map_or(Name(self.name.as_bytes()), |entry| entry.name),
            stage: Some(self.name),
            target: in_wave_size_of(&descriptor, self.target),
            code: entry.and_then(|entry| entry.bytes),
            descriptor,
            arguments: Vec::new(),
            vgprs,
            agprs,
            sgprs,
            max_workgroup_size: self.workgroup_size(),
            required_workgroup_size: None,
        })
    }

    fn registers(&self) -> &[(Value, Value)] {
        self.pipeline[".registers"].as_map().map_or(&[], Vec::as_slice)
    }

    fn register(&self, wanted: u32) -> Option<u32> {
        self.registers().iter().find(|(key, _)| number(key) == Some(wanted)).and_then(|(_, value)| number(value))
    }

    /// If nothing tells, it is the processor's usual size.
    fn is_wave32(&self) -> bool {
        let (register, bit) = self.wave32_flag;
        match number(&self.own[".wavefront_size"]) {
            Some(size) => size == 32,
            None => self.registers().is_empty() || self.register(register).is_some_and(|value| value >> bit & 1 == 1),
        }
    }

    fn with_compute_settings(&self, mut descriptor: Descriptor) -> Option<Descriptor> {
        let [first, second] = [COMPUTE_PGM_RSRC1, COMPUTE_PGM_RSRC2].map(|it| self.register(it).unwrap_or(0));
        let lds_block = match self.target.processor().version() {
            [6, ..] => 256,
            [9, 5, _] => 1280,
            [12, 5, _] => 2048,
            _ => 512,
        };
        descriptor = descriptor.with_resource_words(first, second);
        descriptor = descriptor.with_setting("group_segment_fixed_size", (second >> 15 & 0x1ff) * lds_block)?;
        descriptor = with_keys(descriptor, self.own, &[(".user_sgprs", "user_sgpr_count")])?;
        if let Some(modes) = number(&self.own[".float_mode"]) {
            for (name, shift) in FLOAT_MODES.into_iter().zip([0, 2, 4, 6]) {
                descriptor = descriptor.with_setting(name, modes >> shift & 3)?;
            }
        }
        // A flag that the processor lacks means nothing to it.
        let own: Vec<_> =
            COMPUTE_STAGE_KEYS.iter().copied().filter(|key| descriptor.setting(key.1).is_some()).collect();
        with_keys(with_keys(descriptor, self.own, &own)?, &self.pipeline[".compute_registers"], COMPUTE_KEYS)
    }

    fn workgroup_size(&self) -> Option<u32> {
        let sides: Option<Vec<_>> = match items(&self.own[".threadgroup_dimensions"]) {
            [] if self.name == "cs" => {
                COMPUTE_NUM_THREADS.iter().map(|&it| Some(self.register(it)? & 0xffff)).collect()
            }
            [] => None,
            sides => sides.iter().map(number).collect(),
        };
        sides?.into_iter().try_fold(1, u32::checked_mul)
    }
}

/// `None` if a value does not fit its setting.
fn with_keys(descriptor: Descriptor, map: &Value, keys: &[(&str, &str)]) -> Option<Descriptor> {
    keys.iter().try_fold(descriptor, |descriptor, &(key, setting)| match &map[key] {
        Value::Nil => Some(descriptor),
        value => descriptor.with_setting(setting, value.as_bool().map(u32::from).or(number(value))?),
    })
}
