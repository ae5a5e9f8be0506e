//! Which registers are free in a kernel, and how its counts of them follow an edit.

use std::collections::HashMap;

use isa_amdgpu::asm::{Descriptor, RegisterCounts};
use isa_amdgpu::{Flag, Instruction};
use isa_asm::Error;
use isa_asm::flow::{Effects, Graph, Line, RegisterSets};
use isa_core::{Flags, Flow, Register, Untyped};
use isa_object::kernel::{self, Kernel};

use super::Amdgpu;
use crate::input::elf::Elf;
use crate::rewrite::{Edited, Islands, Pool, Pools, Rewritable};
use crate::source::plan::Plan;

/// Firmware that preloads arguments skips this much of a kernel.
const PRELOAD_PROLOGUE: u64 = 256;

/// What a kernel's descriptor and metadata are to say.
pub(crate) struct Raised {
    pub descriptor: Descriptor,
    /// As the metadata counts: with the special registers, and with the accumulation registers among the vector ones.
    pub counts: RegisterCounts,
}

fn operation(instruction: &Untyped) -> &'static str {
    instruction.description().operation().name()
}

impl Rewritable for Amdgpu {
    const ISLANDS: Option<Islands> = Some(Islands::new(|label| format!("\ts_branch {label}"), 4, 4 << 15));

    /// A kernel's counts take in its callees. Any kernel of a linked file may call a function.
    fn pools<'a>(file: &Elf<'a>) -> Pools<'a> {
        let kernels = kernel::all(file).unwrap_or_default();
        let by_name: HashMap<_, _> = kernels.iter().map(|kernel| (kernel.name, allocated(kernel))).collect();
        let highest = by_name.values().copied().reduce(RegisterCounts::max).filter(|_| !file.is_relocatable);
        Box::new(move |name, target| {
            let counts = by_name.get(&name).copied().or(highest);
            let is_unused = |register: &Register| counts.is_some_and(|counts| counts.lacks(*register));
            let (unused, shared) = RegisterCounts::available(target).partition(is_unused);
            Pool { shared, unused }
        })
    }

    fn busy(graph: &Graph) -> Vec<RegisterSets> {
        vec![graph.backward(may_be_read), graph.forward(is_in_flight)]
    }

    fn governs(instruction: &Untyped) -> usize {
        const LENGTH: i64 = 0x3f;
        let size = || instruction.operands().find_map(|site| site.constant()).unwrap_or(LENGTH) & LENGTH;
        if operation(instruction) == "S_CLAUSE" { size() as usize + 1 } else { 0 }
    }

    fn __follow(file: &Elf<'_>, edited: &[Edited<'_>], plan: &mut Plan<'_>) -> Result<(), Error> {
        let kernels = match kernel::all(file) {
            Err(kernel::Error::Unsupported) => Vec::new(),
            kernels => kernels.map_err(|error| Error::new(error.to_string()))?,
        };
        let by_name: HashMap<_, _> = kernels.iter().map(|kernel| (kernel.name, kernel)).collect();
        let mut needs = HashMap::new();
        let mut of_callees = None;
        for function in edited {
            let kernel = by_name.get(&function.name);
            check(function, kernel.copied())?;
            let Some(need) = Need::of(function) else { continue };
            if kernels.is_empty() && !file.is_relocatable || kernels.iter().take(1).any(|it| it.stage.is_some()) {
                let name = function.name;
                return Err(Error::new(format!("`{name}` needs more registers, and only HSA's counts can be raised")));
            } else if kernel.is_some() {
                needs.insert(function.name, need);
            } else {
                of_callees = Some(need.max(of_callees.unwrap_or_default()));
            }
        }
        if of_callees.is_some() && file.is_relocatable {
            plan.warnings
                .push("a function needs more registers, and only the kernels of this file now count them".into());
        }
        for kernel in &kernels {
            let needs = [needs.get(&kernel.name).copied(), of_callees.filter(|_| may_call(kernel))];
            if let Some(need) = needs.into_iter().flatten().reduce(Need::max) {
                plan.raised.insert([kernel.name.0, b".kd"].concat(), raise(kernel, need)?);
            }
        }
        Ok(())
    }
}

/// What a kernel and its callees may be using.
fn allocated(kernel: &Kernel<'_>) -> RegisterCounts {
    let descriptor = &kernel.descriptor;
    let vgprs = descriptor.accum_offset().unwrap_or(descriptor.vgprs());
    RegisterCounts { vgprs, agprs: u32::MAX, sgprs: descriptor.sgprs().or(kernel.sgprs).unwrap_or(u32::MAX) }
}

/// As liveness, but in every lane: a write to a vector register leaves the value in the lanes that are off.
fn may_be_read(line: &Line, effects: &mut Effects) {
    const UNNAMED_READS: [&str; 4] = ["MOVREL", "SET_GPR_IDX_ON", "SET_VGPR_MSB", "S_TRAP"];
    line.instruction.registers(|register, role, _| {
        if role.reads() {
            effects.add(register);
        } else if register.file() == "Scalar" {
            effects.remove(register);
        }
    });
    let name = operation(&line.instruction);
    let returns = line.flow == Flow::Return && !name.starts_with("S_ENDPGM");
    if line.escapes || returns || UNNAMED_READS.iter().any(|part| name.contains(part)) {
        effects.add_all();
    }
}

