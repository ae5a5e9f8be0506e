//! The registers of one wave.

use core::fmt;
use core::ops::RangeInclusive;

use isa_core::Operand;
use isa_core::semantics::Fault;

use super::number::mode::Mode;
use super::workgroup::Membership;
use crate::operand::data::Number;
use crate::operand::{Scalar, Source, constant};
use crate::{Feature, Target};

/// Where LDS starts among flat addresses.
pub const SHARED_BASE: u64 = 0x2000 << 48;
/// Where a lane's scratch memory starts among flat addresses.
pub const PRIVATE_BASE: u64 = 0x1000 << 48;

const SCC: usize = Scalar::Scc.raw() as usize;
const M0: usize = Scalar::M0.raw() as usize;
const EXEC: u8 = Scalar::ExecLo.raw() as u8;
const VCC: u8 = Scalar::VccLo.raw() as u8;
const FLAT_SCRATCH: u8 = Scalar::FlatScratchLo.raw() as u8;
const NULL: u8 = Scalar::Null.raw() as u8;

/// In MODE on gfx12.5: two upper bits of the number of the result's register, and then of each source's.
pub(crate) const VGPR_MSB_SHIFT: u32 = 12;

/// One vector register. Wave32 uses the first half.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub [u32; 64]);

impl Row {
    pub const ZERO: Row = Row([0; 64]);
}

/// A vector or an accumulation register, as an instruction names it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct VectorRegister {
    pub is_accumulation: bool,
    pub number: u32,
    /// Which of the wave's offsets is added to it.
    pub slot: Option<usize>,
}

/// The state of a wave. [`Workgroup::add_wave`](super::Workgroup::add_wave) makes one.
#[derive(Clone)]
#[non_exhaustive]
pub struct Wave {
    /// The address of its next instruction.
    pub pc: u64,
    /// The MODE register. At first it rounds to nearest and keeps denormals.
    pub mode: u32,
    pub(crate) target: Target,
    pub(crate) lanes: usize,
    /// By the raw values of [`Scalar`]. Inline constants have their 32 bits here.
    pub(crate) scalars: [u32; 256],
    /// The vector registers, and the accumulation registers.
    pub(crate) files: [Vec<Row>; 2],
    /// Hardware registers that only keep what is written to them.
    pub(crate) kept: [u32; 64],
    pub(crate) steps: u64,
    pub(crate) membership: Membership,
    pub(crate) has_ended: bool,
    pub(crate) faulting_lane: Option<usize>,
    /// The bits of MODE that change how vector instructions find their registers, or whether they run.
    pub(crate) unusual_modes: u32,
    /// Of `Mode`: what MODE can set on this processor, and what always holds.
    settable: u32,
    fixed: u32,
}

impl Wave {
    /// In MODE before gfx10: M0 is added to the numbers of some vector registers.
    pub(crate) const INDEXING: u32 = 1 << 27;
    /// In MODE before gfx10: vector instructions do nothing.
    pub(crate) const SKIPPING: u32 = 1 << 28;

    pub(crate) fn new(target: Target, vgprs: usize, membership: Membership) -> Self {
        let has_old_modes = target.generation() < 12;
        let has_fnuz = target.has(Feature::Cdna3) && !target.has(Feature::Cdna4);
        let mut wave = Wave {
            pc: 0,
            mode: Mode::DENORMALS | if has_old_modes { Mode::DX10_CLAMP | Mode::IEEE } else { 0 },
            target,
            lanes: if target.has(Feature::Wave64) { 64 } else { 32 },
            scalars: core::array::from_fn(|raw| {
                constant::value(Source::of(raw as u64), Number::B32).map_or(0, |value| value as u32)
            }),
            files: [vgprs, if target.has(Feature::Cdna) { vgprs.min(256) } else { 0 }].map(|it| vec![Row::ZERO; it]),
            kept: [0; 64],
            steps: 0,
            membership,
            has_ended: false,
            faulting_lane: None,
            unusual_modes: match target.generation() {
                ..=9 => Self::INDEXING | Self::SKIPPING,
                _ => u32::from(target.has(Feature::VgprMsb)) * (0xff << VGPR_MSB_SHIFT),
            },
            settable: Mode::OF_REGISTER & if has_old_modes { !0 } else { !Mode::IEEE },
            fixed: (u32::from(has_fnuz) * Mode::FNUZ) | (u32::from(!has_old_modes) * Mode::DX10_CLAMP),
        };
        wave.set_exec(u64::MAX);
        wave
    }

