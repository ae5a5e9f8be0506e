//! A wave with its memories, and all that it holds by name.

use std::collections::BTreeMap;

use isa_amdgpu::operand::Scalar;
use isa_amdgpu::run::{Fault, Memory, Step, Wave, Workgroup};
use isa_amdgpu::{Feature, Gfx, Instruction, InstructionSet, Processor, Target};

pub const VECTOR_REGISTERS: usize = 160;

/// Has a byte at every address. Those that were not written follow from `seed`, or with none are zero.
#[derive(Clone, Default)]
pub struct Sparse {
    pub bytes: BTreeMap<u64, u8>,
    pub seed: Option<u64>,
    pub was_read: bool,
}

impl Memory for Sparse {
    fn read(&mut self, address: u64, bytes: &mut [u8]) -> Result<(), Fault> {
        self.was_read = true;
        for (offset, byte) in bytes.iter_mut().enumerate() {
            let address = address.wrapping_add(offset as u64);
            let unwritten = || self.seed.map_or(0, |seed| ((address ^ seed).wrapping_mul(0x9e37_79b9) >> 24) as u8);
            *byte = self.bytes.get(&address).copied().unwrap_or_else(unwritten);
        }
        Ok(())
    }

    fn write(&mut self, address: u64, bytes: &[u8]) -> Result<(), Fault> {
        self.bytes.extend(bytes.iter().enumerate().map(|(offset, &byte)| (address.wrapping_add(offset as u64), byte)));
        Ok(())
    }
}

pub struct State {
    pub target: Target,
    pub wave: Wave,
    pub group: Workgroup,
    pub memory: Sparse,
}

/// A name that ends in `-w64` asks for wave64.
pub fn target(name: &str) -> Target {
    let processor = |name| Target::from(Gfx::from_name(name).unwrap());
    name.strip_suffix("-w64")
        .map_or_else(|| processor(name), |name| processor(name).with(Feature::Wave64, true).unwrap())
}

/// The scalar registers that can be written, with the names that descriptions give them.
pub fn scalars() -> impl Iterator<Item = (String, Scalar)> {
    let named = [
        ("vcc_lo", Scalar::VccLo),
        ("vcc_hi", Scalar::VccHi),
        ("exec_lo", Scalar::ExecLo),
        ("exec_hi", Scalar::ExecHi),
        ("flat_scratch_lo", Scalar::FlatScratchLo),
        ("flat_scratch_hi", Scalar::FlatScratchHi),
        ("m0", Scalar::M0),
        ("scc", Scalar::Scc),
    ];
    let numbered = (0..106).map(|number| (format!("s{number}"), Scalar::Sgpr(number)));
    numbered.chain(named.map(|(name, register)| (name.to_owned(), register)))
}

impl State {
    pub fn new(target: Target, lds: usize) -> Self {
        let mut group = Workgroup::new(target, lds);
        State { target, wave: group.add_wave(), group, memory: Sparse::default() }
    }

    pub fn prepare(&self, text: &str) -> Step {
        let instruction = Instruction::parse(self.target, text).unwrap_or_else(|error| panic!("`{text}`: {error}"));
        Step::new(self.target, &instruction).unwrap()
    }

    pub fn run(&mut self, step: &Step) -> Result<(), Fault> {
        step.run(&mut self.wave, &mut self.group, &mut self.memory)
    }

    /// The lanes of `v3` or `a3`.
    pub fn lanes(&mut self, name: &str) -> Option<&mut [u32]> {
        match name.split_at(1) {
            ("v", number) => self.wave.vector_mut(number.parse().ok()?),
            ("a", number) => self.wave.accumulator_mut(number.parse().ok()?),
            _ => None,
        }
    }

    /// The registers that differ from those of an earlier wave, with their lanes.
    pub fn changes(&self, before: &Wave) -> Vec<(String, Vec<u32>)> {
        let wave = &self.wave;
        let mut all = Vec::new();
        for number in 0..VECTOR_REGISTERS {
            let files = [
                ("v", before.vector(number), wave.vector(number)),
                ("a", before.accumulator(number), wave.accumulator(number)),
            ];
            let changed = files.into_iter().filter(|(_, old, new)| old != new);
            all.extend(changed.map(|(letter, _, new)| (format!("{letter}{number}"), new.unwrap_or_default().to_vec())));
        }
        let changed = scalars().filter(|&(_, register)| before.scalar(register) != wave.scalar(register));
        all.extend(changed.map(|(name, register)| (name, vec![wave.scalar(register)])));
        all.extend((before.mode != wave.mode).then(|| ("mode".to_owned(), vec![wave.mode])));
        all
    }
}
