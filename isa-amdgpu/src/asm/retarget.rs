//! The directives that name a processor or describe a kernel, for another processor.

use isa_asm::{Error, Rewrite};
use isa_core::Subtarget;

use super::chip::{Chip, Setting};
use super::descriptor;

pub(super) fn directive<'a>(
    name: &str,
    text: &'a str,
    (chip, from): (Chip, &Subtarget),
    to: &Subtarget,
    rewrite: &mut Rewrite<'a>,
) -> Result<bool, Error> {
    let new_chip = Chip::new(to);
    match name {
        _ if from == to => {}
        ".amdgcn_target" | ".amd_amdgpu_isa" => target_id(text, to.name(), &new_chip, rewrite),
        ".amdgpu_metadata" => metadata(text, to.name(), &new_chip, rewrite),
        ".amdhsa_kernel" => Kernel::new(text, chip, new_chip).rewrite(rewrite)?,
        ".amd_kernel_code_t" | ".amdgpu_pal_metadata"
            if (chip.major(), chip.has_clusters(), chip.wave32)
                != (new_chip.major(), new_chip.has_clusters(), new_chip.wave32) =>
        {
            return Err(Error::new(format!("`{name}` holds the bits of registers, which differ on {}", to.name())));
        }
        _ => return Ok(false),
    }
    Ok(true)
}

/// Replaces the processor in the first target id of `text`, and drops the features that the new one lacks.
fn target_id<'a>(text: &'a str, name: &str, to: &Chip, rewrite: &mut Rewrite<'a>) {
    let Some(start) = text.find("-gfx") else { return };
    let is_in_id = |it: char| it.is_ascii_alphanumeric() || ":+-".contains(it);
    let id = text[start + 1..].split(|it| !is_in_id(it)).next().unwrap_or_default();
    let exists =
        |feature: &&str| (if feature.starts_with("xnack") { to.xnack } else { to.sramecc }) != Setting::Unsupported;
    let parts: Vec<_> = [name].into_iter().chain(id.split(':').skip(1).filter(exists)).collect();
    let new = parts.join(":");
    if new != id {
        rewrite.replace(id, new);
    }
}

fn metadata<'a>(text: &'a str, name: &str, to: &Chip, rewrite: &mut Rewrite<'a>) {
    let ids = text.lines().filter(|line| line.trim_start().starts_with("amdhsa.target"));
    ids.for_each(|line| target_id(line, name, to, rewrite));
}

/// The settings that can go where a processor lacks them, whatever their value.
const DISPENSABLE: &[&str] = &[
    "user_sgpr_private_segment_buffer",
    "accum_offset",
    "unused_sgpr_blocks",
    "reserve_flat_scratch",
    "reserve_xnack_mask",
    "ieee_mode",
    "round_robin_scheduling",
    "workgroup_processor_mode",
    "memory_ordered",
    "forward_progress",
    "inst_pref_size",
];

/// What a kernel finds in its first SGPRs, in order, with the number of registers for each unit of the setting.
const USER_SGPRS: &[(&str, i64)] = &[
    ("user_sgpr_private_segment_buffer", 4),
    ("user_sgpr_dispatch_ptr", 2),
    ("user_sgpr_queue_ptr", 2),
    ("user_sgpr_kernarg_segment_ptr", 2),
    ("user_sgpr_dispatch_id", 2),
    ("user_sgpr_flat_scratch_init", 2),
    ("user_sgpr_private_segment_size", 1),
    ("user_sgpr_kernarg_preload_length", 1),
];

/// One line of a `.amdhsa_kernel` block.
struct Line<'a> {
    /// All of it but its comment.
    text: &'a str,
    setting: &'a str,
    value: &'a str,
}

/// A `.amdhsa_kernel` block on its way from one processor to another.
struct Kernel<'a> {
    name: &'a str,
    lines: Vec<Line<'a>>,
    from: Chip,
    to: Chip,
}