    /// A scalar register, or the 32 bits of an inline constant.
    pub fn scalar(&self, register: Scalar) -> u32 {
        self.word(register.raw() as u8, 0)
    }

    /// Sets a scalar register or SCC. What cannot be written stays as it is.
    pub fn set_scalar(&mut self, register: Scalar, value: u32) {
        match register {
            Scalar::Scc => self.set_scc(value != 0),
            _ => self.set_word(register.raw() as u8, 0, value),
        }
    }

    /// The lanes of a vector register, if the wave has it.
    pub fn vector(&self, number: usize) -> Option<&[u32]> {
        Some(&self.files[0].get(number)?.0[..self.lanes])
    }

    /// The same, to be changed.
    pub fn vector_mut(&mut self, number: usize) -> Option<&mut [u32]> {
        Some(&mut self.files[0].get_mut(number)?.0[..self.lanes])
    }

    /// The lanes of an accumulation register, if the wave has it.
    pub fn accumulator(&self, number: usize) -> Option<&[u32]> {
        Some(&self.files[1].get(number)?.0[..self.lanes])
    }

    /// The same, to be changed.
    pub fn accumulator_mut(&mut self, number: usize) -> Option<&mut [u32]> {
        Some(&mut self.files[1].get_mut(number)?.0[..self.lanes])
    }

    /// A bit for each active lane.
    #[inline(always)]
    pub fn exec(&self) -> u64 {
        self.pair(EXEC) & self.all_lanes()
    }

    /// Sets which lanes are active.
    #[inline(always)]
    pub fn set_exec(&mut self, lanes: u64) {
        self.set_mask(EXEC, lanes);
    }

    /// Whether it has run `s_endpgm`.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Whether it waits at a barrier that other waves have yet to reach. It must not run until they have.
    pub fn is_waiting(&mut self) -> bool {
        self.membership.is_waiting()
    }

    /// The lane that caused its last fault, if that was one lane's.
    pub fn faulting_lane(&self) -> Option<usize> {
        self.faulting_lane
    }

    #[inline(always)]
    pub(crate) fn all_lanes(&self) -> u64 {
        u64::MAX >> (64 - self.lanes)
    }

    #[inline(always)]
    pub(crate) fn float_mode(&self) -> Mode {
        Mode(self.mode & self.settable | self.fixed)
    }

    #[inline(always)]
    pub(crate) fn scc(&self) -> bool {
        self.scalars[SCC] != 0
    }

    #[inline(always)]
    pub(crate) fn set_scc(&mut self, value: bool) {
        self.scalars[SCC] = value.into();
    }

    #[inline(always)]
    pub(crate) fn m0(&self) -> u32 {
        self.scalars[M0]
    }

    #[inline(always)]
    pub(crate) fn vcc(&self) -> u64 {
        self.pair(VCC) & self.all_lanes()
    }

    /// One word of the tuple that starts at a raw value of [`Scalar`].
    #[inline(always)]
    pub(crate) fn word(&self, first: u8, index: usize) -> u32 {
        const COMPUTED: RangeInclusive<u8> = Scalar::SharedBase.raw() as u8..=Scalar::FlatScratchBaseHi.raw() as u8;
        match first {
            _ if first < NULL || first == EXEC => self.scalars[(usize::from(first) + index) % 256],
            _ if index == 0 && !COMPUTED.contains(&first) => self.scalars[usize::from(first)],
            _ => self.computed_word(first, index),
        }
    }

