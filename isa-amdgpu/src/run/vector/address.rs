//! Where each lane's access goes.

use isa_core::semantics::Fault;
use isa_core::{Name, Untyped};

use super::buffer::{Buffer, Request};
use super::register_at;
use crate::define::*;
use crate::memory::{may_fault, scales_offset};
use crate::run::Wave;
use crate::run::wave::{PRIVATE_BASE, SHARED_BASE, VectorRegister, aligned};
use crate::{Flag, Implicit, names};

/// Which memory a place stands for. `places.rs` says what each is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Plain,
    OneOfTwo { is_second: bool, stride: u32 },
    Here,
    There,
    Counter,
    Lds,
    Block,
    Tile,
}

/// Where one lane's bytes are.
#[derive(Clone, Copy)]
pub enum Spot {
    /// Beyond `room` bytes, loads give zero and stores are dropped.
    Global {
        address: u64,
        room: u64,
    },
    Lds(u32),
    /// Elements of so many bytes, from so many records by turns.
    Interleaved {
        base: u64,
        offset: u32,
        element: u32,
        records: u32,
    },
}

/// The sum of a part for each lane, a part for the wave and a constant, in some address space.
#[derive(Clone)]
pub struct Address {
    pub space: Space,
    /// The registers with each lane's part, and their count.
    lane: Option<(VectorRegister, usize)>,
    /// What a part of one word is multiplied by, and whether it has a sign.
    scale: u64,
    is_signed: bool,
    /// What the lane's number is multiplied by.
    lane_stride: u64,
    /// The raw value of the first scalar register, and the bits of the pair that count.
    base: Option<(u8, u64)>,
    offset: i64,
}

#[derive(Clone, Copy)]
pub enum Space {
    Global,
    Scratch,
    Flat,
    /// `is_limited` where M0 has the size of LDS.
    Lds {
        is_limited: bool,
    },
    /// For `HERE` and `THERE`, with the instruction's offset.
    TwoPlaces {
        is_there: bool,
        offset: u16,
    },
    Buffer {
        descriptor: u8,
        scalar_offset: Source,
        mode: Addressing,
    },
}

/// What a wave's addresses have in common while an instruction runs.
pub struct Addresses {
    pub sums: [u64; 64],
    space: Space,
    buffer: Option<Buffer>,
}

fn registers(instruction: &Untyped, name: Name) -> Option<(VectorRegister, usize)> {
    register_at(instruction.operand(name)?)
}

fn offset(instruction: &Untyped, name: Name) -> i64 {
    instruction.operand(name).and_then(|site| site.constant()).unwrap_or(0)
}

impl Address {
    /// For an access of `size` bytes in each lane.
    pub fn new(instruction: &Untyped, reach: Reach, size: u32) -> Result<Self, Fault> {
        let description = instruction.description();
        if instruction.downcast(names::GDS) == Some(Gds(true)) {
            return Err(Fault::Trap("GDS cannot be run"));
        }
        if may_fault(instruction) {
            return Err(Fault::Trap("`tfe` belongs to sparse textures, which cannot be run"));
        }
        let plain = Address {
            space: Space::Lds { is_limited: false },
            lane: None,
            scale: 1,
            is_signed: false,
            lane_stride: 0,
            base: None,
            offset: offset(instruction, names::OFFSET),
        };
        Ok(match reach {
            Reach::Lds => plain.beside_memory(instruction, size),
            _ if description.has(Flag::DS) => plain.in_lds(instruction, reach, size),
            _ if description.has(Flag::MUBUF) => plain.in_buffer(instruction).ok_or(Fault::NoSemantics)?,
            _ => plain.in_segment(instruction, size),
        })
    }

    /// A copy has its place in LDS in a register, or else has each lane's data one after another from M0 on.
    fn beside_memory(self, instruction: &Untyped, size: u32) -> Self {
        match registers(instruction, names::VDST).or_else(|| registers(instruction, names::VDATA)) {
            Some(lane) => Address { lane: Some(lane), ..self },
            None => Address { lane_stride: size.next_power_of_two().into(), base: Some(m0(0x3_ffff)), ..self },
        }
    }

