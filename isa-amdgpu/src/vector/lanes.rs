//! Which lanes DPP reads and writes, and which bits SDWA does.

use core::ops::Range;

use super::operands::{BoundCtrl, Dpp8Lanes, DppControl, DppMask, FetchInactive, Select, Unused};

/// The lanes in a row.
const ROW: u8 = 16;

/// The DPP controls of any form.
///
/// ```
/// use isa_amdgpu::vector::Float;
/// use isa_amdgpu::{Gfx::Gfx900, Instruction, InstructionSet};
///
/// let text = "v_add_f32 v0, v1, v2 row_shr:1 row_mask:0x1 bound_ctrl:1";
/// let Instruction::Float(Float::VAddF32(add)) = Instruction::parse(Gfx900, text)? else { unreachable!() };
/// let dpp = add.form.dpp().unwrap();
/// assert_eq!([dpp.source_lane(0), dpp.source_lane(5)], [None, Some(4)]);
/// assert!(dpp.bound_ctrl && dpp.writes(15) && !dpp.writes(16));
/// # Ok::<(), isa_amdgpu::isa_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Dpp {
    /// Which lane each lane reads.
    pub pattern: DppPattern,
    /// A bit for each row of sixteen lanes that writes its result.
    pub row_mask: u8,
    /// A bit for each four lanes of a row that write their result.
    pub bank_mask: u8,
    /// Whether a lane with no lane to read takes zero, instead of keeping its old result. DPP8 always does.
    pub bound_ctrl: bool,
    /// Whether a lane that is switched off can be read. If not, it counts as no lane.
    pub fetches_inactive: bool,
}

/// The two ways in which DPP names lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DppPattern {
    /// One of the fixed patterns.
    Control(DppControl),
    /// Any lane of the same eight.
    Lanes(Dpp8Lanes),
}

impl Dpp {
    pub(crate) fn fixed(control: DppControl, masks: [DppMask; 2], bound_ctrl: BoundCtrl, fi: FetchInactive) -> Self {
        let ([DppMask(row_mask), DppMask(bank_mask)], pattern) = (masks, DppPattern::Control(control));
        Dpp { pattern, row_mask, bank_mask, bound_ctrl: bound_ctrl.0, fetches_inactive: fi.0 }
    }

    pub(crate) fn within_eight(lanes: Dpp8Lanes, fi: FetchInactive) -> Self {
        Dpp { pattern: DppPattern::Lanes(lanes), row_mask: 15, bank_mask: 15, bound_ctrl: true, fetches_inactive: fi.0 }
    }

    /// The lane from which a lane takes its first source, if there is one.
    pub fn source_lane(self, lane: u8) -> Option<u8> {
        match self.pattern {
            DppPattern::Control(control) => control.source_lane(lane),
            DppPattern::Lanes(lanes) => Some(lanes.source_lane(lane)),
        }
    }

    /// Whether the two masks let a lane write its result.
    pub fn writes(self, lane: u8) -> bool {
        let (row, bank) = (lane / ROW % 4, lane % ROW / 4);
        (self.row_mask >> row) & (self.bank_mask >> bank) & 1 != 0
    }
}

impl DppControl {
    /// The lane that one of 64 lanes reads. `None` if that would lie outside its row or the wave.
    pub fn source_lane(self, lane: u8) -> Option<u8> {
        let (row, place) = (lane - lane % ROW, lane % ROW);
        let in_row = |place: u8| (place < ROW).then(|| row + place);
        match self {
            _ if lane >= 64 => None,
            Self::QuadPerm(lanes) => Some(lane - lane % 4 + (lanes >> (lane % 4 * 2) & 3)),
            Self::RowShl(count) => in_row(place.checked_add(count)?),
            Self::RowShr(count) => in_row(place.checked_sub(count)?),
            Self::RowRor(count) => in_row(place.wrapping_sub(count) % ROW),
            Self::WaveShl => Some(lane + 1).filter(|&next| next < 64),
            Self::WaveRol => Some((lane + 1) % 64),
            Self::WaveShr => lane.checked_sub(1),
            Self::WaveRor => Some((lane + 63) % 64),
            Self::RowMirror => Some(lane ^ 15),
            Self::RowHalfMirror => Some(lane ^ 7),
            Self::RowBcast15 => row.checked_sub(1),
            Self::RowBcast31 => (lane >= 32).then_some(31),
            Self::RowShare(shared) => in_row(shared),
            Self::RowXmask(bits) => in_row(place ^ bits),
        }
    }
}

impl Dpp8Lanes {
    /// The lane that a lane reads.
    pub fn source_lane(self, lane: u8) -> u8 {
        lane - lane % 8 + (self.0 >> (lane % 8 * 3) & 7) as u8
    }
}

/// The selections of SDWA.
///
/// ```
/// use isa_amdgpu::vector::operands::{Select, Unused};
///
/// assert_eq!(Select::Byte(1).bits(), 8..16);
/// assert_eq!(Select::Byte(1).extract(0x1234_8056, true), 0xffff_ff80);
/// assert_eq!(Select::Word(1).insert(0xabcd, 0x1111_2222, Unused::Preserve), 0xabcd_2222);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Sdwa {
    /// Where in the destination the result goes.
    pub dst_sel: Select,
    /// What becomes of the destination's other bits.
    pub dst_unused: Unused,
    /// The part of the first source.
    pub src0_sel: Select,
    /// The part of the second source.
    pub src1_sel: Select,
}

impl Select {
    /// The bits of a register that it selects.
    #[inline]
    pub fn bits(self) -> Range<u32> {
        let (index, width) = match self {
            Select::Byte(index) => (index % 4, 8),
            Select::Word(index) => (index % 2, 16),
            Select::Dword => (0, 32),
        };
        let start = u32::from(index) * width;
        start..start + width
    }

    /// The selected part of a source, extended with its sign or with zeros.
    #[inline(always)]
    pub fn extract(self, register: u32, extends_sign: bool) -> u32 {
        let Range { start, end } = self.bits();
        let (at_top, distance) = (register << (32 - end), 32 - (end - start));
        let kept = if extends_sign { u32::MAX } else { u32::MAX >> distance };
        (at_top.cast_signed() >> distance).cast_unsigned() & kept
    }

    /// The destination, which held `old`, with the low bits of a result in the selected part.
    #[inline(always)]
    pub fn insert(self, result: u32, old: u32, unused: Unused) -> u32 {
        let start = self.bits().start;
        let placed = |value: u32, extends_sign| self.extract(value << start, extends_sign) << start;
        let kept = if unused == Unused::Preserve { !placed(u32::MAX, false) } else { 0 };
        placed(result, unused == Unused::SignExtend) | (old & kept)
    }
}