    fn computed_word(&self, first: u8, index: usize) -> u32 {
        const APERTURE_LIMIT: u64 = u32::MAX as u64;
        // A flat address of scratch memory counts in one lane's bytes.
        let flat_scratch = || PRIVATE_BASE | (self.scratch_base() / self.lanes as u64);
        let value = match Scalar::from_raw(first.into()) {
            Scalar::Vccz => (self.vcc() == 0).into(),
            Scalar::Execz => (self.exec() == 0).into(),
            Scalar::SharedBase => SHARED_BASE,
            Scalar::SharedLimit => SHARED_BASE | APERTURE_LIMIT,
            Scalar::PrivateBase => PRIVATE_BASE,
            Scalar::PrivateLimit => PRIVATE_BASE | APERTURE_LIMIT,
            Scalar::FlatScratchBaseLo => flat_scratch(),
            Scalar::FlatScratchBaseHi => flat_scratch() >> 32,
            Scalar::FlatScratchLo | Scalar::XnackMaskLo | Scalar::TbaLo | Scalar::TmaLo => {
                return self.scalars[(usize::from(first) + index) % 256];
            }
            _ => self.scalars[usize::from(first)].into(),
        };
        value.checked_shr(32 * index as u32).unwrap_or(0) as u32
    }

    #[inline(always)]
    pub(crate) fn set_word(&mut self, first: u8, index: usize, value: u32) {
        const LAST_NAMED: usize = Scalar::TmaHi.raw() as usize;
        let raw = usize::from(first) + index;
        let is_register = raw <= usize::from(EXEC) + 1 || (usize::from(FLAT_SCRATCH)..=LAST_NAMED).contains(&raw);
        if is_register && first != NULL && raw != usize::from(NULL) {
            self.scalars[raw] = value;
        }
    }

    #[inline(always)]
    pub(crate) fn pair(&self, first: u8) -> u64 {
        u64::from(self.word(first, 1)) << 32 | u64::from(self.word(first, 0))
    }

    /// Writes one register in wave32, and two in wave64.
    #[inline(always)]
    pub(crate) fn set_mask(&mut self, first: u8, lanes: u64) {
        self.set_word(first, 0, lanes as u32);
        if self.lanes == 64 {
            self.set_word(first, 1, (lanes >> 32) as u32);
        }
    }

    /// The address of the wave's scratch memory. Before gfx9 the upper register has it, in units of 256 bytes.
    pub(crate) fn scratch_base(&self) -> u64 {
        let [lower, upper] = [0, 1].map(|index| u64::from(self.scalars[usize::from(FLAT_SCRATCH) + index]));
        if self.target.generation() < 9 { upper << 8 } else { upper << 32 | lower }
    }

    pub(crate) fn set_scratch_base(&mut self, address: u64) {
        self.set_word(FLAT_SCRATCH, 0, address as u32);
        self.set_word(FLAT_SCRATCH, 1, (address >> 32) as u32);
    }

    /// What is added to the registers of three sources and the result.
    #[inline(always)]
    pub(crate) fn register_offsets(&self, is_arithmetic: bool) -> [u32; 4] {
        let mode = self.mode & self.unusual_modes;
        if mode == 0 {
            [0; 4]
        } else if mode & Self::INDEXING != 0 {
            [12, 13, 14, 15].map(|bit| (self.m0() >> bit & u32::from(is_arithmetic)) * (self.m0() & 0xff))
        } else {
            [2, 4, 6, 0].map(|bit| (mode >> (VGPR_MSB_SHIFT + bit) & 3) << 8)
        }
    }

    #[inline(always)]
    pub(crate) fn rows(
        &mut self,
        register: VectorRegister,
        offsets: &[u32; 4],
        count: usize,
    ) -> Result<&mut [Row], Fault> {
        let offset = register.slot.map_or(0, |slot| offsets[slot % 4]);
        let first = register.number.wrapping_add(offset) as usize;
        let rows = self.files[usize::from(register.is_accumulation)].get_mut(first..first.saturating_add(count));
        rows.ok_or(Fault::Trap("a vector register is beyond those that the kernel's descriptor asks for"))
    }
}

/// The first register of a scalar tuple. The hardware ignores the low bits of its number.
#[inline(always)]
pub(crate) fn aligned(source: Source, words: usize) -> u8 {
    match source.number() {
        number if usize::from(number) < M0 => number & !(words.next_power_of_two().min(4) as u8 - 1),
        other => other,
    }
}

impl fmt::Debug for Wave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Wave {{ pc: {:#x}, exec: {:#x}, .. }}", self.pc, self.exec())
    }
}