    fn in_lds(self, instruction: &Untyped, reach: Reach, size: u32) -> Self {
        let target = instruction.target();
        let lane = registers(instruction, names::ADDR);
        let is_limited = target.generation() <= 8 && lane.is_some() && instruction.description().reads(Implicit::M0);
        let address = Address { space: Space::Lds { is_limited }, lane, ..self };
        match reach {
            Reach::OneOfTwo { is_second, stride } => {
                let elements = offset(instruction, if is_second { names::OFFSET1 } else { names::OFFSET0 });
                Address { offset: elements * i64::from(size * stride), ..address }
            }
            Reach::Here | Reach::There => {
                let space = Space::TwoPlaces { is_there: reach == Reach::There, offset: address.offset as u16 };
                Address { space, offset: 0, ..address }
            }
            Reach::Counter => Address { base: Some(m0(0xffff)), ..address },
            _ if lane.is_some() => address,
            _ => {
                let base = m0(if target.has(Feature::Clusters) { 0xf_ffff } else { 0xffff });
                Address { lane_stride: 4, base: Some(base), ..address }
            }
        }
    }

    fn in_buffer(self, instruction: &Untyped) -> Option<Self> {
        let space = Space::Buffer {
            descriptor: aligned(instruction.downcast(names::SRSRC)?, 4),
            scalar_offset: instruction.downcast(names::SOFFSET)?,
            mode: instruction.downcast(names::MODE).unwrap_or_default(),
        };
        Some(Address { space, lane: registers(instruction, names::VADDR), ..self })
    }

    fn in_segment(self, instruction: &Untyped, size: u32) -> Self {
        let description = instruction.description();
        let is_scratch = description.has(Flag::FlatScratch);
        let base = instruction.downcast::<Source>(names::SADDR).filter(|it| it.place() != Place::Scalar(Scalar::Null));
        let base_bits = if is_scratch { u32::MAX.into() } else { u64::MAX };
        Address {
            space: match description.has(Flag::FlatGlobal) {
                true => Space::Global,
                false if is_scratch => Space::Scratch,
                false => Space::Flat,
            },
            lane: registers(instruction, names::VADDR),
            scale: if scales_offset(instruction) { size.into() } else { 1 },
            is_signed: instruction.target().has(Feature::Clusters),
            lane_stride: if instruction.operand(names::VADDR).is_none() && !is_scratch { 4 } else { 0 },
            base: base.map(|base| (aligned(base, if is_scratch { 1 } else { 2 }), base_bits)),
            ..self
        }
    }

    #[inline(always)]
    pub fn evaluate(&self, wave: &mut Wave) -> Result<Addresses, Fault> {
        let buffer = match self.space {
            Space::Buffer { descriptor, .. } => {
                Some(Buffer::new([0, 1, 2, 3].map(|index| wave.word(descriptor, index)), &wave.target))
            }
            _ => None,
        };
        // A buffer takes its offset apart from the lane's registers, which may hold an index too.
        let offset = if buffer.is_some() { 0 } else { self.offset };
        let common = self.base.map_or(0, |(first, bits)| wave.pair(first) & bits).wrapping_add_signed(offset);
        let mut sums = [common; 64];
        let offsets = wave.register_offsets(false);
        let lanes = sums.iter_mut().take(wave.lanes);
        match self.lane.map(|(register, count)| wave.rows(register, &offsets, count)).transpose()? {
            Some([lower, upper]) => lanes.zip(lower.0.iter().zip(&upper.0)).for_each(|(sum, (&lower, &upper))| {
                *sum = sum.wrapping_add(u64::from(upper) << 32 | u64::from(lower));
            }),
            Some([only]) if self.scale == 1 && !self.is_signed => {
                lanes.zip(&only.0).for_each(|(sum, &part)| *sum = sum.wrapping_add(part.into()));
            }
            Some([only]) => lanes.zip(&only.0).for_each(|(sum, &part)| {
                let part = if self.is_signed { part.cast_signed() as u64 } else { part.into() };
                *sum = sum.wrapping_add(part.wrapping_mul(self.scale));
            }),
            _ => lanes.enumerate().for_each(|(lane, sum)| *sum = sum.wrapping_add(lane as u64 * self.lane_stride)),
        }
        Ok(Addresses { sums, space: self.space, buffer })
    }

