//! What one vector instruction fetches, computes and stores.

use isa_core::semantics::{Action, Fault, Memory};
use isa_core::{Site, Untyped};

use super::direct::Direct;
use super::frame::{Frame, HALF, SLOTS, Stands};
use super::input::{Input, Shuffle};
use super::output::Output;
use super::transfer::{Memories, Transfer};
use crate::define::*;
use crate::run::number::mode::Mode;
use crate::run::number::view::{Kind, Manner};
use crate::run::wave::VectorRegister;
use crate::run::{Wave, Workgroup};
use crate::vector::msb;
use crate::{Flag, Implicit, names};

pub struct Plan {
    direct: Option<Direct>,
    action: Action<Frame>,
    inputs: Vec<Input>,
    outputs: Vec<Output>,
    loads: Vec<Transfer>,
    stores: Vec<Transfer>,
    shuffle: Option<Box<Shuffle>>,
    /// The slots of [`Each`](super::Each), with their widths. The statement runs once for each element.
    packed: Vec<(usize, u32)>,
    /// Lanes take turns, since each must see what the one before has stored.
    is_serial: bool,
    /// Lanes that count as active whatever EXEC says.
    forced_lanes: u64,
    /// Whether it has a scalar result, which is written even with no active lane.
    always_writes: bool,
    is_arithmetic: bool,
    /// Of `Mode`: the bits that it takes from the wave, and those that it sets itself.
    obeyed_mode: u32,
    own_mode: u32,
}

/// The vector or accumulation registers that an operand names: the first, and their count.
pub fn register_at(site: Site<'_>) -> Option<(VectorRegister, usize)> {
    let mut first = None;
    let mut count = 0;
    site.registers(|register, _| {
        first.get_or_insert(register);
        count += 1;
    });
    let first = first?;
    let is_accumulation = first.file() == Agpr::CODES.register(0, site.target()).file();
    let is_vector = is_accumulation || first.file() == vector_register(0, site.target()).file();
    let slot = msb::slot(site).map(|slot| slot as usize);
    is_vector.then_some((VectorRegister { is_accumulation, number: first.number().into(), slot }, count))
}

impl Plan {
    pub fn new(instruction: &Untyped) -> Result<Self, Fault> {
        let description = instruction.description();
        let (action, statement) = description.action().zip(description.semantics()).ok_or(Fault::NoSemantics)?;
        let is_arithmetic = description.has(Flag::VALU);
        let mut plan = Plan {
            direct: None,
            action,
            inputs: Vec::new(),
            outputs: Vec::new(),
            loads: Vec::new(),
            stores: Vec::new(),
            shuffle: None,
            packed: Vec::new(),
            is_serial: false,
            forced_lanes: if description.reads(Implicit::EXEC) { 0 } else { u64::MAX },
            always_writes: false,
            is_arithmetic,
            // Atomics round to nearest, and only those of LDS flush denormals.
            obeyed_mode: if is_arithmetic { u32::MAX } else { Mode::DENORMALS },
            own_mode: if is_arithmetic || description.has(Flag::DS) { 0 } else { Mode::DENORMALS },
        };
        let clamps = instruction.downcast(names::CLAMP) == Some(Clamp(true));
        for (slot, access) in statement.accesses().iter().enumerate() {
            let Some(kind) = access.fact::<Kind>() else { continue };
            debug_assert!(slot < SLOTS);
            plan.packed.extend((kind.manner == Manner::Each).then_some((slot, kind.width)));
            if let Some(Stands::Memory(reach)) = access.fact() {
                let transfer = Transfer::new(instruction, slot, kind, *reach)?;
                plan.is_serial |= access.reads && access.writes;
                plan.loads.extend(access.reads.then(|| transfer.clone()));
                plan.stores.extend(access.writes.then_some(transfer));
                continue;
            }
            let site = instruction.operands().find(|site| Some(site.description().index()) == access.operand);
            if access.reads {
                plan.inputs.push(Input::new(slot, kind, site, access.fact())?);
                plan.shuffle = plan.shuffle.or_else(|| Shuffle::new(slot, kind, site?).map(Box::new));
            }
            if access.writes {
                plan.outputs.extend(Output::new(slot, kind, site, access.fact()));
                plan.own_mode |= u32::from(clamps && kind.format().is_none()) * Mode::SATURATES;
            }
            plan.own_mode |=
                u32::from(clamps && kind.width == 8 && instruction.target().has(Feature::Clusters)) * Mode::E5M3;
        }
        plan.always_writes = plan.outputs.iter().any(Output::is_scalar);
        let has_floats = statement.accesses().iter().any(|it| it.fact().and_then(Kind::format).is_some());
        plan.direct = plan.short_cut(has_floats);
        Ok(plan)
    }

    fn short_cut(&self, has_floats: bool) -> Option<Direct> {
        let [output] = &self.outputs[..] else { return None };
        let sources = self.inputs.iter().map(Input::as_word).collect::<Option<_>>()?;
        let is_plain = self.is_arithmetic && self.shuffle.is_none() && self.own_mode == 0;
        Some(Direct::new(self.action, sources, output.as_word()?, has_floats)).filter(|_| is_plain)
    }

    #[inline(always)]
    fn direct_for(&self, wave: &Wave) -> Option<&Direct> {
        self.direct.as_ref().filter(|direct| direct.suits(wave))
    }

