//! The symbols and functions that a source may use without defining them.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use isa_asm::{Context, Counter, Error};
use isa_core::{Decoder, Target, Untyped};

use super::chip::{Chip, Runtime};
use super::counts::File;
use crate::{Gfx, InstructionSet};

/// One more than the highest register of each file that the code has named.
///
/// Few sources ask, so instructions are only logged, and looked into on demand.
pub(super) struct Usage {
    target: Cell<Target<Gfx>>,
    /// Counts the registers in some code, which it decodes with the assembler's set of instructions.
    count: fn(&Usage, &[u8]),
    unseen: RefCell<Vec<u8>>,
    next_free: [Cell<i64>; 3],
}

impl Usage {
    pub fn new<I: InstructionSet<Processor = Gfx>>(target: Target<Gfx>) -> Rc<Self> {
        Rc::new(Self {
            target: target.into(),
            count: Self::count::<I>,
            unseen: RefCell::default(),
            next_free: Default::default(),
        })
    }

    #[inline]
    pub fn log(&self, instruction: &[u8]) {
        self.unseen.borrow_mut().extend_from_slice(instruction);
    }

    /// Reads the instructions that are logged from here on in other modes.
    pub fn set_target(&self, target: Target<Gfx>) {
        (self.count)(self, &self.unseen.take());
        self.target.set(target);
    }

    pub fn reset(&self) {
        self.unseen.take();
        self.next_free.iter().for_each(|count| count.set(0));
    }

    fn current(&self, file: File) -> &Cell<i64> {
        (self.count)(self, &self.unseen.take());
        &self.next_free[file as usize]
    }

    fn count<I: InstructionSet<Processor = Gfx>>(&self, code: &[u8]) {
        let mut decoder = Decoder::<I>::new(self.target.get(), code);
        while let Some(decoded) = decoder.next_untyped() {
            decoded.into_iter().for_each(|decoded| self.count_in(decoded.instruction));
        }
    }

    /// Counts an instruction's registers at once.
    pub fn count_in(&self, instruction: &Untyped) {
        instruction.registers(|register, _, is_implicit| {
            if let Some(file) = File::of(register).filter(|_| !is_implicit) {
                self.next_free[file as usize].update(|count| count.max(i64::from(register.number()) + 1));
            }
        });
    }
}

struct NextFree(Rc<Usage>, File);

impl Counter for NextFree {
    fn get(&self) -> i64 {
        self.0.current(self.1).get()
    }

    fn set(&self, value: i64) {
        self.0.current(self.1).set(value);
    }
}

/// Outside HSA, the count of VGPRs takes in the accumulation registers.
struct AllVectors(Rc<Usage>, Chip);

impl Counter for AllVectors {
    fn get(&self) -> i64 {
        total_vgprs(&self.1, self.0.current(File::Accumulator).get(), self.0.current(File::Vector).get())
            .unwrap_or(i64::MAX)
    }

    fn set(&self, value: i64) {
        self.0.current(File::Vector).set(value);
    }
}

fn total_vgprs(chip: &Chip, agprs: i64, vgprs: i64) -> Result<i64, &'static str> {
    if agprs > 0 && chip.has_unified_vgprs() { Ok(align(vgprs, 4)?.wrapping_add(agprs)) } else { Ok(agprs.max(vgprs)) }
}

pub(super) fn symbols(chip: &Chip, usage: &Rc<Usage>, cx: &mut Context) -> Result<(), Error> {
    let next_free = |file| -> Rc<dyn Counter> { Rc::new(NextFree(usage.clone(), file)) };
    let versions = if chip.runtime == Runtime::Hsa {
        cx.predefine_counter(".amdgcn.next_free_vgpr", next_free(File::Vector))?;
        cx.predefine_counter(".amdgcn.next_free_sgpr", next_free(File::Scalar))?;
        [".amdgcn.gfx_generation_number", ".amdgcn.gfx_generation_minor", ".amdgcn.gfx_generation_stepping"]
    } else {
        cx.predefine_counter(".kernel.vgpr_count", Rc::new(AllVectors(usage.clone(), *chip)))?;
        cx.predefine_counter(".kernel.sgpr_count", next_free(File::Scalar))?;
        cx.predefine_counter(".kernel.agpr_count", next_free(File::Accumulator))?;
        [".option.machine_version_major", ".option.machine_version_minor", ".option.machine_version_stepping"]
    };
    for (name, value) in versions.into_iter().zip(chip.version()) {
        cx.predefine(name, value.into())?;
    }
    // The operand of `s_version`.
    let microcode = [("GFX7", 0), ("GFX10", 4), ("GFX11", 6), ("GFX12", 9)];
    let flags = [("W64_BIT", 0x2000), ("W32_BIT", 0x4000), ("MDP_BIT", 0x8000)];
    microcode.into_iter().chain(flags).try_for_each(|(name, value)| cx.predefine(&format!("UC_VERSION_{name}"), value))
}

fn align(value: i64, multiple: i64) -> Result<i64, &'static str> {
    let aligned = (value as u64).checked_next_multiple_of(multiple as u64);
    aligned.map(|aligned| aligned as i64).ok_or("cannot align to this multiple")
}

/// With these a compiler sums up the resources of functions that it has not yet seen.
pub(super) fn functions(chip: Chip, cx: &mut Context) {
    cx.define_function("max", 1..=usize::MAX, |values| Ok(values.iter().fold(i64::MIN, |a, &b| a.max(b))));
    cx.define_function("or", 1..=usize::MAX, |values| Ok(values.iter().fold(0, |a, b| a | b)));
    cx.define_function("alignto", 2..=2, |values| align(values[0], values[1]));
    cx.define_function("extrasgprs", 3..=3, move |used| Ok(chip.extra_sgprs(used[0] != 0, used[1] != 0, used[2] != 0)));
    cx.define_function("totalnumvgprs", 2..=2, move |counts| total_vgprs(&chip, counts[0], counts[1]));
    cx.define_function("occupancy", 7..=7, occupancy);
}

/// How many waves fit on a SIMD.
fn occupancy(values: &[i64]) -> Result<i64, &'static str> {
    /// The compiler's numbers for gfx8 and gfx10.
    const GENERATIONS: (i64, i64) = (7, 9);
    let &[most, granule, all_vgprs, generation, mut waves, sgprs, vgprs] = values else {
        return Err("expected seven arguments");
    };
    if sgprs != 0 {
        let steps: &[i64] = if generation >= GENERATIONS.0 { &[80, 88, 100] } else { &[48, 56, 64, 72, 80] };
        let by_sgprs = 10 - steps.iter().filter(|&&step| sgprs > step).count() as i64;
        waves = waves.min(if generation >= GENERATIONS.1 { most } else { by_sgprs });
    }
    if vgprs != 0 {
        let by_vgprs = all_vgprs.checked_div(align(vgprs, granule)?).unwrap_or(1).max(1);
        waves = waves.min(if vgprs < granule { most } else { by_vgprs.min(most) });
    }
    Ok(waves)
}
