//! One instruction, prepared to run many times.

use core::fmt;

use isa_core::semantics::{Action, Fault, Memory};
use isa_core::{Error, Flags, Untyped};

use super::vector::Plan;
use super::{Wave, Workgroup};
use crate::{Feature, Flag, Gfx, Instruction, Target, Typed};

/// An instruction whose operands have been looked into, so that it runs quickly.
pub struct Step {
    work: Work,
    size: u64,
    /// Whether it changes memory that other workgroups see, in one go.
    pub(crate) is_atomic: bool,
    instruction: Untyped,
}

enum Work {
    /// Its statement names nothing: a wait, or a hint.
    Nothing,
    Whole(Action<Wave>),
    Lanes(Plan),
    Pair(Box<[(Plan, Untyped); 2]>),
    Refused(Fault),
}

impl Step {
    /// Prepares an instruction. One that cannot be run faults only when it is.
    ///
    /// # Errors
    /// If the target cannot encode it.
    pub fn new(target: impl Into<Target>, instruction: &Instruction) -> Result<Self, Error> {
        let target = target.into();
        Self::sized(target, instruction, instruction.encode(target)?.len())
    }

    pub(crate) fn sized(target: Target, typed: &Instruction, size: usize) -> Result<Self, Error> {
        let instruction = typed.untyped(target)?;
        let description = instruction.description();
        let work = match typed {
            Instruction::Dual(pair) => Work::pair(target, pair.split()),
            Instruction::WideDual(pair) => Work::pair(target, pair.split()),
            _ => Work::of(&instruction),
        };
        let is_atomic = description.flags().contains(Flags::MayLoad | Flags::MayStore)
            && description.has(Flag::Atomic)
            && !description.has(Flag::DS);
        Ok(Step { work: work.unwrap_or_else(Work::Refused), size: size as u64, is_atomic, instruction })
    }

    /// The instruction.
    pub fn instruction(&self) -> &Untyped {
        &self.instruction
    }

    /// Its size, if it is a wait or a hint.
    pub(crate) fn idle_size(&self) -> Option<u64> {
        matches!(self.work, Work::Nothing).then_some(self.size)
    }

    /// Carries it out, and moves the wave's `pc` on. `memory` is global memory, with the scratch memory in it.
    ///
    /// # Errors
    /// If it faults. Then `pc` stays, and earlier lanes may have stored their values.
    pub fn run(&self, wave: &mut Wave, group: &mut Workgroup, memory: &mut dyn Memory) -> Result<(), Fault> {
        if *wave.target != *self.instruction.target() {
            return Err(Fault::Trap("the instruction was prepared for another processor or wave size"));
        }
        wave.faulting_lane = None;
        self.run_inline(wave, group, memory)
    }

    #[inline(always)]
    pub(crate) fn run_inline(
        &self,
        wave: &mut Wave,
        group: &mut Workgroup,
        memory: &mut dyn Memory,
    ) -> Result<(), Fault> {
        let address = wave.pc;
        wave.pc = address.wrapping_add(self.size);
        wave.steps += 1;
        let outcome = match &self.work {
            Work::Nothing => Ok(()),
            Work::Whole(action) => action.run(wave, memory, &self.instruction),
            Work::Lanes(plan) => plan.run(&self.instruction, wave, group, memory),
            Work::Pair(halves) => Plan::run_pair(halves, wave, group, memory),
            Work::Refused(fault) => Err(*fault),
        };
        outcome.inspect_err(|_| wave.pc = address)
    }
}

impl Work {
    fn of(instruction: &Untyped) -> Result<Self, Fault> {
        let description = instruction.description();
        if description.semantics().is_some_and(|statement| statement.is_empty()) {
            return Ok(Work::Nothing);
        }
        description.action().map_or_else(|| Plan::new(instruction).map(Work::Lanes), |it| Ok(Work::Whole(it)))
    }

    fn pair(target: Target, halves: [Instruction; 2]) -> Result<Self, Fault> {
        // gfx12.5 has its dot products only in pairs.
        let stand_in = Target::from(Gfx::Gfx1201).with(Feature::Wave64, target.has(Feature::Wave64)).unwrap_or(target);
        let prepare = |half: Instruction| {
            let instruction = half.untyped(target).or_else(|_| half.untyped(stand_in)).or(Err(Fault::NoSemantics))?;
            Ok((Plan::new(&instruction)?, instruction))
        };
        let [first, second] = halves.map(prepare);
        Ok(Work::Pair(Box::new([first?, second?])))
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Step({})", self.instruction)
    }
}
