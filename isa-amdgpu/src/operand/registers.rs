//! The codes of registers and inline constants.

use isa_core::{Register, Subtarget, operand};

use super::class;
use crate::{Feature, Gfx, Implicit};

/// A vector register: one word for each lane.
#[operand(Gfx, bits = 8, register = 32, what = "a vector register")]
#[code(0..=255, "v{}")]
pub struct Vgpr(pub u8);

/// The names of all vector registers, of which a field reaches the first 256.
#[operand(Gfx, bits = 10, register = 32)]
#[code(0..=1023, "v{}")]
struct AnyVgpr(u16);

/// An accumulation register of the matrix unit.
#[operand(Gfx, bits = 8, register = 32, what = "an accumulation register")]
#[code(0..=255, "a{}", "acc{}")]
pub struct Agpr(pub u8);

/// What the scalar unit can name in eight bits. The lower half of a pair also stands for the pair.
// The common ones are declared in the order of their codes, which makes those their raw values.
#[operand(Gfx, bits = 8, what = "a register")]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Scalar {
    /// A general register.
    #[code(0..=101, "s{}")] #[code(102..=103, first = 102, gfx = "6,7,10..")] #[code(104..=105, first = 104, gfx = "10..")]
    Sgpr(u8),
    /// The result of vector comparisons and carries.
    #[code(106, "vcc_lo")] VccLo,
    /// Its upper half.
    #[code(107, "vcc_hi")] VccHi,
    /// A register of the trap handler.
    #[code(112..=123, "ttmp{}", gfx = "..=8")] #[code(108..=123, gfx = "9..")]
    Ttmp(u8),
    /// The implicit operand of indexing, messages and LDS.
    #[code(124, "m0", gfx = "..=10")] #[code(125, gfx = "11..")] M0,
    /// Reads as zero, and drops what is written.
    #[code(125, "null", gfx = "10")] #[code(124, gfx = "11..")] Null,
    /// The lanes that are active.
    #[code(126, "exec_lo")] ExecLo,
    /// Its upper half.
    #[code(127, "exec_hi")] ExecHi,
    /// An integer from 0 to 64.
    #[code(128..=192, "{}")] Int(u8),
    /// An integer from -1 to -16, by its magnitude.
    #[code(193..=208, "-{}", first = 1)] NegativeInt(u8),
    /// Where flat instructions find scratch memory.
    #[code(104, "flat_scratch_lo", gfx = "7")] #[code(102, gfx = "8,9")] FlatScratchLo,
    /// Its upper half.
    #[code(105, "flat_scratch_hi", gfx = "7")] #[code(103, gfx = "8,9")] FlatScratchHi,
    /// The lanes whose memory access is to be replayed.
    #[code(104, "xnack_mask_lo", gfx = "8..=9 & XnackSupport")] XnackMaskLo,
    /// Its upper half.
    #[code(105, "xnack_mask_hi", gfx = "8..=9 & XnackSupport")] XnackMaskHi,
    /// The address of the trap handler.
    #[code(108, "tba_lo", gfx = "..=8")] TbaLo,
    /// Its upper half.
    #[code(109, "tba_hi", gfx = "..=8")] TbaHi,
    /// The address of the trap handler's data.
    #[code(110, "tma_lo", gfx = "..=8")] TmaLo,
    /// Its upper half.
    #[code(111, "tma_hi", gfx = "..=8")] TmaHi,
    /// Where LDS starts in the flat address space.
    #[code(235, "src_shared_base", "shared_base", gfx = "9..")] SharedBase,
    /// Where it ends.
    #[code(236, "src_shared_limit", "shared_limit", gfx = "9..")] SharedLimit,
    /// Where scratch memory starts in the flat address space.
    #[code(237, "src_private_base", "private_base", gfx = "9..")] PrivateBase,
    /// Where it ends.
    #[code(238, "src_private_limit", "private_limit", gfx = "9..")] PrivateLimit,
    /// The wave that is leaving an ordered pixel section.
    #[code(239, "src_pops_exiting_wave_id", "pops_exiting_wave_id", gfx = "9,10")] PopsExitingWaveId,
    /// One if VCC is zero.
    #[code(251, "src_vccz", "vccz", gfx = "..=10")] Vccz,
    /// One if EXEC is zero.
    #[code(252, "src_execz", "execz", gfx = "..=10")] Execz,
    /// The scalar condition code.
    #[code(253, "src_scc", "scc")] Scc,
    /// The word of LDS that M0 points at.
    #[code(254, "src_lds_direct", "lds_direct", gfx = "..=10 & !Cdna2")] LdsDirect,
    /// Where the wave's scratch memory starts in the flat address space.
    #[code(230, "src_flat_scratch_base_lo", gfx = "12.5")] FlatScratchBaseLo,
    /// Its upper half.
    #[code(231, "src_flat_scratch_base_hi", gfx = "12.5")] FlatScratchBaseHi,
    /// 0.5, in the operand's precision.
    #[code(240, "0.5", value = 240)] Half,
    /// -0.5.
    #[code(241, "-0.5")] NegativeHalf,
    /// 1.0.
    #[code(242, "1.0")] One,
    /// -1.0.
    #[code(243, "-1.0")] NegativeOne,
    /// 2.0.
    #[code(244, "2.0")] Two,
    /// -2.0.
    #[code(245, "-2.0")] NegativeTwo,
    /// 4.0.
    #[code(246, "4.0")] Four,
    /// -4.0.
    #[code(247, "-4.0")] NegativeFour,
    /// 1 / 2π, which turns radians into the revolutions that sine and cosine take.
    #[code(248, "0.15915494", gfx = "8..")] InverseTwoPi,
}