/// A result that arrives late overwrites its register even if nothing reads it. Code has waited for it once it uses
/// the register again. An export reads its registers late.
fn is_in_flight(line: &Line, effects: &mut Effects) {
    let description = line.instruction.description();
    let is_prompt = (description.has(Flag::SALU) || description.has(Flag::VALU))
        && ![Flag::MAI, Flag::WMMA, Flag::LDSDIR].into_iter().any(|flag| description.has(flag))
        && !description.flags().intersects(Flags::MayLoad | Flags::UnmodeledSideEffects);
    line.instruction.registers(|register, role, _| {
        if role.writes() && !is_prompt || description.has(Flag::EXP) {
            effects.add(register)
        } else {
            effects.remove(register)
        }
    });
}

fn check(function: &Edited<'_>, kernel: Option<&Kernel<'_>>) -> Result<(), Error> {
    let name = function.name;
    let preloaded = kernel.and_then(|kernel| kernel.descriptor.setting("user_sgpr_kernarg_preload_length"));
    if preloaded.is_some_and(|count| count > 0) && function.first_change < PRELOAD_PROLOGUE {
        return Err(Error::new(format!(
            "`{name}` has its arguments preloaded, so its first {PRELOAD_PROLOGUE} bytes must stay"
        )));
    }
    let all = function.old.iter().map(|line| &line.instruction).chain(function.added.iter().copied());
    let renames_vgprs = all.map(operation).any(|name| name == "S_SET_VGPR_MSB");
    if renames_vgprs && RegisterCounts::of(function.added.iter().copied()).vgprs > 0 {
        return Err(Error::new(format!("`{name}` uses `s_set_vgpr_msb`, so new code cannot name vector registers")));
    }
    Ok(())
}

/// What new code uses beyond the old.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Need {
    /// Each is zero unless it has grown.
    counts: RegisterCounts,
    /// Whether it brings in VCC or flat scratch, which take the last scalar registers before gfx10.
    has_special: bool,
}

impl Need {
    fn of(function: &Edited<'_>) -> Option<Self> {
        let old = function.old.iter().map(|line| &line.instruction);
        let added = function.added.iter().copied();
        let [before, new] = [RegisterCounts::of(old.clone()), RegisterCounts::of(added.clone())];
        let grown = |before: u32, new: u32| if new > before { new } else { 0 };
        let counts = RegisterCounts {
            vgprs: grown(before.vgprs, new.vgprs),
            agprs: grown(before.agprs, new.agprs),
            sgprs: grown(before.sgprs, new.sgprs),
        };
        let has_special = ["vcc", "flat_scratch"].iter().any(|it| names(added.clone(), it) && !names(old.clone(), it));
        // The special registers then go after those that the function has.
        let counts =
            RegisterCounts { sgprs: if has_special { before.sgprs.max(new.sgprs) } else { counts.sgprs }, ..counts };
        Some(Self { counts, has_special }).filter(|need| *need != Self::default())
    }

    fn max(self, other: Self) -> Self {
        Self { counts: self.counts.max(other.counts), has_special: self.has_special || other.has_special }
    }
}

fn names<'a>(instructions: impl Iterator<Item = &'a Untyped>, prefix: &str) -> bool {
    let mut is_named = false;
    instructions.for_each(|it| it.registers(|register, _, _| is_named |= register.name().starts_with(prefix)));
    is_named
}

fn may_call(kernel: &Kernel<'_>) -> bool {
    let graph = kernel.code.and_then(|code| Graph::decode::<Instruction>(kernel.target, code, 0).ok());
    graph.is_none_or(|graph| graph.lines().is_empty() || graph.lines().iter().any(|line| line.escapes))
}

fn raise(kernel: &Kernel<'_>, need: Need) -> Result<Raised, Error> {
    const SIMDS: u32 = 4;
    let old = kernel.descriptor;
    let special = RegisterCounts::special_sgprs(&kernel.target);
    let old_sgprs = kernel.sgprs.unwrap_or(0);
    // The old count covers the callees, which may not have had the special registers either.
    let base = if need.has_special && may_call(kernel) { old_sgprs.max(need.counts.sgprs) } else { need.counts.sgprs };
    let sgprs = if base > 0 || need.has_special { old_sgprs.max(base + special) } else { old_sgprs };
    let room_for_agprs = old.accum_offset().map_or(0, |offset| old.vgprs().saturating_sub(offset));
    let agprs = need.counts.agprs.max(kernel.agprs.unwrap_or(room_for_agprs));
    let too_many = || Error::new(format!("`{}` would need more registers than it can be launched with", kernel.name));
    let descriptor = old.with_room_for(need.counts.vgprs, agprs, sgprs).ok_or_else(too_many)?;
    let vgprs = match descriptor.accum_offset() {
        Some(offset) if agprs > 0 => offset + agprs,
        _ => need.counts.vgprs.max(agprs),
    };
    let counts = RegisterCounts { vgprs: vgprs.max(kernel.vgprs), agprs, sgprs };
    // All waves of a workgroup must be resident at once.
    if let Some(size) = kernel.max_workgroup_size {
        let waves = size.div_ceil(old.wave_size()).div_ceil(SIMDS);
        if descriptor.occupancy(counts.vgprs, sgprs, size) < waves.min(kernel.occupancy()) {
            return Err(too_many());
        }
    }
    Ok(Raised { descriptor, counts })
}
