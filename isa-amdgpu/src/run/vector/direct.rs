//! A short cut for the commonest instructions: those that take whole words as they are, and write one register.

use isa_core::Untyped;
use isa_core::semantics::{Action, Fault, Memory};

use super::frame::{Frame, HALF, SLOTS};
use super::input::{copy_lanes, fill_lanes};
use crate::run::Wave;
use crate::run::number::mode::Mode;

/// A source without modifiers.
#[derive(Clone, Copy)]
pub enum Word {
    Vector(u8),
    /// By the raw value of its register.
    Scalar(u8),
    Constant(u32),
}

pub struct Direct {
    action: Action<Frame>,
    /// Each with its slot.
    sources: Vec<(usize, Word)>,
    result: (usize, u8),
    /// The bits of MODE that must be set, so that no operand is flushed.
    kept_denormals: u32,
    /// How many vector registers the wave must have.
    registers: usize,
}

impl Direct {
    pub fn new(action: Action<Frame>, sources: Vec<(usize, Word)>, result: (usize, u8), has_floats: bool) -> Self {
        let numbers = sources.iter().filter_map(|it| if let Word::Vector(number) = it.1 { Some(number) } else { None });
        let registers = usize::from(numbers.fold(result.1, u8::max)) + 1;
        Direct { action, sources, result, kept_denormals: u32::from(has_floats) * Mode::SINGLE_DENORMALS, registers }
    }

    /// Whether the wave is in the usual state, with all lanes active.
    #[inline(always)]
    pub fn suits(&self, wave: &Wave) -> bool {
        wave.exec() == wave.all_lanes()
            && wave.mode & wave.unusual_modes == 0
            && wave.float_mode().0 & (Mode::ROUNDING | self.kept_denormals) == self.kept_denormals
            && wave.files[0].len() >= self.registers
    }

    #[inline(always)]
    pub fn compute(
        &self,
        instruction: &Untyped,
        wave: &Wave,
        frame: &mut Frame,
        memory: &mut dyn Memory,
    ) -> Result<(), Fault> {
        let is_wave64 = wave.lanes == 64;
        for &(slot, word) in &self.sources {
            let row = &mut frame.slots[slot % SLOTS][0];
            match word {
                Word::Vector(number) => copy_lanes(&wave.files[0][usize::from(number)], row, is_wave64),
                Word::Scalar(register) => fill_lanes(wave.word(register, 0), row, is_wave64),
                Word::Constant(bits) => fill_lanes(bits, row, is_wave64),
            }
        }
        frame.mode = wave.float_mode();
        frame.fast = frame.simd;
        (frame.exec, frame.lanes) = (wave.all_lanes(), wave.lanes);
        frame.turn = 0..HALF;
        self.action.run(frame, memory, instruction)?;
        if is_wave64 {
            frame.turn = HALF..2 * HALF;
            self.action.run(frame, memory, instruction)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn commit(&self, wave: &mut Wave, frame: &Frame) {
        let (slot, number) = self.result;
        copy_lanes(&frame.slots[slot % SLOTS][0], &mut wave.files[0][usize::from(number)], wave.lanes == 64);
    }
}