    #[inline(always)]
    pub fn spot(&self, addresses: &Addresses, wave: &Wave, lane: usize) -> Spot {
        let sum = addresses.sums[lane % 64];
        match (addresses.space, &addresses.buffer) {
            (Space::Lds { .. }, _) => Spot::Lds(sum as u32),
            (Space::Scratch, _) => in_scratch(wave, lane, sum as u32),
            (Space::Flat, _) => in_flat_space(wave, lane, sum),
            (Space::TwoPlaces { is_there, offset }, _) => Spot::Lds(one_of_two_places(sum as u32, offset, is_there)),
            (Space::Buffer { scalar_offset, mode, .. }, Some(buffer)) => {
                let scalar_offset = wave.word(scalar_offset.number(), 0);
                let (first, second) = (sum as u32, (sum >> 32) as u32);
                let (index, own_offset) = match mode {
                    Addressing::Offset => (None, first),
                    Addressing::Index => (Some(first), 0),
                    Addressing::IndexAndOffset => (Some(first), second),
                    Addressing::Address => {
                        let rest = buffer.base + u64::from(scalar_offset) + self.offset.cast_unsigned();
                        return Spot::Global { address: sum.wrapping_add(rest), room: u64::MAX };
                    }
                    _ => (None, 0),
                };
                buffer.spot(&Request {
                    lane,
                    index,
                    offset: own_offset.wrapping_add(self.offset as u32),
                    scalar_offset,
                })
            }
            _ => Spot::Global { address: sum, room: u64::MAX },
        }
    }
}

fn m0(bits: u64) -> (u8, u64) {
    (Scalar::M0.raw() as u8, bits)
}

/// The lanes' words take turns.
fn in_scratch(wave: &Wave, lane: usize, offset: u32) -> Spot {
    let base = wave.scratch_base().wrapping_add(4 * lane as u64);
    Spot::Interleaved { base, offset, element: 4, records: wave.lanes as u32 }
}

fn in_flat_space(wave: &Wave, lane: usize, address: u64) -> Spot {
    const LANE_SHIFT: u32 = 52;
    if address >> 32 == SHARED_BASE >> 32 {
        Spot::Lds(address as u32)
    } else if wave.target.has(Feature::Clusters) && address >> 58 == PRIVATE_BASE >> 58 {
        // On gfx12.5 the address names the lane, and the wave's place in all scratch memory.
        let within = address & !(u64::MAX << LANE_SHIFT);
        let base = (within & !3) * 32 + 4 * (address >> LANE_SHIFT & 31);
        Spot::Interleaved { base, offset: within as u32 % 4, element: 4, records: 32 }
    } else if address >> 32 == PRIVATE_BASE >> 32 {
        in_scratch(wave, lane, address as u32)
    } else {
        Spot::Global { address, room: u64::MAX }
    }
}

/// The offset has a distance of 15 bits. With its top bit set, the upper bits of the address have it instead.
fn one_of_two_places(address: u32, offset: u16, is_there: bool) -> u32 {
    let (here, words) = match offset >> 15 {
        0 => (address, i32::from((offset << 1).cast_signed() >> 1)),
        _ => (address & 0x1_ffff, address.cast_signed() >> 17),
    };
    if is_there { here.wrapping_add_signed(4 * words) } else { here }
}
