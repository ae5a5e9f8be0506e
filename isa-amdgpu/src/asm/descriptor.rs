//! `.amdhsa_kernel`: the 64 bytes from which the HSA runtime launches a kernel.

mod edit;
pub(super) mod read;
pub(super) mod view;

use isa_asm::{Arguments, Context, Error, Expr, abi};

use super::bits::{Bits, bits, property, rsrc1, rsrc2};
use super::chip::{Chip, FIXED_SGPR_COUNT};

const SIZE: usize = 64;
/// The three sizes, a reserved word and the offset of the code come before this. They may need relocations.
const SETTINGS_START: usize = 24;

const fn rsrc3(shift: usize, width: usize) -> Bits {
    bits(44, shift, width)
}

/// The fields that are derived from counts of registers. Each of these three holds its number of blocks less one.
const VGPR_BLOCKS: Bits = rsrc1(0, 6);
const SGPR_BLOCKS: Bits = rsrc1(6, 4);
const ACCUM_OFFSET: Bits = rsrc3(0, 6);

fn user_sgpr_count(chip: &Chip) -> Bits {
    rsrc2(1, if chip.has_clusters() { 6 } else { 5 })
}

/// One `.amdhsa_` directive.
#[derive(Clone, Copy)]
pub(crate) struct Setting {
    name: &'static str,
    /// Where its value goes as it is. Without, other fields are derived from it.
    place: Option<Bits>,
    exists: fn(&Chip) -> bool,
    /// Without a default it is required.
    default: Option<fn(&Chip) -> i64>,
    /// How many user SGPRs each unit of its value takes.
    user_sgprs: i64,
    /// What it has a wave start with.
    asks_for: Option<Initial>,
}

/// What a wave can find in its first scalar registers.
#[derive(Clone, Copy)]
enum Initial {
    User(UserSgpr),
    System(SystemSgpr),
}

/// What the runtime puts in scalar registers.
#[derive(Clone, Copy)]
pub(crate) enum UserSgpr {
    ScratchBuffer,
    Packet,
    Queue,
    Arguments,
    DispatchId,
    FlatScratch,
    ScratchSize,
    PreloadedArguments,
}

/// What the hardware puts in the scalar registers after those, in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SystemSgpr {
    /// Along an axis.
    WorkgroupId(usize),
    WorkgroupInfo,
    ScratchOffset,
}

const fn derived(name: &'static str) -> Setting {
    Setting { name, place: None, exists: |_| true, default: Some(|_| 0), user_sgprs: 0, asks_for: None }
}

const fn field(name: &'static str, place: Bits) -> Setting {
    Setting { place: Some(place), ..derived(name) }
}

impl Setting {
    const fn on(self, exists: fn(&Chip) -> bool) -> Self {
        Self { exists, ..self }
    }

    const fn default(self, default: fn(&Chip) -> i64) -> Self {
        Self { default: Some(default), ..self }
    }

    const fn required(self) -> Self {
        Self { default: None, ..self }
    }

    const fn user(self, value: UserSgpr, user_sgprs: i64) -> Self {
        Self { user_sgprs, asks_for: Some(Initial::User(value)), ..self }
    }

    const fn system(self, value: SystemSgpr) -> Self {
        Self { asks_for: Some(Initial::System(value)), ..self }
    }
}

const SIZES: [&str; 3] = ["group_segment_fixed_size", "private_segment_fixed_size", "kernarg_size"];

/// Those that code asks for. They have their places in [`SETTINGS`] too.
#[rustfmt::skip]
impl Setting {
    pub(crate) const PRELOAD_LENGTH: Self = field("user_sgpr_kernarg_preload_length", bits(58, 0, 7)).user(UserSgpr::PreloadedArguments, 1).on(Chip::preloads_arguments);
    pub(crate) const PRELOAD_OFFSET: Self = field("user_sgpr_kernarg_preload_offset", bits(58, 7, 9)).on(Chip::preloads_arguments);
    pub(crate) const WAVE32: Self = field("wavefront_size32", property(10, 1)).on(|chip| chip.major() >= 10).default(|chip| chip.wave32.into());
    pub(crate) const DYNAMIC_STACK: Self = field("uses_dynamic_stack", property(11, 1));
    pub(crate) const ARCHITECTED_SCRATCH: Self = field("enable_private_segment", rsrc2(0, 1)).on(Chip::has_architected_scratch);
    pub(crate) const LAST_AXIS: Self = field("system_vgpr_workitem_id", rsrc2(11, 2));
    pub(crate) const ROUND_32: Self = field("float_round_mode_32", rsrc1(12, 2));
    pub(crate) const ROUND_16_64: Self = field("float_round_mode_16_64", rsrc1(14, 2));
    pub(crate) const DENORM_32: Self = field("float_denorm_mode_32", rsrc1(16, 2));
    pub(crate) const DENORM_16_64: Self = field("float_denorm_mode_16_64", rsrc1(18, 2)).default(|_| 3);
    pub(crate) const DX10_CLAMP: Self = field("dx10_clamp", rsrc1(21, 1)).default(|_| 1).on(|chip| chip.major() < 12);
    pub(crate) const IEEE_MODE: Self = field("ieee_mode", rsrc1(23, 1)).default(|_| 1).on(|chip| chip.major() < 12);
    pub(crate) const FP16_OVERFLOW: Self = field("fp16_overflow", rsrc1(26, 1)).on(|chip| chip.major() >= 9);
}

