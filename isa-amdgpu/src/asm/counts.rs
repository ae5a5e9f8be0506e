//! How many registers code needs.

use isa_core::{Operand, Register, Subtarget, Untyped};

use super::chip::Chip;
use crate::operand::{Agpr, Scalar, Vgpr};

/// The files of general registers.
#[derive(Clone, Copy)]
pub(super) enum File {
    Vector,
    Scalar,
    Accumulator,
}

impl File {
    pub fn of(register: Register) -> Option<File> {
        let is_general = |raw| matches!(Scalar::from_raw(raw), Scalar::Sgpr(_));
        // Only a tuple of vector registers runs on past 255.
        let vector = (Vgpr::CODES.value_of(register).is_some() || register.number() > 255).then_some(File::Vector);
        let scalar = || Scalar::CODES.value_of(register).filter(|&raw| is_general(raw)).map(|_| File::Scalar);
        vector.or_else(scalar).or_else(|| Agpr::CODES.value_of(register).map(|_| File::Accumulator))
    }
}

/// One more than the highest general register of each file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RegisterCounts {
    /// Vector registers.
    pub vgprs: u32,
    /// Accumulation registers.
    pub agprs: u32,
    /// Scalar registers.
    pub sgprs: u32,
}

impl RegisterCounts {
    /// Those that some instructions name.
    pub fn of<'a>(instructions: impl IntoIterator<Item = &'a Untyped>) -> Self {
        let mut counts = Self::default();
        for instruction in instructions {
            instruction.registers(|register, _, _| {
                if let Some(count) = File::of(register).map(|file| counts.count(file)) {
                    *count = (*count).max(u32::from(register.number()) + 1);
                }
            });
        }
        counts
    }

    fn count(&mut self, file: File) -> &mut u32 {
        match file {
            File::Vector => &mut self.vgprs,
            File::Accumulator => &mut self.agprs,
            File::Scalar => &mut self.sgprs,
        }
    }

    /// The greater count of each file.
    #[must_use]
    pub fn max(self, other: Self) -> Self {
        Self {
            vgprs: self.vgprs.max(other.vgprs),
            agprs: self.agprs.max(other.agprs),
            sgprs: self.sgprs.max(other.sgprs),
        }
    }

    /// Whether `register` is a general one past its file's count.
    pub fn lacks(mut self, register: Register) -> bool {
        File::of(register).is_some_and(|file| u32::from(register.number()) >= *self.count(file))
    }

    /// The scalar and then the vector registers that any kernel can name and ask for.
    pub fn available(target: &Subtarget) -> impl Iterator<Item = Register> {
        let chip = Chip::new(target);
        let sgprs = chip.sgpr_limit(Self::special_sgprs(target).into()) as u8;
        let scalar = (0..sgprs).map(|number| Scalar::CODES.register(Scalar::Sgpr(number).raw(), target));
        scalar.chain((0..256).map(|number| Vgpr::CODES.register(number, target)))
    }

    /// The most that VCC and the other special registers add to a kernel's count of scalar registers.
    pub fn special_sgprs(target: &Subtarget) -> u32 {
        Chip::new(target).extra_sgprs(true, true, true) as u32
    }
}
