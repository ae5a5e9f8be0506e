//! A buffer's descriptor: where a record is, and whether it is in range.

use isa_core::Subtarget;

use super::address::Spot;
use crate::Feature;

pub struct Buffer {
    pub base: u64,
    stride: u64,
    records: u64,
    /// If records are interleaved: the bytes of one element, and how many records take turns.
    swizzle: Option<(u32, u32)>,
    adds_lane: bool,
    bounds: Bounds,
    /// From gfx12 on, the scalar offset is interleaved too.
    swizzles_all: bool,
}

enum Bounds {
    /// Before gfx10: records with an index, and otherwise bytes.
    ByInstruction,
    IndexAndStride,
    Index,
    OnlyEmpty,
    Bytes,
    /// gfx12.5: bytes, with the index counted in.
    Total {
        within_stride: bool,
    },
}

/// What one lane asks a buffer for.
pub struct Request {
    pub lane: usize,
    pub index: Option<u32>,
    pub offset: u32,
    pub scalar_offset: u32,
}

impl Buffer {
    pub fn new(words: [u32; 4], target: &Subtarget) -> Self {
        let all = words.into_iter().rfold(0, |all, word| all << 32 | u128::from(word));
        let bits = |first: u32, count: u32| (all >> first) as u64 & !(u64::MAX << count);
        let stride_scale = |first: u32| [1, 4, 8, 32][bits(first, 2) as usize];
        let generation = target.generation();
        if target.has(Feature::Clusters) {
            return Buffer {
                base: bits(0, 57),
                stride: bits(108, 14) * stride_scale(122),
                records: bits(57, 45),
                swizzle: (bits(124, 1) != 0).then_some((16, 32)),
                adds_lane: false,
                bounds: Bounds::Total { within_stride: bits(125, 1) != 0 },
                swizzles_all: true,
            };
        }
        let element = match generation {
            ..=8 => bits(63, 1) * (2 << bits(115, 2)),
            9 | 10 => bits(63, 1) * 4,
            _ => [0, 4, 8, 16][bits(62, 2) as usize],
        };
        let stride = bits(48, 14) * if generation >= 12 { stride_scale(114) } else { 1 };
        let bounds = match bits(124, 2) {
            _ if generation < 10 => Bounds::ByInstruction,
            0 => Bounds::IndexAndStride,
            1 => Bounds::Index,
            2 => Bounds::OnlyEmpty,
            _ if element != 0 && stride != 0 => Bounds::IndexAndStride,
            _ => Bounds::Bytes,
        };
        Buffer {
            base: bits(0, 48),
            stride,
            records: bits(64, 32),
            swizzle: (element != 0).then_some((element as u32, 8 << bits(117, 2))),
            adds_lane: bits(119, 1) != 0,
            bounds,
            swizzles_all: generation >= 12,
        }
    }

    /// The bytes that a scalar access may reach.
    pub fn scalar_size(&self) -> u64 {
        if matches!(self.bounds, Bounds::Total { .. }) { self.records } else { self.records * self.stride.max(1) }
    }

    pub fn spot(&self, request: &Request) -> Spot {
        let index = u64::from(request.index.unwrap_or(0)) + if self.adds_lane { request.lane as u64 } else { 0 };
        let room = self.room(request, index);
        let Some((element, records)) = self.swizzle else {
            let offset = index * self.stride + u64::from(request.offset) + u64::from(request.scalar_offset);
            return Spot::Global { address: self.base + offset, room };
        };
        let (inner, outer) = if self.swizzles_all { (request.scalar_offset, 0) } else { (0, request.scalar_offset) };
        let turn = index % u64::from(records);
        let base = self.base + u64::from(outer) + (index - turn) * self.stride + turn * u64::from(element);
        match room {
            0 => Spot::Global { address: base, room },
            _ => Spot::Interleaved { base, offset: request.offset.wrapping_add(inner), element, records },
        }
    }

    /// How many bytes are in range, from where a lane starts.
    fn room(&self, request: &Request, index: u64) -> u64 {
        let offset = u64::from(request.offset);
        let whole_offset = offset + u64::from(request.scalar_offset);
        let all_if = |holds: bool| if holds { u64::MAX } else { 0 };
        let by_index = all_if(index < self.records);
        match self.bounds {
            Bounds::ByInstruction if self.adds_lane && request.index.is_none() => u64::MAX,
            Bounds::ByInstruction if request.index.is_some() && self.stride != 0 => by_index,
            Bounds::ByInstruction | Bounds::Bytes => self.records.saturating_sub(whole_offset),
            Bounds::IndexAndStride => by_index.min(self.stride.saturating_sub(offset)),
            Bounds::Index => by_index,
            Bounds::OnlyEmpty => all_if(self.records != 0),
            Bounds::Total { .. } if self.swizzle.is_some() => u64::MAX,
            Bounds::Total { within_stride } => {
                let in_record = if within_stride { self.stride.saturating_sub(whole_offset) } else { u64::MAX };
                self.records.saturating_sub(index * self.stride + whole_offset).min(in_record)
            }
        }
    }
}