#[rustfmt::skip]
const SETTINGS: &[Setting] = &[
    derived(SIZES[0]),
    derived(SIZES[1]),
    derived(SIZES[2]),

    derived("user_sgpr_count").default(|_| -1),
    field("user_sgpr_private_segment_buffer", property(0, 1)).user(UserSgpr::ScratchBuffer, 4).on(|chip| !chip.has_architected_scratch()),
    field("user_sgpr_dispatch_ptr", property(1, 1)).user(UserSgpr::Packet, 2),
    field("user_sgpr_queue_ptr", property(2, 1)).user(UserSgpr::Queue, 2),
    field("user_sgpr_kernarg_segment_ptr", property(3, 1)).user(UserSgpr::Arguments, 2),
    field("user_sgpr_dispatch_id", property(4, 1)).user(UserSgpr::DispatchId, 2),
    field("user_sgpr_flat_scratch_init", property(5, 1)).user(UserSgpr::FlatScratch, 2).on(|chip| !chip.has_architected_scratch()),
    field("user_sgpr_private_segment_size", property(6, 1)).user(UserSgpr::ScratchSize, 1),
    Setting::PRELOAD_LENGTH,
    Setting::PRELOAD_OFFSET,
    Setting::WAVE32,
    Setting::DYNAMIC_STACK,

    field("system_sgpr_private_segment_wavefront_offset", rsrc2(0, 1)).system(SystemSgpr::ScratchOffset).on(|chip| !chip.has_architected_scratch()),
    Setting::ARCHITECTED_SCRATCH,
    field("system_sgpr_workgroup_id_x", rsrc2(7, 1)).system(SystemSgpr::WorkgroupId(0)).default(|_| 1),
    field("system_sgpr_workgroup_id_y", rsrc2(8, 1)).system(SystemSgpr::WorkgroupId(1)),
    field("system_sgpr_workgroup_id_z", rsrc2(9, 1)).system(SystemSgpr::WorkgroupId(2)),
    field("system_sgpr_workgroup_info", rsrc2(10, 1)).system(SystemSgpr::WorkgroupInfo),
    Setting::LAST_AXIS,

    derived("next_free_vgpr").required(),
    derived("next_free_sgpr").required(),
    derived("accum_offset").required().on(Chip::has_unified_vgprs),
    derived("reserve_vcc").default(|_| 1),
    derived("reserve_flat_scratch").default(|_| 1).on(|chip| chip.major() >= 7 && !chip.has_architected_scratch()),
    derived("reserve_xnack_mask").default(|chip| chip.xnack.may_be_on().into()).on(|chip| chip.major() >= 8),
    // The hardware ignores this, and older compilers fill it in all the same.
    field("unused_sgpr_blocks", SGPR_BLOCKS).on(|chip| chip.major() >= 10),
    field("shared_vgpr_count", rsrc3(0, 4)).on(|chip| matches!(chip.major(), 10 | 11)),
    field("named_barrier_count", rsrc3(14, 3)).on(Chip::has_clusters),

    Setting::ROUND_32,
    Setting::ROUND_16_64,
    Setting::DENORM_32,
    Setting::DENORM_16_64,
    Setting::DX10_CLAMP,
    Setting::IEEE_MODE,
    Setting::FP16_OVERFLOW,

    field("tg_split", rsrc3(16, 1)).default(|chip| chip.tg_split.into()).on(Chip::has_unified_vgprs),
    field("round_robin_scheduling", rsrc1(21, 1)).on(|chip| chip.major() >= 12),
    field("workgroup_processor_mode", rsrc1(29, 1)).default(|chip| (!chip.cu_mode).into()).on(Chip::has_workgroup_processors),
    field("memory_ordered", rsrc1(30, 1)).default(|_| 1).on(|chip| chip.major() >= 10),
    field("forward_progress", rsrc1(31, 1)).default(|_| 1).on(|chip| chip.major() >= 10),
    field("inst_pref_size", rsrc3(4, 6)).on(|chip| chip.major() == 11),
    field("inst_pref_size", rsrc3(4, 8)).on(|chip| chip.major() >= 12),

    field("exception_fp_ieee_invalid_op", rsrc2(24, 1)),
    field("exception_fp_denorm_src", rsrc2(25, 1)),
    field("exception_fp_ieee_div_zero", rsrc2(26, 1)),
    field("exception_fp_ieee_overflow", rsrc2(27, 1)),
    field("exception_fp_ieee_underflow", rsrc2(28, 1)),
    field("exception_fp_ieee_inexact", rsrc2(29, 1)),
    field("exception_int_div_zero", rsrc2(30, 1)),
];