pub(super) const FIRST_TTMP: u8 = Scalar::Ttmp(0).raw() as u8;
pub(super) const FIRST_INT: u8 = Scalar::Int(0).raw() as u8;
pub(super) const FIRST_FLOAT: u8 = Scalar::Half.raw() as u8;
/// A literal's place among the raw values of [`Scalar`].
pub(super) const LITERAL: u8 = 255;

/// The names of the pairs, and the raw values of their lower halves.
pub(super) const PAIRS: [(&str, u64); 6] = [
    ("vcc", Scalar::VccLo.raw()),
    ("exec", Scalar::ExecLo.raw()),
    ("flat_scratch", Scalar::FlatScratchLo.raw()),
    ("xnack_mask", Scalar::XnackMaskLo.raw()),
    ("tba", Scalar::TbaLo.raw()),
    ("tma", Scalar::TmaLo.raw()),
];

/// The class of each raw value of [`Scalar`].
pub(super) static CLASSES: [u16; 256] = {
    const fn is(raw: u64, first: Scalar, last: Scalar) -> bool {
        first.raw() <= raw && raw <= last.raw()
    }
    const PAIR: [u32; 2] = [class::PAIR_LOW, class::PAIR_HIGH];
    let mut classes = [0; 256];
    let mut raw = 0;
    while raw < 256 {
        use Scalar::*;
        classes[raw as usize] = match raw {
            _ if is(raw, VccLo, VccHi) => PAIR[(raw - VccLo.raw()) as usize],
            _ if is(raw, FlatScratchLo, TmaHi) => PAIR[(raw - FlatScratchLo.raw()) as usize % 2],
            _ if is(raw, Sgpr(0), Ttmp(15)) => class::SGPR,
            _ if is(raw, M0, ExecHi) => {
                [class::M0, class::NULL, class::EXEC_LOW, class::EXEC_HIGH][(raw - M0.raw()) as usize]
            }
            _ if is(raw, SharedBase, PrivateLimit) => class::APERTURE,
            _ if is(raw, PopsExitingWaveId, Scc) || is(raw, FlatScratchBaseLo, FlatScratchBaseHi) => class::STATUS,
            _ if raw == LdsDirect.raw() => class::LDS_DIRECT,
            _ if is(raw, Int(0), NegativeInt(16)) || is(raw, Half, InverseTwoPi) => class::INLINE,
            _ if raw == LITERAL as u64 => class::LITERAL,
            _ => 0,
        } as u16;
        raw += 1;
    }
    classes
};

/// The single registers behind an implicit one. VCC and EXEC have an upper half only in wave64.
pub(crate) fn implicit_registers(register: Implicit, target: &Subtarget, each: &mut dyn FnMut(Register)) {
    let lanes = 1 + u64::from(target.has(Feature::Wave64));
    let (first, count) = match register {
        Implicit::SCC => return each(scalar_register(Scalar::Scc.raw(), target)),
        Implicit::VCC => (Scalar::VccLo, lanes),
        Implicit::EXEC => (Scalar::ExecLo, lanes),
        // In a wave of 64 lanes, it is part of EXEC.
        Implicit::EXEC_HI => (Scalar::ExecHi, 2 - lanes),
        Implicit::M0 => (Scalar::M0, 1),
        Implicit::FLAT_SCR => (Scalar::FlatScratchLo, 2),
        Implicit::MODE => return each(Register::new("mode", "Mode", 0)),
    };
    (0..count).for_each(|step| each(scalar_register(first.raw() + step, target)));
}

/// SCC is one register, whether it is an operand or implicit.
pub(crate) fn scalar_register(raw: u64, target: &Subtarget) -> Register {
    let register = Scalar::CODES.register(raw, target);
    if raw == Scalar::Scc.raw() { Register::new("scc", register.file(), register.number()) } else { register }
}

/// The vector register of a number below 1,024.
pub(crate) fn vector_register(number: u64, target: &Subtarget) -> Register {
    let low = Vgpr::CODES.register(number % 256, target);
    if number < 256 { low } else { Register::new(AnyVgpr::CODES.name(number, target), low.file(), number as u16) }
}