impl<'a> Kernel<'a> {
    fn new(text: &'a str, from: Chip, to: Chip) -> Self {
        let line = |line: &'a str| {
            let text = line.split(';').next()?.split("//").next()?.trim_end();
            let (setting, value) = text.trim_start().strip_prefix(".amdhsa_")?.split_once([' ', '\t'])?;
            Some(Line { text, setting, value: value.trim_start() })
        };
        let (head, settings) = text.split_once('\n').unwrap_or((text, ""));
        let name = head.split([';', '/', ' ', '\t', '\r']).filter(|word| !word.is_empty()).nth(1).unwrap_or_default();
        Kernel { name, lines: settings.lines().filter_map(line).collect(), from, to }
    }

    fn line(&self, setting: &str) -> Option<&Line<'a>> {
        self.lines.iter().find(|line| line.setting == setting)
    }

    fn number(&self, setting: &str, default: i64) -> Result<i64, Error> {
        let Some(Line { value, .. }) = self.line(setting) else { return Ok(default) };
        value.parse().map_err(|_| {
            Error::new(format!("to move this kernel, `.amdhsa_{setting}` must be a plain decimal number")).at(value)
        })
    }

    fn demand(&self, setting: &str, wanted: i64, why: &str) -> Result<(), Error> {
        match self.line(setting) {
            Some(line) if line.value.parse() != Ok(wanted) => Err(Error::new(why).at(line.text.trim_start())),
            _ => Ok(()),
        }
    }

    /// Changes the settings, and starts the kernel with instructions that give it the registers that it had.
    fn rewrite(&self, rewrite: &mut Rewrite<'a>) -> Result<(), Error> {
        let (from, to) = (&self.from, &self.to);
        if from.wave32 != to.wave32 {
            return Err(Error::new("this kernel's waves would have another number of lanes"));
        } else if to.major() < 10 {
            self.demand("wavefront_size32", 0, "the new processor has only waves of 64 lanes")?;
        } else if to.has_clusters() {
            self.demand("wavefront_size32", 1, "the new processor has only waves of 32 lanes")?;
        }
        if from.has_architected_scratch() != to.has_architected_scratch() {
            let why = "this kernel may use scratch memory, which the new processor sets up in another way";
            self.demand("private_segment_fixed_size", 0, why)?;
            self.demand("uses_dynamic_stack", 0, why)?;
        }
        self.drop_settings(rewrite)?;
        self.add_settings(rewrite)?;
        let prologue = [self.move_sgprs(rewrite)?, self.move_workitem_ids()?].concat();
        if !prologue.is_empty() {
            let why = "this kernel needs a prologue, but preloading its arguments would skip that";
            self.demand("user_sgpr_kernarg_preload_length", 0, why)?;
            rewrite.insert_at(self.name, prologue);
        }
        Ok(())
    }

    fn drop_settings(&self, rewrite: &mut Rewrite<'a>) -> Result<(), Error> {
        for &Line { text, setting, .. } in &self.lines {
            let is_stale = match setting {
                "reserve_xnack_mask" => {
                    self.to.xnack == Setting::Unsupported || self.from.xnack == Setting::Unsupported
                }
                "inst_pref_size" => self.from.major() != self.to.major(),
                _ => false,
            };
            if descriptor::has_setting(&self.to, setting) && !is_stale {
                continue;
            } else if !DISPENSABLE.contains(&setting) {
                let unchangeable = i64::from(setting == "dx10_clamp");
                self.demand(setting, unchangeable, "the new processor lacks this setting")?;
            }
            rewrite.replace(text, "");
        }
        Ok(())
    }

    /// States what the old processor did without being asked. The new lines follow one that every kernel has.
    fn add_settings(&self, rewrite: &mut Rewrite<'a>) -> Result<(), Error> {
        let Some(anchor) = self.line("next_free_vgpr") else { return Ok(()) };
        let mut vgprs = anchor.value.to_owned();
        let mut added = Vec::new();
        if self.from.major() < 10 && self.to.major() >= 10 {
            added.push("wavefront_size32 0".to_owned());
        }
        if !self.from.has_workgroup_processors() && self.to.has_workgroup_processors() {
            // A workgroup stays in one compute unit, and so shares one cache.
            added.push("workgroup_processor_mode 0".to_owned());
        }
        if !self.from.has_unified_vgprs() && self.to.has_unified_vgprs() {
            let count = self.number("next_free_vgpr", 0)?.clamp(1, 256);
            let offset = (count + 3) / 4 * 4;
            added.push(format!("accum_offset {offset}"));
            // On CDNA 1 the count is also that of the accumulation registers.
            if self.from.version() == [9, 0, 8] {
                vgprs = (offset + count).to_string();
            }
        }
        if !added.is_empty() {
            let indent = &anchor.text[..anchor.text.len() - anchor.text.trim_start().len()];
            let lines = added.iter().map(|setting| format!("\n{indent}.amdhsa_{setting}"));
            rewrite.replace(anchor.value, vgprs + &lines.collect::<String>());
        }
        Ok(())
    }

    /// Where the hardware sets up scratch memory, its descriptor is gone from the first four SGPRs. gfx12 also has
    /// the workgroup's id elsewhere.
    fn move_sgprs(&self, rewrite: &mut Rewrite<'a>) -> Result<Vec<String>, Error> {
        let has_ids_elsewhere = self.from.major() < 12 && self.to.major() >= 12;
        let loses_buffer = !self.from.has_architected_scratch() && self.to.has_architected_scratch();
        if !has_ids_elsewhere && !loses_buffer {
            return Ok(Vec::new());
        }
        let count = |setting, default| self.number(setting, default).map(|count| count.clamp(0, 32));
        let implied = USER_SGPRS.iter().map(|&(setting, size)| Ok(size * count(setting, 0)?));
        let first_id = count("user_sgpr_count", implied.sum::<Result<_, Error>>()?)?;
        let shift = if loses_buffer { 4 * count("user_sgpr_private_segment_buffer", 0)? } else { 0 };
        if let Some(line) = self.line("user_sgpr_count").filter(|_| shift != 0) {
            rewrite.replace(line.value, (first_id - shift).to_string());
        }
        let mut end = first_id;
        let mut ids = Vec::new();
        for (setting, default, operation, sources) in [
            ("system_sgpr_workgroup_id_x", 1, "s_mov_b32", "ttmp9"),
            ("system_sgpr_workgroup_id_y", 0, "s_and_b32", "ttmp7, 0xffff"),
            ("system_sgpr_workgroup_id_z", 0, "s_lshr_b32", "ttmp7, 16"),
        ] {
            if count(setting, default)? != 0 {
                ids.push(format!("{operation} s{end}, {sources}"));
                end += 1;
            }
        }
        if has_ids_elsewhere {
            self.demand("system_sgpr_workgroup_info", 0, "gfx12 has this information elsewhere")?;
            end = first_id;
        } else {
            end += count("system_sgpr_workgroup_info", 0)?;
            ids.clear();
        }
        let moved = (shift..end).rev().filter(|_| shift != 0);
        Ok(moved.map(|number| format!("s_mov_b32 s{number}, s{}", number - shift)).chain(ids).collect())
    }

    /// A work-item's ids are in `v0` to `v2`, or in ten bits each of `v0`.
    fn move_workitem_ids(&self) -> Result<Vec<String>, Error> {
        let packs = |chip: &Chip| chip.has_unified_vgprs() || chip.major() >= 11;
        if packs(&self.from) == packs(&self.to) {
            return Ok(Vec::new());
        }
        let mut prologue = Vec::new();
        for axis in 1..=self.number("system_vgpr_workitem_id", 0)?.min(2) {
            let shift = 10 * axis;
            if packs(&self.to) {
                prologue.push(format!("v_bfe_u32 v{axis}, v0, {shift}, 10"));
            } else {
                prologue.push(format!("v_lshlrev_b32 v{axis}, {shift}, v{axis}"));
                prologue.push(format!("v_or_b32 v0, v0, v{axis}"));
            }
        }
        if packs(&self.to) && !prologue.is_empty() {
            prologue.push("v_and_b32 v0, 0x3ff, v0".into());
        }
        Ok(prologue)
    }
}