/// Whether a processor has the setting of that name, which goes without `.amdhsa_`.
pub(super) fn has_setting(chip: &Chip, name: &str) -> bool {
    SETTINGS.iter().any(|setting| setting.name == name && (setting.exists)(chip))
}

pub(super) fn assemble(chip: Chip, args: &mut Arguments<'_>, cx: &mut Context) -> Result<(), Error> {
    let block = cx.block(".end_amdhsa_kernel")?;
    let name = args.name()?;
    let settings: Vec<_> = SETTINGS.iter().filter(|setting| (setting.exists)(&chip)).collect();
    let mut given: Vec<Option<(Expr, &str)>> = vec![None; settings.len()];
    for line in block.lines() {
        if let Err(error) = read_line(line.trim_start(), &settings, &mut given, cx) {
            cx.report(error);
        }
    }
    let inputs = settings.iter().zip(given).map(|(setting, given)| {
        let default = setting.default.map(|default| (default(&chip).into(), name));
        given.or(default).ok_or_else(|| Error::new(format!("this kernel needs `.amdhsa_{}`", setting.name)))
    });
    let inputs = inputs.collect::<Result<Vec<_>, _>>()?;

    let code = cx.symbol(name);
    let descriptor = cx.define_label(&format!("{name}.kd"))?;
    *cx.attributes(descriptor) = *cx.attributes(code);
    cx.attributes(descriptor).kind = abi::STT_OBJECT;
    cx.set_size(descriptor, SIZE as i64);
    // The offset of the code is fixed at link time, so no other object may take the kernel's name.
    if cx.attributes(code).visibility == abi::STV_DEFAULT {
        cx.attributes(code).visibility = abi::STV_PROTECTED;
    }
    for &(size, text) in &inputs[..SIZES.len()] {
        cx.emit_value(size, 4).map_err(|error| error.at(text))?;
    }
    cx.emit_value(0, 4)?;
    let offset = cx.address(code, Some(descriptor));
    cx.emit_value(offset, 8)?;
    cx.emit_computed(SIZE - SETTINGS_START, &inputs, move |values, out| {
        out.copy_from_slice(&Values { chip, settings: &settings, values }.pack()?[SETTINGS_START..]);
        Ok(())
    })
}

fn read_line<'a>(
    line: &'a str,
    settings: &[&Setting],
    given: &mut [Option<(Expr, &'a str)>],
    cx: &mut Context,
) -> Result<(), Error> {
    let mut args = Arguments::new(line);
    let directive = args.name()?;
    let is_it = |setting: &Setting| directive.strip_prefix(".amdhsa_") == Some(setting.name);
    let Some(index) = settings.iter().position(|setting| is_it(setting)) else {
        if SETTINGS.iter().any(is_it) {
            return Err(Error::new(format!("`{directive}` does not apply to this processor")).at(directive));
        }
        let known = settings.iter().map(|setting| format!(".amdhsa_{}", setting.name));
        return Err(Error::new(format!("`{directive}` is no setting of a kernel"))
            .at(directive)
            .suggest(directive, known));
    };
    if given[index].replace((cx.expression(&mut args)?, line)).is_some() {
        return Err(Error::new(format!("`{directive}` is given twice")).at(directive));
    }
    args.end()
}

/// What a kernel's settings came to.
struct Values<'a> {
    chip: Chip,
    settings: &'a [&'static Setting],
    values: &'a [i64],
}

/// An error, and the index of the setting at fault.
type Fault = (usize, Error);