    #[inline(always)]
    pub fn run(
        &self,
        instruction: &Untyped,
        wave: &mut Wave,
        group: &mut Workgroup,
        memory: &mut dyn Memory,
    ) -> Result<(), Fault> {
        let frame = &mut group.frames[0];
        if let Some(direct) = self.direct_for(wave) {
            return direct.compute(instruction, wave, frame, memory).map(|()| direct.commit(wave, frame));
        }
        let memories = &mut Memories { global: memory, lds: &mut group.lds };
        match self.compute(instruction, wave, frame, memories)? {
            Some(active) => self.commit(wave, frame, active),
            None => Ok(()),
        }
    }

    /// Both read their sources before either writes its result.
    #[inline(always)]
    pub fn run_pair(
        halves: &[(Plan, Untyped); 2],
        wave: &mut Wave,
        group: &mut Workgroup,
        memory: &mut dyn Memory,
    ) -> Result<(), Fault> {
        if let [Some(first), Some(second)] = [halves[0].0.direct_for(wave), halves[1].0.direct_for(wave)] {
            let [one, other] = &mut *group.frames;
            first.compute(&halves[0].1, wave, one, memory)?;
            second.compute(&halves[1].1, wave, other, memory)?;
            first.commit(wave, one);
            second.commit(wave, other);
            return Ok(());
        }
        let memories = &mut Memories { global: memory, lds: &mut group.lds };
        let mut active = None;
        for ((plan, instruction), frame) in halves.iter().zip(group.frames.iter_mut()) {
            active = plan.compute(instruction, wave, frame, memories)?;
        }
        let Some(active) = active else { return Ok(()) };
        for ((plan, _), frame) in halves.iter().zip(group.frames.iter_mut()) {
            plan.commit(wave, frame, active)?;
        }
        Ok(())
    }

    /// Gives the lanes that are to take the results, unless there is nothing to write.
    #[inline(always)]
    fn compute(
        &self,
        instruction: &Untyped,
        wave: &mut Wave,
        frame: &mut Frame,
        memories: &mut Memories<'_>,
    ) -> Result<Option<u64>, Fault> {
        let mut active = (wave.exec() | self.forced_lanes) & wave.all_lanes();
        if active == 0 && !self.always_writes || wave.mode & wave.unusual_modes & Wave::SKIPPING != 0 {
            return Ok(None);
        }
        frame.mode = Mode(wave.float_mode().0 & self.obeyed_mode | self.own_mode);
        frame.exec = wave.exec();
        frame.lanes = wave.lanes;
        let offsets = wave.register_offsets(self.is_arithmetic);
        for input in &self.inputs {
            input.fetch(wave, &offsets, memories.lds, frame)?;
        }
        if let Some(shuffle) = &self.shuffle {
            active &= shuffle.apply(frame);
        }
        for input in &self.inputs {
            input.modify(frame);
        }
        if self.is_serial {
            self.compute_in_turns(instruction, wave, frame, memories)?;
            return Ok(Some(active));
        }
        for load in &self.loads {
            load.load(wave, active, memories, frame)?;
        }
        frame.fast = frame.simd.filter(|_| !frame.mode.has(Frame::UNUSUAL));
        self.each_half(instruction, frame, memories)?;
        if !self.packed.is_empty() {
            self.swap_elements(frame);
            self.each_half(instruction, frame, memories)?;
            self.swap_elements(frame);
        }
        for store in &self.stores {
            store.store(wave, active, memories, frame)?;
        }
        Ok(Some(active))
    }

    #[inline(always)]
    fn each_half(&self, instruction: &Untyped, frame: &mut Frame, memories: &mut Memories<'_>) -> Result<(), Fault> {
        for half in 0..frame.lanes / HALF {
            frame.turn = half * HALF..(half + 1) * HALF;
            self.action.run(frame, memories.global, instruction)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn compute_in_turns(
        &self,
        instruction: &Untyped,
        wave: &mut Wave,
        frame: &mut Frame,
        memories: &mut Memories<'_>,
    ) -> Result<(), Fault> {
        frame.fast = None;
        let active = frame.exec;
        for lane in (0..wave.lanes).filter(|lane| active >> lane & 1 != 0) {
            self.loads.iter().try_for_each(|load| load.load_lanes(wave, 1 << lane, memories, frame))?;
            frame.turn = lane..lane + 1;
            self.action.run(frame, memories.global, instruction)?;
            self.stores.iter().try_for_each(|store| store.store(wave, 1 << lane, memories, frame))?;
        }
        Ok(())
    }

    #[inline(always)]
    fn swap_elements(&self, frame: &mut Frame) {
        for &(slot, width) in &self.packed {
            match width {
                16 => frame.slots[slot][0].0.iter_mut().for_each(|word| *word = word.rotate_left(16)),
                _ => frame.slots[slot].swap(0, 1),
            }
        }
    }

    #[inline(always)]
    fn commit(&self, wave: &mut Wave, frame: &mut Frame, active: u64) -> Result<(), Fault> {
        let offsets = wave.register_offsets(self.is_arithmetic);
        for output in &self.outputs {
            output.commit(wave, &offsets, active, frame)?;
        }
        Ok(())
    }
}