impl Values<'_> {
    fn index(&self, name: &str) -> usize {
        self.settings.iter().position(|setting| setting.name == name).unwrap_or(usize::MAX)
    }

    fn get(&self, name: &str) -> Option<i64> {
        self.values.get(self.index(name)).copied()
    }

    fn is_on(&self, name: &str) -> bool {
        self.get(name).is_some_and(|value| value != 0)
    }

    fn check(&self, name: &str, holds: bool, rule: &str) -> Result<(), Fault> {
        if holds { Ok(()) } else { Err((self.index(name), Error::new(format!("`.amdhsa_{name}` {rule}")))) }
    }

    /// The value of a setting that counts something.
    fn count(&self, name: &str, most: i64) -> Result<i64, Fault> {
        let value = self.get(name).unwrap_or(0);
        self.check(name, (0..=most).contains(&value), &format!("is {value}, but must be from 0 to {most}"))
            .map(|()| value)
    }

    fn pack(&self) -> Result<[u8; SIZE], Fault> {
        let mut record = [0; SIZE];
        for (index, (setting, &value)) in self.settings.iter().zip(self.values).enumerate() {
            setting.place.map_or(Ok(()), |place| place.put(&mut record, value)).map_err(|error| (index, error))?;
        }
        let (vgpr_blocks, accumulation) = self.vgprs()?;
        let derived = [
            ("next_free_vgpr", VGPR_BLOCKS, Some(vgpr_blocks)),
            ("next_free_sgpr", SGPR_BLOCKS, Some(self.sgpr_blocks()?)),
            ("user_sgpr_count", user_sgpr_count(&self.chip), Some(self.user_sgprs()?)),
            ("accum_offset", ACCUM_OFFSET, accumulation),
        ];
        for (name, place, value) in derived {
            value.map_or(Ok(()), |value| place.put(&mut record, value)).map_err(|error| (self.index(name), error))?;
        }
        Ok(record)
    }

    /// The encoded number of VGPRs, and the encoded start of the accumulation registers among them.
    fn vgprs(&self) -> Result<(i64, Option<i64>), Fault> {
        let wave32 = self.is_on(Setting::WAVE32.name);
        self.check("wavefront_size32", wave32 || !self.chip.has_clusters(), "must be 1 on this processor")?;
        let granule = self.chip.vgpr_granule(wave32);
        let last = self.count("next_free_vgpr", 64 * granule)?.max(1) - 1;
        let shared = self.get("shared_vgpr_count").unwrap_or(0);
        self.check("shared_vgpr_count", shared == 0 || !wave32, "must be 0 in a wave of 32")?;
        self.check("shared_vgpr_count", shared * 2 + last / granule < 64, "leaves too few VGPRs for the kernel")?;
        let offset = self.get("accum_offset");
        if let Some(offset) = offset {
            let is_valid = (4..=256).contains(&offset) && offset % 4 == 0;
            self.check("accum_offset", is_valid, "must be a multiple of 4 from 4 to 256")?;
            self.check("accum_offset", offset / 4 - 1 <= last / 4, "lies beyond `.amdhsa_next_free_vgpr`")?;
        }
        Ok((last / granule, offset.map(|offset| offset / 4 - 1)))
    }

    fn sgpr_blocks(&self) -> Result<i64, Fault> {
        let (chip, xnack) = (&self.chip, self.chip.xnack.may_be_on());
        let agrees = self.get("reserve_xnack_mask").is_none_or(|reserved| reserved == i64::from(xnack));
        self.check("reserve_xnack_mask", agrees, &format!("must be {} with this `xnack` setting", i64::from(xnack)))?;
        let extra = chip.extra_sgprs(self.is_on("reserve_vcc"), self.get("reserve_flat_scratch") != Some(0), xnack);
        if chip.major() >= 10 {
            return Ok(self.get("unused_sgpr_blocks").unwrap_or(0));
        }
        let own = self.count("next_free_sgpr", chip.sgpr_limit(extra))?;
        let total = if chip.has_fixed_sgpr_count() { FIXED_SGPR_COUNT } else { own + extra };
        Ok((total.max(1) - 1) / 8)
    }

    fn user_sgprs(&self) -> Result<i64, Fault> {
        let preloaded =
            self.count("user_sgpr_kernarg_preload_length", if self.chip.has_clusters() { 32 } else { 16 })?;
        let end = 4 * (preloaded + self.get("user_sgpr_kernarg_preload_offset").unwrap_or(0));
        let fits = preloaded == 0 || self.get("kernarg_size").is_none_or(|size| size == 0 || end <= size);
        self.check("user_sgpr_kernarg_preload_length", fits, "reaches beyond `.amdhsa_kernarg_size`")?;
        let implied = self.settings.iter().zip(self.values).map(|(setting, value)| setting.user_sgprs * value).sum();
        let count = self.get("user_sgpr_count").filter(|&count| count != -1).unwrap_or(implied);
        self.check("user_sgpr_count", count >= implied, &format!("is less than the {implied} that are enabled"))
            .map(|()| count)
    }
}
